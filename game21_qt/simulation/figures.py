"""A simulation's statistics and their ranges in words, for the terminal and the window alike."""

from collections.abc import Callable
from math import ceil, inf
from typing import NamedTuple

from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.simulation.confidence import UNBOUNDED, Range
from game21_qt.simulation.plan import MAX_ROUNDS
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.support import starting_count_note

NO_VALUE = "—"

_MIN_RISK_SHOWN = 0.001
_MIN_ROUNDS_ADVISED = 10**7
_ROUGH_N0_RATIO = 4  # One end of the edge's range is then twice the other.


class Figure(NamedTuple):
    """One statistic, as text for the player."""

    name: str
    value: str
    explanation: str
    range: str = ""  # In the value's own units.
    sign: int = 0  # 1 for a sure gain, −1 for a sure loss, and otherwise 0.


def figures(results: SimulationResults, *, in_money: bool = False) -> list[Figure]:
    """Return the statistics: always the same rows, so that runs can be compared.

    They are in units, or `in_money`: in chips, or in hands at a table without betting.
    """
    worth = results.plan.unit_value if in_money else None
    return [
        edge_figure(results),
        Figure(
            tr("Standard error"),
            _number(results.standard_error, ".3%"),
            tr("How far the measured edge typically is from the true one."),
        ),
        edge_figure(results.flat)._replace(
            name=tr("Flat-bet edge"),
            explanation=tr("The edge from the same rounds, with the same bet in each."),
        ),
        Figure(
            tr("Standard deviation"),
            _amount(results.sd, worth, ".3f"),
            tr("How far the result of one round typically is from the mean."),
        ),
        Figure(
            tr("Average bet"),
            _amount(results.average_bet, worth, ".2f"),
            tr("On all your spots together, before doubles, splits and insurance."),
        ),
        Figure(
            tr("Rounds played"),
            format_number(results.rounds_played / results.rounds_priced, ".1%"),
            tr("The share of the rounds dealt that you do not sit out."),
        ),
        hourly_figure(results) if in_money else _win_per_100_figure(results),
        risk_figure(results),
        trip_figure(results),
        bankroll_figure(results, worth),
        _figure_needing_an_edge(
            results,
            tr("N0"),
            trn("{count} round", "{count} rounds", round(results.n0 or 0)),
            tr("How long until the expected win equals one standard deviation of luck."),
            range_text(results.ranges.n0, _formatter(".0f")),
        ),
        score_figure(results),
    ]


def edge_figure(results: SimulationResults, spec: str = "+.3%") -> Figure:
    """Return the player's edge, with its numbers formatted by `spec`."""
    return Figure(
        tr("Player's edge"),
        format_number(-results.house_edge, spec) if results.rounds_played else NO_VALUE,
        tr("The mean gain for each unit of first bets; below zero, the house wins."),
        range_text(results.ranges.house_edge.times(-1), _formatter(spec)),
        results.edge_sign,
    )


def hourly_figure(results: SimulationResults) -> Figure:
    """Return the win in an hour, in chips, or in hands at a table without betting."""
    plan, text_of = results.plan, _formatter("+.2f")
    ends = results.ranges.win_per_100.times(plan.unit_value * plan.rounds_per_hour / 100)
    return Figure(
        tr("Win per hour"),
        text_of(results.win_per_hour * plan.unit_value),
        tr("The mean gain in an hour, at your number of rounds an hour."),
        range_text(ends, text_of),
        results.edge_sign,
    )


def score_figure(results: SimulationResults) -> Figure:
    """Return the SCORE, which is the same whatever a unit is worth."""
    return _figure_needing_an_edge(
        results,
        tr("SCORE"),
        _number(results.score, ".2f"),
        tr(
            "The win per 100 rounds from a bankroll of {bankroll} at a {risk:.1%} risk of ruin.",
            bankroll=10_000,
            risk=0.135,
        ),
        _score_range_text(results.ranges.score),
    )


def risk_figure(results: SimulationResults) -> Figure:
    """Return the risk of ruin, which has no value without a bankroll."""
    name, risk, ends = tr("Risk of ruin"), results.risk_of_ruin, results.ranges.risk_of_ruin
    explanation = tr("The chance of ever losing the whole bankroll; certain without an edge.")
    if risk is None or ends is None:
        return Figure(name, NO_VALUE, explanation)
    if not results.is_long_enough:
        text = tr("{low} to certain ruin", low=risk_text(ends.low))
        return _unknown_figure(results, name, explanation, text)
    return _known_risk(name, risk, explanation, ends)


def trip_figure(results: SimulationResults) -> Figure:
    """Return the trip risk, which has no value without a bankroll and a trip."""
    name, risk, ends = tr("Trip risk"), results.trip_risk, results.trip_risk_range
    explanation = tr("The chance of losing all that you bring, at some time in one trip.")
    if risk is None or ends is None:
        return Figure(name, NO_VALUE, explanation)
    if results.is_too_short_to_project:
        return _unknown_figure(results, name, explanation, "")
    return _known_risk(name, _not_certain(risk), explanation, Range(*map(_not_certain, ends)))


def bankroll_figure(results: SimulationResults, unit_value: int | None = None) -> Figure:
    """Return the bankroll needed: in units, or as a bare number of what a unit is worth."""
    needed, ends = results.bankroll_needed or 0, results.ranges.bankroll_needed
    value = trn("{count} unit", "{count} units", needed)
    if unit_value:
        value, ends = format_number(needed * unit_value), ends and ends.times(unit_value)
    return _figure_needing_an_edge(
        results,
        tr("Bankroll needed"),
        value,
        tr("The least that keeps the risk of ruin to {risk}.", risk=share_text(results.plan.risk)),
        range_text(ends, _formatter(".0f")),
    )


