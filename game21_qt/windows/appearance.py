"""Keeps the felt's look, pace and sound in step with the preferences."""

from PySide6.QtCore import QObject

from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.playback import SPEEDS
from game21_qt.table.sounds import Sounds
from game21_qt.table.view import TableView
from game21_qt.windows.preferences import Preferences, Settings


class Appearance(QObject):
    def __init__(self, view: TableView, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._sounds = Sounds(self)
        self._deck: object = None
        self._apply(settings.preferences)
        settings.changed.connect(self._apply)
        view.playback.started.connect(self._sounds.play)
        view.playback.busy_changed.connect(self._load_sounds)

    def _apply(self, preferences: Preferences) -> None:
        view = self._view
        view.playback.pace = SPEEDS[preferences.speed]
        view.tap_to_play = preferences.tap_to_play
        view.table.set_felt(preferences.felt)
        if self._deck != preferences.four_colour:
            self._deck = preferences.four_colour
            view.table.set_art(DrawnDeck(preferences.four_colour))
        self._sounds.enabled = preferences.sound
        self._load_sounds()

    def _load_sounds(self) -> None:
        if self._view.isVisible() and not self._view.playback.busy:
            self._sounds.load()
