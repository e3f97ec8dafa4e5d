"""Draws the Simulator page's three plots."""

from math import ceil, floor

from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number, signed
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.plots import Plot
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import MIN_ROUNDS_TO_TELL, CountRow, SimulationResults

_RAREST_COUNT = 0.003  # The edge at rarer counts is mostly noise.
_OPACITIES = {0: 0.13, 1: 0.4}  # Of a bar, by the units bet.
_HORIZONS = (100, 1000, 10_000, 100_000)


def common_counts(results: SimulationResults) -> list[CountRow]:
    """Return the rows of the counts that come up often enough to plot."""
    if results.is_too_short_to_project:
        return []
    return [row for row in results.by_count() if row.frequency >= _RAREST_COUNT]


def has_count_plots(results: SimulationResults) -> bool:
    return sum(row.edge is not None for row in common_counts(results)) > 1


def draw_edges(results: SimulationResults, plot: Plot) -> None:
    """Draw a bar for each count, with a whisker of two standard errors either way."""
    rows, palette = [row for row in common_counts(results) if row.edge is not None], plot.palette()
    if results.plan.uses_running_count:
        plot.set_title(tr("Player's edge, by running count. Lines: margin of error"))
    else:
        plot.set_title(tr("Player's edge, by true count. Lines: margin of error"))
    edges = [100 * (row.edge or 0) for row in rows]
    colours = [tokens(palette).for_sign(edge) for edge in edges]
    for colour in colours:
        colour.setAlphaF(0.75)
    plot.bars([row.key for row in rows], edges, colours)
    ends = [0.0]
    for row, edge in zip(rows, edges, strict=True):
        margin = 200 * (row.standard_error or 0)
        ends += edge - margin, edge + margin
        plot.whisker(row.key, edge - margin, edge + margin)
    plot.fit_y(min(ends), max(ends), 7, _edge_tick)
    bars = (tr("{count}: {edge:+.1%}", count=signed(row.key), edge=row.edge) for row in rows)
    plot.setAccessibleDescription(", ".join(bars))


def draw_frequencies(results: SimulationResults, plot: Plot) -> None:
    """Draw each count's share of the rounds, solid where the ramp raises the bet."""
    rows, plan = common_counts(results), results.plan
    plot.set_title(_frequency_title(plan, has_raised_bets=any(row.bet > 1 for row in rows)))
    shares = [100 * row.frequency for row in rows]
    colours = [plot.colour(opacity=_OPACITIES.get(row.bet, 1)) for row in rows]
    plot.bars([row.key for row in rows], shares, colours)
    plot.fit_y(0, max(shares), label=lambda at: format_number(at / 100, ".0%"))
    bars = (tr("{count}: {share:.1%}", count=signed(row.key), share=row.frequency) for row in rows)
    plot.setAccessibleDescription(", ".join(bars))


def draw_bankrolls(results: SimulationResults, plot: Plot) -> None:
    """Draw the median as a line, in bands that hold half of all players and nine in ten."""
    plan, horizon = results.plan, _horizon(results)
    if results.is_long_enough:
        legend = tr("Half of all players are in the inner band, and 9 in 10 in the outer")
    else:
        legend = tr("The outer band holds 9 in 10 players, though the edge is not known")
    plot.set_title(" ".join([_bankroll_title(plan), legend]))
    rounds, bands = results.bankroll_spread(horizon, points=24, percentiles=(5, 25, 50, 75, 95))
    levels = {share: [plan.unit_value * units for units in band] for share, band in bands.items()}
    for low, high in ((5, 95), (25, 75)):
        plot.band(rounds, levels[low], levels[high])
    plot.dashes([0, horizon], [levels[50][0]] * 2)
    if results.is_long_enough:
        plot.line(rounds, levels[50])
    plot.fit_y(min(levels[5]), max(levels[95]), most=7)
    plot.fit_x(0, 1.02 * horizon, most=8)
    plot.setAccessibleDescription(
        _bankroll_description(plan, horizon, floor(levels[5][-1]), ceil(levels[95][-1]))
    )


def explain_no_plots(plot: Plot) -> None:
    """Say why a very short run has nothing to draw."""
    plot.clear()
    plot.set_title(
        trn(
            "The plots need at least {count} round. With fewer, they would show only luck.",
            "The plots need at least {count} rounds. With fewer, they would show only luck.",
            MIN_ROUNDS_TO_TELL,
        )
    )
    plot.setAccessibleDescription("")


def _edge_tick(percent: int) -> str:
    return format_number(percent / 100, "+.0%" if percent else ".0%")


def _frequency_title(plan: SimulationPlan, *, has_raised_bets: bool) -> str:
    if plan.uses_running_count and has_raised_bets:
        return tr("Share of rounds, by running count. Solid: a raised bet")
    if plan.uses_running_count:
        return tr("Share of rounds, by running count")
    if has_raised_bets:
        return tr("Share of rounds, by true count. Solid: a raised bet")
    return tr("Share of rounds, by true count")


def _bankroll_title(plan: SimulationPlan) -> str:
    has_chips = plan.table.rules.betting
    if plan.bankroll is None and has_chips:
        return tr("Likely winnings in chips, round by round.")
    if plan.bankroll is None:
        return tr("Likely winnings in hands, round by round.")
    if has_chips:
        return tr("Likely bankroll in chips, round by round.")
    return tr("Likely bankroll in hands, round by round.")


def _bankroll_description(plan: SimulationPlan, rounds: int, low: int, high: int) -> str:
    if plan.table.rules.betting:
        return trn(
            "After {count} round, 9 in 10 players have from {low} to {high} chips.",
            "After {count} rounds, 9 in 10 players have from {low} to {high} chips.",
            rounds,
            low=low,
            high=high,
        )
    return trn(
        "After {count} round, 9 in 10 players have from {low} to {high} hands.",
        "After {count} rounds, 9 in 10 players have from {low} to {high} hands.",
        rounds,
        low=low,
        high=high,
    )


def _horizon(results: SimulationResults) -> int:
    """Return how many rounds to plot: fewer for a bankroll that is soon lost, or a short run."""
    bankroll, loss = results.plan.bankroll, -results.win_per_100 / 100
    for rounds in _HORIZONS:
        is_lost = bankroll and loss * rounds + results.sd * rounds**0.5 > bankroll
        if is_lost or 100 * rounds > results.rounds:  # The next is over a tenth of the run.
            return rounds
    return _HORIZONS[-1]
