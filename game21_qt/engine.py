"""The game as a QObject: commands in, signals out. No rule lives here."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from game21_qt.core.errors import GameError
from game21_qt.core.events import Event, Happening
from game21_qt.core.game import Game21
from game21_qt.core.moves import Move
from game21_qt.core.round import NO_HAND
from game21_qt.core.tables import Table


class GameEngine(QObject):
    happened = Signal(object)  # The list of Events that one command caused.
    refused = Signal(str)  # Why a command changed nothing.

    def __init__(
        self,
        game: Game21 | None = None,
        *,
        practice: Game21 | None = None,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._own = game or Game21()
        self.game = practice or self._own

    @property
    def is_practice(self) -> bool:
        return self.game is not self._own

    def start(self) -> None:
        """Show the game as it stands. With nothing at stake, an empty table is dealt at once."""
        self.happened.emit([Event(Happening.SEATED, self.game.snapshot())])
        if self.game.round is None and not self.game.table.rules.betting:
            self.new_hand()

    def practise(self, game: Game21) -> None:
        """Play `game` in place of the player's own, which waits as it is."""
        self.game = game
        self.start()

    def end_practice(self) -> None:
        self.game = self._own
        self.start()

    def new_hand(self) -> None:
        self._run(self.game.new_hand)

    def hit(self) -> None:
        self.play(Move.HIT)

    def stand(self) -> None:
        self.play(Move.STAND)

    def play(self, move: Move) -> None:
        self._run(lambda: self.game.play(move))

    def set_table(self, table: Table) -> None:
        self._run(lambda: self.game.set_table(table))

    def refusal(self, move: Move) -> str | None:
        """Why `move` cannot be made now, or None if it can."""
        return self.game.round.refusal(move) if self.game.round else NO_HAND

    def _run(self, command: Callable[[], list[Event]]) -> None:
        try:
            events = command()
        except GameError as error:
            self.refused.emit(str(error))
        else:
            self.happened.emit(events)
