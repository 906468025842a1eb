"""The size at which a chatbot is right half the time.

The chance of a right answer falls along a logistic curve in log size. A few answers cannot fix that curve's
steepness, so each reach on a fine grid is weighed over several slopes, and the interval is the middle of
those weights.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import Literal

from scorer.core.stats import CONFIDENCE, Interval
from scorer.ladder.ladders import LADDERS

Bound = Literal["at-least", "under"]
Trial = tuple[int, bool]  # a size, and whether the answer was right

# Log odds for each factor of e in size, with how likely each is thought to be.
_SLOPES = {0.7: 2, 1.0: 3, 1.5: 3, 2.2: 3, 3.5: 2, 6.0: 2}
_SLIP = 0.02  # even an easy question is missed now and then
_STEP = math.log(2) / 8
_BEYOND = 24  # steps of the grid past each end of a ladder


@dataclass(frozen=True)
class Reach:
    """With a `bound`, the size is only the low end of the interval. An end of None is above the ladder."""

    size: int
    interval: tuple[int, int | None]
    bound: Bound | None = None


@dataclass(frozen=True)
class Fit:
    ladder: str
    trials: tuple[Trial, ...]

    @classmethod
    def of(cls, ladder: str, trials: Iterable[Trial]) -> "Fit":
        return cls(ladder, tuple(sorted(trials)))

    @cached_property
    def weights(self) -> list[float]:
        """Of each reach on the grid. They add up to 1."""
        places = len(_grid(self.ladder))
        logs = [math.log(weight) for weight in _SLOPES.values() for _ in range(places)]
        for trial, count in Counter(self.trials).items():
            chances = _log_chances(self.ladder, *trial)
            logs = [total + count * one for total, one in zip(logs, chances, strict=True)]
        most = max(logs)
        by_slope = [math.exp(one - most) for one in logs]
        total = sum(by_slope)
        return [sum(by_slope[place::places]) / total for place in range(places)]

    def quantile(self, share: float) -> float:
        return math.exp(_grid(self.ladder)[0] + _STEP * _place_of(share, self.weights))

    def share_under(self, size: int) -> float:
        return sum(self.weights[: bisect_left(_grid(self.ladder), math.log(size))])

    @cached_property
    def reach(self) -> Reach:
        """It needs at least one trial."""
        first, *_, top = LADDERS[self.ladder].sizes
        low, middle, high = map(self.quantile, ((1 - CONFIDENCE) / 2, 0.5, (1 + CONFIDENCE) / 2))
        outcomes = {is_right for _, is_right in self.trials}
        least = _rough(min(low, self.trials[-1][0])) if low >= first else 0
        if outcomes == {False} or middle < first:
            return Reach(0, (0, _rough(max(high, self.trials[0][0]))), "under")
        if outcomes == {True} or middle > top:
            return Reach(least, (least, None), "at-least")
        return Reach(_rough(middle), (least, _rough(high) if high <= top else None))


def ratio(before: Fit, after: Fit, confidence: float) -> tuple[float, Interval]:
    """The second's reach over the first's, on one ladder."""
    last = len(before.weights) - 1
    weights = [0.0] * (2 * last + 1)
    for place, weight in enumerate(before.weights):
        for shift, other in enumerate(after.weights if weight > 1e-9 else (), last - place):
            weights[shift] += weight * other
    shares = (0.5, (1 - confidence) / 2, (1 + confidence) / 2)
    middle, low, high = (math.exp(_STEP * (_place_of(share, weights) - last)) for share in shares)
    return middle, (low, high)


def _place_of(share: float, weights: Sequence[float]) -> float:
    """Each weight is spread evenly around its own place."""
    sums = list(accumulate(weights))
    place = bisect_left(sums, share)
    return place + 0.5 - (sums[place] - share) / weights[place]


@cache
def _grid(ladder: str) -> list[float]:
    first, *_, top = map(math.log, LADDERS[ladder].sizes)
    return [first + _STEP * place for place in range(-_BEYOND, round((top - first) / _STEP) + _BEYOND + 1)]


@cache
def _log_chances(ladder: str, size: int, is_right: bool) -> list[float]:
    """For each slope, and within it each reach."""
    luck, log_size = LADDERS[ladder].luck(size), math.log(size)
    able = (1 / (1 + math.exp(slope * (log_size - reach))) for slope in _SLOPES for reach in _grid(ladder))
    right = (luck + (1 - luck) * (1 - _SLIP) * one for one in able)
    return [math.log(one if is_right else 1 - one) for one in right]


def _rough(size: float) -> int:
    """To two digits, which is more than the answers can tell."""
    return max(1, round(float(f"{size:.2g}")))
