"""Runs a drill on the felt: asks, times each answer, moves on, and keeps the results."""

import statistics
import time

from PySide6.QtCore import QObject, QTimer, Signal

from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.engine import GameEngine, Practice
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.drills.drill import Drill
from game21_qt.features.drills.progress import DrillProgress, DrillRun
from game21_qt.features.drills.storage import progress_from_text, progress_to_text
from game21_qt.shell.quiz import QuizController
from game21_qt.windows.parts.status import Status
from game21_qt.windows.ui_main_window import Ui_MainWindow

_MIN_KEPT = 5  # A run that is stopped sooner says too little to be plotted.


class DrillRunner(QObject):
    finished = Signal()  # The player is back at their own game, with a result to see.

    dwell = 550  # Milliseconds for which a right answer is shown.

    def __init__(
        self, ui: Ui_MainWindow, status: Status, engine: GameEngine, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._ui, self._status, self._engine = ui, status, engine
        self._playback = ui.tableView.playback
        self.progress = (
            engine.store.load_drills(progress_from_text) if engine.store else None
        ) or DrillProgress()
        self._kind = ""
        self._drill: Drill | None = None
        self._shown: Question | Mark | None = None
        self._asked_at = 0.0
        self._seconds: list[float] = []
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)
        self._asker = QuizController(ui.tableView, self)
        self._asker.answered.connect(self._answer)
        self._asker.went_on.connect(self._go_on)
        self._asker.escaped.connect(engine.end_practice)
        engine.happened.connect(self._follow)
        self._playback.busy_changed.connect(self._follow)

    def start(self, kind: str, drill: Drill, pace: float | None) -> None:
        self._kind, self._drill, self._seconds = kind, drill, []
        self._playback.forced_pace = pace
        self._mute()
        purpose = f"{KINDS[kind].title} drill: nothing here counts toward your own game."
        self._engine.practise(
            Practice(drill.game, purpose, (), is_test=True, way_back="Stop", drill=drill)
        )
        self._ui.tableView.setFocus()

    def _follow(self) -> None:
        drill = self._drill
        if drill is None:
            return
        if self._engine.game is not drill.game:
            self._end()
            return
        due = None if self._playback.busy else drill.question or drill.mark
        if due is None:
            self._mute()
            if not (self._playback.busy or drill.game.in_play):
                self._pause.start(0)
        elif due is not self._shown:
            self._shown = due
            if isinstance(due, Question):
                self._ask(due)
            else:
                self._mark(drill, due)
        number = min(
            drill.length, drill.answered + (self._shown is not drill.mark or not drill.mark)
        )
        self._status.show_drill(f"Question {number} of {drill.length} · {drill.right} right")

    def _mute(self) -> None:
        self._pause.stop()
        if self._shown or not self._asker.is_showing:
            self._shown = None
            self._asker.mute()

    def _ask(self, question: Question) -> None:
        self._pause.stop()
        self._asked_at = time.monotonic()
        if not question.wants_number:
            actions = (getattr(self._ui, f"action{move.title()}") for move in Move)
            keys = (f"{a.shortcut().toString()} {a.iconText()}" for a in actions if a.isEnabled())
            question = question._replace(detail="  ·  ".join(keys))
        self._asker.ask(question)

    def _answer(self, number: int) -> None:
        if drill := self._drill:
            self._engine.run(lambda: drill.answer(number))

    def _mark(self, drill: Drill, mark: Mark) -> None:
        if len(self._seconds) < drill.answered:  # The editor can hide a mark, and bring it back.
            self._seconds.append(time.monotonic() - self._asked_at)
            self._keep(drill)
        self._asker.show_mark(mark)
        if mark.is_right:
            self._pause.start(self.dwell * (3 if mark.exhibit else 1))

    def _keep(self, drill: Drill) -> None:
        """After every answer, so that stopping or quitting loses nothing."""
        if drill.answered >= _MIN_KEPT:
            median = round(statistics.median(self._seconds), 2)
            if drill.answered > _MIN_KEPT:
                self.progress.runs.pop()
            run = DrillRun(self._kind, int(time.time()), drill.answered, drill.right, median)
            self.progress.runs.append(run)
        if self._engine.store:
            self._engine.store.save_drills(progress_to_text(self.progress))
            self._engine.report_storage_warnings()

    def _go_on(self) -> None:
        if self._drill and self._drill.is_over:
            self._engine.end_practice()
        else:
            self._engine.new_hand()

    def _end(self) -> None:
        self._drill = self._shown = self._playback.forced_pace = None
        self._pause.stop()
        self._asker.clear()
        self._status.show_drill("")
        if len(self._seconds) >= _MIN_KEPT and not self._engine.practice:
            self.finished.emit()