def range_text(ends: Range | None, text_of: Callable[[float], str]) -> str:
    """Return a range in words, with `text_of` for each end."""
    if ends is None:
        return ""
    if ends == UNBOUNDED:
        return tr("could be anything")
    if ends.high == inf:
        return tr("at least {low}, no upper limit", low=text_of(ends.low))
    return tr("{low} to {high}", low=text_of(ends.low), high=text_of(ends.high))


def risk_text(risk: float) -> str:
    """Format a risk, which never rounds to impossible or to certain."""
    if risk == 1:
        return format_number(risk, ".0%")
    if risk < _MIN_RISK_SHOWN:
        return tr("< {risk:.1%}", risk=_MIN_RISK_SHOWN)
    return format_number(_not_certain(risk), ".1%")


def share_text(share: float) -> str:
    """Return a share that the player chose, with only the decimals that it has.

    >>> share_text(0.05), share_text(0.135)
    ('5%', '13.5%')
    """
    return tr("{percent:g}%", percent=100 * share)


def range_legend() -> str:
    """Return what a range means."""
    return tr("Each range is right 19 times in 20.")


def verdict(results: SimulationResults) -> str:
    """Return who has the edge and what follows from that, or that the run cannot tell."""
    plan, rules = results.plan, results.plan.table.rules
    if not results.rounds_played:
        return tr("You sat out every round. Try sitting out below a lower count.")
    if not results.is_long_enough:
        return _with_advice(tr("Too short to tell: you may have an edge, or none."), results)
    if rounds := results.ranges.n0:
        if rounds.high > _ROUGH_N0_RATIO * rounds.low:
            return _with_advice(tr("You seem to have the edge, but its size is unsure."), results)
        low, high = (ceil(end / plan.rounds_per_hour) for end in rounds)
        if low == high:
            return trn(
                "You have the edge, but it takes about {count} hour of play to outweigh luck.",
                "You have the edge, but it takes about {count} hours of play to outweigh luck.",
                high,
            )
        return trn(
            "You have the edge, but it takes {low} to {count} hour of play to outweigh luck.",
            "You have the edge, but it takes {low} to {count} hours of play to outweigh luck.",
            high,
            low=low,
        )
    if not (rules.betting and rules.penetration):
        advice = tr("Try another table.")
    elif plan.counting is None and results.trip_risk is not None:
        risk = risk_text(_not_certain(results.trip_risk))
        advice = tr("The chance that yours runs out on this trip is {risk}.", risk=risk)
    elif plan.counting is None:
        advice = tr("Choose a count to see what changes.")
    elif starting_count_note(rules, plan.counting) and not plan.spread:
        advice = tr("The edge comes at a lower count here, so try the best bets for a spread.")
    else:
        advice = tr("Try a wider spread of bets, or another table.")
    return " ".join([tr("The house has the edge, so no bankroll lasts for ever."), advice])


def _win_per_100_figure(results: SimulationResults) -> Figure:
    return Figure(
        tr("Win per 100 rounds"),
        _amount(results.win_per_100, None, "+.3f"),
        tr("The mean gain in about an hour of play."),
        range_text(results.ranges.win_per_100, _formatter("+.3f")),
        results.edge_sign,
    )


def _with_advice(sentence: str, results: SimulationResults) -> str:
    """Suggest a longer run, once this one has played all its rounds."""
    rounds = min(max(10 * results.rounds, _MIN_ROUNDS_ADVISED), MAX_ROUNDS)
    if not results.plan.rounds == results.rounds < rounds:
        return sentence
    return " ".join([sentence, trn("Try {count} round.", "Try {count} rounds.", rounds)])


def _figure_needing_an_edge(
    results: SimulationResults, name: str, value: str, explanation: str, ends: str
) -> Figure:
    if not results.is_long_enough:
        return _unknown_figure(results, name, explanation, ends)
    return Figure(name, value if results.edge_sign > 0 else NO_VALUE, explanation, ends)


def _unknown_figure(results: SimulationResults, name: str, explanation: str, ends: str) -> Figure:
    ends = tr("could be anything") if results.is_too_short_to_project else ends
    return Figure(name, tr("Unknown"), explanation, ends)


def _known_risk(name: str, risk: float, explanation: str, ends: Range) -> Figure:
    is_exact = risk_text(ends.low) == risk_text(ends.high)
    return Figure(
        name, risk_text(risk), explanation, "" if is_exact else range_text(ends, risk_text)
    )


def _not_certain(risk: float) -> float:
    return min(risk, 1 - _MIN_RISK_SHOWN)


def _score_range_text(ends: Range | None) -> str:
    if ends is None or ends.low:
        return range_text(ends, _formatter(".2f"))
    return tr("0 (no edge) to {high:.2f}", high=ends.high)


def _formatter(spec: str) -> Callable[[float], str]:
    return lambda value: format_number(value, spec)


def _number(value: float | None, spec: str) -> str:
    return NO_VALUE if value is None else format_number(value, spec)


def _amount(units: float, unit_value: int | None, spec: str) -> str:
    """Format units, or as a bare number what they are worth."""
    if unit_value:
        return format_number(units * unit_value, ".2f")
    return tr("{number} units", number=format_number(units, spec))
