"""Offers the games in the lobby and the Game menu, and loads each on first use."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from game21_qt.engine import GameEngine
from game21_qt.games.catalogue import GAMES
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.shell import Shell

if TYPE_CHECKING:
    from game21_qt.games.common.feature import GameFeature
    from game21_qt.shell.tiles import Tile


class GamesFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        self._games: dict[str, GameFeature] = {}
        shell.modes.switched.connect(self._remember_game)

    def modes(self) -> Mapping[str, Callable[..., object]]:
        return {"game": self._start}

    def tiles(self) -> Iterator["Tile"]:
        return (self._game(name).tile() for name in GAMES)

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionGames", Message("&Games"), menu=("menuGame", 1), fill_menu=self._fill_menu
        )

    def _game(self, name: str) -> "GameFeature":
        if name not in self._games:
            module = import_module(f"game21_qt.games.{GAMES[name].folder}.feature")
            self._games[name] = module.FEATURE(self.engine, self.shell, name)
        return self._games[name]

    def _start(self, name: str) -> None:
        if name in GAMES:
            self._game(name).start()
        elif self.shell.modes.game_mode.scope in GAMES:
            self.shell.switch_game(self.shell.modes.bottom)
        else:
            self.shell.show_felt()

    def _remember_game(self) -> None:
        self.shell.settings.change(game=self.shell.modes.game_mode.scope)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        titles = {BLACKJACK: tr("Blackjack")} | {n: str(g.title) for n, g in GAMES.items()}
        for name, title in titles.items():
            is_current = name == self.shell.modes.game_mode.scope
            choice = QAction(title, menu, checkable=True, checked=is_current)
            choice.triggered.connect(partial(self._start, name))
            menu.addAction(choice)
