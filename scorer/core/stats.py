"""Means, intervals and differences, as the page, the command and the collector all report them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scorer.core.rounding import whole

CONFIDENCE = 0.95
FEWEST_FOR_INTERVAL = 3
FEWEST_FOR_PERCENTILE = 10
# In points. Identical repeats would otherwise look certain.
_LEAST_DEVIATION = 1.0

Interval = tuple[float, float]


@dataclass(frozen=True)
class Sample:
    """Totals of points, kept as sums so that samples can be added."""

    count: int = 0
    total: float = 0
    squares: float = 0

    @classmethod
    def of(cls, points: Iterable[int]) -> "Sample":
        return sum((cls(1, one, one * one) for one in points), cls())

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(self.count + other.count, self.total + other.total, self.squares + other.squares)

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def variance_of_mean(self) -> float:
        variance = (self.count * self.squares - self.total**2) / (self.count * (self.count - 1))
        return max(variance, _LEAST_DEVIATION**2) / self.count

    def interval(self, most: int) -> Interval | None:
        """Student's t, cut to the possible points."""
        if self.count < FEWEST_FOR_INTERVAL:
            return None
        margin = t_critical(self.count - 1) * math.sqrt(self.variance_of_mean)
        return max(0.0, self.mean - margin), min(float(most), self.mean + margin)


@dataclass(frozen=True)
class Difference:
    points: float
    interval: Interval | None

    @property
    def is_real(self) -> bool:
        """More than noise."""
        return self.interval is not None and (self.interval[0] > 0 or self.interval[1] < 0)


def difference(before: Sample, after: Sample, confidence: float = CONFIDENCE) -> Difference:
    """From one mean to the other, with Welch's interval."""
    change = after.mean - before.mean
    if min(before.count, after.count) < FEWEST_FOR_INTERVAL:
        return Difference(change, None)
    variance = before.variance_of_mean + after.variance_of_mean
    freedom = variance**2 / sum(one.variance_of_mean**2 / (one.count - 1) for one in (before, after))
    margin = t_critical(freedom, confidence) * math.sqrt(variance)
    return Difference(change, (change - margin, change + margin))


def percentile(histogram: Sequence[int], points: int) -> int | None:
    """The percentage of results below these points, with ties counted as half."""
    count = sum(histogram)
    if count < FEWEST_FOR_PERCENTILE:
        return None
    return whole(100 * (sum(histogram[:points]) + histogram[points] / 2) / count)


@lru_cache(maxsize=1024)
def t_critical(freedom: float, confidence: float = CONFIDENCE) -> float:
    """The two-sided critical value of Student's t, for one degree of freedom or more."""
    # With t = sqrt(freedom) * tan(angle), the density is a power of the cosine: smooth, with no long tail.
    scale = 2 * math.exp(math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2)) / math.sqrt(math.pi)
    angle = 0.0
    for _ in range(50):  # Newton's method, which climbs to the root from below
        step = (confidence - scale * _area(freedom - 1, angle)) / (scale * math.cos(angle) ** (freedom - 1))
        angle += step
        if step < 1e-9 * angle:
            break
    return math.sqrt(freedom) * math.tan(angle)


def _area(power: float, angle: float, steps: int = 64) -> float:
    """Under cos ** power, from 0 to the angle, by Simpson's rule."""
    width = angle / steps
    heights: list[float] = [math.cos(step * width) ** power for step in range(steps + 1)]
    return width / 3 * (heights[0] + 4 * sum(heights[1::2]) + 2 * sum(heights[2:-1:2]) + heights[-1])
