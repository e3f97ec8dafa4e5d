"""Decides which decision the coach speaks about, and asks the solver about it."""

from PySide6.QtCore import QObject, Signal

from game21_qt.analysis.advice import Advice
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.engine import GameEngine
from game21_qt.features.coach.question import Question, question_at
from game21_qt.shell.mode import Coaching
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState

_TOPIC = "coach"


class Coach(QObject):
    """Holds the present `question`, with its `advice` or `failure` once the solver has answered.

    It follows only what has landed on the felt, so it knows no card before the player does.
    """

    changed = Signal()

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(shell)
        self.question: Question | None = None
        self.advice: Advice | None = None
        self.failure = ""
        self._solver, self._settings = engine.solver, shell.settings
        self._presenter, self._mode = shell.presenter, shell.modes.top
        self._faced: Question | None = None  # The last decision that a person was facing.
        self._preferences, self._strategies = self._settings.preferences, shell.strategies
        self._strategy = self._strategies.graded
        self._presenter.changed.connect(self._follow_state)
        self._presenter.event_shown.connect(self._follow_event)
        self._solver.advised.connect(self._take_advice)
        self._solver.failed.connect(self._take_failure)
        self._settings.changed.connect(self._follow_settings)
        self._strategies.changed.connect(self._follow_settings)
        self._follow_state(self._presenter.state)

    @property
    def speaks(self) -> str:
        """When he speaks unasked: a value of the preference `coach_speaks`, or "never"."""
        coaching, preferences = self._presenter.state.blackjack_coaching, self._settings.preferences
        if coaching is Coaching.AFTER_MOVE:
            return "after"
        is_on = coaching is Coaching.AS_PREFERRED and preferences.coach
        return preferences.coach_speaks if is_on else "never"

    def hint(self) -> None:
        """Advise on the decision on the felt, whatever the preferences."""
        if self._presenter.state.decision:
            self._ask(self._faced, retry=True)

    def _follow_state(self, state: TableState) -> None:
        if state.mode is not self._mode:
            self._mode, self._faced = state.mode, None
            self._ask(None)
        if not state.is_busy:
            self._faced = question_at(state.snapshot) if state.decision else None
        if state.decision and self.speaks == "before":
            self._ask(self._faced)

    def _follow_event(self, event: object) -> None:
        if not isinstance(event, Event):  # It belongs to another game.
            return
        if event.kind is EventKind.MOVED and self._faced:
            question, self._faced = self._faced._replace(played=event.move), None
            self._ask(question if self.speaks in ("before", "after") else None)
        elif event.kind in (EventKind.SEATED, EventKind.SWEPT):
            self._faced = None
            self._ask(None)
            self._follow_state(self._presenter.state)

    def _follow_settings(self) -> None:
        old, new = self._preferences, self._settings.preferences
        self._preferences, question = new, self.question
        if (old.coach, old.coach_speaks) != (new.coach, new.coach_speaks):
            is_kept = question and question.played and self.speaks in ("before", "after")
            question = question if is_kept else None
        if self.speaks == "before" and self._presenter.state.decision:
            question = self._faced
        if self._strategy != self._strategies.graded:
            self._strategy = self._strategies.graded
            self.question = None  # It has to be asked again.
        self._ask(question)

    def _ask(self, question: Question | None, *, retry: bool = False) -> None:
        if question == self.question and not (retry and self.failure):
            return
        self.question, self.failure = question, ""
        if not (self.advice and self._answers(self.advice)):
            self.advice = None
            if question:
                self._solver.advise(question.position, self._strategy, _TOPIC)
        self.changed.emit()

    def _answers(self, advice: Advice) -> bool:
        """Return whether `advice` is for the present question and strategy. A late one is not."""
        position = self.question and self.question.position
        return (advice.position, advice.strategy) == (position, self._strategy)

    def _take_advice(self, advice: Advice) -> None:
        if self.advice is None and self._answers(advice):
            self.advice, self.failure = advice, ""
            self.changed.emit()

    def _take_failure(self, topic: str, reason: str) -> None:
        if topic == _TOPIC and self.question and self.advice is None:
            self.failure = reason
            self.changed.emit()
