"""The choice of table, in the toolbar and the Game menu."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QToolButton, QWidget

from game21_qt.blackjack.rule_text import summary
from game21_qt.blackjack.tables import TableRules
from game21_qt.engine import GameEngine
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.windows.ui_main_window import Ui_MainWindow


class TableMenu(QObject):
    def __init__(self, ui: Ui_MainWindow, engine: GameEngine, window: QWidget) -> None:
        super().__init__(window)
        self._ui, self._engine, self._window = ui, engine, window
        self._tables: dict[QAction, TableRules] = {}
        self._choices = QActionGroup(self)
        self._choices.triggered.connect(self._sit)
        self._end = ui.menuTable.actions()[0]
        self._why_not = QAction(self)  # Enabled, so that it is easy to read. It does nothing.
        ui.menuTable.insertAction(self._end, self._why_not)
        ui.menuTable.insertSeparator(self._end)
        self._with_chips = ui.menuTable.insertSeparator(self._end)
        ui.menuTable.aboutToShow.connect(self._list_tables)
        ui.actionCustomTable.triggered.connect(self._open_dialog)

        self._action = ui.menuTable.menuAction()
        self._action.setProperty("iconName", "table")
        self._action.setToolTip("Choose a table, with chips or without")
        ui.toolBar.addAction(self._action)
        button = ui.toolBar.widgetForAction(self._action)
        assert isinstance(button, QToolButton)
        button.setObjectName("tableButton")
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

        ui.tableView.playback.busy_changed.connect(self._refresh)
        engine.happened.connect(self._refresh)

    def _refresh(self) -> None:
        refusal = self._engine.change_refusal()
        is_free = not (self._ui.tableView.playback.busy or refusal)
        self._choices.setEnabled(is_free)
        self._ui.actionCustomTable.setEnabled(is_free)
        self._why_not.setText(f"To change table, {refusal or 'finish this hand first'}")
        self._why_not.setVisible(not is_free)

    def _list_tables(self) -> None:
        menu, here = self._ui.menuTable, self._engine.game.table
        for old in self._tables:
            self._choices.removeAction(old)
            menu.removeAction(old)
            old.deleteLater()
        self._tables = {}
        for table in self._engine.tables_with(here):
            chips = "Chips" if table.rules.betting else "No chips"
            text = f"{table.title.replace('&', '&&')} — {chips}. {summary(table.rules)}"
            choice = QAction(text, self._choices, checkable=True, checked=table == here)
            self._tables[choice] = table
            menu.insertAction(self._end if table.rules.betting else self._with_chips, choice)

    def _sit(self, choice: QAction) -> None:
        game = self._engine.game
        if self._tables[choice] != game.table or game.next_table:
            self._engine.set_table(self._tables[choice])

    def _open_dialog(self) -> None:
        from game21_qt.features.lobby.rules_dialog import TableDialog

        open_dialog(TableDialog(self._engine, self._window))
