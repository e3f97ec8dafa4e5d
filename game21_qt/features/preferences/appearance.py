"""Keeps the felt's cards, pace and sound in step with the preferences."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QStatusBar

from game21_qt.shell.settings import Preferences, Settings
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.playback import SPEEDS
from game21_qt.table.sounds import Sounds
from game21_qt.table.view import TableView

if TYPE_CHECKING:
    from game21_qt.features.preferences.deck_controller import DeckController


class Appearance(QObject):
    """Applies the preferences to a `TableView`, and plays its scene's sounds."""

    def __init__(
        self, view: TableView, status_bar: QStatusBar, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._view, self._status_bar, self._settings = view, status_bar, settings
        self._deck_controller: DeckController | None = None
        self._sounds = Sounds(self)
        self._deck: object = None
        self._apply(settings.preferences)
        settings.changed.connect(self._apply)
        view.playback.started.connect(self._play_sound)
        view.sounded.connect(self._sounds.play)
        view.playback.busy_changed.connect(self._load_sounds)

    def _apply(self, preferences: Preferences) -> None:
        view = self._view
        view.playback.chosen_pace = SPEEDS[preferences.speed]
        deck = (preferences.cards, preferences.picture, preferences.four_colour)
        if self._deck != deck:
            self._deck = deck
            self._change_cards(preferences)
        self._sounds.enabled = preferences.sound
        QTimer.singleShot(0, self, self._load_sounds)  # At once, it would delay the first deal.

    def _change_cards(self, preferences: Preferences) -> None:
        if self._deck_controller is None and (preferences.cards or preferences.picture):
            from game21_qt.features.preferences.deck_controller import (
                DeckController,  # Kept out of a plain start.
            )

            self._deck_controller = DeckController(
                self._view, self._status_bar, self._settings, self
            )
        if self._deck_controller:
            self._deck_controller.apply()
        else:
            self._view.set_art(DrawnDeck(preferences.four_colour))

    def _play_sound(self, events: list[object]) -> None:
        """Play one sound for events that are shown together: that of the last to have one."""
        if name := next(filter(None, map(self._view.table.sound_for, reversed(events))), None):
            self._sounds.play(name)

    def _load_sounds(self) -> None:
        if self._view.isVisible() and not self._view.playback.busy:
            self._sounds.load()
