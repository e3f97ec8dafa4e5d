"""The coach's panel: asks the solver about the hand on the felt, and speaks when it is wanted."""

from typing import NamedTuple

from game21_qt.analysis.advice import Advice
from game21_qt.blackjack.events import Event, EventKind, Position
from game21_qt.blackjack.moves import Move
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.mode import Coaching
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.shell.widgets.advice_view import AdviceView

_TOPIC = "coach"

# By the preference `coach_speaks`.
_IDLE_NOTES = {
    "before": Message("Advice appears here when it is your move."),
    "after": Message("Make a move, and the verdict appears here. Hint (T) tells you beforehand."),
    "review": Message("Keeping quiet. Hint (T) asks about one hand, and Review grades them all."),
}


class _Question(NamedTuple):
    position: Position
    played: Move | None = None


class CoachPanel(AdviceView):
    """Shows advice on the decision on the felt, or a verdict on the last move."""

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(shell.settings, shell.window)
        self._engine, self._view, self._presenter = engine, shell.view, shell.presenter
        self._decision: Position | None = None  # The last that a person was facing.
        self._question: _Question | None = None
        self._presenter.changed.connect(self._follow_state)
        self._presenter.event_shown.connect(self._follow_event)
        engine.solver.advised.connect(self._show_answer)
        engine.solver.failed.connect(self._show_failure)
        shell.settings.changed.connect(self._follow_settings)
        for choice in (self.ui.speaks, self.ui.standard):
            choice.activated.connect(self._view.setFocus)  # Or H and S would go to the list.
        self._follow_settings()

    def hint(self) -> None:
        """Advise on the decision on the felt, whatever the preference."""
        if position := self._presenter.state.decision:
            self._ask(_Question(position))

    @property
    def _speaks(self) -> str:
        is_test = self._presenter.state.mode.coaching is Coaching.AFTER_MOVE
        return "after" if is_test else self._settings.preferences.coach_speaks

    def _follow_state(self, state: TableState) -> None:
        if not state.is_busy:
            self._decision = state.decision
        if state.decision and self._speaks == "before":
            self._ask(_Question(state.decision))

    def _follow_event(self, event: object) -> None:
        if not isinstance(event, Event):  # It belongs to another game.
            return
        if event.kind is EventKind.MOVED and self._decision:
            question, self._decision = _Question(self._decision, event.move), None
            self._ask(None if self._speaks == "review" else question)
        elif event.kind in (EventKind.SEATED, EventKind.SWEPT):
            self._decision = None
            self._ask(None)

    def _follow_settings(self) -> None:
        verdict = self._question if self._question and self._question.played else None
        self._ask(None if self._speaks == "review" else verdict)
        self._follow_state(self._presenter.state)

    def _ask(self, question: _Question | None) -> None:
        preferences, coaching = self._settings.preferences, self._presenter.state.mode.coaching
        earlier = self._question
        self._question = question if preferences.coach and coaching is not Coaching.NEVER else None
        if self._question is None:
            self.show_note(str(_IDLE_NOTES[self._speaks]))
            return
        if earlier is None:  # Otherwise the last answer, which names its hand, stays until then.
            self.show_note(tr("Working it out…"))
        self._engine.solver.advise(self._question.position, preferences.index_counting, _TOPIC)

    def _show_answer(self, advice: Advice) -> None:
        if self._question and self.is_wanted(advice, self._question.position):
            self._view.announce(self.show_advice(advice, self._question.played))

    def _show_failure(self, topic: str, reason: str) -> None:
        if topic == _TOPIC and self._question:
            self.show_note(reason)
