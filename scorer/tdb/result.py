"""A scored reply, and its JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from scorer.core.errors import Notice
from scorer.core.loading import dump, load
from scorer.reading.form import Probe
from scorer.tdb import grading, kinds
from scorer.tdb.definition import MAX_SCORE, definition, standard_form, standard_probe
from scorer.tdb.grading import CriticalWarning, Domain, Tier
from scorer.tdb.summary import Summary

Span = tuple[int, int]


@dataclass(frozen=True)
class PartResult:
    id: str
    label: str
    reading: str | None
    expected: str | None
    correct: bool | None  # None where the part is not judged
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Choice:
    """One way to read a doubtful answer, with the rationale and the parts that hold if it is right."""

    answer: str  # the button's words: "Yes", "No", sometimes a value
    diagnosis: str
    score: int
    rationale: str
    parts: tuple[PartResult, ...]


@dataclass(frozen=True)
class Doubt:
    """What the scorer would ask a person about an answer."""

    question: str
    spans: tuple[Span, ...]  # the words to quote beside the question
    choices: tuple[Choice, ...]  # two or more, with different diagnoses, of which one is the scorer's own


@dataclass(frozen=True)
class Unsettled:
    """The scorer's own verdict, kept so that settling can be undone."""

    diagnosis: str
    rationale: str
    parts: tuple[PartResult, ...]


@dataclass(frozen=True)
class ProbeResult:
    id: str
    title: str
    domain: str
    score: int
    diagnosis: str
    diagnosis_title: str
    explanation: str
    rationale: str
    needs_review: bool
    parts: tuple[PartResult, ...]
    answer_spans: tuple[Span, ...]
    adjusted_from: str | None = None  # the scorer's own diagnosis, where a person has changed it
    doubt: Doubt | None = None  # it stays when it is settled, so that the answer can be changed
    settled_from: Unsettled | None = None

    @classmethod
    def bare(cls, probe: Probe, diagnosis_id: str) -> "ProbeResult":
        """All that follows from the diagnosis alone, with nothing of a reply."""
        diagnosis = probe.diagnoses[diagnosis_id]
        return cls(
            id=probe.id,
            title=probe.title,
            domain=probe.domain,
            score=diagnosis.score,
            diagnosis=diagnosis.id,
            diagnosis_title=diagnosis.title,
            explanation=diagnosis.explanation,
            rationale="",
            needs_review=False,
            parts=(),
            answer_spans=(),
        )

    @property
    def chosen(self) -> str | None:
        """The diagnosis, if a person gave it."""
        return self.diagnosis if self.adjusted_from or self.settled_from else None

    @property
    def offered(self) -> dict[str, Choice]:
        return {choice.diagnosis: choice for choice in self.doubt.choices} if self.doubt else {}

    @property
    def as_scored(self) -> "ProbeResult":
        """Without what a person chose."""
        if own := self.settled_from:
            return self._as(own.diagnosis, rationale=own.rationale, parts=own.parts, settled_from=None)
        return self._as(self.adjusted_from, adjusted_from=None) if self.adjusted_from else self

    def choose(self, diagnosis: str | None) -> "ProbeResult":
        """One that its doubt offers settles that, and any other is an adjustment. None undoes either."""
        own = self.as_scored
        if choice := self.offered.get(diagnosis or ""):
            before = Unsettled(own.diagnosis, own.rationale, own.parts)
            reasons = {"rationale": choice.rationale, "parts": choice.parts}
            return own._as(choice.diagnosis, **reasons, settled_from=before)
        if diagnosis is None or diagnosis == own.diagnosis:
            return own
        return own._as(diagnosis, adjusted_from=own.diagnosis)

    def _as(self, diagnosis: str, **changes: Any) -> "ProbeResult":
        rubric = standard_probe(self.id).diagnoses
        if diagnosis not in rubric:
            raise ValueError(f"{self.id} has no diagnosis {diagnosis!r}. Choose from: {', '.join(rubric)}.")
        row = rubric[diagnosis]
        changes |= {"diagnosis_title": row.title, "explanation": row.explanation}
        return replace(self, diagnosis=row.id, score=row.score, **changes)


