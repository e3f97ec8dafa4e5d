"""What the window opens on."""

from typing import NamedTuple

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.tables import TableRules
from game21_qt.storage.store import Store


class Opening(NamedTuple):
    """The player's own game, and whatever the command line puts on the felt in its place."""

    game: Game21
    store: Store
    table: TableRules  # The first to be seen.
    first_mode: tuple[str, object] | None = None  # A mode's name, and what it is started with.
