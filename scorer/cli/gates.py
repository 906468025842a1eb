"""What the --fail-… options check. A gate passes only on evidence; each function says why it does not."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from scorer.core.instrument import Summary
from scorer.core.standing import Pointed
from scorer.core.stats import Sample


class Gated(Pointed, Protocol):
    @property
    def complete(self) -> bool: ...

    def summary(self) -> Summary: ...


def of_one(result: Gated, args: argparse.Namespace, warned: str | None) -> Iterator[str]:
    if args.fail_under is not None and result.points < args.fail_under:
        yield f"failed --fail-under {args.fail_under:g}: it scored {result.points} of {result.max_points}"
    if args.fail_on_warning and warned:
        yield f"failed --fail-on-warning: {warned}"


def cautions(result: Gated, args: argparse.Namespace) -> Iterator[str]:
    if args.fail_under is not None and (caution := doubted(args.fail_under, [result])):
        yield caution


def mean_under(least: float, results: Sequence[Gated], repeats: int) -> str | None:
    cut = repeats - sum(result.complete for result in results)
    if cut == repeats:
        return "no repeat is complete"
    figure = _gated((result.points for result in results), results, repeats)
    if figure >= least:
        return None
    if _has_no_mean(results):
        return f"a repeat scored {figure:g} of {results[0].max_points}"
    counting = f", counting {cut} cut short with the points that they have" if cut else ""
    return f"the mean is {figure:.4g} of {results[0].max_points}{counting}"


def doubted(least: float, results: Sequence[Gated], repeats: int = 1) -> str | None:
    """What to say where settling the open doubts could turn --fail-under's outcome, whichever that is."""
    low, high = (_gated((one.points_range[end] for one in results), results, repeats) for end in (0, 1))
    if not low < least <= high:
        return None
    allowed = f"{low:.4g} to {high:.4g} points"
    return f"the scorer's open doubts allow {allowed}, so --fail-under {least:g} could go either way"


def _gated(totals: Iterable[int], results: Sequence[Gated], repeats: int) -> float:
    """A repeat that was cut counts with the points that it has, or leaving it out would flatter."""
    points = [*totals, *[0] * (repeats - len(results))]
    return min(points) if _has_no_mean(results) else Sample.of(points).mean


def _has_no_mean(results: Sequence[Gated]) -> bool:
    """As on an adaptive form."""
    return any(one.complete and one.summary().unpoolable for one in results)
