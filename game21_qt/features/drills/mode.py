"""Runs a drill on the felt: asks, times each answer, moves on, and keeps the results."""

from functools import partial

from PySide6.QtCore import QTimer

from game21_qt.blackjack.events import Event, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.questions import Flash, Mark, Question
from game21_qt.engine import GameEngine
from game21_qt.features.drills.drill import Drill
from game21_qt.features.drills.recorder import Recorder
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import key_name
from game21_qt.shell.blackjack_modes import BlackjackMode, action_name
from game21_qt.shell.mode import Banner, Coaching, Status
from game21_qt.shell.quiz import QuizController
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.table.notice_item import SEPARATOR

_MIN_ANSWERS_KEPT = 5  # A run that is stopped sooner says too little to be plotted.


class DrillMode(BlackjackMode):
    """Plays a drill, with the coach and the count out of sight. It waits while a page is open."""

    pauses_under_page = True
    right_answer_milliseconds = 550  # For which a right answer is shown.

    announces_bankroll = False

    def __init__(self, engine: GameEngine, shell: Shell, drill: Drill, recorder: Recorder) -> None:
        super().__init__(engine, drill.game)
        text = tr("{title}: nothing here counts toward your own game.", title=recorder.title)
        self.banner = Banner(text, tr("Stop"))
        self.coaching, self.allows_quiz = Coaching.NEVER, False
        self.drill = drill
        self._shell, self._recorder = shell, recorder
        self._shown: Flash | Question | Mark | None = None
        self._is_paused = False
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
        return Status(self.drill.progress_text())

    def show_events(self, events: list[Event]) -> None:
        self.drill.see(events)
        super().show_events(events)
        self._follow_state(self._shell.presenter.state)  # An answer may change no card.

    def _follow_state(self, state: TableState) -> None:
        drill = self.drill
        is_waiting = state.is_on_view and not state.is_busy
        self._recorder.stopwatch.set_running(is_waiting and drill.is_timed)
        was_paused, self._is_paused = self._is_paused, not state.is_on_view
        due = None if state.is_busy else drill.flash or drill.question or drill.mark
        if self._is_paused:
            self._next_timer.stop()  # No card may go by unseen.
        elif due is None:
            self._next_timer.stop()
            if self._shown:
                self._shown = None
                self._quiz.hide_notices()
            if not (state.is_busy or drill.game.in_play):
                self._next_timer.start(0)
        elif due is not self._shown:
            self._shown = due
            self._next_timer.stop()
            match due:
                case Flash():
                    self._quiz.show_flash(due)
                case Question():
                    self._ask(due)
                case Mark():
                    self._show_mark(due)
        elif was_paused and isinstance(due, Mark):
            self._go_on_soon_if_right(due)

    def _ask(self, question: Question) -> None:
        if not question.wants_number:
            actions = (self._shell.actions[action_name(move)] for move in Move)
            keys = (f"{key_name(each)} {each.iconText()}" for each in actions if each.isEnabled())
            question = question._replace(detail=SEPARATOR.join(keys))
        self._quiz.ask(question)

    def _answer(self, number: float) -> None:
        self.engine.run(partial(self.drill.answer, number))

    def _show_mark(self, mark: Mark) -> None:
        seconds = self._recorder.stopwatch.lap()
        self._save_progress()
        self._quiz.show_mark(self.drill.with_time(mark, seconds))
        self._go_on_soon_if_right(mark)

    def _go_on_soon_if_right(self, mark: Mark) -> None:
        if mark.is_right and self.drill.moves_on_if_right:
            self._next_timer.start(self.right_answer_milliseconds * (3 if mark.exhibit else 1))

    def _save_progress(self) -> None:
        """Save after every answer, so that stopping or quitting loses nothing."""
        drill = self.drill
        if drill.is_over or drill.answered >= _MIN_ANSWERS_KEPT:
            self._recorder.set_score(drill.answered, drill.right)
        self._recorder.save(drill.decision)
        self.engine.follow_store()

    def _go_on(self) -> None:
        if self.drill.is_over:
            self._shell.leave_mode()
        else:
            self.deal()
