"""A basic strategy chart, and how to read one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game21_qt.blackjack.events import Position
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules

Place = tuple[str, int]  # A row and an up card.
INSURANCE: Place = ("insurance", 1)  # It has no cell on the chart, and nor has a total of 21.
UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def card_name(points: int) -> str:
    return "A" if points == 1 else str(points)


def total_row(total: int, soft: bool) -> str:
    return f"{'soft' if soft else 'hard'} {total}"


def pair_row(points: int) -> str:
    return f"pair {card_name(points)}"


ROWS = (
    *(total_row(total, soft=False) for total in range(4, 21)),
    *(total_row(total, soft=True) for total in range(12, 21)),
    *(pair_row(points) for points in UP_CARDS),
)


def row_of(position: Position) -> str:
    """The row to read. A pair that cannot be split goes by its total; 21 has no row in `ROWS`."""
    if Move.SPLIT in position.legal:
        return pair_row(position.cards[0])
    return total_row(*best_total(position.cards))


def place_of(position: Position) -> Place:
    return INSURANCE if Move.DECLINE in position.legal else (row_of(position), position.up)


def first_legal(moves: Iterable[Move], legal: Sequence[Move]) -> Move:
    return next((move for move in moves if move in legal), Move.STAND)


class Cell(NamedTuple):
    moves: tuple[Move, ...]  # In order of preference: play the first that is legal.
    values: dict[Move, float]  # In first bets, averaged over the row's two-card hands.

    @property
    def letters(self) -> str:
        return "".join(LETTERS[move] for move in self.moves)


class Chart(NamedTuple):
    rules: Rules
    cells: dict[Place, Cell]
    house_edge: float  # For best play off a fresh shoe. Positive favours the house.
    deviation: float  # Of one round's result, in first bets. An estimate, good to about 2%.

    def move(self, position: Position) -> Move:
        """Always a legal one."""
        if Move.DECLINE in position.legal:
            return Move.DECLINE  # Under a third of a fresh shoe is tens.
        cell = self.cells.get(place_of(position))
        return first_legal(cell.moves if cell else (), position.legal)
