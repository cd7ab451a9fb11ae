"""The effects and the two tunes, as samples from -1 to 1."""
import math
import random

RATE = 22050


def square(phase):
    return (math.sin(2 * math.pi * phase) + math.sin(6 * math.pi * phase) / 3 + math.sin(10 * math.pi * phase) / 6) * 0.7


def triangle(phase):
    return 4 * abs((phase + 0.75) % 1 - 0.5) - 1


def note(wave, semitones, seconds, volume, slide=0):
    """From middle C. It slides by so many semitones, and dies away."""
    count, phase = int(seconds * RATE), 0
    for index in range(count):
        phase += 261.63 * 2 ** ((semitones + slide * index / count) / 12) / RATE
        yield wave(phase) * volume * min(1, index / 80) * (1 - index / count) ** 1.5


def noise(seconds, volume, dullness, swell=0.01):
    count, level, chance = int(seconds * RATE), 0, random.Random(1)
    for index in range(count):
        level += (chance.uniform(-1, 1) - level) / dullness
        yield level * volume * min(1, index / count / swell) * (1 - index / count)


def mix(seconds, parts):
    """Each part is a start and its samples. What runs over the end goes to the start, so that tunes loop."""
    total = [0] * int(seconds * RATE)
    for start, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            total[index % len(total)] += sample
    return total


def arpeggio(notes, gap, ring):
    return mix(gap * len(notes) + ring, [(gap * index, note(square, each, ring, 0.2)) for index, each in enumerate(notes)])


def tune(step, melody, chords):
    """Eight steps to a chord, which is a root and its third. In the melody a dot is a rest."""
    parts = [(index * step, note(square, int(word), step * 2.6, 0.13)) for index, word in enumerate(melody.split()) if word != "."]
    for bar, (root, third) in enumerate(chords):
        for beat, above in enumerate((0, 7, 12, 12 + third, 0, 7, 12 + third, 12)):
            start = (8 * bar + beat) * step
            parts.append((start, note(triangle, root + above - 12, step * 1.8, 0.2 if above == 0 else 0.1)))
            if beat % 4 == 2:
                parts.append((start, noise(0.06, 0.05, 1)))
    return mix(8 * len(chords) * step, parts)


def sounds():
    return {
        "jump": note(square, 5, 0.15, 0.2, slide=12), "blip": note(square, 19, 0.05, 0.12), "ping": arpeggio([24, 31], 0.06, 0.2),
        "stomp": mix(0.2, [(0, note(triangle, 2, 0.18, 0.5, slide=-18)), (0, noise(0.1, 0.5, 3))]),
        "hiss": mix(0.6, [(0, note(square, 14, 0.45, 0.2, slide=-26)), (0, noise(0.55, 0.3, 1.5))]),
        "gust": noise(1.8, 1.4, 14, swell=0.4), "kindle": arpeggio([12, 16, 19, 24], 0.07, 0.35),
        "fanfare": arpeggio([7, 12, 16, 19, 16, 19, 24, 28], 0.11, 0.6),
        "meadow": tune(0.2, """12 . 16 19 . 16 14 12  9 . 12 16 . . 14 12  9 . 12 17 . 16 14 12  14 . . 7 11 . 14 .
                               12 . 16 19 . 21 19 16  21 . 19 16 . 12 14 16  17 . 16 14 19 . 11 14  12 . . . . . 7 11""",
                       [(0, 4), (-3, 3), (-7, 4), (-5, 4), (0, 4), (-3, 3), (-5, 4), (0, 4)]),
        "cliffs": tune(0.23, """9 . . 12 16 . 14 12  17 . . 16 12 . 9 .  14 . . 17 21 . 19 17  16 . . . 11 . 8 .
                                9 . 12 16 21 . 19 16  17 . 21 24 . 21 17 .  14 . 17 . 16 . 11 8  9 . . . . . . .""",
                       [(-3, 3), (-7, 4), (-10, 3), (-8, 4), (-3, 3), (-7, 4), (-8, 4), (-3, 3)]),
    }
