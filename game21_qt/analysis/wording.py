"""The solver's findings in plain words."""

from game21_qt.analysis.advice import Prices
from game21_qt.analysis.chart import (
    INSURANCE,
    ROW_HANDS,
    ROW_SHEETS,
    CellKey,
    RowHand,
    RowKind,
    cell_key_of,
    on_sheet,
)
from game21_qt.analysis.columns import column_words
from game21_qt.analysis.sheets import Sheet
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.labels import MOVE_NAMES, MOVE_WORDS, OUTCOME_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.questions import Mark
from game21_qt.cards.money import CHIP
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number


def edge_text(house_edge: float) -> str:
    """Return the edge, and whose it is."""
    if house_edge >= 0:
        return tr("House edge {edge:.2%}", edge=house_edge)
    return tr("Player edge {edge:.2%}", edge=-house_edge)


def worth(value: float, position: Position) -> str:
    """Return a value in first bets as signed chips, or without betting as that of 100 hands."""
    if position.rules.betting:
        return format_number(value * position.bet / CHIP, "+.2f" if value else ".2f")
    return format_number(100 * value, "+.1f" if value else ".1f")


def worth_caption(position: Position) -> str:
    """Return what the numbers from `worth` are."""
    if position.rules.betting:
        return tr("Chips won or lost, on average")
    return tr("Wins minus losses in 100 hands")


def dealer_chances(prices: Prices) -> dict[str, float]:
    """Return the chance of each way that the dealer can finish, by its shown name."""
    return {
        str(OUTCOME_NAMES[end]) if isinstance(end, Outcome) else format_number(end): chance
        for end, chance in prices.dealer.items()
    }


def hand_text(position: Position) -> str:
    """Return a decision's name, such as `Soft 18 against 9`."""
    if position.is_insurance:
        return cell_text(INSURANCE)
    row, column = cell_key_of(position)
    sheet = ROW_SHEETS[row]
    if sheet.cards > 2:  # The last sheet is for longer hands too.
        sheet = sheet._replace(cards=len(position.cards))
    return _against(ROW_HANDS[row], sheet, column)


def cell_text(cell: CellKey) -> str:
    """Return the name of the decisions in a cell of the chart."""
    if cell == INSURANCE:
        return tr("Insurance against an ace")
    row, column = cell
    return _against(ROW_HANDS[row], ROW_SHEETS[row], column)


def _against(row: RowHand, sheet: Sheet, column: int) -> str:
    kind, number = row
    if kind is RowKind.PAIR:
        hand = Message("Two aces") if number == 1 else Message("Two {card}s", card=number)
    elif kind is RowKind.SOFT:
        hand = Message("Soft {total}", total=number)
    else:
        hand = Message("{number}", number=number)
    return tr("{hand} against {card}", hand=on_sheet(hand, sheet), card=column_words(column))


def move_mark(move: Move, wanted: Move, *lines: str) -> Mark:
    """Return the mark for an answer that should have been `wanted`."""
    detail = "\n".join(lines)
    if move is wanted:
        return Mark(True, tr("Right, {move}", move=MOVE_WORDS[move]), detail)
    text = tr("{wanted}, not {move}", wanted=MOVE_NAMES[wanted], move=MOVE_WORDS[move])
    return Mark(False, text, detail)


def moves_text(moves: tuple[Move, ...]) -> str:
    """Return a cell's moves, such as `Double, else hit`."""
    if len(moves) == 1:
        return str(MOVE_NAMES[moves[0]])
    return tr("{move}, else {other}", move=MOVE_NAMES[moves[0]], other=MOVE_WORDS[moves[1]])
