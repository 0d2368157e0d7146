"""Means and shares with their 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

Z = 1.96


class Estimate(NamedTuple):
    """A measured value with the ends of its 95% confidence interval."""

    value: float
    low: float | None  # One sample gives no interval.
    high: float | None


def mean(samples: Sequence[float]) -> Estimate:
    """Estimates the mean of independent samples, with an interval by Student's t."""
    value, freedom = fmean(samples), len(samples) - 1
    if not freedom:
        return Estimate(value, None, None)
    # From three degrees on, this series is within 1% of the quantile.
    t = {1: 12.706, 2: 4.303}.get(
        freedom, Z + 2.372 / freedom + 2.823 / freedom**2 + 3 / freedom**3
    )
    margin = t * stdev(samples) / sqrt(len(samples))
    return Estimate(value, value - margin, value + margin)


def share(samples: Sequence[float]) -> Estimate:
    """Estimates a share, with Wilson's interval, which stays within 0 and 1.

    For samples that are neither 0 nor 1, it errs on the wide side.
    """
    value, count = fmean(samples), len(samples)
    centre = (value * count + Z**2 / 2) / (count + Z**2)
    margin = Z * sqrt(count * value * (1 - value) + Z**2 / 4) / (count + Z**2)
    return Estimate(value, max(0, centre - margin), min(1, centre + margin))
