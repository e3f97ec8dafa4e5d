"""The texts, tiles, rows and plots that sum up past runs on the Drills page."""

import statistics
from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import QDateTime, QLocale

from game21_qt.analysis.strategy import IndexSet, Strategy, plays_own_chart
from game21_qt.blackjack.count_keeper import deck_size, short_deck_note
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import DECK_SIZE
from game21_qt.features.drills.kind import DrillKind, Score
from game21_qt.features.drills.progress import DrillRun, Misses, best_run
from game21_qt.features.drills.testout_marks import PASS_MARKS, Part, PartScore, Report
from game21_qt.i18n.message import InContext, Message, tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.dates import when_text
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.shell.widgets.text_table import Cell

PART_NAMES = {
    Part.PLAY: InContext("the moves made", "Play"),
    Part.COUNT: Message("Count"),
    Part.BET: Message("Bet"),
}
_RECENT = 10  # Runs.
_ACCURATE = 0.9  # Only a run with this share right can set the best time.
_MAX_DOTS = 60
_MAX_DATE_GAPS = 3  # So that the dates stand apart on the narrowest plot.
_NO_FIGURE = "–"


def place_text(kind: DrillKind, own_table: TableRules, strategy: Strategy) -> str:
    """Return a drill's strategy and table, and why that is not the player's own table."""
    if kind.score is Score.TIME:
        text = Message("{strategy}, counting {system}.")
    elif kind.is_by_system:
        text = Message("{strategy}, counting {system}, at {table}.")
    else:
        text = Message("{strategy}, at {table}.")
    text = text.with_values(
        strategy=strategy.title,
        system=strategy.counting.system.shown_title,
        table=kind.table_for(own_table).shown_title,
    )
    if reason := kind.table_refusal(own_table):
        return tr("{place} It is not at your own table, since {reason}.", place=text, reason=reason)
    return " ".join(filter(None, [str(text), *_table_notes(kind, own_table.rules, strategy)]))


def _table_notes(kind: DrillKind, rules: Rules, strategy: Strategy) -> Iterator[str]:
    """Yield what a variant changes about a drill."""
    is_own = strategy.chart or strategy.index_set in (IndexSet.OWN, IndexSet.I18_FAB4)
    if kind.asks_moves and is_own and not plays_own_chart(rules):
        yield tr(
            "Your own chart and indices are for classic blackjack, so it asks for this game's."
        )
    if kind.score is Score.TIME and deck_size(rules) != DECK_SIZE:
        yield tr("The deck is a full one, of {size} cards.", size=DECK_SIZE)
    elif kind.is_by_system:
        yield short_deck_note(strategy.counting.system, rules)


def last_run_texts(runs: list[DrillRun], score: Score) -> tuple[str, str, int]:
    """Return the note, the figure and its sign for a drill's row in the list."""
    if not runs:
        return tr("Not tried yet"), "", 0
    last, count = runs[-1], trn("{count} run", "{count} runs", len(runs))
    if score is Score.TIME and last.right:
        figure = Cell(_seconds(last.seconds))
    else:
        figure = _result(last, score)
    return f"{when_text(last.time)} · {count}", *figure


def stats_of(runs: list[DrillRun], score: Score, misses: Misses | None) -> list[Stat]:
    """Return the tiles for a drill's runs, and for its missed hands if it keeps any."""
    last, recent = runs[-1], runs[-_RECENT:]
    lately = tr("Last {count} runs", count=_RECENT)
    accuracy = _percent(sum(run.right for run in recent) / sum(run.answered for run in recent))
    accurate = [run for run in runs if run.accuracy >= _ACCURATE]
    fastest = min(accurate, key=lambda run: run.seconds, default=None)
    if score is Score.REPORT:
        passes = [run for run in runs if run.report and run.report.is_passed]
        result, tries = _result(last, score), trn("of {count} try", "of {count} tries", len(runs))
        return [
            Stat(tr("Last run"), result.text, when_text(last.time), result.sign),
            Stat(tr("Passed"), format_number(len(passes)), tries),
            Stat(lately, accuracy, tr("of all decisions right")),
        ]
    if score is Score.TIME:
        note = tr("counted right") if last.right else tr("with a wrong count")
        times = [run.seconds for run in recent if run.right] or [0]
        usual = tr("right, in about {seconds:.1f} s", seconds=statistics.median(times))
        return [
            Stat(tr("Last run"), _seconds(last.seconds), note, last.right - 1),
            Stat(tr("Best time"), _seconds(fastest.seconds), when_text(fastest.time))
            if fastest
            else Stat(tr("Best time"), _NO_FIGURE, tr("needs a right count")),
            Stat(lately, accuracy, usual if any(times) else tr("right")),
        ]
    best = tr("best {figure}", figure=_percent(best_run(runs).accuracy))
    best_time = tr("best {figure}", figure=_seconds(fastest.seconds)) if fastest else ""
    stats = [
        Stat(tr("Last run"), _percent(last.accuracy), _right_of(last.right, last.answered)),
        Stat(tr("Time to answer"), _seconds(last.seconds), best_time),
        Stat(lately, accuracy, best),
    ]
    if misses is not None:
        unit = trn("missed hand", "missed hands", len(misses))
        stats.append(Stat(tr("To come back"), format_number(len(misses)), unit))
    return stats


