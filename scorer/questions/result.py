"""A marked reply, and its summary."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from scorer.core import checks
from scorer.core.errors import Notice
from scorer.core.json_lines import Json
from scorer.core.loading import dump, load
from scorer.core.rounding import whole
from scorer.questions import kinds
from scorer.questions.checks.mark import Outcome
from scorer.questions.question import MOST_QUESTIONS, POINTS

PERSONS_CHOICES = ("right", "wrong")


@dataclass(frozen=True)
class Summary:
    """Without a word of the questions or of the reply."""

    instrument: Literal["questions"]
    scorer_version: Annotated[str, checks.version]
    form: str  # the set's id
    complete: bool
    diagnoses: dict[str, Outcome]
    settled: tuple[str, ...]  # those that a person marked

    adjusted = False  # the questions are that person's own, so their marks are the standard

    def count(self, outcome: Outcome) -> int:
        return list(self.diagnoses.values()).count(outcome)

    @property
    def points(self) -> int:
        return POINTS * self.count("right")

    @property
    def points_range(self) -> tuple[int, int]:
        return self.points, self.points + POINTS * self.count("unsure")

    @property
    def max_points(self) -> int:
        return POINTS * len(self.diagnoses)

    @property
    def pool(self) -> dict[str, str]:
        return {"set of questions": self.form}

    @property
    def unpoolable(self) -> str | None:
        return None if self.complete else "The result is incomplete."

    def to_dict(self) -> Json:
        return {**kinds.SUMMARY.head, **dump(self)}

    @classmethod
    def from_dict(cls, data: Any) -> "Summary":
        """Raises ValueError."""
        summary = load(cls, kinds.SUMMARY.opened(data), "summary", strict=True)
        labels = [f"Q{number + 1}" for number in range(len(summary.diagnoses))]
        if list(summary.diagnoses) != labels or not 0 < len(labels) <= MOST_QUESTIONS:
            raise ValueError(f"Its questions must be labelled from Q1 on, and be {MOST_QUESTIONS} at most.")
        return summary


@dataclass(frozen=True)
class Marked:
    id: str
    question: str
    expected: str
    kind: str
    answer: str
    diagnosis: Outcome
    rationale: str
    marked_from: Outcome | None = None  # the scorer's own, where a person has marked it

    @property
    def score(self) -> int:
        return POINTS * (self.diagnosis == "right")


@dataclass(frozen=True, repr=False)
class Result:
    instrument: Literal["questions"]
    scorer_version: str
    form: str
    missing: tuple[str, ...]  # the questions that a reply which was cut short never reached
    notices: tuple[Notice, ...]
    probes: tuple[Marked, ...]

    @property
    def complete(self) -> bool:
        return not self.missing

    @property
    def points(self) -> int:
        return self.summary().points

    @property
    def points_range(self) -> tuple[int, int]:
        return self.summary().points_range

    @property
    def max_points(self) -> int:
        return POINTS * len(self.probes)

    @property
    def percent(self) -> int:
        return whole(100 * self.points / self.max_points)

    def labels(self, *outcomes: Outcome) -> list[str]:
        return [one.id for one in self.probes if one.diagnosis in outcomes]

    def __repr__(self) -> str:
        groups = {"failed": self.labels("wrong", "unanswered"), "unsure": self.labels("unsure")}
        told = (f"; {name}: {' '.join(labels)}" for name, labels in groups.items() if labels)
        return (
            f"<Result {self.points}/{self.max_points}{', incomplete' * (not self.complete)}{''.join(told)}>"
        )

    def summary(self) -> Summary:
        diagnoses = {one.id: one.diagnosis for one in self.probes}
        settled = tuple(one.id for one in self.probes if one.marked_from)
        return Summary(self.instrument, self.scorer_version, self.form, self.complete, diagnoses, settled)

    def mark(self, marks: Mapping[str, str]) -> "Result":
        """A copy with a person's marks, "right" or "wrong", by label."""
        probes = {one.id: one for one in self.probes}
        for label, outcome in marks.items():
            own = probes[checks.choice(label, "A label", probes)]
            chosen: Any = checks.choice(outcome, "A mark", PERSONS_CHOICES)
            probes[label] = replace(own, diagnosis=chosen, marked_from=own.marked_from or own.diagnosis)
        return replace(self, probes=tuple(probes.values()))

    def with_choices_of(self, summary: Summary) -> "Result":
        return self.mark({label: summary.diagnoses[label] for label in summary.settled})

    def to_dict(self) -> Json:
        figures = {
            name: dump(getattr(self, name))
            for name in ("points", "max_points", "percent", "points_range", "complete")
        }
        probes = [dump(one) | {"score": one.score} for one in self.probes]
        return {
            **kinds.RESULT.head,
            **dump(replace(self, probes=())),
            **figures,
            "unsure": self.labels("unsure"),
            "probes": probes,
        }

    @classmethod
    def from_dict(cls, data: Any) -> "Result":
        """Raises ValueError. Unknown keys are ignored."""
        return load(cls, kinds.RESULT.opened(data), "It")
