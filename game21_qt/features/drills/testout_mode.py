"""Runs a test-out on the felt, with the table's own controls and no help."""

from collections.abc import Callable
from functools import partial

from game21_qt.blackjack.events import Event, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.engine import GameEngine
from game21_qt.features.drills.recorder import Recorder
from game21_qt.features.drills.testout import TestOut
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import signed
from game21_qt.shell.blackjack_modes import PracticeMode
from game21_qt.shell.mode import Banner, Coaching, Status
from game21_qt.shell.quiz import QuizController
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.shell.widgets.message_boxes import ask


class TestOutMode(PracticeMode):
    """Marks nothing until the last count is given, and then records the report and leaves."""

    pauses_under_page = True

    def __init__(self, engine: GameEngine, shell: Shell, test: TestOut, recorder: Recorder) -> None:
        super().__init__(engine, test.game)
        text = tr(
            "Test-out, for practice chips. The count starts at {count}. Clear your bet to sit out.",
            count=signed(test.start_count),
        )
        self.banner = Banner(text, tr("Leave"))
        self.coaching, self.allows_quiz, self.allows_chart = Coaching.NEVER, False, False
        self.hides_totals = True
        self.test = test
        self._shell, self._recorder = shell, recorder
        self._is_given_up = False
        self._quiz = QuizController(shell.view, self)
        self._quiz.answered.connect(self._answer)
        self._quiz.escaped.connect(shell.leave_mode)

    def activate(self) -> None:
        self._shell.presenter.changed.connect(self._follow_state)
        super().activate()

    def deactivate(self) -> None:
        super().deactivate()
        self._shell.presenter.changed.disconnect(self._follow_state)
        self._quiz.clear()

    @property
    def must_confirm_leave(self) -> bool:
        return bool(self.test.answers) and not (self.test.report or self._is_given_up)

    def confirm_leave(self, then: Callable[[], object]) -> None:
        def give_up() -> None:
            self._is_given_up = True
            then()

        if self.must_confirm_leave:
            detail = tr("It ends now, with no report, and nothing is recorded.")
            ask(self._shell.window, tr("Leave the test-out?"), detail, {tr("Leave"): give_up})
        else:
            then()

    def deal(self) -> None:
        self.engine.run(partial(self._timed, self.test.deal))

    def play(self, move: Move) -> None:
        self.engine.run(partial(self._timed, partial(self.test.play, move)))

    def deal_refusal(self) -> Message | None:
        return self.test.refusal() or super().deal_refusal()

    def change_refusal(self) -> Message | None:
        return self.test.refusal()

    def title(self) -> str:
        return tr("Test-out at {table}", table=self.game.table.shown_title)

    def status(self, snapshot: Snapshot | None) -> Status:
        place = tr("Shoe {number} of {total}", number=self.test.shoe, total=self.test.shoes)
        return Status(place, super().status(snapshot).prompt)

    def show_events(self, events: list[Event]) -> None:
        self.test.see(events)
        super().show_events(events)
        self._follow_state(self._shell.presenter.state)

    def _timed(self, command: Callable[[], list[Event]]) -> list[Event]:
        events = command()
        self._recorder.stopwatch.lap()
        return events

    def _follow_state(self, state: TableState) -> None:
        is_waiting = state.is_on_view and not state.is_busy
        self._recorder.stopwatch.set_running(is_waiting and not self.game.computer_to_play)
        if is_waiting and self.test.question and not self._quiz.is_showing:
            self._quiz.ask(self.test.question)

    def _answer(self, count: float) -> None:
        self._quiz.clear()
        self.engine.run(partial(self._timed, partial(self.test.answer, count)))
        if report := self.test.report:
            answered = len(self.test.answers)
            self._recorder.set_score(answered, answered - report.errors, report)
            self._recorder.save()
            self.engine.follow_store()
            self._shell.leave_mode()
