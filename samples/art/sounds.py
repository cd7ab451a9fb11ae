"""Writes the named sound to standard output, as 16-bit mono samples at 22,050 Hz."""
import math
import random
import struct
import sys

RATE = 22050


def pluck(t, semitones, decay):
    """A note that begins at t = 0, counted from middle C."""
    if t < 0:
        return 0
    phase = 2 * math.pi * 261.63 * 2 ** (semitones / 12) * t
    return (math.sin(phase) + 0.3 * math.sin(2 * phase)) * math.exp(-decay * t) * min(1, t * 300)


def music(t):
    tune = [7, 9, 12, 9, 7, 4, 7, 2, 4, 7, 9, 14, 12, 9, 7, 4, 9, 12, 16, 14, 12, 9, 12, 7, 4, 2, 4, 7, 2, 0, 2, 4]
    bass = [-12, -5, -15, -8, -7, -12, -10, -5]
    melody = sum(pluck((t - i / 4) % 8, note, 7) for i, note in enumerate(tune))
    return 0.2 * melody + 0.25 * sum(pluck((t - i) % 8, note, 3) for i, note in enumerate(bass))


SOUNDS = {
    "chime": (0.7, lambda t: 0.3 * (pluck(t, 19, 9) + pluck(t - 0.08, 24, 9))),
    "hit": (0.2, lambda t: 0.6 * math.sin(2 * math.pi * (300 + 2500 * t) * t) * math.exp(-22 * t)),
    "music": (8, music),
    "thud": (0.35, lambda t: 0.8 * math.sin(2 * math.pi * (140 - 130 * t) * t) * math.exp(-14 * t)),
    "whoosh": (0.16, lambda t: 0.15 * random.uniform(-1, 1) * math.sin(math.pi * t / 0.16) ** 2),
}

random.seed(1)
seconds, wave = SOUNDS[sys.argv[1]]
for index in range(int(seconds * RATE)):
    sys.stdout.buffer.write(struct.pack("<h", int(32767 * max(-1, min(1, wave(index / RATE))))))
