"""The texts, tiles and plots that sum up past runs on the Drills page."""

from game21_qt.blackjack.counting import CountSystem
from game21_qt.blackjack.tables import TableRules
from game21_qt.features.drills.progress import DrillRun, Misses
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.card_rows import when_text
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import Stat

_MAX_DOTS = 60


def place_text(table: TableRules, own_table: TableRules, system: CountSystem | None) -> str:
    """Return where a drill is played, and why that is not the player's own table."""
    if system is None:
        return tr("At {table}.", table=table.title)
    sentences = [tr("At {table}, counting {system}.", table=table.title, system=system.title)]
    if table != own_table:
        sentences.append(
            tr(
                "{table} shuffles after every round, so there is nothing to count.",
                table=own_table.title,
            )
        )
    return " ".join(sentences)


def last_run_texts(runs: list[DrillRun]) -> tuple[str, str]:
    """Return the note and the figure for a drill's row in the list."""
    if not runs:
        return tr("Not tried yet"), ""
    count = trn("{count} run", "{count} runs", len(runs))
    return f"{when_text(runs[-1].time)} · {count}", _score(runs[-1])


def stats_of(runs: list[DrillRun], misses: Misses | None) -> list[Stat]:
    """Return the tiles for a drill's runs, and for its missed hands if it keeps any."""
    last, best = runs[-1], max(runs, key=lambda run: (_percent(run), run.answered, -run.seconds))
    stats = [
        Stat(tr("Last run"), _score(last), _right_answers(last)),
        Stat(tr("Speed"), tr("{seconds:.1f} s", seconds=last.seconds), tr("an answer")),
        Stat(tr("Best run"), _score(best), _right_answers(best)),
    ]
    if misses is not None:
        unit = trn("missed hand", "missed hands", len(misses))
        stats.append(Stat(tr("To come back"), format_number(len(misses)), unit))
    return stats


def draw_accuracy(runs: list[DrillRun], plot: Plot) -> None:
    """Plot the percentage of right answers in each run."""
    _draw([_percent(run) for run in runs], 100, 0, plot)


def draw_speed(runs: list[DrillRun], plot: Plot) -> None:
    """Plot the seconds for an answer in each run."""
    seconds = [run.seconds for run in runs]
    _draw(seconds, max(*seconds, 2), 1, plot)


def _percent(run: DrillRun) -> int:
    return round(100 * run.right / run.answered)


def _score(run: DrillRun) -> str:
    return format_number(_percent(run) / 100, ".0%")


def _right_answers(run: DrillRun) -> str:
    return tr("{right} of {total} right", right=run.right, total=run.answered)


def _draw(values: list[float], top: float, colour: int, plot: Plot) -> None:
    numbers = range(1, len(values) + 1)
    plot.line(numbers, values, colour)
    if len(values) < _MAX_DOTS:
        plot.dots(numbers, values, colour)
    plot.fit_axis("left", 0, top)
    plot.fit_axis("bottom", 0.7, max(len(values), 5), most=8)
    plot.setAccessibleDescription(", ".join(format_number(value, "g") for value in values[-10:]))
