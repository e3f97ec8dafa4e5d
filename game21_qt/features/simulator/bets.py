"""The Simulator page's bets as typed, in chips: reading them, and pricing a run by them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.ramp import MAX_COUNT, parse_ramp, parse_spread, ramp_text
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.money import CHIP, parse_amount
from game21_qt.cards.number_parser import (
    NumberError,
    parse_whole,
    read_share,
    without_currency,
)
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural
from game21_qt.simulation.plan import (
    MAX_BANKROLL,
    MAX_RISK,
    MAX_ROUNDS_PER_HOUR,
    MIN_RISK,
    SimulationPlan,
    check_settings,
)
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.sizing import with_best_bets

_MAX_TRIP_HOURS = 100_000


class BetMode(StrEnum):
    """Where the ramp and the unit come from."""

    TYPED = "typed"
    SPREAD = "spread"  # The ramp is found.
    BANKROLL = "bankroll"  # The ramp and the unit are found.


@dataclass(frozen=True)
class Bets:
    """The text of each field that can re-price a run."""

    mode: BetMode = BetMode.TYPED
    spread: str = "12"
    ramp: str = ""
    unit: str = ""
    sit_out_below: str = ""
    bankroll: str = "5000"  # The same in every language.
    risk: str = "5%"
    rounds_per_hour: str = "100"
    trip_hours: str = "40"
    trip_bankroll: str = ""

    def following(self, strategy: Strategy, rules: Rules) -> "Bets":
        """Return these bets with the strategy's own, held to the table's limits."""
        unit, count = strategy.unit_at(rules), strategy.sit_out_below
        ramp = tuple((start, min(units, rules.max_bet // unit)) for start, units in strategy.ramp)
        return replace(
            self,
            ramp=ramp_text(ramp),
            unit=str(unit) if strategy.unit else "",
            sit_out_below="" if count is None else str(count),
        )


class CheckedPlan(NamedTuple):
    """A plan with the fields that are valid, and what is wrong with each of the others."""

    plan: SimulationPlan
    problems: dict[str, Message]  # By the field's name.


def can_vary_bet(game: SimulationPlan) -> bool:
    rules = game.table.rules
    return bool(game.counting and rules.betting and rules.penetration)


def mode_at(bets: Bets, game: SimulationPlan) -> BetMode:
    return bets.mode if can_vary_bet(game) else BetMode.TYPED


def fields_in_use(bets: Bets, game: SimulationPlan) -> list[str]:
    """Return the names of the fields that are read, with each after those that limit it."""
    mode, names = mode_at(bets, game), []
    if game.table.rules.betting and mode is not BetMode.BANKROLL:
        names.append("unit")
    if can_vary_bet(game):
        names += ["ramp" if mode is BetMode.TYPED else "spread", "sit_out_below"]
    return [*names, "bankroll", "risk", "rounds_per_hour", "trip_bankroll", "trip_hours"]


def read_bets(bets: Bets, game: SimulationPlan) -> CheckedPlan:
    """Add the fields to `game` one at a time, so that a problem is put down to the right one."""
    plan, problems = game, {}
    for name in fields_in_use(bets, game):
        try:
            check_settings(extended := _READERS[name](getattr(bets, name).strip(), plan))
            plan = extended
        except GameError as error:
            problems[name] = error.message
    if mode_at(bets, game) is BetMode.BANKROLL and not bets.bankroll.strip():
        problems["bankroll"] = Message("give the bankroll to find the best bets for")
    return CheckedPlan(plan, problems)


def price(results: SimulationResults, bets: Bets) -> SimulationResults:
    """Return a run's results under `bets`, or raise a `GameError` with the reason."""
    plan, problems = read_bets(bets, results.played_plan.without_bets())
    for problem in problems.values():
        raise GameError(problem)
    priced = results.repriced(plan)
    return with_best_bets(priced) if mode_at(bets, plan) is BetMode.BANKROLL else priced


