"""A run that the Simulator page keeps, and the labels that tell it from the others."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from game21_qt.analysis.strategy import INDEX_SET_NAMES
from game21_qt.blackjack.counting import shown_tags
from game21_qt.blackjack.ramp import ramp_text
from game21_qt.blackjack.rules import RULES
from game21_qt.features.simulator.bets import Bets
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.i18n.numbers import signed
from game21_qt.simulation.figures import share_text
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.tally import COUNTS

MAX_RUNS = 4

_Label = Callable[[SimulationPlan], str]  # Words for one setting, or "" where it does not apply.
_ROUNDING_LABELS = {
    "floor": Message("Rounded down"),
    "nearest": Message("Rounded to the nearest"),
    "truncate": Message("Rounded toward zero"),
}
_ESTIMATE_LABELS = {
    "exact": Message("By exact decks"),
    "half": Message("By half decks"),
    "whole": Message("By whole decks"),
}


class SimulationRun(NamedTuple):
    """A numbered run, with its results so far."""

    number: int
    results: SimulationResults  # Priced by `bets`.
    bets: Bets = Bets()
    strategy_name: str = ""

    @property
    def name(self) -> str:
        return tr("Run {number}", number=self.number)

    @property
    def plan(self) -> SimulationPlan:
        """The plan that is priced, with the ramp that was found in place of a spread."""
        return self.results.plan._replace(ramp=self.results.ramp, spread=None)

    @property
    def description(self) -> str:
        """All the run's settings, on one line."""
        play = (_table, _count, _indices, _chart, _rounding, _estimate, _others, _spots)
        labels = (*play, _spread, _ramp, _sit_out, _bankroll, _pace, _trip, _rounds, _seed)
        return " · ".join(text for label in labels if (text := label(self.plan)))


def distinguishing_labels(runs: Sequence[SimulationRun]) -> list[list[str]]:
    """Return, for each run, the fewest labels that tell it from the others."""
    plans = [run.plan for run in runs]

    def varies(label: _Label) -> bool:
        return len(set(map(label, plans))) > 1

    basics: list[_Label] = [_table, _count, _spread]
    # These show whenever they differ, since some figure means nothing without each.
    telling = (*basics, _indices, _chart, _others, _spots, _sit_out, _bankroll, _pace, _trip, _risk)
    shown = [label for label in telling if varies(label)]
    # Two tables can share a title. Their side bets bear on no figure.
    rules: list[_Label] = [partial(_rule, key) for key in RULES if key != "side_bets"]
    for label in (*rules, _rounding, _estimate, _tags, _ramp, _rounds, _seed):
        if any(
            label(one) != label(other) and all(each(one) == each(other) for each in shown)
            for one, other in combinations(plans, 2)
        ):
            shown.append(label)
    return [[text for label in shown or basics if (text := label(plan))] for plan in plans]


def _table(plan: SimulationPlan) -> str:
    return isolate(plan.table.listed_title)


def _rule(key: str, plan: SimulationPlan) -> str:
    return str(RULES[key].describe(getattr(plan.table.rules, key)))


def _count(plan: SimulationPlan) -> str:
    return plan.counting.system.shown_title if plan.counting else tr("No count")


def _tags(plan: SimulationPlan) -> str:
    return shown_tags(plan.counting.system) if plan.counting else ""


def _indices(plan: SimulationPlan) -> str:
    return str(INDEX_SET_NAMES[plan.played_strategy.index_set]) if plan.counting else ""


def _chart(plan: SimulationPlan) -> str:
    return tr("My own chart") if plan.played_strategy.chart else ""


def _others(plan: SimulationPlan) -> str:
    if not plan.others:
        return tr("No other players")
    return trn("{count} other player", "{count} other players", plan.others)


def _spots(plan: SimulationPlan) -> str:
    return trn("{count} spot", "{count} spots", plan.spots)


def _rounding(plan: SimulationPlan) -> str:
    if plan.counting is None or plan.uses_running_count:
        return ""
    return str(_ROUNDING_LABELS[plan.counting.rounding])


def _estimate(plan: SimulationPlan) -> str:
    if plan.counting is None or plan.uses_running_count:
        return ""
    return str(_ESTIMATE_LABELS[plan.counting.estimate])


def _spread(plan: SimulationPlan) -> str:
    if not plan.table.rules.betting:
        return tr("No bets")
    bets = {plan.bet(count) * plan.unit_value for count in COUNTS} - {0}
    if len(bets) == 1:
        return tr("Flat bets of {bet}", bet=min(bets))
    return tr("Bets {low}–{high}", low=min(bets), high=max(bets))


def _sit_out(plan: SimulationPlan) -> str:
    if plan.sit_out_below is None:
        return tr("Plays every round")
    return tr("Sits out below {count}", count=signed(plan.sit_out_below))


def _pace(plan: SimulationPlan) -> str:
    return trn("{count} round an hour", "{count} rounds an hour", plan.rounds_per_hour)


def _trip(plan: SimulationPlan) -> str:
    if not plan.trip_rounds:
        return ""
    hours, chips = plan.trip_rounds // plan.rounds_per_hour, plan.trip_bankroll_value
    if not plan.trip_bankroll:
        return trn("Trip of {count} hour", "Trip of {count} hours", hours)
    return trn(
        "Trip of {count} hour with {chips}",
        "Trip of {count} hours with {chips}",
        hours,
        chips=chips,
    )


def _risk(plan: SimulationPlan) -> str:
    return tr("Accepts a risk of {risk}", risk=share_text(plan.risk))


def _ramp(plan: SimulationPlan) -> str:
    return ramp_text(plan.ramp)


def _bankroll(plan: SimulationPlan) -> str:
    if plan.bankroll is None:
        return tr("No bankroll")
    return tr("Bankroll {chips}", chips=plan.bankroll_value)


def _rounds(plan: SimulationPlan) -> str:
    return trn("{count} round", "{count} rounds", plan.rounds)


def _seed(plan: SimulationPlan) -> str:
    return tr("Seed {seed}", seed=str(plan.seed))  # As it is typed, with no grouping.
