"""The base of the modes in which the fox leads the player through set hands."""

from typing import NamedTuple

from game21_qt.blackjack.events import Event
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message
from game21_qt.shell.blackjack_modes import BlackjackMode
from game21_qt.shell.mascot.face import Expression
from game21_qt.shell.mascot.layout import Speech
from game21_qt.shell.mascot.widget import Remark
from game21_qt.shell.mode import Coaching
from game21_qt.shell.quiz import QuizController
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.table.notice_item import Notice

GO_ON, LEAVE = "next", "leave"  # Commands for a notice's buttons. The first calls `deal`.


class Cue(NamedTuple):
    """What the plaque shows and the fox says, once the cards have landed."""

    plaque: Question | Mark | Notice
    expression: Expression = Expression.THINKING
    speech: Speech | None = None


class GuidedMode(BlackjackMode):
    """Plays a game of its own, with the coach and the chart away. `deal` goes on to what is next.

    What is earned goes to `progress`, which is that of the learner who began it.
    """

    announces_bankroll = False

    def __init__(self, engine: GameEngine, shell: Shell, game: Game21) -> None:
        super().__init__(engine, game)
        self.coaching, self.allows_quiz, self.allows_chart = Coaching.NEVER, False, False
        self.shell, self.progress = shell, shell.learner.progress
        self._shown: Cue | None = None
        self._quiz = QuizController(shell.view, self)
        self._quiz.answered.connect(self.answer)
        self._quiz.went_on.connect(self.deal)
        self._quiz.commanded.connect(self.run_command)
        self._quiz.escaped.connect(shell.go_back)

    def cue(self) -> Cue:
        """Return what to show for the game as it stands."""
        raise NotImplementedError

    def answer(self, number: int) -> None:
        """Take the answer to a question that wants a number."""

    def run_command(self, command: str) -> None:
        """Take the command of a notice's button."""
        if command == GO_ON:
            self.deal()
        elif command == LEAVE:
            self.shell.leave_mode()

    def activate(self) -> None:
        self._quiz.hide_notices()
        self.shell.mascot.narrate(Remark(Expression.THINKING))
        self.shell.presenter.changed.connect(self._follow_state)
        super().activate()

    def deactivate(self) -> None:
        super().deactivate()
        self.shell.presenter.changed.disconnect(self._follow_state)
        self.shell.mascot.narrate(None)
        self._quiz.clear()

    def change_refusal(self) -> Message:
        return Message("go back to your own game first")

    def key_help(self) -> list[tuple[str, str]]:
        return super().key_help()[:1]  # There is no bet to type.

    def show_events(self, events: list[Event]) -> None:
        super().show_events(events)
        self.refresh()

    def refresh(self) -> None:
        """Show the cue again, after something has changed that moved no card."""
        self._follow_state(self.shell.presenter.state)
        self.changed.emit()

    def _follow_state(self, state: TableState) -> None:
        if state.mode is not self:
            return
        cue = None if state.is_busy or not state.snapshot else self.cue()
        old, self._shown = self._shown, cue
        if cue == old:
            return
        if cue is None:
            self._quiz.hide_notices()
            self.shell.mascot.narrate(Remark(Expression.THINKING))
            return
        self.shell.mascot.narrate(Remark(cue.expression, cue.speech))
        match cue.plaque:
            case Question():
                self._quiz.ask(cue.plaque)
            case Mark():
                self._quiz.show_mark(cue.plaque)
            case Notice():
                self._quiz.show_notice(cue.plaque)
