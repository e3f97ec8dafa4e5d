"""The base of a game's feature, which offers its lobby tile and makes its mode."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from game21_qt.engine import GameEngine
from game21_qt.games.catalogue import GAMES
from game21_qt.i18n.message import tr
from game21_qt.shell.feature import Feature
from game21_qt.shell.shell import Shell
from game21_qt.shell.tiles import Picture, Tile
from game21_qt.storage.progress import PlayerProgress
from game21_qt.table.style import Look

if TYPE_CHECKING:
    from game21_qt.games.common.mode import GameMode


class GameFeature(Feature):
    """One game of the catalogue. The lobby loads it, so it imports its mode only to start it."""

    def __init__(self, engine: GameEngine, shell: Shell, name: str) -> None:
        super().__init__(engine, shell)
        self.name, entry = name, GAMES[name]
        self.title, self.look = entry.title, Look(entry.felt, entry.rail)

    def tile(self) -> Tile:
        """Hook: return the game's tile, by way of `make_tile`."""
        raise NotImplementedError

    def create_mode(self) -> "GameMode[Any]":
        """Hook: make the game's mode. It is called once."""
        raise NotImplementedError

    @property
    def progress(self) -> PlayerProgress:
        """The records of whoever plays, among which is the saved game."""
        return self.shell.learner.progress_of(self.engine.own_game.first_person.id)

    def start(self) -> None:
        self.shell.switch_game(self._mode)

    def make_tile(
        self,
        picture: Picture,
        sign: str,
        description: str,
        highlight: str,
        detail: str,
        *,
        score: str,
    ) -> Tile:
        """Return the game's `Tile`. An empty `score` means that it has not been played."""
        is_current = self.shell.modes.game_mode.scope == self.name
        return Tile(
            str(self.title),
            picture,
            self.start,
            sign,
            description,
            highlight,
            detail,
            score or tr("Not played yet"),
            tr("You are here") if is_current else "",
            is_current,
        )

    @cached_property
    def _mode(self) -> "GameMode[Any]":
        return self.create_mode()