def _unit(text: str, plan: SimulationPlan) -> SimulationPlan:
    if not text:
        return plan
    rules, name = plan.table.rules, Message("at this table, the unit")
    unit = parse_whole(without_currency(text), name, rules.min_bet, rules.max_bet)
    return plan._replace(unit=unit)


def _ramp(text: str, plan: SimulationPlan) -> SimulationPlan:
    return _within_limit(plan._replace(ramp=parse_ramp(text, plan.table.rules)))


def _spread(text: str, plan: SimulationPlan) -> SimulationPlan:
    return _within_limit(plan._replace(spread=parse_spread(text, Message("the spread"))))


def _within_limit(plan: SimulationPlan) -> SimulationPlan:
    if plan.top_bet * plan.unit_value > (limit := plan.table.rules.max_bet):
        raise GameError(
            Plural(
                "a top bet of {times} × {count} chip is over the table's limit of {limit}",
                "a top bet of {times} × {count} chips is over the table's limit of {limit}",
                plan.unit_value,
                times=plan.top_bet,
                limit=limit,
            )
        )
    return plan


def _sit_out_below(text: str, plan: SimulationPlan) -> SimulationPlan:
    if not text:
        return plan
    name = Message("the count to sit out below")
    return plan._replace(sit_out_below=parse_whole(text, name, 1 - MAX_COUNT, MAX_COUNT))


def _bankroll(text: str, plan: SimulationPlan) -> SimulationPlan:
    return plan._replace(bankroll=_units(text, Message("the bankroll"), plan))


def _trip_bankroll(text: str, plan: SimulationPlan) -> SimulationPlan:
    return plan._replace(trip_bankroll=_units(text, Message("the trip's bankroll"), plan))


def _units(text: str, name: Message, plan: SimulationPlan) -> float | None:
    """Read a bankroll in chips, and return it in units."""
    if not text:
        return None
    amount, least = parse_amount(text, example=5000), plan.top_bet * plan.spots * plan.unit_value
    if amount < least * CHIP:
        raise GameError(Message("{name} cannot cover your top bet of {bet}", name=name, bet=least))
    if amount > MAX_BANKROLL * CHIP:
        raise GameError(Message("{name} can be at most {most}", name=name, most=MAX_BANKROLL))
    return amount / (CHIP * plan.unit_value)


def _risk(text: str, plan: SimulationPlan) -> SimulationPlan:
    try:
        if MIN_RISK <= (risk := read_share(f"{text.removesuffix('%')}%")) <= MAX_RISK:
            return plan._replace(risk=risk)
        raise NumberError
    except NumberError as error:
        refusal = Message(
            "the risk must be from {low:.2%} to {high:.0%}, as in 5%, not {text}",
            low=MIN_RISK,
            high=MAX_RISK,
            text=quoted(text, 30),
        )
        raise error.explaining(refusal) from None


def _rounds_per_hour(text: str, plan: SimulationPlan) -> SimulationPlan:
    name = Message("the rounds an hour")
    return plan._replace(rounds_per_hour=parse_whole(text, name, 1, MAX_ROUNDS_PER_HOUR))


def _trip_hours(text: str, plan: SimulationPlan) -> SimulationPlan:
    if not text:
        return plan
    hours = parse_whole(text, Message("the trip's hours"), 1, _MAX_TRIP_HOURS)
    has_money = plan.bankroll or plan.trip_bankroll
    return plan._replace(trip_rounds=hours * plan.rounds_per_hour) if has_money else plan


_READERS = {
    "unit": _unit,
    "ramp": _ramp,
    "spread": _spread,
    "sit_out_below": _sit_out_below,
    "bankroll": _bankroll,
    "risk": _risk,
    "rounds_per_hour": _rounds_per_hour,
    "trip_bankroll": _trip_bankroll,
    "trip_hours": _trip_hours,
}
