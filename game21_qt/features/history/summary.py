"""The History page's query, tiles and plot."""

from operator import itemgetter
from typing import NamedTuple

from game21_qt.cards.money import CHIP, chips_text
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.sitting_chooser import Choices, HistoryScope, read_choices, result_of
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.storage.history import History
from game21_qt.storage.other_stakes import read_other_stakes
from game21_qt.storage.series import Cause, Series
from game21_qt.storage.stored import StoredHand, Totals

_JUMP_COLOUR = 1
_CAUSES = {
    Cause.OTHER_GAMES: Message("Other games: {amount}."),
    Cause.BUY_IN: Message("Buy-ins: {amount}."),
    Cause.FRESH_START: Message("Fresh starts: {amount}."),
}


class Overview(NamedTuple):
    """The totals and the newest hands of one scope."""

    choices: Choices
    totals: Totals
    hands: list[StoredHand]
    skipped: int  # Damaged ones among them.


def read_overview(wanted: HistoryScope, listed: int, history: History) -> Overview:
    """Return the overview of `wanted`, or of the nearest scope that the history has."""
    choices = read_choices(wanted, listed, history)
    hands = read_other_stakes(history, history.hands(*choices.scope))
    chosen = (each.totals for each in choices.sittings if each.id == choices.scope.sitting)
    return Overview(choices, next(chosen, choices.all_time), hands, history.skipped)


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


def plot_title(*, betting: bool) -> str:
    return tr("Bankroll, hand by hand") if betting else tr("Hands won less hands lost")


def series_title(series: Series) -> str:
    """Return the plot's title, with what made the bankroll jump."""
    if not series.jumps:
        return plot_title(betting=series.betting)
    causes = (
        str(_CAUSES[cause].with_values(amount=chips_text(amount, signed=True)))
        for cause, amount in series.causes.items()
    )
    return " ".join([tr("Bankroll, hand by hand. Dots mark changes between rounds."), *causes])


def draw_series(series: Series, plot: Plot) -> None:
    """Plot the bankroll, or without betting the net wins, and describe it in words."""
    plot.set_title(series_title(series))
    if not series.hands:
        return
    unit, jumps = CHIP if series.betting else 1, series.jumps
    ends = [(jump.hands, value) for jump in jumps for value in (jump.before, jump.after)]
    points = sorted([*zip(series.hands, series.values, strict=True), *ends], key=itemgetter(0))
    values = [value / unit for _, value in points]
    plot.line([hands for hands, _ in points], values, base=values[0])
    for hands, before, after in jumps:
        plot.line([hands, hands], [before / unit, after / unit], _JUMP_COLOUR)
        plot.dots([hands], [after / unit], _JUMP_COLOUR)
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
