"""A basic strategy chart, and how to read one."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game21_qt.analysis.advice import Prices
from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rules import Rules
from game21_qt.i18n.message import Message

CellKey = tuple[str, int]  # A row and an up card.
INSURANCE: CellKey = ("insurance", 1)  # It has no cell on the chart, and nor has a total of 21.
UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def card_name(points: int) -> str:
    """Return a card value's heading: `A`, or `2` to `10`."""
    return "A" if points == 1 else str(points)


def total_row(total: int, soft: bool) -> str:
    """Return the key of the row for a total."""
    return f"{'soft' if soft else 'hard'} {total}"


def pair_row(points: int) -> str:
    """Return the key of the row for a pair."""
    return f"pair {card_name(points)}"


class RowKind(Enum):
    """A block of the chart."""

    HARD = auto()
    SOFT = auto()
    PAIR = auto()


class RowHand(NamedTuple):
    """The hand that a row is for."""

    kind: RowKind
    number: int  # The total, or the points of one card of a pair.


# Rows are known by keys such as "hard 16", which are stored and printed in JSON.
ROW_HANDS = {
    **{total_row(total, soft=False): RowHand(RowKind.HARD, total) for total in range(4, 22)},
    **{total_row(total, soft=True): RowHand(RowKind.SOFT, total) for total in range(12, 22)},
    **{pair_row(points): RowHand(RowKind.PAIR, points) for points in UP_CARDS},
}
ROWS = tuple(row for row, hand in ROW_HANDS.items() if hand.number != 21)


def rows_of(kind: RowKind) -> list[str]:
    """Return the rows of one block, in order."""
    return [row for row in ROWS if ROW_HANDS[row].kind is kind]


def kinds_at(rules: Rules) -> tuple[RowKind, ...]:
    """Return the blocks worth showing. Where nothing can be split, a pair goes by its total."""
    return tuple(kind for kind in RowKind if kind is not RowKind.PAIR or rules.split_hands > 1)


def row_name(row: str) -> Message:
    """Return a row's name as a player reads it.

    >>> str(row_name("hard 16")), str(row_name("pair A")), str(row_name("insurance"))
    ('Hard 16', 'Pair A', 'Insurance')
    """
    if row == INSURANCE[0]:
        return Message("Insurance")
    kind, number = ROW_HANDS[row]
    if kind is RowKind.PAIR:
        return Message("Pair {card}", card=card_name(number))
    text = Message("Soft {total}") if kind is RowKind.SOFT else Message("Hard {total}")
    return text.with_values(total=number)


def row_of(position: Position) -> str:
    """Return the row to read. A pair that cannot be split goes by its total."""
    if Move.SPLIT in position.legal:
        return pair_row(position.cards[0])
    return total_row(*best_total(position.cards))


def cell_key_of(position: Position) -> CellKey:
    """Return the row and the up card of a decision."""
    return INSURANCE if Move.DECLINE in position.legal else (row_of(position), position.up)


def first_legal(moves: Iterable[Move], legal: Sequence[Move]) -> Move:
    """Return the first of `moves` that is legal, or else stand."""
    return next((move for move in moves if move in legal), Move.STAND)


class Cell(NamedTuple):
    """The moves for one row and up card, and their values."""

    moves: tuple[Move, ...]  # In order of preference: play the first that is legal.
    values: dict[Move, float]  # In first bets, averaged over the row's two-card hands.

    @property
    def letters(self) -> str:
        return "".join(LETTERS[move] for move in self.moves)


class Chart(NamedTuple):
    """Basic strategy for one set of rules, with the house edge."""

    rules: Rules
    cells: dict[CellKey, Cell]
    house_edge: float  # For best play off a fresh shoe. Positive favours the house.
    deviation: float  # Of one round's result, in first bets. An estimate, good to about 2%.
    dealer: dict[int, dict[int | Outcome, float]]  # How the dealer finishes, by up card.

    def move(self, position: Position) -> Move:
        """Return the chart's move, which is always a legal one."""
        if Move.DECLINE in position.legal:
            return Move.DECLINE  # Under a third of a fresh shoe is tens.
        cell = self.cells.get(cell_key_of(position))
        return first_legal(cell.moves if cell else (), position.legal)

    def with_moves(self, own: Iterable[tuple[CellKey, tuple[Move, ...]]]) -> "Chart":
        """Return the chart with these moves, less any that the rules lack. Its figures stay."""
        cells = dict(self.cells)
        for place, moves in own:
            if cell := cells.get(place):
                allowed = tuple(move for move in moves if move in cell.values)
                cells[place] = cell._replace(moves=allowed or (Move.STAND,))
        return self._replace(cells=cells)

    def prices(self, position: Position) -> Prices:
        """Return the figures behind a hand's cell. Only the chance of a bust is for its cards."""
        values, unseen = self.cells[cell_key_of(position)].values, position.unseen
        bust = sum(unseen[21 - sum(position.cards) :]) / sum(unseen)
        return Prices(
            {move: values[move] for move in position.legal}, bust, self.dealer[position.up]
        )
