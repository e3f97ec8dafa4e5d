"""The History page's query, tiles and plot."""

from typing import NamedTuple

from game21_qt.cards.money import CHIP, chips_text
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.sitting_chooser import Choices, HistoryScope, read_choices, result_of
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.storage.history import History
from game21_qt.storage.other_stakes import read_other_stakes
from game21_qt.storage.stored import Series, StoredHand, Totals


class Overview(NamedTuple):
    """The totals and the newest hands of one scope."""

    choices: Choices
    totals: Totals
    hands: list[StoredHand]
    skipped: int  # Damaged ones among them.


def read_overview(wanted: HistoryScope, history: History) -> Overview:
    """Return the overview of `wanted`, or of the nearest scope that the history has."""
    choices = read_choices(wanted, history)
    hands = read_other_stakes(history, history.hands(*choices.scope))
    return Overview(choices, history.totals(*choices.scope), hands, history.skipped)


def stats_of(totals: Totals) -> list[Stat]:
    """Return the tiles for `totals`."""

    def share(caption: str, count: int) -> Stat:
        return Stat(
            caption, format_number(count), format_number(count / max(1, totals.hands), ".1%")
        )

    result, sign = result_of(totals)
    note = tr("in chips") if totals.betting else tr("in hands")
    if totals.bought_in:
        note = tr("{amount} bought in", amount=chips_text(totals.bought_in))
    return [
        share(tr("Wins"), totals.wins),
        share(tr("Losses"), totals.losses),
        share(tr("Pushes"), totals.pushes),
        share(tr("Blackjacks"), totals.naturals),
        Stat(tr("Result"), result, note, sign),
    ]


def draw_series(series: Series, plot: Plot) -> None:
    """Plot the bankroll, or without betting the net wins, and describe it in words."""
    if not series.hands:
        return
    values = [value / (CHIP if series.betting else 1) for value in series.values]
    plot.line(series.hands, values, base=values[0])
    plot.fit_y(min(values), max(values))
    plot.fit_x(0, series.hands[-1], most=8)
    start, end, low, high = (
        chips_text(round(value * CHIP))
        for value in (values[0], values[-1], min(values), max(values))
    )
    plot.setAccessibleDescription(
        tr(
            "From {start} to {end}. Lowest {low}, highest {high}.",
            start=start,
            end=end,
            low=low,
            high=high,
        )
    )
