"""How the Simulator window puts a run into tiles, figures and sentences."""

from math import ceil

from game21_qt.blackjack.commentary import plural
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.features.simulator.runs import SimulationRun
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.simulation.results import NO_VALUE, TOLERATED_RISK, SimulationResults


def unit_of(rules: Rules) -> tuple[int, str]:
    """What one unit is worth, and in what."""
    return (rules.min_bet, "chip") if rules.betting else (1, "hand")


def stats_of(results: SimulationResults) -> list[Stat]:
    plan, edge, error = results.plan, -results.house_edge, results.standard_error
    worth, noun = unit_of(plan.table.rules)
    error_note = "too few rounds to tell" if error is None else f"standard error {error:.3%}"
    win = round(results.win_per_100 * worth * CHIP)
    risk = Stat("Risk of ruin", NO_VALUE, "give a bankroll to see it")
    if plan.bankroll and results.risk_of_ruin is not None:
        note = f"starting with {plural(plan.bankroll * worth, noun)}"
        risk = Stat(risk.caption, _risk_text(results.risk_of_ruin), note)
    need = Stat("Bankroll needed", NO_VALUE, "no amount is enough")
    if needed := results.bankroll_needed:
        note = f"{noun}s, for a {TOLERATED_RISK:.0%} risk of ruin"
        need = Stat(need.caption, f"{needed * worth:,}", note)
    return [
        Stat("Player's edge", edge_text(results), error_note, edge),
        Stat("Win per 100 rounds", chips_text(win, signed=True), f"{noun}s an hour, roughly", win),
        risk,
        need,
    ]


def edge_text(results: SimulationResults) -> str:
    return f"{-results.house_edge or 0:+.2%}".replace("-", "−")


def verdict(results: SimulationResults) -> str:
    plan, error = results.plan, results.standard_error
    if error is None or abs(results.house_edge) <= 2 * error:
        return "Too close to call: it takes more rounds to tell who has the edge."
    if results.n0:
        hours = plural(ceil(results.n0 / 100), "hour")
        return f"You have the edge, but it takes about {hours} of play to outweigh ordinary luck."
    rules = plan.table.rules
    if not (rules.betting and rules.penetration):
        advice = "Try another table."
    elif plan.counting is None:
        advice = "Choose a count to see what changes."
    else:
        advice = "Try a steeper ramp, or another table."
    return f"The house has the edge, so no bankroll lasts for ever. {advice}"


def account_of(run: SimulationRun) -> str:
    """Of a run that has ended."""
    results, rounds = run.results, plural(run.plan.rounds, "round")
    if results.rounds < run.plan.rounds:
        return f"{run.name} stopped after {results.rounds:,} of {rounds}, seed {run.plan.seed}"
    return f"{run.name}: {rounds} in {results.seconds:,.1f} s, seed {run.plan.seed}"


def _risk_text(risk: float) -> str:
    if risk == 1:
        return "100%"
    return "< 0.1%" if risk < 0.001 else f"{min(risk, 0.999):.1%}"
