"""What the rest of the program may ask of an instrument. docs/architecture.md shows how to add one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, Self, runtime_checkable

from scorer.core.comparison import ComparisonReport
from scorer.core.json_lines import Json, Line


@dataclass(frozen=True)
class Entry:
    """One result, and where it came from. The instrument that made it knows its types."""

    summary: Any
    result: Any = None  # a history may keep the summary alone
    text: str = ""  # the reply, into which the result's spans point
    model: str | None = None
    repeat: int | None = None
    time: str | None = None
    file: str = ""
    chat: str | None = None  # which of several replies in one file
    system: str | None = None  # the system prompt under which the model answered
    spanned: str = ""  # the file into which the spans point instead, if the reply was found inside one
    marks: Mapping[str, str] = field(default_factory=dict)  # what else tells it from a result that is alike


class Run(Protocol):
    """What a run log comes to. The log holds replies, not scores, so it is scored whenever it is read."""

    @property
    def model(self) -> str: ...

    def add(self, line: Line) -> None:
        """Raises ValueError."""

    def scored(self) -> list[Entry]: ...

    def problems(self) -> list[str]:
        """A sentence for each thing that kept a result from being given."""


class Instrument(Protocol):
    def start_run(self, header: Line) -> Run:
        """From the first line of its log. Raises ValueError."""

    def compare(self, before: Sequence[Entry], after: Sequence[Entry]) -> ComparisonReport:
        """By its own figures and its own test. Raises ValueError."""


class Summary(Protocol):
    """A result without a word of the reply."""

    @property
    def instrument(self) -> str: ...

    @property
    def form(self) -> str:
        """Names the questions that were asked."""

    @property
    def diagnoses(self) -> Mapping[str, str]:
        """What became of each question."""

    @property
    def adjusted(self) -> bool: ...

    @property
    def settled(self) -> Sequence[str]:
        """The questions at which a person chose among the scorer's own readings, which is no adjustment."""

    @property
    def pool(self) -> Mapping[str, str]:
        """Results are averaged or ranked together only where this is the same."""

    @property
    def unpoolable(self) -> str | None:
        """Why it enters no mean and no ranking."""

    def to_dict(self) -> Json: ...


class Result(Protocol):
    def summary(self) -> Summary: ...

    def with_choices_of(self, summary: Any, /) -> Self:
        """A copy with what a person chose in another record of the same reply."""

    def to_dict(self) -> Json: ...


@runtime_checkable
class Grader(Instrument, Protocol):
    """An instrument whose results can be saved without their run. Any other is saved as its run's lines."""

    def summary_from(self, data: Any) -> Summary:
        """Raises ValueError."""

    def result_from(self, data: Any) -> Result:
        """Raises ValueError."""

    def figures(self, summary: Any) -> Json:
        """What the history shows of one result."""

    def describe(self, summaries: Sequence[Any]) -> Json:
        """What it shows of several, which are of one model and pool. Raises ComparisonError."""
