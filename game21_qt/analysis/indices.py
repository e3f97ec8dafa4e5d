"""Index plays: how a chart changes with the count."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game21_qt.analysis.chart import (
    INSURANCE,
    ROW_HANDS,
    CellKey,
    Chart,
    RowKind,
    cell_key_of,
    move_at,
    total_row_of_pair,
)
from game21_qt.blackjack.counting import CountSystem
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position

HIT_OR_STAND = frozenset({Move.HIT, Move.STAND})


class IndexPlay(NamedTuple):
    """A count at which the move for one cell changes.

    It is a true count, or for an unbalanced system a running count.
    """

    place: CellKey
    count: int  # type: ignore[assignment]
    at_or_above: Move
    below: Move
    after_hit: bool = False  # If so, it arises only once it is too late to double or surrender.

    @property
    def choice(self) -> tuple[CellKey, frozenset[Move]]:
        """The cell and the two moves that the index chooses between."""
        return self.place, frozenset({self.at_or_above, self.below})


@dataclass(frozen=True)
class TableStrategy:
    """A strategy's moves at one table: its chart, changed by the plays in its set and no others."""

    chart: Chart  # With the player's own moves. Its figures are still those of the best chart.
    system: CountSystem
    plays: tuple[IndexPlay, ...]
    derived: tuple[IndexPlay, ...] = ()  # All that the solver finds, the most valuable first.

    @property
    def counts(self) -> range:
        """The counts beyond which no move changes."""
        indices = [play.count for play in self.plays]
        return range(min(indices) - 1, max(indices) + 1) if indices else range(1)

    def moves(self, place: CellKey, count: int) -> tuple[Move, ...]:
        """Return a cell's moves at this count, in order of preference."""
        moves, plays = self._chart_moves(place), self._plays_by_cell.get(place, [])
        if not plays and Move.SPLIT not in moves and (total := _total_of_pair(place)):
            return self.moves(total, count) if moves == self._chart_moves(total) else moves
        # Where a cell has several indices, the nearest to the count has the last word.
        for play in sorted(plays, key=lambda play: -abs(count + 0.5 - play.count)):
            choice = play.at_or_above, play.below
            moves = _preferring(moves, *(choice if count >= play.count else reversed(choice)))
        return moves

    def move(self, position: Position, count: int) -> Move:
        """Return the move at this count, which is always a legal one."""
        return move_at(self.moves(cell_key_of(position), count), position)

    def _chart_moves(self, place: CellKey) -> tuple[Move, ...]:
        if cell := self.chart.cells.get(place):
            return cell.moves
        return (Move.DECLINE,) if place == INSURANCE else (Move.STAND,)  # A total of 21 stands.

    @cached_property
    def _plays_by_cell(self) -> dict[CellKey, list[IndexPlay]]:
        by_cell: dict[CellKey, list[IndexPlay]] = {}
        for play in self.plays:
            by_cell.setdefault(play.place, []).append(play)
        return by_cell


def _total_of_pair(place: CellKey) -> CellKey | None:
    hand = ROW_HANDS.get(place[0])
    if hand is None or hand.kind is not RowKind.PAIR:
        return None
    return total_row_of_pair(place[0]), place[1]


def _preferring(moves: tuple[Move, ...], better: Move, worse: Move) -> tuple[Move, ...]:
    """Return the moves with `better` ahead of `worse`. A double, say, also beats hit and stand."""
    rivals = {worse} if better in HIT_OR_STAND else {worse, *HIT_OR_STAND}
    place = next((place for place, move in enumerate(moves) if move in rivals), None)
    if place is None or better in moves[:place]:
        return moves
    return (*moves[:place], better, *(move for move in moves[place:] if move is not better))
