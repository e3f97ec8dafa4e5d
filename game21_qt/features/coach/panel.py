"""The coach's dock: asks the solver about the hand on the felt, and speaks when wanted."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget, QWidget

from game21_qt.analysis.advice import Advice
from game21_qt.blackjack.events import Event, EventKind, Position
from game21_qt.blackjack.moves import Move
from game21_qt.engine import GameEngine
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.advice_view import AdviceView
from game21_qt.table.view import TableView

_WAITING = {
    "before": "Advice appears here when it is your move.",
    "after": "Make a move, and the verdict appears here. Hint (T) tells you beforehand.",
    "review": "Keeping quiet. Hint (T) asks about one hand, and Learn › Review grades them all.",
}


class _Question(NamedTuple):
    position: Position
    played: Move | None = None


class Coach(QDockWidget):
    def __init__(
        self, view: TableView, engine: GameEngine, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__("Coach", parent)
        self.setObjectName("coachDock")
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.setAllowedAreas(Qt.DockWidgetArea.RightDockWidgetArea)
        self.panel = AdviceView(settings, self)
        self.setWidget(self.panel)
        self._view, self._engine, self._settings = view, engine, settings
        self._facing: Position | None = None  # The decision that a person has in front of them.
        self._question: _Question | None = None
        view.playback.busy_changed.connect(self.look)
        view.playback.shown.connect(self._follow)
        engine.solver.advised.connect(self._answer)
        settings.changed.connect(self._reconsider)
        for choice in (self.panel.ui.speaks, self.panel.ui.standard):
            choice.activated.connect(view.setFocus)  # Or the next H or S would go to the list.
        self._ask(None)

    def look(self) -> None:
        """Take in the felt, if it is still."""
        if not self._view.playback.busy:
            self._facing = self._view.decision
        if self._facing and not self._view.playback.busy and self._speaks == "before":
            self._ask(_Question(self._facing))

    def hint(self) -> None:
        if position := self._view.decision:
            self._ask(_Question(position))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.change(coach=False)

    @property
    def _speaks(self) -> str:
        practice = self._engine.practice
        return "after" if practice and practice.is_test else self._settings.preferences.coach_speaks

    def _follow(self, event: Event) -> None:
        if event.kind is EventKind.MOVED and self._facing:
            question = _Question(self._facing, event.move)
            self._facing = None
            self._ask(None if self._speaks == "review" else question)
        elif event.kind in (EventKind.SEATED, EventKind.SWEPT):
            self._facing = None
            self._ask(None)

    def _reconsider(self) -> None:
        verdict = self._question if self._question and self._question.played else None
        self._ask(None if self._speaks == "review" else verdict)
        self.look()

    def _ask(self, question: _Question | None) -> None:
        earlier, self._question = (
            self._question,
            question if self._settings.preferences.coach else None,
        )
        if self._question is None:
            self.panel.show_note(_WAITING[self._speaks])
            return
        if earlier is None:  # Otherwise the last answer, which names its hand, stays until then.
            self.panel.show_note("Working it out…")
        counting = self._settings.preferences.index_counting
        self._engine.solver.advise(self._question.position, counting, "coach")

    def _answer(self, advice: Advice) -> None:
        if self._question and self.panel.is_wanted(advice, self._question.position):
            self._view.announce(self.panel.show_advice(advice, self._question.played))
