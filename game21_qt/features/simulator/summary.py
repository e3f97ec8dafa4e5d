"""A run's results as the Simulator page's tiles and sentences."""

from math import ceil

from game21_qt.cards.money import CHIP, chips_text
from game21_qt.features.simulator.runs import SimulationRun
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.simulation.results import NO_VALUE, TOLERATED_RISK, SimulationResults

_LEAST_RISK_SHOWN = 0.001


def tile_stats(results: SimulationResults) -> list[Stat]:
    """Return the tiles: the edge, the win, the risk of ruin and the bankroll needed."""
    return [stat(results) for stat in (_edge_stat, _win_stat, _risk_stat, _bankroll_stat)]


def edge_text(results: SimulationResults) -> str:
    """Return the player's edge as a signed percentage."""
    return format_number(-results.house_edge, "+.2%")


def verdict(results: SimulationResults) -> str:
    """Return who has the edge, and what follows from that."""
    plan, error = results.plan, results.standard_error
    if error is None or abs(results.house_edge) <= 2 * error:
        return tr("Too close to call: it takes more rounds to tell who has the edge.")
    if results.n0:
        return trn(
            "You have the edge, but it takes about {count} hour of play to outweigh ordinary luck.",
            "You have the edge, but it takes about {count} hours of play"
            " to outweigh ordinary luck.",
            ceil(results.n0 / 100),
        )
    rules = plan.table.rules
    if not (rules.betting and rules.penetration):
        advice = tr("Try another table.")
    elif plan.counting is None:
        advice = tr("Choose a count to see what changes.")
    else:
        advice = tr("Try a steeper ramp, or another table.")
    return " ".join([tr("The house has the edge, so no bankroll lasts for ever."), advice])


def running_status(run: SimulationRun) -> str:
    """Return how far a run has got."""
    return trn(
        "{run}: {done} of {count} round",
        "{run}: {done} of {count} rounds",
        run.plan.rounds,
        run=run.name,
        done=run.results.rounds,
    )


def ended_status(run: SimulationRun) -> str:
    """Return how a run ended, with the seed that repeats it."""
    results, seed = run.results, str(run.plan.seed)  # As it is typed, with no grouping.
    if results.rounds < run.plan.rounds:
        return trn(
            "{run} stopped after {done} of {count} round, seed {seed}",
            "{run} stopped after {done} of {count} rounds, seed {seed}",
            run.plan.rounds,
            run=run.name,
            done=results.rounds,
            seed=seed,
        )
    return trn(
        "{run}: {count} round in {seconds:.1f} s, seed {seed}",
        "{run}: {count} rounds in {seconds:.1f} s, seed {seed}",
        run.plan.rounds,
        run=run.name,
        seconds=results.seconds,
        seed=seed,
    )


def _edge_stat(results: SimulationResults) -> Stat:
    if results.standard_error is None:
        note = tr("too few rounds to tell")
    else:
        note = tr("standard error {error:.3%}", error=results.standard_error)
    return Stat(tr("Player's edge"), edge_text(results), note, -results.house_edge)


def _win_stat(results: SimulationResults) -> Stat:
    rules = results.plan.table.rules
    win = round(results.win_per_100 * results.plan.unit_value * CHIP)
    note = tr("chips an hour, roughly") if rules.betting else tr("hands an hour, roughly")
    return Stat(tr("Win per 100 rounds"), chips_text(win, signed=True), note, win)


def _risk_stat(results: SimulationResults) -> Stat:
    caption, rules, risk = tr("Risk of ruin"), results.plan.table.rules, results.risk_of_ruin
    if not results.plan.bankroll or risk is None:
        return Stat(caption, NO_VALUE, tr("give a bankroll to see it"))
    amount = results.plan.bankroll_value
    if rules.betting:
        note = trn("starting with {count} chip", "starting with {count} chips", amount)
    else:
        note = trn("starting with {count} hand", "starting with {count} hands", amount)
    return Stat(caption, _risk_text(risk), note)


def _bankroll_stat(results: SimulationResults) -> Stat:
    caption, rules = tr("Bankroll needed"), results.plan.table.rules
    if not results.bankroll_needed:
        return Stat(caption, NO_VALUE, tr("no amount is enough"))
    if rules.betting:
        note = tr("chips, for a {risk:.0%} risk of ruin", risk=TOLERATED_RISK)
    else:
        note = tr("hands, for a {risk:.0%} risk of ruin", risk=TOLERATED_RISK)
    return Stat(caption, format_number(results.bankroll_needed * results.plan.unit_value), note)


def _risk_text(risk: float) -> str:
    """Format a risk, which never rounds to impossible or to certain."""
    if risk == 1:
        return format_number(risk, ".0%")
    if risk < _LEAST_RISK_SHOWN:
        return tr("< {risk:.1%}", risk=_LEAST_RISK_SHOWN)
    return format_number(min(risk, 1 - _LEAST_RISK_SHOWN), ".1%")
