"""Counting in ordinary play: shows the count in the status bar, or asks for it now and then."""

import random

from PySide6.QtCore import QObject

from game21_qt.blackjack.commentary import result_text
from game21_qt.blackjack.count_keeper import RunningCount
from game21_qt.blackjack.counting import decks_text
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.engine import GameEngine
from game21_qt.i18n.numbers import signed
from game21_qt.shell.quiz import QuizController
from game21_qt.shell.settings import Settings
from game21_qt.table.view import TableView
from game21_qt.windows.parts.status import Status


class CountTracker(QObject):
    rounds_between_quizzes = (3, 6)

    def __init__(
        self,
        view: TableView,
        status: Status,
        engine: GameEngine,
        settings: Settings,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._view, self._status, self._engine, self._settings = view, status, engine, settings
        self._keeper = self._new_keeper()
        self._rounds_to_quiz = random.randint(*self.rounds_between_quizzes)
        self._asker = QuizController(view, self)
        self._asker.answered.connect(self._mark)
        self._asker.went_on.connect(self._asker.clear)
        self._asker.escaped.connect(self._asker.clear)
        engine.happened.connect(self._drop_quiz)
        view.playback.shown.connect(self._see)
        view.playback.busy_changed.connect(self._quiz)
        settings.changed.connect(self._follow_settings)
        self._mode = settings.preferences.count_shown
        self._show_count()

    def _new_keeper(self) -> RunningCount:
        snapshot = getattr(self._view.table, "snapshot", None) or self._engine.game.snapshot()
        return RunningCount(self._settings.preferences.counting, snapshot)

    def _follow_settings(self) -> None:
        preferences = self._settings.preferences
        if (self._keeper.counting, self._mode) != (preferences.counting, preferences.count_shown):
            self._keeper, self._mode = self._new_keeper(), preferences.count_shown
            self._asker.clear()
            self._show_count()

    def _see(self, event: Event) -> None:
        self._keeper.see(event)
        if event.kind is EventKind.SETTLED and self._mode == "quiz" and not self._is_staged:
            self._rounds_to_quiz -= 1
        self._show_count()

    @property
    def _is_staged(self) -> bool:
        """A drill, a replay or a set deal is no time for a quiz."""
        practice = self._engine.practice
        return practice is not None and practice.opening is not None

    def _show_count(self) -> None:
        keeper, system = self._keeper, self._keeper.counting.system
        parts = []
        if self._mode == "quiz":
            parts = [f"{system.title}, last known {signed(keeper.last_known)}"]
        elif self._mode == "yes":
            parts = [f"{system.title} {signed(keeper.running)}"]
            if system.is_balanced:
                left = decks_text(round(keeper.counting.decks_left(keeper.cards_unseen), 1))
                parts += [f"{left} left", f"True count {signed(keeper.true_count)}"]
        self._status.show_count(" · ".join(parts))

    def _quiz(self, is_busy: bool) -> None:
        snapshot = getattr(self._view.table, "snapshot", None)
        is_due = self._mode == "quiz" and self._rounds_to_quiz <= 0 and not self._is_staged
        if is_due and not is_busy and snapshot and snapshot.is_settled:
            self._rounds_to_quiz = random.randint(*self.rounds_between_quizzes)
            self._asker.ask(self._keeper.question._replace(detail=result_text(snapshot)))

    def _mark(self, answer: int) -> None:
        self._asker.show_mark(self._keeper.mark(answer))
        self._show_count()

    def _drop_quiz(self, events: list[Event]) -> None:
        if any(event.kind is not EventKind.CHANGED for event in events):
            self._asker.clear()
