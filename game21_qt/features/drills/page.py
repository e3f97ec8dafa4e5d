"""The Drills window: choose one, and see how it has gone."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from game21_qt.blackjack.commentary import plural
from game21_qt.blackjack.tables import TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.drills.drill import Drill
from game21_qt.features.drills.maker import DrillMaker
from game21_qt.features.drills.mode import DrillRunner
from game21_qt.features.drills.progress import DrillRun, Misses
from game21_qt.features.drills.ui_page import Ui_DrillsWindow
from game21_qt.shell.settings import DRILL_PACES, Settings
from game21_qt.shell.widgets.card_rows import when_text
from game21_qt.shell.widgets.dialogs import show_window
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import Stat
from game21_qt.shell.widgets.titled_rows import TitledRows


class DrillsWindow(QDialog):
    def __init__(
        self, runner: DrillRunner, engine: GameEngine, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._runner, self._engine, self._settings, self._table_window = (
            runner,
            engine,
            settings,
            parent,
        )
        self.ui = ui = Ui_DrillsWindow()
        ui.setupUi(self)
        self._maker = DrillMaker(engine, self)
        ui.drills.addItems([str(kind.title) for kind in KINDS.values()])
        ui.drills.setItemDelegate(TitledRows(self._lines, ui.drills))
        ui.drills.setFixedWidth(15 * self.fontMetrics().height())
        ui.drills.setCurrentRow(0)
        ui.accuracyPlot.set_title("Right answers, in percent, run by run")
        ui.speedPlot.set_title("Seconds to answer, run by run")
        settings.bind(ui.pace, "drill_pace", {pace: pace.title() for pace in DRILL_PACES})

        ui.drills.currentRowChanged.connect(self._choose)
        ui.drills.itemDoubleClicked.connect(ui.startButton.click)
        ui.startButton.clicked.connect(self._prepare)
        self._maker.made.connect(self._start)
        self._maker.failed.connect(self._show_failure)
        runner.finished.connect(partial(show_window, self))
        settings.changed.connect(self._refresh)
        engine.happened.connect(self._refresh)

    def start(self, kind: str) -> None:
        show_window(self)
        self.ui.drills.setCurrentRow(list(KINDS).index(kind))
        self.ui.startButton.click()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._choose()
        self.ui.drills.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._maker.cancel()
        super().hideEvent(event)

    @property
    def _kind(self) -> str:
        return list(KINDS)[self.ui.drills.currentRow()]

    @property
    def _table(self) -> TableRules:
        return KINDS[self._kind].table_for(self._engine.own_game.table)

    def _runs(self, kind: str) -> list[DrillRun]:
        return [run for run in self._runner.progress.runs if run.drill == kind]

    def _lines(self, row: int) -> tuple[str, str, str, float]:
        key, kind = list(KINDS.items())[row]
        if runs := self._runs(key):
            note = f"{when_text(runs[-1].time)} · {plural(len(runs), 'run')}"
            return str(kind.title), note, f"{_percent(runs[-1])}%", 0
        return str(kind.title), "Not tried yet", "", 0

    def _choose(self) -> None:
        self._maker.cancel()
        self.ui.progress.hide()
        self._refresh()
        self._show_runs(self._runs(self._kind))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        ui, kind, counting = self.ui, KINDS[self._kind], self._settings.preferences.counting
        ui.title.setText(str(kind.title))
        ui.description.setText(str(kind.description))
        where, own = f"At {self._table.title}", self._engine.own_game.table
        if kind.is_counted:
            where += f", counting {counting.system.title}"
        if self._table != own:
            where += f". {own.title} shuffles after every round, so there is nothing to count"
        ui.where.setText(f"{where}.")
        for widget in (ui.pace, ui.paceLabel):
            widget.setVisible(KINDS[self._kind].has_pace)
        refusal = kind.refusal(counting)
        ui.problem.show_problem(str(refusal) if refusal else None)
        ui.startButton.setEnabled(refusal is None and ui.progress.isHidden())

    def _show_runs(self, runs: list[DrillRun]) -> None:
        ui = self.ui
        ui.pages.setCurrentWidget(ui.resultsPage if runs else ui.emptyPage)
        if not runs:
            return
        last, best = (
            runs[-1],
            max(runs, key=lambda run: (_percent(run), run.answered, -run.seconds)),
        )
        stats = [
            Stat("Last run", f"{_percent(last)}%", f"{last.right} of {last.answered} right"),
            Stat("Speed", f"{last.seconds:.1f} s", "an answer"),
            Stat("Best run", f"{_percent(best)}%", f"{best.right} of {best.answered} right"),
        ]
        if KINDS[self._kind].has_misses:
            missed = len(self._runner.progress.misses.get(self._kind, ()))
            stats.append(Stat("To come back", str(missed), "missed hands"))
        ui.tiles.show_stats(stats)
        ui.accuracyPlot.draw(partial(_draw, [_percent(run) for run in runs], 100, 0))
        seconds = [run.seconds for run in runs]
        ui.speedPlot.draw(partial(_draw, seconds, max(*seconds, 2), 1))

    def _prepare(self) -> None:
        self.ui.progress.show()
        self._refresh()
        misses = self._runner.progress.misses.setdefault(self._kind, Misses())
        self._maker.make(self._kind, self._table, self._settings.preferences.counting, misses)

    def _start(self, drill: Drill) -> None:
        self.hide()
        self._table_window.activateWindow()
        pace = DRILL_PACES[self._settings.preferences.drill_pace]
        self._runner.start(self._kind, drill, pace if KINDS[self._kind].has_pace else None)

    def _show_failure(self, reason: str) -> None:
        self._choose()
        self.ui.problem.show_problem(f"the drill could not start: {reason}")


def _percent(run: DrillRun) -> int:
    return round(100 * run.right / run.answered)


def _draw(values: list[float], top: float, colour: int, plot: Plot) -> None:
    numbers = range(1, len(values) + 1)
    plot.line(numbers, values, colour)
    if len(values) < 60:
        plot.item.plot(
            numbers,
            values,
            pen=None,
            symbol="o",
            symbolSize=7,
            symbolPen=None,
            symbolBrush=plot.colour(colour),
            antialias=True,
        )
    plot.fit_axis("left", 0, top)
    plot.fit_axis("bottom", 0.7, max(len(values), 5), most=8)
    plot.setAccessibleDescription(", ".join(f"{value:g}" for value in values[-10:]))
