"""What a run has found so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, log, sqrt
from typing import Any, NamedTuple

from game21_qt.simulation.bankroll import Walk
from game21_qt.simulation.plan import SimulationPlan, ramp_text
from game21_qt.simulation.tally import COUNTS, TENTHS, SimulationTally

PERCENTILES = (5, 25, 50, 75, 95)
TOLERATED_RISK = 0.05
NO_VALUE = "—"


class CountRow(NamedTuple):
    key: int  # The count when the bet was made: the true count, or for KO the running count.
    frequency: float  # As a share of all rounds.
    edge: float  # The player's, as a fraction of the first bet.
    standard_error: float | None  # None from a single round.


class Spread(NamedTuple):
    rounds: list[int]
    bands: dict[int, list[float]]  # By percentile: the bankroll in units after each of `rounds`.


class Figure(NamedTuple):
    name: str
    value: str
    explanation: str


@dataclass(frozen=True)
class SimulationResults:
    """Money is in units. A unit is the bet below the ramp, or every bet without one."""

    plan: SimulationPlan
    tally: SimulationTally = field(repr=False)
    seconds: float

    @property
    def rounds(self) -> int:
        """How many have been played; `plan.rounds` once the run is over."""
        return sum(self.tally.rounds)

    @property
    def house_edge(self) -> float:
        return -self._gain / (TENTHS * self._staked)

    @property
    def standard_error(self) -> float | None:
        """Of the edge. Rounds from one shoe depend on each other, so each shoe is one sample."""
        shoes, gains, products, bets = self.tally.shoes
        if shoes < 2:
            return None
        gain, staked = self._gain, self._staked
        scatter = gains * staked**2 - 2 * products * gain * staked + bets * gain**2
        return sqrt(scatter * shoes / (shoes - 1)) / (TENTHS * staked**2)

    @property
    def sd(self) -> float:
        """Of one round's result."""
        squares = self._weighted(self.tally.squares, power=2)
        return sqrt(squares * self.rounds - self._gain**2) / (TENTHS * self.rounds)

    @property
    def average_bet(self) -> float:
        return self._staked / self.rounds

    @property
    def win_per_100(self) -> float:
        return 100 * self._mean

    @property
    def risk_of_ruin(self) -> float | None:
        """In play without end: 1 unless the player has the edge, and None without a bankroll."""
        return None if self.plan.bankroll is None else self._walk.risk_of_ruin

    @property
    def bankroll_needed(self) -> int | None:
        """The risk of ruin's formula, solved for the bankroll. None without an edge."""
        if self._mean <= 0:
            return None
        return max(self.plan.top_bet, ceil(-log(TOLERATED_RISK) * self.sd**2 / (2 * self._mean)))

    @property
    def n0(self) -> float | None:
        return (self.sd / self._mean) ** 2 if self._mean > 0 and self.sd else None

    @property
    def score(self) -> float | None:
        return 1e6 / self.n0 if self.n0 else None

    def by_count(self) -> list[CountRow]:
        """A row for each count that came up, from the lowest. Without a count there are none."""
        rows, total = [], self.rounds
        for count, rounds, gain, squares in zip(COUNTS, *self.tally[:3], strict=True):
            if rounds and self.plan.counting:
                scatter, scale = squares * rounds - gain**2, TENTHS * rounds
                error = sqrt(scatter / (rounds - 1)) / scale if rounds > 1 else None
                rows.append(CountRow(count, rounds / total, gain / scale, error))
        return rows

    def bankroll_spread(
        self, rounds: int = 100_000, points: int = 50, percentiles: Sequence[int] = PERCENTILES
    ) -> Spread:
        """Likely bankrolls over that many rounds. Without a bankroll: winnings, from 0."""
        # Closer together at the start, where the bands bend most.
        steps = sorted({round(rounds * (point / points) ** 2) for point in range(points + 1)})
        level = self._walk.free_quantile if self.plan.bankroll is None else self._walk.quantile
        return Spread(steps, {each: [level(each / 100, n) for n in steps] for each in percentiles})

    def figures(self) -> list[Figure]:
        """Always the same rows, so that runs can stand side by side."""
        return [
            Figure(
                "Player's edge",
                _text(-self.house_edge, "+.3%"),
                "The mean gain for each unit of first bets; below zero, the house wins.",
            ),
            Figure(
                "Standard error",
                _text(self.standard_error, ".3%"),
                "The true edge is within twice this of the figure, 19 times in 20.",
            ),
            Figure(
                "Standard deviation",
                _text(self.sd, ",.3f", " units"),
                "How far the result of one round typically is from the mean.",
            ),
            Figure(
                "Average bet",
                _text(self.average_bet, ",.2f", " units"),
                "The mean first bet, before doubles, splits and insurance.",
            ),
            Figure(
                "Win per 100 rounds",
                _text(self.win_per_100, "+,.3f", " units"),
                "The mean gain in about an hour of play.",
            ),
            Figure(
                "Risk of ruin",
                _text(self.risk_of_ruin, ".2%"),
                "The chance of ever losing the whole bankroll; certain without an edge.",
            ),
            Figure(
                "Bankroll needed",
                _text(self.bankroll_needed, ",", " units"),
                f"The least that keeps the risk of ruin to {TOLERATED_RISK:.0%}.",
            ),
            Figure(
                "N0",
                _text(self.n0, ",.0f", " rounds"),
                "How long until the expected win equals one standard deviation of luck.",
            ),
            Figure(
                "SCORE",
                _text(self.score, ",.2f"),
                "The win per 100 rounds from a bankroll of 10,000 at a 13.5% risk of ruin.",
            ),
        ]

    def as_dict(self) -> dict[str, Any]:
        plan, counting = self.plan, self.plan.counting
        return {
            "rounds": self.rounds,
            "house_edge": self.house_edge,
            "standard_error": self.standard_error,
            "sd": self.sd,
            "seconds": self.seconds,
            "average_bet": self.average_bet,
            "win_per_100": self.win_per_100,
            "risk_of_ruin": self.risk_of_ruin,
            "bankroll_needed": self.bankroll_needed,
            "n0": self.n0,
            "score": self.score,
            "table": plan.table.title,
            "count": counting.system.title if counting else None,
            "rounding": counting.rounding if counting else None,
            "estimate": counting.estimate if counting else None,
            "ramp": ramp_text(plan.ramp),
            "bankroll": plan.bankroll,
            "seed": plan.seed,
            "rules": plan.table.rules.as_dict(),
            "by_count": [
                {"count": count, "frequency": share, "player_edge": edge, "standard_error": error}
                for count, share, edge, error in self.by_count()
            ],
        }

    @cached_property
    def _gain(self) -> int:
        return self._weighted(self.tally.gains)

    @cached_property
    def _staked(self) -> int:
        return self._weighted(self.tally.rounds)

    @property
    def _mean(self) -> float:
        return self._gain / (TENTHS * self.rounds)

    @property
    def _walk(self) -> Walk:
        return Walk(self.plan.bankroll or 0, self._mean, self.sd)

    def _weighted(self, sums: tuple[int, ...], power: int = 1) -> int:
        """Sums by count, each scaled by that count's bet."""
        by_count = zip(COUNTS, sums, strict=True)
        return sum(each * self.plan.bet(count) ** power for count, each in by_count if each)


def _text(value: float | None, form: str, unit: str = "") -> str:
    return NO_VALUE if value is None else format(value, form).replace("-", "−") + unit
