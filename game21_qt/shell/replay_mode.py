"""The mode that deals a stored round again."""

from game21_qt.blackjack.restaging import restage
from game21_qt.engine import GameEngine
from game21_qt.shell.blackjack_modes import StagedMode
from game21_qt.shell.mode import Banner, Coaching
from game21_qt.storage.stored import StoredRound


class ReplayMode(StagedMode):
    """Makes all of the round's moves, or stops after `moves` of them for the player to try."""

    def __init__(
        self, engine: GameEngine, stored: StoredRound, banner: Banner, moves: int | None = None
    ) -> None:
        game = restage(stored.record, stored.table.title, stored.names, stored.computers)
        coaching = Coaching.AS_PREFERRED if moves is None else Coaching.AFTER_MOVE
        super().__init__(engine, game, banner, stored.record.moves[:moves], coaching)
