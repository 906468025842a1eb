"""Two sets of results compared, for the page and the command alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from scorer.core import stats
from scorer.core.comparison import Verdict, check_comparable, judged, verdict_of
from scorer.core.errors import ComparisonError
from scorer.core.loading import dump
from scorer.core.rounding import figure
from scorer.core.stats import Difference, Sample
from scorer.tdb.description import (
    Description,
    ProbeMean,
    WarningCount,
    counted_and_others,
    describe,
    extremes,
    warning_counts,
    warnings_beyond,
)
from scorer.tdb.summary import Summary

SCHEMA = 1

_OUTCOMES = {"worse": "clearly lower", "noise": "about the same", "better": "clearly higher"}


@dataclass(frozen=True)
class ProbeChange:
    id: str
    title: str
    before: ProbeMean
    after: ProbeMean
    change: float


@dataclass(frozen=True)
class Comparison:
    """`verdict` and `difference` say how `after` stands to `before`. Adaptive results have no difference."""

    before: Description
    after: Description
    difference: Difference | None
    verdict: Verdict
    other_verdicts: tuple[Verdict, ...]  # those that settling the open doubts could give instead
    sentence: str
    changed: tuple[ProbeChange, ...]  # in mean score or commonest diagnosis; the largest change first
    notes: tuple[str, ...]  # about the pair; each side has its own too
    new_warnings: tuple[WarningCount, ...]  # in any result of `after`, and in none of `before`

    def to_dict(self) -> dict[str, Any]:
        sides = {"before": self.before.to_dict(), "after": self.after.to_dict()}
        return {"schema": SCHEMA, **dump(self), **sides}


def compare(before: Iterable[Summary], after: Iterable[Summary]) -> Comparison:
    """Raises ComparisonError if a side cannot be described, or if the two are of different pools."""
    olds, news = list(before), list(after)
    first, second = _side("first", olds), _side("second", news)
    check_comparable(first.pool, second.pool)
    is_ranked = first.mean is not None
    difference = stats.difference(Sample.of(first.points), Sample.of(second.points)) if is_ranked else None
    raised = warnings_beyond(olds, news)
    verdict, sentence = _judge(difference, "The totals are the same" if raised else "Both score the same")
    others = _other_verdicts(verdict, olds, news) if verdict in _OUTCOMES else ()
    if others:
        outcomes = " or ".join(_OUTCOMES[one] for one in others)
        sentence += f" The scorer's open doubts could change this verdict: the second may score {outcomes}."
    if raised:
        sentence = f"{_of_new_warnings(raised, olds, len(news))} {sentence}"
    changed = [
        ProbeChange(old.id, old.title, old, new, new.mean - old.mean)
        for old, new in zip(first.probes, second.probes, strict=True)
        if (old.mean, old.diagnosis) != (new.mean, new.diagnosis)
    ]
    changed.sort(key=lambda probe: -round(abs(probe.change), 9))
    return Comparison(
        first,
        second,
        difference,
        verdict,
        others,
        sentence,
        tuple(changed),
        tuple(_pair_notes(first, second)),
        raised,
    )


def objection(comparison: Comparison, after: Sequence[Summary]) -> str | None:
    """What fails the gate though the totals pass it. `after` also holds the results that were left out."""
    difference = comparison.difference
    if comparison.new_warnings:
        return comparison.sentence
    if difference is None or difference.interval is None:
        return None
    if never_read := sorted(set.intersection(*(set(one.unchecked) for one in after))):
        return f"the second never answered {' or '.join(never_read)}, so a new warning could not show."
    counted = Sample.of(one.points for one in after if one.pool == comparison.after.pool)
    fall = Sample.of(comparison.before.points).mean - counted.mean
    # Cut results are no noise, so they move the mean but do not widen the margin.
    if fall > difference.points - difference.interval[0]:
        return (
            f"the second scores {figure(fall)} points lower once its results that enter no mean "
            f"({counted.count - comparison.after.count}) count with the points that they have."
        )
    return None


def _side(which: str, summaries: Iterable[Summary]) -> Description:
    try:
        return describe(summaries)
    except ComparisonError as error:
        raise ComparisonError(f"On the {which} side: {error}") from error


def _judge(difference: Difference | None, if_equal: str) -> tuple[Verdict, str]:
    if difference is None:
        return (
            "unranked",
            "No winner: adaptive forms are fitted to each model, so their totals are not ranked.",
        )
    return judged(difference, if_equal)


def _other_verdicts(verdict: Verdict, before: list[Summary], after: list[Summary]) -> tuple[Verdict, ...]:
    olds, news = (extremes(counted_and_others(side)[0]) for side in (before, after))
    found = (verdict_of(stats.difference(old, new).interval) for old in olds for new in news)
    return tuple(one for one in dict.fromkeys(found) if one != verdict)


def _of_new_warnings(raised: Sequence[WarningCount], before: Sequence[Summary], count: int) -> str:
    named = " and ".join(f"{one.title} ({one.probe}) in {one.count} of {count}" for one in raised)
    has = "may have" if all(one.possible for one in raised) else "has"
    was_possible = {one.id for one in raised} & {one.id for one in warning_counts(before)}
    had = "never had for certain" if was_possible else "never had"
    return f"The second {has} a critical warning that the first {had}: {named}."


def _pair_notes(first: Description, second: Description) -> Iterator[str]:
    if set(first.scorer_versions) != set(second.scorer_versions):
        old, new = (" and ".join(side.scorer_versions) for side in (first, second))
        yield f"The scorer's version changed from {old} to {new}, which can itself move a score."
    if first.level == "adaptive" and set(first.forms) != set(second.forms):
        yield "The forms differ, so a probe may be hard on one side and not on the other."
