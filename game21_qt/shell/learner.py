"""Whose lessons, drills, challenges and progress the Learn pages are about."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from game21_qt.blackjack.players import Player
from game21_qt.engine import GameEngine

if TYPE_CHECKING:
    from game21_qt.storage.progress import PlayerProgress


class Learner(QObject):
    """The person who was chosen on a Learn page, or else the first at the table."""

    chosen = Signal()

    def __init__(self, engine: GameEngine, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._chosen: int | None = None
        self._progress: dict[int, PlayerProgress] = {}

    @property
    def people(self) -> list[Player]:
        """All who have a seat or have had one, the seated first."""
        game = self._engine.own_game
        return [player for player in game.players + game.away if not player.computer]

    @property
    def player(self) -> Player:
        people = self.people
        return next((each for each in people if each.id == self._chosen), people[0])

    @property
    def progress(self) -> "PlayerProgress":
        return self.progress_of(self.player.id)

    def progress_of(self, player: int) -> "PlayerProgress":
        if player not in self._progress:
            from game21_qt.storage.progress import PlayerProgress  # Kept out of start-up.

            self._progress[player] = PlayerProgress(self._engine.store, player)
        return self._progress[player]

    def choose(self, player: int) -> None:
        self._chosen = player
        self.chosen.emit()
