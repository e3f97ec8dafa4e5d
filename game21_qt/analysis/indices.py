"""Index plays: how the chart changes with the true count."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game21_qt.analysis.chart import first_legal, row_of
from game21_qt.core.counting import System
from game21_qt.core.events import Position
from game21_qt.core.moves import Move
from game21_qt.core.rules import Rules

INSURANCE = ("insurance", 1)  # As a row and an up card.


class IndexPlay(NamedTuple):
    row: str
    up: int
    true_count: int
    at_or_above: Move
    below: Move


class Indices(NamedTuple):
    rules: Rules
    system: System
    reach: int  # Beyond plus or minus this true count, play stays as it is there.
    # By row and up card, `INSURANCE` among them: the moves in order of preference, for each true
    # count from `-reach` to `reach`.
    cells: dict[tuple[str, int], tuple[tuple[Move, ...], ...]]

    def moves(self, cell: tuple[str, int], true_count: int) -> tuple[Move, ...]:
        if cell not in self.cells:  # A total of 21.
            return (Move.STAND,)
        return self.cells[cell][self.reach + max(-self.reach, min(self.reach, true_count))]

    def move(self, position: Position, true_count: int) -> Move:
        """Always a legal one."""
        cell = INSURANCE if Move.DECLINE in position.legal else (row_of(position), position.up)
        return first_legal(self.moves(cell, true_count), position.legal)

    def plays(self, barred: tuple[Move, ...] = ()) -> Iterator[IndexPlay]:
        """Every count at which a cell's move changes, for a hand that may not make `barred`."""
        allowed = [move for move in Move if move not in barred]
        for (row, up), by_count in self.cells.items():
            firsts = (first_legal(moves, allowed) for moves in by_count)
            for count, (below, above) in enumerate(pairwise(firsts), 1 - self.reach):
                if below is not above:
                    yield IndexPlay(row, up, count, above, below)
