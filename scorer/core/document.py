"""A report, before it has a format: `markdown`, `html`, `spreadsheet` and the terminal each write it out.

Every string in it is plain text, which each writer keeps inert.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Tone = Literal["", "strong", "good", "fair", "bad", "faint"]  # decoration only: the words say it too


@dataclass(frozen=True)
class Words:
    text: str
    tone: Tone = ""


@dataclass(frozen=True)
class Figure(Words):
    """A number, as it is to be shown. A terminal with room draws its `share` as a bar."""

    share: float | None = None


Cell = str | Words | tuple[str | Words, ...]  # a tuple holds several sentences


@dataclass(frozen=True)
class Table:
    """One with no rows is left out."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    details: int = 0  # so many of the last columns are long, and go below their row in a terminal
    needs_header: bool = True  # in a terminal, where room is short
    wraps: bool = False  # there its figures may take several lines, as some are long


@dataclass(frozen=True)
class Title:
    kind: str  # such as "TDB result"
    name: str | None = None


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str = ""
    lead: str = ""  # goes first, in bold
    tone: Tone = ""  # of the lead, or else of the text


@dataclass(frozen=True)
class Alert:
    """A critical warning."""

    title: str
    message: str


@dataclass(frozen=True)
class Notes:
    lines: Sequence[str]


Block = Title | Heading | Paragraph | Alert | Notes | Table
Document = Sequence[Block]


def tone_of(share: float) -> Tone:
    return "good" if share > 0.8 else "fair" if share > 0.5 else "bad"


def words_in(cell: Cell) -> list[Words]:
    return [
        Words(one) if isinstance(one, str) else one for one in (cell if isinstance(cell, tuple) else [cell])
    ]


def text_of(cell: Cell) -> str:
    return " ".join(one.text for one in words_in(cell))


def title_text(title: Title) -> str:
    return f"{title.kind}: {title.name}" if title.name and title.name.strip() else title.kind


def after_lead(paragraph: Paragraph) -> str:
    """What joins its lead to its text, on one line."""
    return "" if not paragraph.text else " " if paragraph.lead.endswith(".") else ": "
