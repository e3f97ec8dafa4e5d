"""A simulation's settings: their parsing and validation."""

from math import ceil
from typing import NamedTuple

from game21_qt.analysis.indices import IndexPlay
from game21_qt.analysis.strategy import IndexSet, OwnChart, Strategy
from game21_qt.blackjack.counting import ESTIMATES, ROUNDINGS, Counting
from game21_qt.blackjack.players import MAX_SEATS
from game21_qt.blackjack.ramp import MAX_COUNT, MAX_UNITS, Ramp, check_ramp
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.number_parser import NumberError, check_range, read_whole
from game21_qt.cards.shoe import MAX_SEED
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural
from game21_qt.i18n.numbers import signed
from game21_qt.simulation.support import check_table

MIN_ROUNDS = 1
MAX_ROUNDS = 10**12
MAX_BANKROLL = 10**9
MAX_ROUNDS_PER_HOUR = 1000
MIN_RISK, MAX_RISK = 0.0001, 0.5


class SimulationPlan(NamedTuple):
    """What to simulate."""

    table: TableRules
    rounds: int
    counting: Counting | None = None
    ramp: Ramp = ()
    bankroll: float | None = None  # In units. It bears on the risk of ruin, never on a bet.
    seed: int = 0
    chart: OwnChart = ()
    index_set: IndexSet = IndexSet.ALL
    own_indices: tuple[IndexPlay, ...] = ()
    sit_out_below: int | None = None
    others: int = 0  # Players who follow the best chart.
    spots: int = 1  # The player's own, with the same bet on each.
    spread: int | None = None  # In place of `ramp`: find the best from 1 to this many units.
    trip_rounds: int | None = None  # Dealt, whether played or not.
    trip_bankroll: float | None = None  # In units, if only a part of `bankroll` is brought.
    unit: int = 0  # In chips. With 0 it is the table's lowest bet.
    risk: float = 0.05  # The risk of ruin that the player accepts.
    rounds_per_hour: int = 100  # Dealt.

    @property
    def strategy(self) -> Strategy:
        """How the player plays and bets. Without a count there are no index plays."""
        return Strategy(
            counting=self.counting or Counting(),
            chart=self.chart,
            index_set=self.index_set if self.counting else IndexSet.NONE,
            own_indices=self.own_indices,
            ramp=self.ramp,
            sit_out_below=self.sit_out_below,
        )

    @property
    def game(self) -> "SimulationPlan":
        """Only what is played, and by whom. Runs of one game differ by their bets and luck."""
        return self.without_bets()._replace(rounds=MIN_ROUNDS, seed=0)

    def without_bets(self) -> "SimulationPlan":
        """Return the same run with flat bets, in every round, and no bankroll."""
        plan = SimulationPlan(
            self.table, self.rounds, seed=self.seed, others=self.others, spots=self.spots
        )
        return plan.playing(self.strategy) if self.counting else plan._replace(chart=self.chart)

    @property
    def played_strategy(self) -> Strategy:
        """The strategy, with the chart and the index plays that it uses at this table."""
        return self.strategy.at_table(self.table.rules)

    def playing(self, strategy: Strategy | None) -> "SimulationPlan":
        """Return this plan with the strategy's count, chart and indices, or with None no count."""
        play = strategy.for_play if strategy else Strategy()
        return self._replace(
            counting=strategy.counting if strategy else None,
            chart=play.chart,
            index_set=play.index_set,
            own_indices=play.own_indices,
        )

    def with_unit(self, unit: int) -> "SimulationPlan":
        """Return this plan with another unit, and bankrolls that are worth what they were."""
        return self._replace(
            unit=unit,
            bankroll=self.bankroll and self.bankroll_value / unit,
            trip_bankroll=self.trip_bankroll and self.trip_bankroll_value / unit,
        )

    def bet(self, count: int) -> int:
        """Return the units on each spot at this count, which is 0 when sitting out.

        With a spread the run bets flat, and its results have the ramp.
        """
        return self.strategy.units_at(count)

    def sits_out(self, count: int) -> bool:
        return self.sit_out_below is not None and count < self.sit_out_below

    @property
    def top_bet(self) -> int:
        """The most units that may be bet on one spot."""
        return self.spread or max((units for _, units in self.ramp), default=1)

    @property
    def unit_value(self) -> int:
        """What one unit is worth: in chips, or in hands at a table without betting."""
        return (self.unit or self.table.rules.min_bet) if self.table.rules.betting else 1

    @property
    def bankroll_value(self) -> float:
        """What the bankroll is worth, in chips or in hands; 0 without one."""
        return from_hundredths(round(100 * (self.bankroll or 0) * self.unit_value))

    @property
    def trip_bankroll_value(self) -> float:
        """What is brought on a trip, in chips or in hands."""
        return self._replace(bankroll=self.trip_bankroll or self.bankroll).bankroll_value

    @property
    def uses_running_count(self) -> bool:
        """Whether the ramp is keyed by the running count, and not by the true count."""
        return self.counting is not None and not self.counting.system.is_balanced


def parse_bankroll(text: str, name: Message | str, low: int = 1) -> float:
    """Parse a bankroll in units, with at most two decimals.

    An error calls it `name`, and says that it must be at least `low`.
    """
    try:
        hundredths = read_whole(text, scale=100)
        if 100 <= hundredths <= 100 * MAX_BANKROLL:  # `check_plan` says why `low` is needed.
            return from_hundredths(hundredths)
        raise NumberError
    except NumberError as error:
        refusal = Message(
            "{name} must be from {low} to {high} units, with at most two decimals, not {text}",
            name=name,
            low=low,
            high=MAX_BANKROLL,
            text=quoted(text, 30),
        )
        raise error.explaining(refusal) from None


