"""The Progress page, and the counting of days played at a table."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.pages import PageEntry, Section
from game21_qt.shell.shell import Shell


class ProgressFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        engine.happened.connect(self._note_day)

    def pages(self) -> Iterator[PageEntry]:
        yield PageEntry("progress", Message("Progress"), Section.LEARN, self._create_page)

    def actions(self) -> Iterator[Action]:
        open_page = partial(self.shell.pages.open, "progress")
        yield Action("actionProgress", Message("&Progress"), open_page, ("menuLearn", 1))

    def _create_page(self) -> QWidget:
        from game21_qt.features.progress.page import ProgressPage

        return ProgressPage(self.engine, self.shell)

    def _note_day(self, events: list[Event]) -> None:
        settled = [event.snapshot for event in events if event.kind is EventKind.SETTLED]
        if settled and self.engine.game is self.engine.own_game:
            for spot in settled[0].spots:
                if spot.hands and not (player := settled[0].players[spot.player]).computer:
                    self.shell.learner.progress_of(player.id).note_day()
