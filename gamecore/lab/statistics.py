"""Estimates with 95% confidence intervals."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple, TypeVar

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)

Number = TypeVar("Number", int, float)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(observed: float, trials: int) -> Estimate:
    """Wilson's score interval, which stays sound near 0 and 1 and for few trials."""
    spread = _Z**2 / trials
    centre = (observed + spread / 2) / (1 + spread)
    margin = sqrt(spread * observed * (1 - observed) + spread**2 / 4) / (1 + spread)
    low, high = max(0.0, centre - margin), min(1.0, centre + margin)
    return Estimate(observed, min(low, observed), max(high, observed))


def mean(counts: Counter[int]) -> Estimate:
    """The normal approximation. One observation has no spread to measure, and gets no width."""
    size = counts.total()
    total = sum(value * count for value, count in counts.items())
    squares = sum(value**2 * count for value, count in counts.items())
    variance = (size * squares - total**2) / (size * max(1, size - 1))
    margin = _Z * sqrt(variance / size)
    return Estimate(total / size, max(0.0, total / size - margin), total / size + margin)


def percentile(counts: Counter[Number], percent: int) -> Number:
    """The smallest value that this percentage of the observations do not exceed."""
    seen, size = 0, counts.total()
    for value in sorted(counts):
        seen += counts[value]
        if seen * 100 >= size * percent:
            return value
    raise ValueError("no observations")
