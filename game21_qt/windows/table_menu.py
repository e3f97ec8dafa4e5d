"""The choice of table, in the toolbar and the Game menu."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from game21_qt.core.tables import TABLES
from game21_qt.engine import GameEngine
from game21_qt.windows.forms.ui_main_window import Ui_MainWindow


class TableMenu(QObject):
    def __init__(self, ui: Ui_MainWindow, engine: GameEngine, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._playback = ui.tableView.playback
        self._menu = ui.menuTable
        self._choices = QActionGroup(self)
        self._choices.triggered.connect(self._sit)
        self._menu.aboutToShow.connect(self._list_tables)

        gap = QWidget(ui.toolBar)
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        ui.toolBar.addWidget(gap)
        self._action = self._menu.menuAction()
        self._action.setProperty("iconName", "table")
        ui.toolBar.addAction(self._action)
        button = ui.toolBar.widgetForAction(self._action)
        assert isinstance(button, QToolButton)
        button.setObjectName("tableButton")
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

        self._playback.busy_changed.connect(self._refresh)
        engine.happened.connect(self._refresh)

    def _refresh(self) -> None:
        game, busy = self._engine.game, self._playback.busy
        self._choices.setEnabled(not busy and game.change_refusal() is None)
        self._action.setToolTip(
            "Choose a table" + ("" if self._choices.isEnabled() else " between hands")
        )

    def _list_tables(self) -> None:
        for old in self._choices.actions():
            self._choices.removeAction(old)
            self._menu.removeAction(old)
            old.deleteLater()
        for table in (TABLES["game21"], TABLES["duke-jack"]):
            choice = QAction(table.title, self._choices, checkable=True)
            choice.setData(table.title)
            choice.setChecked(table == self._engine.game.table)
            self._menu.addAction(choice)

    def _sit(self, choice: QAction) -> None:
        table = next(table for table in TABLES.values() if table.title == choice.data())
        if table != self._engine.game.table:
            self._engine.set_table(table)
