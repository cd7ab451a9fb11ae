"""The tiles and the backdrops of both levels."""
import math
import random

from canvas import Canvas

PLACES = {
    "meadow": {"top": (0xb5e061, 0x6fb548, 0x3f8545), "earth": (0x7a4a3a, 0x633b35, 0x93604a), "bloom": 0xff9ab8,
               "sky": (0x4a3b7a, 0x6b4a8c, 0x9c5a94, 0xd4728c, 0xf59a7f, 0xffc485), "far": 0x8f5f96, "near": 0x54507f},
    "cliffs": {"top": (0xc4e8e0, 0x6fb0b0, 0x44788c), "earth": (0x44486b, 0x353655, 0x5a6185), "bloom": 0x9ff0ff,
               "sky": (0x0f1029, 0x15173a, 0x1c214d, 0x252f61, 0x304175, 0x3f5888), "far": 0x2c3866, "near": 0x1f2648},
}
PLANK = "kkkkkkkkkkkkkkkk uuuuuuukuuuuuuuk tttttttktttttttk kkkkkkkkkkkkkkkk"
THORNS = "...w.......w.... ...s.......s.... ..ksk..w..ksk... ..ksk..s..ksk..w ..sgk.ksk.sgk..s .ksgk.sgkksgk.ks .ksgdksgdksgdksg ksggdksgdsggdksg"
TUFT = "...a.......a.... .a.b..a....b.a.. .b.bc.b...cb.b.."
FLOWER = "......f......... .....fwf........ ......f....f.... ......b...fwf... ....b.b....f.... .....bb....b.... ......c....c...."
BUSH = """.....aaaa....... ...aabbbbaa..... ..abbbbbbbbaaa.. .abbbbbfbbbbbba. .bbfbbbbbbbbbbb. bbbbbbbbbbbfbbbc
          cbbbbcbbbbbbbbcc .cccccccbbcccc.."""


def tiles(place):
    """Ground, earth, two slopes and the earth under each, a plank, thorns, stony earth, and three plants."""
    canvas = Canvas(16 * 12, 16)
    chance = random.Random(1)

    def ground(index, surface_at, specks=0.03):
        def colour(x, y):
            depth = y - surface_at(x)
            turf = 4 + (x * 5 % 7 < 3)
            if depth < 0:
                return None
            if depth < turf:
                return place["top"][0 if depth == 0 else 2 if depth == turf - 1 else 1]
            return place["earth"][1 if depth == turf else chance.choice((1, 2)) if chance.random() < specks else 0]

        canvas.fill(16 * index, 0, 16, 16, colour)

    for index, surface in enumerate([lambda x: 0, lambda x: -16, lambda x: 15 - x, lambda x: x, lambda x: -1 - x, lambda x: x - 16]):
        ground(index, surface)
    ground(8, lambda x: -16)
    palette = {"k": 0x2b1b34, "u": 0xd9a05b, "t": 0xa8703c, "w": 0xfff6d6, "s": 0xb4b9cf, "g": 0x6b6f8c, "d": 0x41405c,
               "f": place["bloom"], **dict(zip("abc", place["top"])), **dict(zip("123", place["earth"]))}
    canvas.stamp(16 * 6, 0, PLANK, palette)
    canvas.stamp(16 * 8 + 4, 5, ".333.... 33332... 33322..3 .222..32", palette)
    for index, drawing in ((7, THORNS), (9, TUFT), (10, FLOWER), (11, BUSH)):
        canvas.stamp(16 * index, 16 - len(drawing.split()), drawing, palette)
    return canvas


def sky(place, stars):
    canvas = Canvas(336, 196)
    bands = place["sky"]
    canvas.fill(0, 0, 336, 196, lambda x, y: bands[min((y + 3 * ((x + y) % 2)) // 26, len(bands) - 1)])
    chance = random.Random(2)
    for _ in range(stars):
        canvas.dot(chance.randrange(336), int(chance.random() ** 2 * 110), chance.choice((0xfff6d6, 0xb4b9cf)))
    canvas.fill(262, 24, 21, 21, lambda x, y: 0xfff6d6 if math.hypot(x - 10, y - 10) < 10 < math.hypot(x - 5, y - 8) + 1 else None)
    return canvas


def hills(colour, waves, sharp):
    """A ridge that repeats. Each wave is how often it fits, its height and its phase."""
    def ridge(x):
        turns = [(count * x / 320 + phase, height) for count, height, phase in waves]
        return 34 + sum(height * (4 * abs(turn % 1 - 0.5) - 1 if sharp else math.sin(2 * math.pi * turn)) for turn, height in turns)

    canvas = Canvas(320, 160)
    canvas.fill(0, 0, 320, 160, lambda x, y: colour if y > ridge(x) else None)
    return canvas


def pictures():
    made = {}
    for name, place in PLACES.items():
        is_night = name == "cliffs"
        made |= {f"{name}-tiles": tiles(place), f"{name}-sky": sky(place, 90 if is_night else 16),
                 f"{name}-far": hills(place["far"], [(2, 18, 0.1), (5, 8, 0.4), (11, 2, 0)], sharp=True),
                 f"{name}-near": hills(place["near"], [(2, 9, 0.6), (3, 6, 0.2), (7, 3, 0.5)], sharp=is_night)}
    return made
