"""What every comparison shares: which results go together, the verdict, its layout and its gate."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from scorer.core.document import Document, Notes, Paragraph, Table, Title, Tone
from scorer.core.errors import ComparisonError
from scorer.core.json_lines import Json
from scorer.core.rounding import figure, signed
from scorer.core.stats import FEWEST_FOR_INTERVAL, Difference, Interval

Verdict = Literal["better", "worse", "noise", "too-few", "unranked"]
Pool = Mapping[str, str]


@dataclass(frozen=True)
class ComparisonReport:
    """How a second set of results stands to a first."""

    title: str  # the instrument's name
    data: Json  # for programs, with a `verdict` and a `sentence` that says it
    sides: tuple[str, str]  # a sentence on each
    notes: Sequence[str] = ()
    details: Document = ()
    objection: str | None = None  # a reason to fail the gate, whatever the verdict

    @property
    def regression(self) -> str | None:
        """Why --fail-on-regression fails. It passes only on evidence."""
        verdict, sentence = self.data["verdict"], self.data["sentence"]
        if verdict == "worse" or self.objection:
            return sentence if verdict == "worse" else self.objection
        is_unchecked = verdict in ("too-few", "unranked")
        return " ".join(["it could check nothing.", sentence, *self.notes]) if is_unchecked else None

    def document(self, first: str, second: str) -> Document:
        """`first` and `second` name the sides."""
        sides = list(zip(("First", "Second"), (first, second), self.sides, strict=True))
        tones: dict[str, Tone] = {"better": "good", "worse": "bad"}
        return [
            Title(f"{self.title} comparison"),
            Paragraph(
                lead=self.data["sentence"],
                tone="bad" if self.objection else tones.get(self.data["verdict"], ""),
            ),
            Table(["Side", "Name", "Result"], sides, details=1),
            Notes(self.notes),
            *self.details,
        ]


@dataclass(frozen=True)
class LeftOut:
    """Results that enter no mean."""

    reason: str
    count: int

    @property
    def note(self) -> str:
        return f"{'1 result is' if self.count == 1 else f'{self.count} results are'} left out. {self.reason}"


def left_out_of(reasons: Iterable[str | None]) -> tuple[LeftOut, ...]:
    return tuple(LeftOut(*pair) for pair in Counter(filter(None, reasons)).items())


def verdict_of(change: Interval | None) -> Verdict:
    """From the interval of the second's figure less the first's."""
    if change is None:
        return "too-few"
    return "better" if change[0] > 0 else "worse" if change[1] < 0 else "noise"


def judged(difference: Difference, if_equal: str = "Both score the same") -> tuple[Verdict, str]:
    """The verdict on a difference of points, and a sentence that says it."""
    size = figure(abs(difference.points))
    direction = "higher" if difference.points > 0 else "lower"
    gap = if_equal if size == "0.0" else f"The second scores {size} points {direction}"
    if difference.interval is None:
        return (
            "too-few",
            f"Too few results to tell. {gap}, but each side needs {FEWEST_FOR_INTERVAL} results.",
        )
    low, high = difference.interval
    figures = f"{gap} (95% interval of the difference: {signed(low)} to {signed(high)})."
    if not difference.is_real:
        return "noise", f"No clear difference. {figures}" + ("" if size == "0.0" else " That could be noise.")
    return verdict_of(difference.interval), f"{figures} That is more than noise."


def one_pool(pools: Iterable[Pool]) -> Pool:
    """Of at least one result. Raises ComparisonError if they are not all the same."""
    counts = Counter(tuple(pool.items()) for pool in pools)
    distinct = list(map(dict, counts))
    if len(distinct) > 1:
        kinds = "; ".join(f"{count} of {_name(dict(pool), distinct)}" for pool, count in counts.items())
        raise ComparisonError(f"These results cannot be averaged together: {kinds}. Keep to one kind.")
    return distinct[0]


def check_comparable(first: Pool, second: Pool, names: Sequence[str] = ("the first", "the second")) -> None:
    """Raises ComparisonError."""
    if first != second:
        one, other = (_name(pool, [first, second]) for pool in (first, second))
        raise ComparisonError(
            f"These cannot be compared: {names[0]} is of {one}, and {names[1]} of {other}. "
            "Test both in the same way."
        )


def _name(pool: Pool, among: Sequence[Pool]) -> str:
    """By what sets it apart from the others, such as "the hard level in form version 2"."""
    apart = {fact: value for fact, value in pool.items() if any(other[fact] != value for other in among)}
    return " in ".join(
        f"{fact.replace('_', ' ')} {value}" if fact.endswith("version") else f"the {value} {fact}"
        for fact, value in apart.items()
    )