def part_stat(score: PartScore) -> Stat:
    """Return the tile for one part of a test-out, with its pass mark."""
    note = tr(
        "{score}; {mark:.0%} passes",
        score=_right_of(score.right, score.asked) if score.asked else tr("No hand was played"),
        mark=PASS_MARKS[score.part] / 100,
    )
    figure, sign = _part_cell(score)
    return Stat(str(PART_NAMES[score.part]), figure, note, sign)


def result_cell(report: Report) -> Cell:
    return Cell(tr("Passed"), 1) if report.is_passed else Cell(tr("Not passed"), -1)


def run_headings() -> list[str]:
    """Return the headings for `run_row`. The last four columns are a test-out's."""
    return [tr("When"), tr("Result"), tr("Time"), tr("Shoes"), *map(str, PART_NAMES.values())]


def run_row(run: DrillRun, score: Score) -> list[Cell]:
    """Return a run's row in the table of runs."""
    row = [Cell(when_text(run.time)), _result(run, score), Cell(_seconds(run.seconds))]
    if run.report:
        row += [Cell(format_number(run.report.shoes)), *map(_part_cell, run.report.scores)]
    return row + [Cell("")] * (len(run_headings()) - len(row))


def draw_accuracy(runs: list[DrillRun], score: Score, plot: Plot) -> None:
    """Plot the percentage right in each run, or where a run is one answer, in the latest ten."""
    span = _RECENT if score is Score.TIME else 1
    spans = (runs[max(0, end - span) : end] for end in range(1, len(runs) + 1))
    percents = [round(100 * statistics.mean(run.accuracy for run in each)) for each in spans]
    _draw(runs, [*percents], 100, 0, plot)


def draw_speed(runs: list[DrillRun], score: Score, plot: Plot) -> None:
    """Plot the seconds of each run, leaving out a deck that was counted wrong."""
    runs = [run for run in runs if run.right or score is not Score.TIME]
    seconds = [run.seconds for run in runs]
    _draw(runs, seconds, max([*seconds, 2]), 1, plot)


def _percent(share: float) -> str:
    return format_number(share, ".0%")


def _seconds(seconds: float) -> str:
    return tr("{seconds:.1f} s", seconds=seconds)


def _right_of(right: int, total: int) -> str:
    return tr("{right} of {total} right", right=right, total=total)


def _result(run: DrillRun, score: Score) -> Cell:
    if run.report:
        return result_cell(run.report)
    if score is Score.TIME:
        return Cell(tr("Right")) if run.right else Cell(tr("Wrong"), -1)
    return Cell(_percent(run.accuracy))


def _part_cell(score: PartScore) -> Cell:
    if not score.asked:
        return Cell(_NO_FIGURE)
    # Rounded down, or a score just under its pass mark would look the same as the mark.
    return Cell(_percent(100 * score.right // score.asked / 100), 1 if score.is_passed else -1)


def _draw(runs: list[DrillRun], values: list[float], top: float, colour: int, plot: Plot) -> None:
    """Plot a value for each run, with a date under the first run of a day."""
    numbers, width = range(len(values)), max(len(values) - 1, 4)
    plot.line(numbers, values, colour)
    if len(values) < _MAX_DOTS:
        plot.dots(numbers, values, colour)
    plot.fit_y(0, top)
    plot.fit_x(-0.12 * width, 1.1 * width)  # With room for a date at either end.
    dates = [QDateTime.fromSecsSinceEpoch(run.time).date() for run in runs]
    marks: list[tuple[int, str]] = []
    for date, (first, *_) in groupby(numbers, dates.__getitem__):
        if not marks or first - marks[-1][0] >= width / _MAX_DATE_GAPS:
            marks.append((first, QLocale().toString(date, tr("d MMM"))))
    plot.mark_x(marks)
    plot.setAccessibleDescription(", ".join(format_number(value, "g") for value in values[-10:]))
