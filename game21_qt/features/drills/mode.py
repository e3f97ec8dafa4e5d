"""Runs a drill on the felt: asks, times each answer, moves on, and keeps the results."""

import statistics
import time
from functools import partial

from PySide6.QtCore import QTimer

from game21_qt.blackjack.events import Event, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.engine import GameEngine
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.drills.drill import Drill
from game21_qt.features.drills.progress import DrillRun
from game21_qt.features.drills.storage import DrillRecords
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import key_name
from game21_qt.shell.blackjack_modes import BlackjackMode, action_name
from game21_qt.shell.mode import Banner, Coaching, Status
from game21_qt.shell.quiz import QuizController
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState

_MIN_ANSWERS_KEPT = 5  # A run that is stopped sooner says too little to be plotted.


class DrillMode(BlackjackMode):
    """Plays a drill, with the coach and the count out of sight. It waits while a page is open."""

    pauses_under_page = True
    right_answer_milliseconds = 550  # For which a right answer is shown.

    def __init__(
        self, engine: GameEngine, shell: Shell, kind: str, drill: Drill, records: DrillRecords
    ) -> None:
        super().__init__(engine, drill.game)
        text = tr(
            "{title} drill: nothing here counts toward your own game.", title=KINDS[kind].title
        )
        self.banner = Banner(text, tr("Stop"))
        self.coaching, self.allows_quiz = Coaching.NEVER, False
        self.drill = drill
        self._shell, self._kind, self._records = shell, kind, records
        self._progress = shell.learner.progress
        self._shown: Question | Mark | None = None
        self._asked_at = 0.0
        self._covered_at: float | None = None
        self._answer_seconds: list[float] = []
        self._next_timer = QTimer(self, singleShot=True)
        self._next_timer.timeout.connect(self._go_on)
        self._quiz = QuizController(shell.view, self)
        self._quiz.answered.connect(self._answer)
        self._quiz.went_on.connect(self._go_on)
        self._quiz.escaped.connect(shell.leave_mode)

    def activate(self) -> None:
        self._quiz.hide_notices()
        self._shell.presenter.changed.connect(self._follow_state)
        super().activate()

    def deactivate(self) -> None:
        super().deactivate()
        self._shell.presenter.changed.disconnect(self._follow_state)
        self._next_timer.stop()
        self._quiz.clear()

    def opening(self) -> list[Event]:
        return self.drill.deal()

    def deal(self) -> None:
        self.engine.run(self.drill.deal)

    def play(self, move: Move) -> None:
        self.engine.run(partial(self.drill.play, move))

    def deal_refusal(self) -> Message | None:
        return self.drill.deal_refusal()

    def change_refusal(self) -> Message:
        return Message("stop the drill first")

    def status(self, snapshot: Snapshot | None) -> Status:
        drill = self.drill
        number = min(drill.length, drill.answered + (drill.mark is None))
        return Status(
            tr(
                "Question {number} of {total} · {right} right",
                number=number,
                total=drill.length,
                right=drill.right,
            )
        )

    def show_events(self, events: list[Event]) -> None:
        self.drill.see(events)
        super().show_events(events)
        self._follow_state(self._shell.presenter.state)  # An answer may change no card.

    def _follow_state(self, state: TableState) -> None:
        if not state.is_on_view:
            self._pause()
            return
        self._resume()
        drill = self.drill
        due = None if state.is_busy else drill.question or drill.mark
        if due is None:
            self._next_timer.stop()
            if self._shown:
                self._shown = None
                self._quiz.hide_notices()
            if not (state.is_busy or drill.game.in_play):
                self._next_timer.start(0)
        elif due is not self._shown:
            self._shown = due
            if isinstance(due, Question):
                self._ask(due)
            else:
                self._show_mark(due)

    def _pause(self) -> None:
        self._next_timer.stop()  # No card may go by unseen.
        self._covered_at = self._covered_at or time.monotonic()

    def _resume(self) -> None:
        """Go on after a pause, which does not count toward the time taken to answer."""
        if self._covered_at is not None:
            self._asked_at += time.monotonic() - self._covered_at
            self._covered_at = None
            if isinstance(self._shown, Mark):
                self._go_on_soon_if_right(self._shown)

    def _ask(self, question: Question) -> None:
        self._next_timer.stop()
        self._asked_at = time.monotonic()
        if not question.wants_number:
            actions = (self._shell.actions[action_name(move)] for move in Move)
            keys = (f"{key_name(each)} {each.iconText()}" for each in actions if each.isEnabled())
            question = question._replace(detail="  ·  ".join(keys))
        self._quiz.ask(question)

    def _answer(self, number: int) -> None:
        self.engine.run(partial(self.drill.answer, number))

    def _show_mark(self, mark: Mark) -> None:
        self._answer_seconds.append(time.monotonic() - self._asked_at)
        self._save_progress()
        self._quiz.show_mark(mark)
        self._go_on_soon_if_right(mark)

    def _go_on_soon_if_right(self, mark: Mark) -> None:
        if mark.is_right:
            self._next_timer.start(self.right_answer_milliseconds * (3 if mark.exhibit else 1))

    def _save_progress(self) -> None:
        """Save after every answer, so that stopping or quitting loses nothing."""
        drill, runs = self.drill, self._records.of(self._progress.player).runs
        if drill.answered >= _MIN_ANSWERS_KEPT:
            if drill.answered > _MIN_ANSWERS_KEPT:
                runs.pop()
            median = round(statistics.median(self._answer_seconds), 2)
            runs.append(DrillRun(self._kind, int(time.time()), drill.answered, drill.right, median))
        self._records.save()
        self._progress.note_decisions(*filter(None, [drill.decision]))
        self.engine.follow_store()

    def _go_on(self) -> None:
        if self.drill.is_over:
            self._shell.leave_mode()
        else:
            self.deal()
