"""A basic strategy chart, and how to read one."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from game21_qt.analysis.advice import Prices
from game21_qt.analysis.columns import UP_CARDS, card_name, column_for
from game21_qt.analysis.sheets import ALL_SHEETS, FIRST_SHEET, Sheet, sheet_of, sheets_at
from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rules import Rules
from game21_qt.i18n.message import Message

CellKey = tuple[str, int]  # A row and a column.
INSURANCE: CellKey = ("insurance", 1)  # It has no cell on the chart, and nor has a total of 21.
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def total_row(total: int, soft: bool) -> str:
    """Return the key of the row for a total."""
    return f"{'soft' if soft else 'hard'} {total}"


def pair_row(points: int) -> str:
    """Return the key of the row for a pair."""
    return f"pair {card_name(points)}"


def letters_of(moves: Iterable[Move]) -> str:
    """Return moves as a chart's cell writes them, such as "DH"."""
    return "".join(LETTERS[move] for move in moves)


class RowKind(Enum):
    """A block of the chart."""

    HARD = auto()
    SOFT = auto()
    PAIR = auto()


class RowHand(NamedTuple):
    """The hand that a row is for."""

    kind: RowKind
    number: int  # The total, or the points of one card of a pair.


# Rows have keys such as "hard 16" or "3-card hard 16", which are stored and printed in JSON.
_FIRST_HANDS = {
    **{total_row(total, soft=False): RowHand(RowKind.HARD, total) for total in range(4, 22)},
    **{total_row(total, soft=True): RowHand(RowKind.SOFT, total) for total in range(12, 22)},
    **{pair_row(points): RowHand(RowKind.PAIR, points) for points in UP_CARDS},
}
ROW_SHEETS = {sheet.prefix + row: sheet for sheet in ALL_SHEETS for row in _FIRST_HANDS}
ROW_HANDS = {sheet.prefix + row: hand for sheet in ALL_SHEETS for row, hand in _FIRST_HANDS.items()}
ROWS = tuple(row for row, hand in _FIRST_HANDS.items() if hand.number != 21)  # The first sheet's.


def first_sheet_row(row: str) -> str:
    """Return the first sheet's row for the same total or pair."""
    return row.removeprefix(ROW_SHEETS[row].prefix)


def total_row_of_pair(row: str) -> str:
    """Return the row, on the same sheet, that a pair goes by where it cannot be split."""
    points = ROW_HANDS[row].number
    return ROW_SHEETS[row].prefix + total_row(*best_total((points, points)))


def rows_of(kind: RowKind) -> list[str]:
    """Return the rows of one block of the first sheet, in order."""
    return [row for row in ROWS if ROW_HANDS[row].kind is kind]


def sheet_rows(rules: Rules, sheet: Sheet, kind: RowKind) -> list[str]:
    """Return the rows of one block of any sheet, in order: those that so many cards can make."""
    lowest = {
        RowKind.HARD: 2 * sheet.cards,
        RowKind.SOFT: 10 + sheet.cards,
        RowKind.PAIR: 1 if sheet.cards == 2 else inf,
    }[kind]
    rows = [row for row in rows_of(kind) if ROW_HANDS[row].number >= lowest]
    if kind is RowKind.SOFT and rules.is_charlie(sheet.cards + 1):
        rows.append(total_row(21, soft=True))  # One more card is safe, and wins.
    return [sheet.prefix + row for row in rows]


def kinds_at(rules: Rules, sheet: Sheet = FIRST_SHEET) -> tuple[RowKind, ...]:
    """Return the blocks worth showing. Where it cannot be split, a pair goes by its total."""
    has_pairs = sheet.cards == 2 and rules.split_hands > 1 + sheet.is_free
    return tuple(kind for kind in RowKind if kind is not RowKind.PAIR or has_pairs)


def rows_on(rules: Rules, sheet: Sheet) -> list[str]:
    """Return all the rows of a sheet, in order. Those for pairs may only repeat their totals."""
    return [row for kind in RowKind for row in sheet_rows(rules, sheet, kind)]


