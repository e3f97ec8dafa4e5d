"""Confidence intervals, which the player reads as ranges."""

from math import inf
from typing import NamedTuple

# Student's t for 95%: exact for a few degrees of freedom, and then a series in their inverse.
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
_STUDENT_SERIES = (1.959964, 2.372271, 2.822499, 2.555850)


class Range(NamedTuple):
    """The ends between which a true value lies, 19 times in 20. An open end is infinite."""

    low: float
    high: float

    def times(self, factor: float) -> "Range":
        """Return the range of the value times `factor`, which is not 0."""
        return Range(*sorted((self.low * factor, self.high * factor)))


UNBOUNDED = Range(-inf, inf)


def range_around(estimate: float, standard_error: float, samples: int) -> Range:
    """Return the 95% confidence interval of a mean of two or more samples."""
    freedom = samples - 1
    series = sum(term / freedom**power for power, term in enumerate(_STUDENT_SERIES))
    margin = _STUDENT.get(freedom, series) * standard_error
    return Range(estimate - margin, estimate + margin)
