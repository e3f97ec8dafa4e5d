"""The statistics of a simulation, worked out from its tally."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, log, sqrt
from typing import Any, NamedTuple

from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.simulation.bankroll import BankrollWalk
from game21_qt.simulation.plan import SimulationPlan, ramp_text
from game21_qt.simulation.tally import COUNTS, TENTHS, SimulationTally

PERCENTILES = (5, 25, 50, 75, 95)
TOLERATED_RISK = 0.05
NO_VALUE = "—"


class CountRow(NamedTuple):
    """The results of the rounds that began at one count."""

    key: int  # The count when the bet was made: the true count, or for KO the running count.
    frequency: float  # As a share of all rounds.
    edge: float  # The player's, as a fraction of the first bet.
    standard_error: float | None  # None from a single round.


class BankrollSpread(NamedTuple):
    """Percentiles of the bankroll over time."""

    rounds: list[int]
    bands: dict[int, list[float]]  # By percentile: the bankroll in units after each of `rounds`.


class Figure(NamedTuple):
    """One statistic, as text for the player."""

    name: str
    value: str
    explanation: str
    sign: int = 0  # 1 for a gain, −1 for a loss, and 0 for a figure that is neither.


@dataclass(frozen=True)
class SimulationResults:
    """A run's statistics so far, with money in units.

    A unit is the bet below the ramp, or every bet without one.
    """

    plan: SimulationPlan
    tally: SimulationTally = field(repr=False)
    seconds: float

    @property
    def rounds(self) -> int:
        """The number of rounds played; `plan.rounds` once the run is over."""
        return sum(self.tally.rounds)

    @property
    def house_edge(self) -> float:
        return -self._gain / (TENTHS * self._staked)

    @property
    def standard_error(self) -> float | None:
        """The edge's standard error. A shoe's rounds are correlated, so each shoe is one sample."""
        shoes, gains, products, bets = self.tally.shoes
        if shoes < 2:
            return None
        gain, staked = self._gain, self._staked
        scatter = gains * staked**2 - 2 * products * gain * staked + bets * gain**2
        return sqrt(scatter * shoes / (shoes - 1)) / (TENTHS * staked**2)

    @property
    def sd(self) -> float:
        """The standard deviation of one round's result."""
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
        """The chance of ruin in endless play: 1 without an edge, and None without a bankroll."""
        return None if self.plan.bankroll is None else self._walk.risk_of_ruin

    @property
    def bankroll_needed(self) -> int | None:
        """The least bankroll whose risk of ruin is tolerable. None without an edge."""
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
        """Return a row for each count that came up, from the lowest, or none without a count."""
        rows, total = [], self.rounds
        for count, rounds, gain, squares in zip(COUNTS, *self.tally[:3], strict=True):
            if rounds and self.plan.counting:
                scatter, scale = squares * rounds - gain**2, TENTHS * rounds
                error = sqrt(scatter / (rounds - 1)) / scale if rounds > 1 else None
                rows.append(CountRow(count, rounds / total, gain / scale, error))
        return rows

    def bankroll_spread(
        self, rounds: int = 100_000, points: int = 50, percentiles: Sequence[int] = PERCENTILES
    ) -> BankrollSpread:
        """Return the likely bankrolls over that many rounds, or winnings if there is none."""
        # Closer together at the start, where the bands bend most.
        steps = sorted({round(rounds * (point / points) ** 2) for point in range(points + 1)})
        level = self._walk.free_quantile if self.plan.bankroll is None else self._walk.quantile
        return BankrollSpread(
            steps, {each: [level(each / 100, n) for n in steps] for each in percentiles}
        )

    def figures(self) -> list[Figure]:
        """Return the statistics as text: always the same rows, so that runs can be compared."""
        return [
            Figure(
                tr("Player's edge"),
                _number(-self.house_edge, "+.3%"),
                tr("The mean gain for each unit of first bets; below zero, the house wins."),
                _sign(self._gain),
            ),
            Figure(
                tr("Standard error"),
                _number(self.standard_error, ".3%"),
                tr("The true edge is within twice this of the figure, 19 times in 20."),
            ),
            Figure(
                tr("Standard deviation"),
                _units(self.sd, ".3f"),
                tr("How far the result of one round typically is from the mean."),
            ),
            Figure(
                tr("Average bet"),
                _units(self.average_bet, ".2f"),
                tr("The mean first bet, before doubles, splits and insurance."),
            ),
            Figure(
                tr("Win per 100 rounds"),
                _units(self.win_per_100, "+.3f"),
                tr("The mean gain in about an hour of play."),
                _sign(self._gain),
            ),
            Figure(
                tr("Risk of ruin"),
                _number(self.risk_of_ruin, ".2%"),
                tr("The chance of ever losing the whole bankroll; certain without an edge."),
            ),
            Figure(
                tr("Bankroll needed"),
                _whole_units(self.bankroll_needed),
                tr("The least that keeps the risk of ruin to {risk:.0%}.", risk=TOLERATED_RISK),
            ),
            Figure(
                tr("N0"),
                _rounds(self.n0),
                tr("How long until the expected win equals one standard deviation of luck."),
            ),
            Figure(
                tr("SCORE"),
                _number(self.score, ".2f"),
                tr(
                    "The win per 100 rounds from a bankroll of {bankroll}"
                    " at a {risk:.1%} risk of ruin.",
                    bankroll=10_000,
                    risk=0.135,
                ),
            ),
        ]

    def as_dict(self) -> dict[str, Any]:
        """Return what `simulate --json` prints."""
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
    def _walk(self) -> BankrollWalk:
        return BankrollWalk(self.plan.bankroll or 0, self._mean, self.sd)

    def _weighted(self, sums: tuple[int, ...], power: int = 1) -> int:
        """Return the total of sums by count, each scaled by that count's bet."""
        by_count = zip(COUNTS, sums, strict=True)
        return sum(each * self.plan.bet(count) ** power for count, each in by_count if each)


def _number(value: float | None, spec: str) -> str:
    return NO_VALUE if value is None else format_number(value, spec)


def _units(value: float, spec: str) -> str:
    return tr("{number} units", number=format_number(value, spec))


def _whole_units(value: int | None) -> str:
    return NO_VALUE if value is None else trn("{count} unit", "{count} units", value)


def _rounds(value: float | None) -> str:
    return NO_VALUE if value is None else trn("{count} round", "{count} rounds", round(value))


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)
