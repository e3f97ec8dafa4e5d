"""What the History window reads for one choice of player and sitting, and how it sums it up."""

from typing import NamedTuple

from game21_qt.cards.money import CHIP, chips_text
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.sitting_chooser import Choices, Scope, read_choices, result_of
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.storage.history import History, Series, StoredHand, Totals


class Overview(NamedTuple):
    choices: Choices
    totals: Totals
    hands: list[StoredHand]


def read_overview(wanted: Scope, history: History) -> Overview:
    choices = read_choices(wanted, history)
    return Overview(choices, history.totals(*choices.scope), history.hands(*choices.scope))


def stats_of(totals: Totals) -> list[Stat]:
    def share(caption: str, count: int) -> Stat:
        return Stat(caption, f"{count:,}", f"{count / max(1, totals.hands):.1%}")

    result, sign = result_of(totals)
    note = "in chips" if totals.betting else "in hands"
    if totals.bought_in:
        note = f"{chips_text(totals.bought_in)} bought in"
    return [
        share("Wins", totals.wins),
        share("Losses", totals.losses),
        share("Pushes", totals.pushes),
        share("Blackjacks", totals.naturals),
        Stat("Result", result, note, sign),
    ]


def draw_series(series: Series, plot: Plot) -> None:
    if not series.hands:
        return
    values = [value / (CHIP if series.betting else 1) for value in series.values]
    plot.line(series.hands, values, base=values[0])
    plot.fit_axis("left", min(values), max(values))
    plot.fit_axis("bottom", 0, series.hands[-1], most=8)
    start, end, low, high = (
        chips_text(round(value * CHIP))
        for value in (values[0], values[-1], min(values), max(values))
    )
    plot.setAccessibleDescription(f"From {start} to {end}. Lowest {low}, highest {high}.")
