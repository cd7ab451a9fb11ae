"""Everything that moves. Each picture is a strip of frames."""
from canvas import Canvas

PALETTE = {"k": 0x2b1b34, "r": 0xd9442e, "o": 0xff8c2e, "y": 0xffd447, "w": 0xfff6d6, "b": 0x3f6fb5, "c": 0x7fc4e8,
           "n": 0x27407a, "p": 0x8a5fb0, "l": 0xd9bdf0, "g": 0x6b6f8c, "s": 0xb4b9cf, "d": 0x41405c, "t": 0xa8703c,
           "u": 0xd9a05b}

TIPS = [".......r........ .......rr....... ......rorr...... .....rroor.r....",
        ".........r...... ........rr...... .......ror...... ....r.rroor.....",
        "................ ......r......... ......rr..r..... .....rrorrr....."]
BODY = """....rroooorr.... ...rrooyyoorr... ...rooyyyyoor... ..rrooywwwyyor.. ..rooywwkwwkor.. ..rooywwkwwkor..
          ..rooyywwwwyor.. ...rooyyyyyor... ....rrooooor.... .....rrrrrr....."""
FEET = {"stand": ".....k....k..... .....kk...kk....", "apart": "....k......k.... ...kk......kk...",
        "together": ".......k.k...... .......kkkk.....", "tucked": "....kk....kk....", "dangling": "......k..k...... ......k..k......"}
# Two frames of standing, four of running, one of rising and one of falling: the tip, the feet and how low the body is.
POSES = [(0, "stand", 0), (1, "stand", 1), (2, "apart", 1), (0, "together", 0), (2, "stand", 1), (1, "together", 0),
         (2, "tucked", 0), (1, "dangling", 0)]

BEETLE = """................ ................ ................ ................ ................ ................
            .....kkkkk...... ...kkbccbbkk..k. ..kbbcwcbbbbk.k. .kbbbccbbbbnkk.. .kbbbbbbbbnkwwk. .knbbbbbbnnkwkk.
            .knnnnnnnnnkkkk. ..kkkkkkkkkkkk.."""
BEETLE_LEGS = ["...k...k...k.... ..k...k...k.....", "...k...k...k.... ....k...k...k..."]
MOTH = ["""................ .kkk........kkk. klllk.k..k.klllk klwllk.kk.kllwlk kllpllkkkkllpllk .kllplkwwklpllk.
           ..kpppkddkpppk.. ...kplkddklpk... ...kllkddkllk... ....kk.kk.kk....""",
        """................ ................ ......k..k...... .......kk....... ....kkkkkkkk.... ..kkllkwwkllkk..
           .kllplkddklpllk. klwlppkddkpplwlk klllkkkddkkklllk .kkk...kk...kkk."""]
SPARK = ["...y.... ...y.... ..ywy... yywwwyy. ..ywy... ...y.... ...y....", "........ ...y.... ..ywy... .ywwwy.. ..ywy... ...y....",
         "........ .o...o.. ..yyy... ..ywy... ..yyy... .o...o..", "........ ...y.... ..ywy... .ywwwy.. ..ywy... ...y...."]
# An x is glass, which is dark in the first frame and lit in the second.
LANTERN = """.......kk....... ......kddk...... .....kddddk..... ....kkkkkkkk.... .....kxxxxk..... .....kxXXxk.....
             .....kxXXxk..... .....kxxxxk..... .....kkkkkk..... """ + ".......kd....... " * 13 + "......kddk...... .....kddddk....."
BEACON = ("...........kk........... .........kkrrkk......... .......kkrrrrrrkk....... .....kkrrrrrrrrrrkk..... "
          "....kkkkkkkkkkkkkkkk.... ......kxxkxxxxkxxk...... " + "......kxxkXXXXkxxk...... " * 4
          + "......kxxkxxxxkxxk...... ...kkkkkkkkkkkkkkkkkk... ...kssssssssssssssggk... ....kkkkkkkkkkkkkkkk.... "
          + ("......kwwwwwwwwssk...... " * 5 + "......krrrrrrrrrdk...... " * 4)
          + (".....kwwwwwwwwwwssk..... " * 5 + ".....krrrrrrrrrrrdk..... " * 4)
          + "....kwwwwwwwwwwwwssk.... " * 2 + "....kwwwwwkkkkwwwssk.... " + "....kwwwwkttttkwwssk.... " * 3
          + "...krrrrrkttttkrrrrdk... " * 4 + "..kggggggkttttkggggddk.. " * 2)
LIFT = ("." + "k" * 46 + ". " + "k" + "u" * 46 + "k " + ("k" + "sg" + ("t" * 10 + "k") * 3 + "t" * 9 + "gsk ") * 2
        + "k" + "t" * 46 + "k ." + "k" * 46 + ".")


def strip(width, height, frames):
    """Each frame is a list of drawings, with how far down each goes and its palette."""
    canvas = Canvas(width * len(frames), height)
    for index, parts in enumerate(frames):
        for top, drawing, palette in parts:
            canvas.stamp(index * width, top, drawing, palette)
    return canvas


def pictures():
    def plain(drawing, top=0):
        return top, drawing, PALETTE

    def lamp(drawing):
        return [[(0, drawing, {**PALETTE, "x": PALETTE[outer], "X": PALETTE[inner]})] for outer, inner in ("dg", "yw")]

    hero = strip(16, 16, [[plain(FEET[feet], 14), plain(TIPS[tip] + " " + BODY, low)] for tip, feet, low in POSES])
    icon = Canvas(64, 64)
    icon.fill(0, 0, 64, 64, lambda x, y: hero.rows[y // 4][x // 4])
    return {"hero": hero, "icon": icon,
            "beetle": strip(16, 16, [[plain(BEETLE), plain(legs, 14)] for legs in BEETLE_LEGS]),
            "moth": strip(16, 16, [[plain(wings, 5)] for wings in MOTH]),
            "spark": strip(8, 8, [[plain(shape)] for shape in SPARK]),
            "lantern": strip(16, 24, lamp(LANTERN)), "beacon": strip(24, 44, lamp(BEACON)),
            "lift": strip(48, 6, [[plain(LIFT)]]), "mote": strip(2, 2, [[plain("ww ww")]])}
