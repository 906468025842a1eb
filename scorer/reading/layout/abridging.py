"""A chatbot that loops can write a million characters of figures. Weighing each would take minutes."""

from dataclasses import replace

from scorer.reading.layout.pieces import Piece, length_of
from scorer.reading.patterns import pattern
from scorer.reading.values.numbers import CARDINALS

MOST_UNITS = 10_000
"""Numbers and sentences, in all the answers of a reply together."""

_UNIT = pattern(rf"\d+ | [.!?\n]+ | \b({'|'.join(CARDINALS)})\b")


def abridged(text: str, answers: dict[int, list[Piece]]) -> dict[int, list[Piece]]:
    """Those answers that are too long, each with only its start and its end."""
    if sum(map(length_of, answers.values())) <= MOST_UNITS:
        return {}
    units = {
        number: [unit.start() for piece in pieces for unit in _UNIT.finditer(text, piece.start, piece.end)]
        for number, pieces in answers.items()
    }
    share = _fair_share(sorted(map(len, units.values())))
    return {
        number: _around(answers[number], places[share // 2], places[-(share // 2)])
        for number, places in units.items()
        if len(places) > share
    }


def _fair_share(counts: list[int]) -> int:
    """The shorter answers are read whole, and the rest share what those leave. `counts` ascend."""
    left = MOST_UNITS
    for done, count in enumerate(counts):
        if count > (share := left // (len(counts) - done)):
            return share
        left -= count
    return MOST_UNITS


def _around(pieces: list[Piece], start: int, end: int) -> list[Piece]:
    before = [replace(piece, end=min(piece.end, start)) for piece in pieces if piece.start < start]
    after = [
        piece if piece.start >= end else replace(piece, start=end, label_start=end)
        for piece in pieces
        if piece.end > end
    ]
    return before + after