def rows_at(rules: Rules) -> list[str]:
    """Return the rows of every sheet of this table's chart, in order."""
    return [row for sheet in sheets_at(rules) for row in rows_on(rules, sheet)]


def row_name(row: str) -> Message:
    """Return a row's name as a player reads it.

    >>> [str(row_name(row)) for row in ("pair A", "insurance", "free 3-card hard 16")]
    ['Pair A', 'Insurance', 'Hard 16 of 3 cards (free)']
    """
    if row == INSURANCE[0]:
        return Message("Insurance")
    kind, number = ROW_HANDS[row]
    if kind is RowKind.PAIR:
        return on_sheet(Message("Pair {card}", card=card_name(number)), ROW_SHEETS[row])
    text = Message("Soft {total}") if kind is RowKind.SOFT else Message("Hard {total}")
    return on_sheet(text.with_values(total=number), ROW_SHEETS[row])


def on_sheet(hand: Message, sheet: Sheet) -> Message:
    """Return a hand's name with what its sheet says of it."""
    if sheet.is_doubled:
        return Message("{hand} (doubled)", hand=hand)
    if sheet.cards > 2:
        hand = Message("{hand} of {count} cards", hand=hand, count=sheet.cards)
    return Message("{hand} (free)", hand=hand) if sheet.is_free else hand


def row_of(position: Position) -> str:
    """Return the row to read. A pair that cannot be split goes by its total."""
    cards = position.cards
    row = pair_row(cards[0]) if position.can_split else total_row(*best_total(cards))
    return sheet_of(position).prefix + row


def cell_key_of(position: Position) -> CellKey:
    """Return the row and the column of a decision."""
    return INSURANCE if position.is_insurance else (row_of(position), column_for(position.shown))


def move_at(moves: Iterable[Move], position: Position) -> Move:
    """Return the first of a cell's `moves` that is legal. To play on, a surrender is declined."""
    if not position.is_early_surrender:
        return first_legal(moves, position.legal)
    move = first_legal(moves, (*position.legal, *position.later))
    return move if move in position.legal else Move.DECLINE


def first_legal(moves: Iterable[Move], legal: Sequence[Move]) -> Move:
    """Return the first of `moves` that is legal, or else stand."""
    return next((move for move in moves if move in legal), Move.STAND)


class Cell(NamedTuple):
    """The moves for one row and column, and their values."""

    moves: tuple[Move, ...]  # In order of preference: play the first that is legal.
    values: dict[Move, float]  # In first bets, averaged over the row's hands.
    natural: float = 0  # Where a surrender comes before the peek, the values count this chance.

    @property
    def letters(self) -> str:
        return letters_of(self.moves)


class Chart(NamedTuple):
    """Basic strategy for one set of rules, with the house edge."""

    rules: Rules
    cells: dict[CellKey, Cell]
    house_edge: float  # For best play off a fresh shoe. Positive favours the house.
    deviation: float  # Of one round's result, in first bets. An estimate, good to about 2%.
    dealer: dict[int, dict[int | Outcome, float]]  # How the dealer finishes, by column.

    def move(self, position: Position) -> Move:
        """Return the chart's move, which is always a legal one."""
        return self.move_in(cell_key_of(position), position)

    def move_in(self, place: CellKey, position: Position) -> Move:
        """Return the same, for a decision whose cell is known."""
        if place == INSURANCE:
            return Move.DECLINE  # Under a third of a fresh shoe is tens.
        cell = self.cells.get(place)
        return move_at(cell.moves if cell else (), position)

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
        row, column = cell_key_of(position)
        (_, values, natural), unseen = self.cells[row, column], position.unseen
        busting = () if position.doubled else unseen[21 - sum(position.cards) :]
        bust = sum(busting) / max(1, sum(unseen))
        dealer = self.dealer[column]
        if position.is_early_surrender:
            best = max(values[move] for move in position.later if move in values)
            values = values | {Move.DECLINE: best}
            dealer = {end: chance * (1 - natural) for end, chance in dealer.items()}
            dealer[Outcome.BLACKJACK] = natural
        else:
            values = {move: (value + natural) / (1 - natural) for move, value in values.items()}
        return Prices({move: values[move] for move in position.legal}, bust, dealer)