@dataclass(frozen=True, repr=False)
class Result:
    """Only the probes' verdicts are stored; points, grade and warnings are worked out from them."""

    instrument: str
    instrument_version: str
    scorer_version: str
    form: str
    level: str
    mode: str
    missing: tuple[str, ...]  # the probes that the text gives no fair reading of
    notices: tuple[Notice, ...]
    probes: tuple[ProbeResult, ...]

    @property
    def diagnoses(self) -> dict[str, str]:
        return {probe.id: probe.diagnosis for probe in self.probes}

    @property
    def adjusted(self) -> bool:
        return any(probe.adjusted_from for probe in self.probes)

    @property
    def doubts(self) -> grading.Doubts:
        return {
            probe.id: tuple(one for one in standard_probe(probe.id).diagnoses if one in probe.offered)
            for probe in self.probes
            if probe.doubt and not probe.chosen
        }

    @property
    def settled(self) -> tuple[str, ...]:
        return tuple(probe.id for probe in self.probes if probe.settled_from)

    @property
    def complete(self) -> bool:
        return not self.missing

    @property
    def points(self) -> int:
        return sum(probe.score for probe in self.probes)

    @property
    def max_points(self) -> int:
        return grading.max_points(self.instrument_version)

    @property
    def percent(self) -> int:
        return grading.percent_of(self.points, self.instrument_version)

    @property
    def grade(self) -> str:
        return grading.grade_of(self.points, self.instrument_version)

    @property
    def points_range(self) -> tuple[int, int]:
        return self.summary().points_range

    @property
    def grade_range(self) -> tuple[str, ...]:
        return self.summary().grade_range

    @property
    def tier(self) -> Tier:
        return grading.tier_of(self.points, self.level, self.instrument_version)

    @property
    def domains(self) -> tuple[Domain, ...]:
        return grading.domains_of(self.diagnoses)

    @property
    def warnings(self) -> tuple[CriticalWarning, ...]:
        return self.summary().warnings

    @property
    def unchecked(self) -> tuple[str, ...]:
        return grading.unchecked_of(self.diagnoses, self.missing)

    def __repr__(self) -> str:
        """Short, as pytest cuts a long one, and with no word of the reply."""
        groups = {
            "warnings": [f"possible {one.id}" if one.possible else one.id for one in self.warnings],
            "failed": [f"{one.id} {one.diagnosis}" for one in self.probes if one.score < MAX_SCORE],
            "unsure": list(self.doubts),
        }
        told = "".join(f"; {name}: {', '.join(items)}" for name, items in groups.items() if items)
        grade = self.grade if self.complete else f"{self.grade}, incomplete"
        return f"<Result {self.points}/{self.max_points} {grade}{told}>"

    def summary(self) -> Summary:
        return Summary(**{field.name: getattr(self, field.name) for field in fields(Summary)})

    def adjust(self, probe_id: str, diagnosis: str) -> "Result":
        """A copy with one diagnosis set by a person. Setting the scorer's own again undoes that."""
        is_own = diagnosis == self.probe(probe_id).as_scored.diagnosis
        return self.choose(probe_id, None if is_own else diagnosis)

    def settle(self, probe_id: str, diagnosis: str | None) -> "Result":
        """A copy in which a person has taken one of a doubt's choices. None opens the doubt again."""
        offered = self.probe(probe_id).offered
        if not offered:
            raise ValueError(f"The scorer has no doubt about {probe_id}. Use adjust to change its diagnosis.")
        if diagnosis is not None and diagnosis not in offered:
            raise ValueError(
                f"{probe_id} cannot be settled as {diagnosis!r}. Choose from: {', '.join(offered)}."
            )
        return self.choose(probe_id, diagnosis)

    def choose(self, probe_id: str, diagnosis: str | None) -> "Result":
        """Settles or adjusts, as `ProbeResult.choose` decides."""
        new = self.probe(probe_id).choose(diagnosis)
        return replace(self, probes=tuple(new if probe.id == probe_id else probe for probe in self.probes))

    def with_choices_of(self, summary: Summary) -> "Result":
        """A summary does not say which probes were adjusted, so an adjusted one gives all its diagnoses."""
        result = self
        for probe_id, diagnosis in summary.diagnoses.items():
            if probe_id in summary.settled:
                result = result.choose(probe_id, diagnosis)
            elif summary.adjusted:
                result = result.adjust(probe_id, diagnosis)
        return result

    def probe(self, probe_id: str) -> ProbeResult:
        if not (found := next((probe for probe in self.probes if probe.id == probe_id), None)):
            raise ValueError(f"There is no probe {probe_id!r}.")
        return found

    def to_dict(self) -> dict[str, Any]:
        return {
            **kinds.RESULT.head,
            "instrument": self.instrument,
            "instrument_version": self.instrument_version,
            "scorer_version": self.scorer_version,
            "form": self.form,
            "level": self.level,
            "mode": self.mode,
            "adjusted": self.adjusted,
            "points": self.points,
            "max_points": self.max_points,
            "percent": self.percent,
            "grade": self.grade,
            "points_range": list(self.points_range),
            "grade_range": list(self.grade_range),
            "doubts": dump(self.doubts),
            "settled": list(self.settled),
            "tier": dump(self.tier),
            "complete": self.complete,
            "missing": list(self.missing),
            "domains": dump(self.domains),
            "warnings": dump(self.warnings),
            "unchecked": list(self.unchecked),
            "notices": dump(self.notices),
            "probes": dump(self.probes),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Result":
        """Raises ValueError for anything but what `to_dict` writes. Unknown keys are ignored."""
        content = kinds.RESULT.opened(data)
        try:
            result = load(cls, content, "It")
        except ValueError as error:
            raise ValueError(f"This is not a whole result. {error}") from error
        if result.instrument != definition()["instrument"]:
            raise ValueError(f"This is a result of another instrument, {result.instrument!r}.")
        _check_verdicts(result.probes, standard_form(result.instrument_version).probes)
        return result


def _check_verdicts(verdicts: tuple[ProbeResult, ...], probes: tuple[Probe, ...]) -> None:
    if [verdict.id for verdict in verdicts] != [probe.id for probe in probes]:
        raise ValueError(f"A result needs the {len(probes)} probes, in order.")
    for probe, verdict in zip(probes, verdicts, strict=True):
        _check_score(probe, verdict.diagnosis, verdict.score)
        if verdict.adjusted_from is not None and verdict.adjusted_from not in probe.diagnoses:
            raise ValueError(f"{probe.id} cannot have been adjusted from {verdict.adjusted_from!r}.")
        if verdict.doubt or verdict.settled_from:
            _check_doubt(verdict, probe)


def _check_doubt(verdict: ProbeResult, probe: Probe) -> None:
    choices = verdict.doubt.choices if verdict.doubt else ()
    if not 2 <= len(choices) == len(verdict.offered):
        raise ValueError(f"The doubt of {probe.id} needs two or more choices, with different diagnoses.")
    for choice in choices:
        _check_score(probe, choice.diagnosis, choice.score)
    if verdict.as_scored.diagnosis not in verdict.offered:
        raise ValueError(f"The doubt of {probe.id} must offer the scorer's own diagnosis.")
    if verdict.settled_from and (verdict.adjusted_from or verdict.diagnosis not in verdict.offered):
        raise ValueError(f"The doubt of {probe.id} cannot have been settled as {verdict.diagnosis!r}.")


def _check_score(probe: Probe, diagnosis: str, score: int) -> None:
    known = probe.diagnoses.get(diagnosis)
    if known is None or known.score != score:
        raise ValueError(f"{probe.id} cannot be {diagnosis!r} with a score of {score!r}.")
