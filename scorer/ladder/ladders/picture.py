"""One picture with a box of shapes for each question. It is small enough that no chat app need shrink it."""

from collections.abc import Iterable, Sequence
from math import ceil

from scorer.core.dice import Dice
from scorer.ladder.ladders import drawing
from scorer.ladder.ladders.ladder import Ladder, Task, rising

SIDE = 1024  # pixels, at most
_HEAD, _GUTTER, _MARGIN, _PADDING, _GAP = 44, 68, 4, 5, 8
_BOX_WIDTH = SIDE - _GUTTER - _MARGIN
_FULLEST = 0.85  # with no empty places, rows could be multiplied and not counted


def _grid(size: int) -> tuple[int, int, int, int]:
    """The pixels of a cell and of the shape in it, then the columns and the rows."""
    cell, width = (44, 28) if size <= 16 else (30, 18) if size <= 64 else (20, 13)
    columns = (_BOX_WIDTH - 2 * _PADDING) // cell
    return cell, width, columns, ceil(size / _FULLEST / columns)


def _height(size: int) -> int:
    cell, _, _, rows = _grid(size)
    return (rows + 1) * cell + 2 * _PADDING


def height_of(sizes: Iterable[int]) -> int:
    return _HEAD + sum(_height(size) + _GAP for size in sizes)


def _counts(size: int) -> range:
    """How many of a box's shapes may be of the kind to count."""
    return range(max(1, size // 5), size * 4 // 5 + 1)


def _wanted(seed: str, size: int, nth: int) -> tuple[str, int]:
    dice = Dice(f"{seed}/picture/{size}/{nth}")
    return dice.pick(list(drawing.SHAPES)), dice.pick(_counts(size))


def _make(seed: str, size: int, nth: int, label: str) -> Task:
    kind, count = _wanted(seed, size, nth)
    return Task(f"In the picture, exactly how many {kind} are in the box marked {label}?", count)


def png(seed: str, boxes: Sequence[tuple[str, int, int]], code: int) -> bytes:
    """Each box is a label, a size and how often that size came before."""
    canvas = drawing.Canvas(SIDE, height_of(size for _, size, _ in boxes))
    canvas.stamp(drawing.lettering(str(code), 4), _GUTTER, 8)
    top = _HEAD
    for label, size, nth in boxes:
        height = _height(size)
        canvas.frame(_GUTTER, top, _BOX_WIDTH, height)
        canvas.stamp(drawing.lettering(label, 3), 8, top + height // 2 - 10)
        _scatter(canvas, top + _PADDING, seed, size, nth)
        top += height + _GAP
    return canvas.png()


def _scatter(canvas: drawing.Canvas, top: int, seed: str, size: int, nth: int) -> None:
    """Each shape stays well inside a cell of its own, so that none touches another.

    Each column of cells starts at its own height, so that the shapes form no rows to read along.
    """
    dice = Dice(f"{seed}/places/{size}/{nth}")
    (wanted, count), (cell, width, columns, rows) = _wanted(seed, size, nth), _grid(size)
    others = [kind for kind in drawing.SHAPES if kind != wanted]
    drops = [dice.between(0, cell) for _ in range(columns)]
    total = size + dice.between(-(size // 10), size // 10)  # a known total would let a count be checked
    for number, place in enumerate(dice.sample(range(columns * rows), total)):
        row, column = divmod(place, columns)
        x, y = (dice.between(2, cell - width - 2) for _ in range(2))
        sprite = drawing.shape(wanted if number < count else dice.pick(others), width)
        canvas.stamp(sprite, _GUTTER + _PADDING + column * cell + x, top + drops[column] + row * cell + y)


LADDER = Ladder(
    id="picture",
    letter="P",
    name="Picture",
    about="Count one kind of shape in a box of three kinds.",
    unit="shape",
    deed="counts {amount} {units}",
    sizes=rising(4, 724),
    first_sizes=(6, 23, 91, 362),
    make=_make,
    luck=lambda size: 1 / len(_counts(size)),
)
