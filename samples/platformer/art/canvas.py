"""A picture to draw on, pixel by pixel."""
import struct
import zlib


class Canvas:
    def __init__(self, width, height):
        self.width, self.height = width, height
        self.rows = [[None] * width for _ in range(height)]

    def dot(self, x, y, colour):
        """A colour is 0xRRGGBB, and None draws nothing."""
        if colour is not None and 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour

    def fill(self, left, top, width, height, colour_at):
        for y in range(height):
            for x in range(width):
                self.dot(left + x, top + y, colour_at(x, y))

    def stamp(self, left, top, drawing, palette):
        """A drawing is rows of letters, parted by white space. Letters that the palette lacks are clear."""
        for y, row in enumerate(drawing.split()):
            for x, letter in enumerate(row):
                self.dot(left + x, top + y, palette.get(letter))

    def save(self, path):
        def chunk(kind, data):
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        pixels = b"".join(b"\0" + b"".join(struct.pack(">I", 0 if colour is None else colour << 8 | 255) for colour in row)
                          for row in self.rows)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", self.width, self.height, 8, 6, 0, 0, 0))
                         + chunk(b"IDAT", zlib.compress(pixels, 9)) + chunk(b"IEND", b""))
