"""Index plays: how the chart changes with the true count."""

from typing import NamedTuple

from game21_qt.analysis.chart import CellKey, cell_key_of, first_legal
from game21_qt.blackjack.counting import CountSystem
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules


class IndexPlay(NamedTuple):
    """A true count at which the move for one cell changes."""

    place: CellKey
    true_count: int
    at_or_above: Move
    below: Move
    after_hit: bool  # If so, it arises only once it is too late to double or surrender.


class Indices(NamedTuple):
    """The moves of every cell at every true count, for one system and set of rules."""

    rules: Rules
    system: CountSystem
    reach: int  # Beyond plus or minus this true count, play stays as it is there.
    # The moves in order of preference, for each true count from `-reach` to `reach`.
    cells: dict[CellKey, tuple[tuple[Move, ...], ...]]
    plays: tuple[IndexPlay, ...]  # Every count at which a move changes, the most valuable first.

    def moves(self, place: CellKey, true_count: int) -> tuple[Move, ...]:
        """Return a cell's moves at this count, in order of preference."""
        if place not in self.cells:  # A total of 21.
            return (Move.STAND,)
        return self.cells[place][self.reach + max(-self.reach, min(self.reach, true_count))]

    def move(self, position: Position, true_count: int) -> Move:
        """Return the index play, which is always a legal move."""
        return first_legal(self.moves(cell_key_of(position), true_count), position.legal)
