"""A grey PNG, drawn with whole numbers alone so that every Python gives the same pixels."""

import zlib
from collections.abc import Callable
from functools import cache

Sprite = tuple[bytes, ...]  # its rows
_INK, _PAPER = 20, 255
_FINE = 4  # samples along each side of a pixel

# Whether a point is inside. It is measured from the middle, and the shape reaches `r` each way.
SHAPES: dict[str, Callable[[int, int, int], bool]] = {
    "circles": lambda x, y, r: x * x + y * y <= r * r,
    "triangles": lambda x, y, r: 2 * abs(x) <= y + r,
    "crosses": lambda x, y, r: 4 * min(abs(x), abs(y)) <= r,
}
# Seven rows of five dots.
_LETTERS = {
    "P": "11110 10001 10001 11110 10000 10000 10000",
    "0": "01110 10001 10001 10001 10001 10001 01110",
    "1": "00100 01100 00100 00100 00100 00100 01110",
    "2": "01110 10001 00001 00010 00100 01000 11111",
    "3": "01110 10001 00001 00110 00001 10001 01110",
    "4": "00010 00110 01010 10010 11111 00010 00010",
    "5": "11111 10000 11110 00001 00001 10001 01110",
    "6": "00110 01000 10000 11110 10001 10001 01110",
    "7": "11111 00001 00010 00100 01000 01000 01000",
    "8": "01110 10001 10001 01110 10001 10001 01110",
    "9": "01110 10001 10001 01111 00001 00010 01100",
}


@cache
def shape(kind: str, width: int) -> Sprite:
    reach, inside = width * _FINE, SHAPES[kind]

    def grey(column: int, row: int) -> int:
        xs, ys = (range(2 * _FINE * at + 1 - reach, 2 * _FINE * (at + 1) - reach, 2) for at in (column, row))
        return _PAPER - (_PAPER - _INK) * sum(inside(x, y, reach) for x in xs for y in ys) // _FINE**2

    return tuple(bytes(grey(column, row) for column in range(width)) for row in range(width))


def lettering(text: str, scale: int) -> Sprite:
    rows = ("0".join(row) for row in zip(*(_LETTERS[one].split() for one in text), strict=True))
    dots = (bytes(_INK if dot == "1" else _PAPER for dot in row for _ in range(scale)) for row in rows)
    return tuple(row for row in dots for _ in range(scale))


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._rows = [bytearray([_PAPER]) * width for _ in range(height)]

    def stamp(self, sprite: Sprite, left: int, top: int) -> None:
        for row, pixels in enumerate(sprite, top):
            self._rows[row][left : left + len(pixels)] = pixels

    def frame(self, left: int, top: int, width: int, height: int, line: int = 2) -> None:
        side = bytes([_INK]) * line
        edge, middle = bytes([_INK]) * width, side + bytes([_PAPER]) * (width - 2 * line) + side
        self.stamp((*[edge] * line, *[middle] * (height - 2 * line), *[edge] * line), left, top)

    def png(self) -> bytes:
        def chunk(kind: bytes, data: bytes) -> bytes:
            return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

        size = len(self._rows[0]).to_bytes(4) + len(self._rows).to_bytes(4)
        pixels = zlib.compress(b"".join(b"\0" + row for row in self._rows))
        head = chunk(b"IHDR", size + bytes([8, 0, 0, 0, 0]))  # eight bits of grey
        return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
