"""Preferences, Help and About, and any trouble with saving. Each is imported on first use."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from game21_qt.engine import GameEngine
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.windows.ui_main_window import Ui_MainWindow


class SideDialogs(QObject):
    def __init__(
        self, ui: Ui_MainWindow, engine: GameEngine, settings: Settings, window: QWidget
    ) -> None:
        super().__init__(window)
        self._engine, self._settings, self._window = engine, settings, window
        engine.storage_warning.connect(self._tell_trouble, Qt.ConnectionType.QueuedConnection)
        ui.actionPreferences.triggered.connect(self._open_preferences)
        ui.actionRules.triggered.connect(self._open_rules)
        ui.actionAbout.triggered.connect(self._open_about)

    def _tell_trouble(self, notice: str) -> None:
        from game21_qt.shell.widgets.message_boxes import show_warning

        show_warning(self._window, "There is a problem with the saved game.", notice)

    def _open_preferences(self) -> None:
        from game21_qt.features.preferences.dialog import PreferencesDialog

        open_dialog(PreferencesDialog(self._settings, self._window))

    def _open_rules(self) -> None:
        from game21_qt.features.help.rules_help import RulesHelp

        actions = self._window.findChildren(QAction)
        open_dialog(RulesHelp(self._engine.game.table, actions, self._window))

    def _open_about(self) -> None:
        from game21_qt.shell.widgets.message_boxes import show_about

        show_about(self._window)