def from_hundredths(hundredths: int) -> float:
    """Return the amount, as an `int` if it is whole, so that it prints without decimals."""
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def check_plan(plan: SimulationPlan) -> None:
    """Raise a `GameError` with the reason, unless the plan can be simulated."""
    check_table(plan.table.rules)
    check_settings(plan)


def check_settings(plan: SimulationPlan) -> None:
    """Raise a `GameError` with the reason, unless all of the plan but its table is valid."""
    check_range(Message("the number of rounds"), plan.rounds, MIN_ROUNDS, MAX_ROUNDS)
    check_range(Message("the seed"), plan.seed, 0, MAX_SEED)
    if plan.counting and plan.counting.rounding not in ROUNDINGS:
        raise GameError(
            Message("the rounding must be one of {choices}", choices=", ".join(ROUNDINGS))
        )
    if plan.counting and plan.counting.estimate not in ESTIMATES:
        raise GameError(
            Message("the deck estimate must be one of {choices}", choices=", ".join(ESTIMATES))
        )
    if plan.counting is None and plan.index_set in (IndexSet.I18_FAB4, IndexSet.OWN):
        raise GameError(Message("index plays need a count to play by"))
    _check_seats(plan)
    _check_bets(plan)
    _check_bankrolls(plan)


def check_repricing(played: SimulationPlan, plan: SimulationPlan) -> None:
    """Raise a `GameError` with the reason, unless a run of `played` can be priced by `plan`."""
    check_plan(plan)
    if plan.game != played.game:
        raise GameError(Message("another table, strategy or seating needs a new run"))
    if (lowest := played.sit_out_below) is not None and not plan.sits_out(lowest - 1):
        raise GameError(
            Message(
                "the run sat out below {count}, so playing lower counts needs a new one",
                count=signed(lowest),
            )
        )


def _check_seats(plan: SimulationPlan) -> None:
    check_range(Message("the number of other players"), plan.others, 0, MAX_SEATS - 1)
    check_range(Message("the number of spots"), plan.spots, 1, MAX_SEATS)
    if (seats := plan.others + plan.spots) > MAX_SEATS:
        raise GameError(
            Message(
                "a table has {most} seats, but your spots and the other players need {seats}",
                most=MAX_SEATS,
                seats=seats,
            )
        )


def _check_bets(plan: SimulationPlan) -> None:
    rules = plan.table.rules
    check_ramp(plan.ramp)
    if plan.spread is not None:
        check_range(Message("the spread"), plan.spread, 1, MAX_UNITS)
        if plan.ramp:
            raise GameError(Message("give a ramp, or a spread to find one for, but not both"))
    if plan.sit_out_below is not None:
        name = Message("the count to sit out below")
        check_range(name, plan.sit_out_below, 1 - MAX_COUNT, MAX_COUNT)
    if plan.unit:
        check_range(Message("at this table, the unit"), plan.unit, rules.min_bet, rules.max_bet)
    for is_asked, what in (
        (bool(plan.ramp), Message("a ramp")),
        (plan.spread is not None, Message("a spread")),
        (plan.sit_out_below is not None, Message("sitting out")),
    ):
        if is_asked and plan.counting is None:
            raise GameError(Message("{what} needs a count to bet by", what=what))
        if is_asked and not rules.betting:
            text = Message("{what} needs a table with betting, such as Vegas Strip, not {table}")
            raise GameError(text.with_values(what=what, table=plan.table.shown_title))
    if plan.top_bet > (most := max(1, rules.max_bet // plan.unit_value)):
        raise GameError(
            Plural(
                "the table's limits of {low} to {high} allow a bet of at most {count} unit,"
                " not {bet}",
                "the table's limits of {low} to {high} allow a bet of at most {count} units,"
                " not {bet}",
                most,
                low=rules.min_bet,
                high=rules.max_bet,
                bet=plan.top_bet,
            )
        )


def _check_bankrolls(plan: SimulationPlan) -> None:
    for bankroll in (plan.bankroll, plan.trip_bankroll):
        if bankroll is None:
            continue
        check_range(Message("the bankroll, in units,"), ceil(bankroll), 1, MAX_BANKROLL)
        if bankroll < (top_bet := plan.top_bet * plan.spots):
            raise GameError(
                Plural(
                    "a bankroll of {bankroll} cannot cover the top bet of {count} unit",
                    "a bankroll of {bankroll} cannot cover the top bet of {count} units",
                    top_bet,
                    bankroll=bankroll,
                )
            )
    if plan.bankroll and plan.trip_bankroll and plan.trip_bankroll > plan.bankroll:
        raise GameError(Message("the trip's bankroll cannot be more than the whole bankroll"))
    if plan.trip_rounds is not None:
        check_range(Message("the rounds in a trip"), plan.trip_rounds, 1, MAX_ROUNDS)
        if not (plan.bankroll or plan.trip_bankroll):
            raise GameError(Message("the risk of a trip needs a bankroll"))
    check_range(Message("the rounds an hour"), plan.rounds_per_hour, 1, MAX_ROUNDS_PER_HOUR)
    if not MIN_RISK <= plan.risk <= MAX_RISK:
        text = Message("the risk must be from {low:.2%} to {high:.0%}")
        raise GameError(text.with_values(low=MIN_RISK, high=MAX_RISK))
