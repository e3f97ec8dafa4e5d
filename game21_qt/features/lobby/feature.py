"""The choice of table, in the lobby and the Game menu."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from game21_qt.blackjack.tables import TableRules
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.feature import Feature
from game21_qt.shell.pages import PageEntry, Section
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.shell.widgets.dialogs import open_dialog

if TYPE_CHECKING:
    from game21_qt.features.lobby.edge_queue import EdgeJob
    from game21_qt.features.lobby.table_tiles import TableTiles
    from game21_qt.shell.tiles import Tile


class LobbyFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        self._menu: QMenu | None = None
        self._edges: dict[EdgeJob, float] = {}
        shell.presenter.changed.connect(self._refill_open_menu)

    def pages(self) -> Iterator[PageEntry]:
        yield PageEntry("lobby", Message("Lobby"), Section.LOBBY, self._create_page)

    def tiles(self) -> Iterator["Tile"]:
        return self._table_tiles.tiles()

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionLobby",
            Message("&Lobby"),
            partial(self.shell.pages.open, "lobby"),
            ("menuGame", 1),
            "Ctrl+G",
            icon="lobby",
            tip=Message("Choose a table, with chips or without"),
        )
        yield Action(
            "actionTable",
            Message("&Table"),
            menu=("menuGame", 1),
            scope=BLACKJACK,
            fill_menu=self._fill_menu,
        )
        yield Action(
            "actionCustomTable",
            Message("&Change the Rules…"),
            lambda: self._open_rules(self.engine.game.wanted_table, self._sit_at),
            shortcut="Ctrl+T",
            scope=BLACKJACK,
            state=lambda state: ActionState(enabled=_refusal(state) is None),
        )

    @cached_property
    def _table_tiles(self) -> "TableTiles":
        from game21_qt.features.lobby.table_tiles import TableTiles

        return TableTiles(self.engine, self.shell, self._open_rules)

    def _create_page(self) -> QWidget:
        from game21_qt.features.lobby.page import LobbyPage

        page = LobbyPage(self.shell)
        # The action is for the game on the felt, so it is disabled under a page.
        shortcut = QShortcut(self.shell.actions["actionCustomTable"].shortcut(), page)
        shortcut.activated.connect(self._table_tiles.choose_rules)
        return page

    def _refill_open_menu(self, state: TableState) -> None:
        if self._menu and self._menu.isVisible() and state.mode.scope == BLACKJACK:
            self._fill_menu(self._menu)

    def _fill_menu(self, menu: QMenu) -> None:
        self._menu = menu
        menu.clear()
        here, refusal = self.engine.game.table, _refusal(self.shell.presenter.state)
        if refusal:  # Left enabled, so that it is easy to read. It does nothing.
            menu.addAction(tr("To change table, {reason}", reason=refusal))
        tables = self.engine.tables_with(here)
        for has_betting in (False, True):
            menu.addSeparator()
            for table in (each for each in tables if each.rules.betting is has_betting):
                choice = QAction(_menu_text(table), menu, checkable=True, checked=table == here)
                choice.setEnabled(refusal is None)
                choice.triggered.connect(partial(self._sit_at, table))
                menu.addAction(choice)
        menu.addSeparator()
        menu.addAction(self.shell.actions["actionCustomTable"])

    def _sit_at(self, table: TableRules) -> None:
        if table != self.engine.game.table or self.engine.game.next_table:
            self.engine.ask_for_table(table)

    def _open_rules(self, table: TableRules, sit_at: Callable[[TableRules], None]) -> None:
        """Open the dialog on `table`, and give the one that is chosen to `sit_at`."""
        from game21_qt.features.lobby.rules_dialog import RulesDialog

        dialog = RulesDialog(self.engine, table, self._edges, self.shell.window)
        dialog.chosen.connect(sit_at)
        dialog.finished.connect(self.shell.tiles_changed)  # A table may have been deleted.
        open_dialog(dialog)


def _refusal(state: TableState) -> Message | None:
    """Return why the table cannot be changed. In the player's own game a change can wait."""
    still_dealing = Message("finish this hand first") if state.is_busy else None
    if state.blackjack.game is state.blackjack.engine.own_game:
        # A round that is over would be cleared at once, before its result had been shown.
        return None if state.blackjack.game.in_play else still_dealing
    return state.blackjack.game.setup_refusal() or state.blackjack.change_refusal() or still_dealing


def _menu_text(table: TableRules) -> str:
    from game21_qt.blackjack.rule_text import summary

    values = {"title": table.listed_title.replace("&", "&&"), "rules": summary(table.rules)}
    if table.rules.betting:
        return tr("{title} — Chips. {rules}", **values)
    return tr("{title} — No chips. {rules}", **values)
