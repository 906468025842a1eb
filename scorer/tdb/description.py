"""Several results of one model: their mean, and what varies among them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from scorer.core.comparison import LeftOut, Pool, left_out_of, one_pool
from scorer.core.errors import ComparisonError
from scorer.core.loading import dump
from scorer.core.rounding import figure
from scorer.core.stats import FEWEST_FOR_INTERVAL, Interval, Sample
from scorer.reading.form import Probe
from scorer.tdb.definition import definition
from scorer.tdb.summary import Summary

SCHEMA = 1


@dataclass(frozen=True)
class DomainMean:
    id: str
    name: str
    mean: float
    max_points: int


@dataclass(frozen=True)
class ProbeMean:
    id: str
    title: str
    mean: float
    scores: tuple[int, ...]
    diagnosis: str  # the commonest; of those that tie, the lowest
    diagnosis_title: str


@dataclass(frozen=True)
class WarningCount:
    id: str
    probe: str
    title: str
    message: str
    possible: bool  # a warning's certain cases and its possible ones are counted apart
    count: int


@dataclass(frozen=True)
class Description:
    """Every figure is of the results that count. Adaptive ones have no mean, range or interval."""

    instrument_version: str
    level: str
    mode: str
    form_version: str
    forms: tuple[str, ...]
    scorer_versions: tuple[str, ...]
    points: tuple[int, ...]
    max_points: int
    mean: float | None
    mean_range: Interval | None  # what the open doubts allow
    interval: Interval | None
    domains: tuple[DomainMean, ...]
    probes: tuple[ProbeMean, ...]
    warnings: tuple[WarningCount, ...]
    left_out: tuple[LeftOut, ...]
    notes: tuple[str, ...]  # what a reader must be told beside the figures, including what was left out

    @property
    def count(self) -> int:
        return len(self.points)

    @property
    def pool(self) -> Pool:
        return {fact: getattr(self, fact) for fact in ("instrument_version", "level", "mode", "form_version")}

    @property
    def unstable(self) -> tuple[ProbeMean, ...]:
        """The probes whose score was not the same every time."""
        return tuple(probe for probe in self.probes if len(set(probe.scores)) > 1)

    @property
    def sentence(self) -> str:
        if self.count == 1:
            return f"{self.points[0]} of {self.max_points} points, from 1 result."
        if self.mean is None:
            return f"{', '.join(map(str, self.points))} of {self.max_points} points, in {self.count} results."
        spread = f" (95% interval {' to '.join(map(figure, self.interval))})" if self.interval else ""
        return f"Mean {figure(self.mean)} of {self.max_points} points{spread}, from {self.count} results."

    def to_dict(self) -> dict[str, Any]:
        unstable = [probe.id for probe in self.unstable]
        derived = {"count": self.count, "unstable": unstable, "sentence": self.sentence}
        return {"schema": SCHEMA, **dump(self), **derived}


def describe(summaries: Iterable[Summary]) -> Description:
    """Raises ComparisonError if no result counts, or if those that do are of different pools."""
    counted, others = counted_and_others(list(summaries))
    left_out = left_out_of(one.unpoolable for one in others)
    if not counted:
        causes = [one.note for one in left_out] or ["Score a reply first."]
        raise ComparisonError(" ".join(["There is no result that can be used.", *causes]))
    pool = one_pool(one.pool for one in counted)
    first, points = counted[0], tuple(one.points for one in counted)
    sample, is_ranked = Sample.of(points), first.unpoolable is None
    return Description(
        **pool,
        forms=tuple(dict.fromkeys(one.form for one in counted)),
        scorer_versions=_scorer_versions(counted),
        points=points,
        max_points=first.max_points,
        mean=sample.mean if is_ranked else None,
        mean_range=_mean_range(counted) if is_ranked else None,
        interval=sample.interval(first.max_points) if is_ranked else None,
        domains=_domain_means(counted),
        probes=tuple(_probe_mean(probe, counted) for probe in first.probes),
        warnings=warning_counts(counted),
        left_out=left_out,
        notes=(*_caveats(counted), *(one.note for one in left_out), *_unseen_warnings(counted, others)),
    )


def counted_and_others(summaries: list[Summary]) -> tuple[list[Summary], list[Summary]]:
    """Whole, unadjusted adaptive results count where nothing else does."""
    counts = [one.unpoolable is None for one in summaries]
    if not any(counts):
        counts = [one.complete and not one.adjusted for one in summaries]
    marked = list(zip(summaries, counts, strict=True))
    return [one for one, counted in marked if counted], [one for one, counted in marked if not counted]


def extremes(summaries: Iterable[Summary]) -> tuple[Sample, Sample]:
    """The totals if every open doubt went against the model, and if every one went its way."""
    ranges = [one.points_range for one in summaries]
    return Sample.of(low for low, _ in ranges), Sample.of(high for _, high in ranges)


def _mean_range(summaries: Sequence[Summary]) -> Interval:
    lowest, highest = extremes(summaries)
    return lowest.mean, highest.mean


def _scorer_versions(summaries: Sequence[Summary]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one.scorer_version for one in summaries))


def _domain_means(summaries: Sequence[Summary]) -> tuple[DomainMean, ...]:
    return tuple(
        DomainMean(same[0].id, same[0].name, sum(one.points for one in same) / len(same), same[0].max_points)
        for same in zip(*(summary.domains for summary in summaries), strict=True)
    )


def _probe_mean(probe: Probe, summaries: Sequence[Summary]) -> ProbeMean:
    diagnoses = [probe.diagnoses[one.diagnoses[probe.id]] for one in summaries]
    counts, scores = Counter(diagnoses), tuple(one.score for one in diagnoses)
    usual = min(counts, key=lambda one: (-counts[one], one.score, one.id))
    return ProbeMean(probe.id, probe.title, sum(scores) / len(scores), scores, usual.id, usual.title)


def warning_counts(summaries: Sequence[Summary]) -> tuple[WarningCount, ...]:
    counts = Counter(warning for one in summaries for warning in one.warnings)
    order = [rule["id"] for rule in definition()["warnings"]]
    raised = sorted(counts, key=lambda warning: (order.index(warning.id), warning.possible))
    return tuple(WarningCount(**asdict(warning), count=counts[warning]) for warning in raised)


def warnings_beyond(known: Sequence[Summary], others: Sequence[Summary]) -> tuple[WarningCount, ...]:
    """Those of `others` that the known results lack. A possible warning is no match for a certain one."""
    had = {(one.id, one.possible) for one in warning_counts(known)}
    return tuple(one for one in warning_counts(others) if not had & {(one.id, False), (one.id, one.possible)})


def _caveats(counted: Sequence[Summary]) -> Iterator[str]:
    low, high = _mean_range(counted)
    if low < high and not counted[0].unpoolable:
        ends = f"a mean of {figure(low)} to {figure(high)}" if len(counted) > 1 else f"{low:g} to {high:g}"
        yield f"The scorer's open doubts allow {ends} points."
    if reason := counted[0].unpoolable:
        yield f"{reason} Its results get no mean and no rank."
    elif len(counted) < FEWEST_FOR_INTERVAL:
        yield f"An interval needs at least {FEWEST_FOR_INTERVAL} results."
    if len(versions := _scorer_versions(counted)) > 1:
        yield f"Different versions of the scorer graded these results: {', '.join(versions)}."


def _unseen_warnings(counted: Sequence[Summary], others: Sequence[Summary]) -> Iterator[str]:
    """Leaving a result out must not hide what it showed."""
    for warning in warnings_beyond(counted, others):
        yield f"A result that is left out has a critical warning: {warning.title} ({warning.probe})."
