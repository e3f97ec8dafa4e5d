"""A run that the window keeps, and the words that tell it from the others."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from game21_qt.blackjack.commentary import plural
from game21_qt.blackjack.counting import ROUNDINGS, Counting
from game21_qt.simulation.plan import SimulationPlan, ramp_text
from game21_qt.simulation.results import SimulationResults

MAX_RUNS = 4


class SimulationRun(NamedTuple):
    number: int
    results: SimulationResults

    @property
    def name(self) -> str:
        return f"Run {self.number}"

    @property
    def plan(self) -> SimulationPlan:
        return self.results.plan

    @property
    def description(self) -> str:
        plan = self.plan
        parts = [plan.table.title, _count(plan), _method(plan), _steps(plan), _bankroll(plan)]
        return " · ".join(filter(None, [*parts, _rounds(plan), _seed(plan)]))


def method_text(counting: Counting) -> str:
    return f"{ROUNDINGS[counting.rounding]}, by {counting.estimate} decks"


def labels_of(runs: Sequence[SimulationRun]) -> list[list[str]]:
    """For each run, what tells it from the others: the fewest plain words that will."""
    plans = [run.plan for run in runs]
    facets: list[Callable[[SimulationPlan], str]]
    facets = [facet for facet in (_title, _count, _spread) if len(set(map(facet, plans))) > 1]
    for facet in (*_rule_facets(plans), _bankroll, _method, _steps, _rounds, _seed):
        is_needed = any(
            facet(one) != facet(other) and all(each(one) == each(other) for each in facets)
            for one, other in combinations(plans, 2)
        )
        # The bankroll always shows if it differs, since the risk of ruin means nothing without it.
        if is_needed or (facet is _bankroll and len(set(map(facet, plans))) > 1):
            facets.append(facet)
    facets = facets or [_title, _count, _spread]
    return [[text for facet in facets if (text := facet(plan))] for plan in plans]


def _rule_facets(plans: Sequence[SimulationPlan]) -> list[Callable[[SimulationPlan], str]]:
    """Two tables can share a title."""

    def facet(rule: str) -> Callable[[SimulationPlan], str]:
        return lambda plan: f"{rule.replace('_', ' ')} {getattr(plan.table.rules, rule)}".lower()

    return [facet(rule) for rule in plans[0].table.rules.as_dict()] if plans else []


def _title(plan: SimulationPlan) -> str:
    return plan.table.title


def _count(plan: SimulationPlan) -> str:
    return plan.counting.system.title if plan.counting else "No count"


def _method(plan: SimulationPlan) -> str:
    counting = plan.counting
    return method_text(counting) if counting and counting.system.is_balanced else ""


def _spread(plan: SimulationPlan) -> str:
    top = plan.top_bet
    return f"1–{top:,} units" if top > 1 else "Flat bets"


def _steps(plan: SimulationPlan) -> str:
    return ramp_text(plan.ramp)


def _bankroll(plan: SimulationPlan) -> str:
    return "No bankroll" if plan.bankroll is None else f"Bankroll {plan.bankroll:,}"


def _rounds(plan: SimulationPlan) -> str:
    return plural(plan.rounds, "round")


def _seed(plan: SimulationPlan) -> str:
    return f"Seed {plan.seed}"
