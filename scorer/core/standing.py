"""What an instrument tells a table of several models. `scorer/lineup/` ranks them and lays them out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from scorer.core import stats
from scorer.core.comparison import Pool, Verdict, verdict_of
from scorer.core.instrument import Entry
from scorer.core.rounding import figure
from scorer.core.stats import CONFIDENCE, FEWEST_FOR_INTERVAL, Interval, Sample

# "Doubtful" is "better" as the results stand, but not once every open doubt has gone the other way.
Outcome = Verdict | Literal["mixed", "doubtful"]
INTERVAL = f"{CONFIDENCE:.0%} interval"


@dataclass(frozen=True)
class Row:
    """One model's part of a row. Only `wording` may be private."""

    id: str
    title: str
    text: str
    share: float | None = None  # of the best that is possible
    is_unsure: bool = False
    wording: str = ""


@dataclass(frozen=True)
class Raised:
    """A critical warning, and in how many results."""

    title: str
    count: int
    possible: bool = False


@dataclass(frozen=True)
class Standing:
    """One model's results together."""

    pool: Pool
    setting: str  # what was asked, as a sentence
    count: int  # of the results in its figures
    order: float  # the higher ranks first
    headline: str
    bar: tuple[float, Interval | None] | None  # its figure and its interval, as shares
    sections: Mapping[str, Sequence[Row]]  # the first holds its main figures, and the last its probes
    evidence: Any  # for the instrument's own `versus`
    lacks: str = ""  # what it needs before it can win or lose, such as "3 results"
    warnings: Sequence[Raised] | None = None  # of every result, counted or not; None if the test has none
    unchecked: bool = False  # some warning could never have shown
    notes: Sequence[str] = ()

    @property
    def probes(self) -> Sequence[Row]:
        return list(self.sections.values())[-1]


@dataclass(frozen=True)
class Answer:
    """What one result said to one row."""

    text: str
    verdict: str
    why: str = ""
    share: float | None = None
    question: str = ""  # as it was put to the chatbot
    ask: str = ""  # what a person is asked about it
    choices: Mapping[str, str] = field(default_factory=dict)  # the buttons' words, by id
    is_open: bool = False  # it waits for that person


class Standings(Protocol):
    """An instrument's module `standing`. If its answers offer choices, it also has `marked`."""

    def standing(self, entries: Sequence[Entry], /) -> Standing:
        """Raises ComparisonError."""

    def versus(self, one: Any, other: Any, confidence: float, /) -> Outcome:
        """How `one` stands to the other, by the `evidence` of each."""

    def answers(self, entry: Entry, /) -> Mapping[str, Answer]:
        """By row. The entry has its result."""


class Pointed(Protocol):
    @property
    def points(self) -> int: ...

    @property
    def points_range(self) -> tuple[int, int]: ...

    @property
    def max_points(self) -> int: ...


@dataclass(frozen=True)
class Totals:
    """The evidence of an instrument that gives points."""

    most: int
    points: Sample
    lowest: Sample  # if every open doubt went against the model
    highest: Sample
    flattered: float  # by how much the results that were left out would lower the mean

    @classmethod
    def of(cls, counted: Sequence[Pointed], left_out: Sequence[Pointed]) -> "Totals":
        points = Sample.of(one.points for one in counted)
        lowest, highest = (Sample.of(one.points_range[end] for one in counted) for end in (0, 1))
        with_all = points + Sample.of(one.points for one in left_out)
        return cls(counted[0].max_points, points, lowest, highest, max(0, points.mean - with_all.mean))

    @property
    def lacks(self) -> str:
        return f"{FEWEST_FOR_INTERVAL} results" if self.points.count < FEWEST_FOR_INTERVAL else ""

    @property
    def headline(self) -> str:
        return f"{short(self.points.mean)} of {self.most}"

    @property
    def bar(self) -> tuple[float, Interval | None]:
        return bar_of(self.points.mean, self.points.interval(self.most), self.most)

    @property
    def rows(self) -> list[Row]:
        ends, is_unsure = self.points.interval(self.most), self.lowest.mean < self.highest.mean
        allowed = f"{short(self.lowest.mean)} to {short(self.highest.mean)}"
        return [
            Row("points", f"Points (of {self.most})", short(self.points.mean), self.bar[0], is_unsure),
            interval_row(ends),
            *[Row("range", "Range, with unsure answers", allowed)] * is_unsure,
        ]

    def versus(self, other: "Totals", confidence: float) -> Outcome:
        verdict = verdict_of(stats.difference(other.points, self.points, confidence).interval)
        if verdict != "better":
            return verdict
        at_worst = stats.difference(other.highest, self.lowest, confidence).interval
        return "better" if at_worst and at_worst[0] > self.flattered else "doubtful"


def bar_of(value: float, ends: Interval | None, most: int) -> tuple[float, Interval | None]:
    return value / most, ends and (ends[0] / most, ends[1] / most)


def interval_row(ends: Interval | None) -> Row:
    return Row("interval", INTERVAL, " to ".join(map(figure, ends)) if ends else "none yet")


def short(mean: float) -> str:
    """With no ".0"."""
    return figure(mean).removesuffix(".0")
