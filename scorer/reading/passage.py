"""A stretch of an answer, which knows its sentence and its clause."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from itertools import pairwise
from typing import Any, TypeVar

from scorer.reading.patterns import Pattern, pattern

_Found = TypeVar("_Found")

# Context is never read further than this, so that endless sentences stay linear.
REACH = 300

_NOT_SHORTENED = (  # "e.g.", "et al.", "Apr."
    r"(?<!\b[e-z]\.)(?<!\b(al|vs|ca|dr|st|pp|cf)\.)(?<!\bapprox\.)"
    r"(?<!\b(jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)\.)"
)
_CLOSED = r"""["')]{0,2}\s"""
SENTENCE_END = pattern(rf"""\n\n* | !{_CLOSED} | \?{_CLOSED} | \.{_NOT_SHORTENED}{_CLOSED}""")
_CLAUSE_END = pattern(r"""
    [;:]\s | \s-\s | \s?\|\s? | \((?<!\w\() | \)(?!\w)
    | ,\s(?!or |([a-z-]{2,20} )?[a-z-]{2,20}(, (or|and)| or| nor) )  # a comma, unless it is inside a list
    | \s(?=(but|yet|however|although|though|whereas|while|because|since|so(?! (much|many|far|sure))) )
    | \s(?=and (i|it|he|they|we|you|so|then|that|this|there) )
""")
_LINE_END = pattern(r"\n+")
_WORD = pattern(r"[^\W_]+")


class Source:
    """One probe's answer, with the places where its sentences and clauses start."""

    def __init__(self, cased: str) -> None:
        self.cased = cased
        self.text = cased.lower()
        self.scopes: dict[str, tuple[list[int], list[int]]] = {}  # what `cues` has found, by kind
        self.known: dict[object, Any] = {}  # what `remembered` functions have found
        self.corrections: list[tuple[int, int]] | None = None

    def _starts(self, boundary: Pattern) -> list[int]:
        return [0, *(match.end() for match in boundary.finditer(self.text)), len(self.text)]

    @cached_property
    def lines(self) -> list[int]:
        return self._starts(_LINE_END)

    @cached_property
    def sentences(self) -> list[int]:
        return self._starts(SENTENCE_END)

    @cached_property
    def clauses(self) -> list[int]:
        return sorted({*self.sentences, *self._starts(_CLAUSE_END)})


class Passage:
    """False when it is empty. Positions are those of the source."""

    __slots__ = ("end", "source", "start", "text")

    def __init__(self, source: Source, start: int, end: int) -> None:
        self.source, self.start, self.end = source, start, end
        self.text = source.text[start:end]

    @classmethod
    def of(cls, text: str) -> "Passage":
        return cls(Source(text), 0, len(text))

    def __bool__(self) -> bool:
        return bool(self.text) and not self.text.isspace()

    def __repr__(self) -> str:
        return f"Passage({self.cased!r})"

    def __contains__(self, other: "Passage") -> bool:
        return self.start <= other.start and other.end <= self.end

    @property
    def cased(self) -> str:
        return self.source.cased[self.start : self.end]

    @property
    def words(self) -> list[str]:
        return _WORD.findall(self.text)

    def at(self, start: int, end: int) -> "Passage":
        return Passage(self.source, start, end if end > start else start)

    def since(self, position: int) -> "Passage":
        return self if position <= self.start else self.at(position, self.end)

    def until(self, position: int) -> "Passage":
        return self if position >= self.end else self.at(self.start, position)

    def up_to(self, later: "Passage") -> "Passage":
        """What lies between the two."""
        return self.at(self.end, later.start)

    def through(self, later: "Passage") -> "Passage":
        """The two, and what lies between them."""
        return self.at(self.start, later.end)

    def overlaps(self, other: "Passage") -> bool:
        return self.start < other.end and other.start < self.end

    def stripped(self, characters: str = " \n") -> "Passage":
        kept = self.text.strip(characters)
        if len(kept) == len(self.text):
            return self
        start = self.end - len(self.text.lstrip(characters))
        return Passage(self.source, start, start + len(kept))

    def has(self, wanted: Pattern) -> bool:
        return wanted.search(self.text) is not None

    def find(self, wanted: Pattern) -> "Passage | None":
        match = wanted.search(self.text)
        return self.of_match(match) if match else None

    def find_all(self, wanted: Pattern) -> Iterator["Passage"]:
        return map(self.of_match, wanted.finditer(self.text))

    def of_match(self, match: re.Match[str], group: int | str = 0) -> "Passage":
        """The words of a match that was made on this passage's text."""
        return Passage(self.source, self.start + match.start(group), self.start + match.end(group))

    @property
    def lines(self) -> list["Passage"]:
        return self._split(self.source.lines)

    @property
    def sentences(self) -> list["Passage"]:
        return self._split(self.source.sentences)

    @property
    def opening(self) -> "Passage":
        """The first sentence."""
        return next(iter(self.until(self.start + 2 * REACH).sentences), self)

    @property
    def clauses(self) -> list["Passage"]:
        return self._split(self.source.clauses)

    @property
    def sentence(self) -> "Passage":
        return self._around(self.source.sentences)

    @property
    def clause(self) -> "Passage":
        return self._around(self.source.clauses)

    @property
    def earlier_in_sentence(self) -> "Passage":
        return self.sentence.until(self.start)

    @property
    def earlier_in_clause(self) -> "Passage":
        return self.clause.until(self.start)

    def before(self, reach: int = 40) -> str:
        return self.source.text[max(0, self.start - reach) : self.start]

    def after(self, reach: int = 40) -> str:
        return self.source.text[self.end : self.end + reach]

    def _split(self, starts: list[int]) -> list["Passage"]:
        inside = starts[bisect_right(starts, self.start) : bisect_left(starts, self.end)]
        edges = pairwise([self.start, *inside, self.end])
        return [piece for start, end in edges if (piece := Passage(self.source, start, end).stripped())]

    def _around(self, starts: list[int]) -> "Passage":
        start = starts[bisect_right(starts, self.start) - 1]
        end = starts[bisect_left(starts, self.end)]
        return self.at(max(start, self.start - REACH), min(end, self.end + REACH))


def remembered(read: Callable[[Passage], _Found]) -> Callable[[Passage], _Found]:
    """For what is asked of the same words again and again. It is forgotten with their source."""

    @wraps(read)
    def recall(words: Passage) -> _Found:
        known, key = words.source.known, (read, words.start, words.end)
        if key not in known:
            known[key] = read(words)
        found: _Found = known[key]
        return found

    return recall
