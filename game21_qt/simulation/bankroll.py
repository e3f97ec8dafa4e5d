"""A bankroll as a random walk with a drift, which stops for good at zero."""

from math import erfc, exp, pi, sqrt
from statistics import NormalDist
from typing import NamedTuple


class BankrollWalk(NamedTuple):
    """A starting bankroll, and the mean and standard deviation of each round's result."""

    start: float
    mean: float
    sd: float

    @property
    def risk_of_ruin(self) -> float:
        """The chance of ever reaching zero."""
        if self.mean <= 0:
            return 1.0
        return exp(-2 * self.mean * self.start / self.sd**2) if self.sd else 0.0

    def chance_at_most(self, level: float, rounds: int) -> float:
        """Return the chance of holding at most `level` after that many rounds; at 0, of ruin."""
        width = self.sd * sqrt(rounds)
        free = (level - self.start - self.mean * rounds) / width
        # By reflection: the walks that would end above the level, but have touched zero.
        mirrored = (level + self.start - self.mean * rounds) / width
        weight = -2 * self.mean * self.start / self.sd**2
        if mirrored < 30:
            touched = exp(weight) * _tail(mirrored)
        else:  # The weight alone would overflow, so the tail's exponent is taken with it.
            touched = exp(weight - mirrored**2 / 2) / (mirrored * sqrt(2 * pi))
        return _tail(-free) + touched

    def free_quantile(self, share: float, rounds: int) -> float:
        """Return the level that this share of walks would be under, if none stopped at zero."""
        spread = NormalDist().inv_cdf(share) * self.sd * sqrt(rounds)
        return self.start + self.mean * rounds + spread

    def quantile(self, share: float, rounds: int) -> float:
        """Return the level that this share of walks is under after that many rounds."""
        low, high = 0.0, max(0.0, self.free_quantile(share, rounds))  # Ruin can only lower it.
        if not (rounds and self.sd):
            return high
        if self.chance_at_most(0, rounds) >= share:
            return 0.0
        while high - low > self.sd * sqrt(rounds) / 1000:
            middle = (low + high) / 2
            if self.chance_at_most(middle, rounds) < share:
                low = middle
            else:
                high = middle
        return high


def _tail(z: float) -> float:
    return erfc(z / sqrt(2)) / 2
