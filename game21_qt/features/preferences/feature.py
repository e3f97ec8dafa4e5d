"""The Preferences action, and keeping the felt in step with the preferences."""

from collections.abc import Iterator

from PySide6.QtGui import QAction

from game21_qt.engine import GameEngine
from game21_qt.features.preferences.appearance import Appearance
from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.dialogs import open_dialog


class PreferencesFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        Appearance(shell.view, shell.status_bar, shell.settings, self)

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionPreferences",
            Message("Pre&ferences…"),
            self._open_dialog,
            ("menuGame", 3),
            "Ctrl+,",
            role=QAction.MenuRole.PreferencesRole,
        )

    def _open_dialog(self) -> None:
        from game21_qt.features.preferences.dialog import PreferencesDialog

        open_dialog(PreferencesDialog(self.shell.settings, self.shell.window))
