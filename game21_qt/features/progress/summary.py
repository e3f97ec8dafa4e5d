"""The Progress page's tiles and plots."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from game21_qt.analysis.chart import CellKey
from game21_qt.analysis.mastery import Block, Mastery, mastery_of
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.goals import Badge
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.storage.days import Days
from game21_qt.storage.progress import local_now

MAX_POINTS = 40
_RECENT_DECISIONS = 100


def stats_of(
    days: Days, runs: Mapping[CellKey, int | None], blocks: Sequence[Block], badges: Sequence[Badge]
) -> list[Stat]:
    """Return the tiles. `blocks` are all the decisions, the oldest first."""
    streak, best = days.streak(local_now()), days.best_streak()
    mastered = sum(mastery_of(run) is Mastery.MASTERED for run in runs.values())
    earned = sum(badge.is_earned for badge in badges)
    return [
        Stat(
            tr("Streak"),
            trn("{count} day", "{count} days", streak),
            tr("in a row; your best is {count}", count=best) if best else tr("any hand starts one"),
        ),
        Stat(
            tr("Mastered"),
            format_number(mastered) if runs else "–",
            tr("of the chart's {count} hands", count=len(runs)) if runs else "",
        ),
        _recent_accuracy(blocks),
        Stat(tr("Badges"), format_number(earned), tr("of {count}, shown below", count=len(badges))),
    ]


def draw_accuracy(blocks: Sequence[Block], plot: Plot) -> None:
    values = [100 - 100 * block.mistakes / block.decisions for block in blocks]
    _draw(blocks, values, (min([*values, 80]), 100), 0, plot)


def draw_cost(blocks: Sequence[Block], plot: Plot) -> None:
    values = [100 * block.cost / block.decisions for block in blocks]
    _draw(blocks, values, (0, max([*values, 2])), 1, plot)


def _recent_accuracy(blocks: Sequence[Block]) -> Stat:
    recent = Block(0)
    for block in reversed(blocks):
        if (recent := recent.plus(block)).decisions >= _RECENT_DECISIONS:
            break
    if not recent.decisions:
        return Stat(tr("Accuracy"), "–", tr("no moves yet"))
    percent = 100 * (recent.decisions - recent.mistakes) // recent.decisions
    note = trn("in your last {count} move", "in your last {count} moves", recent.decisions)
    return Stat(tr("Accuracy"), format_number(percent / 100, ".0%"), note)


def _draw(
    blocks: Sequence[Block], values: list[float], span: tuple[float, float], colour: int, plot: Plot
) -> None:
    moves = list(accumulate(block.decisions for block in blocks))
    plot.line(moves, values, colour)
    plot.dots(moves, values, colour)
    plot.fit_y(*span)
    plot.fit_x(0, max([*moves, _RECENT_DECISIONS]) * 1.03)
    plot.setAccessibleDescription(", ".join(format_number(value, ".1f") for value in values[-10:]))
