"""The hint, and the finish that plays itself. Neither looks under a column's face-up cards."""

from collections.abc import Iterator

from game21_qt.cards.card import RED_SUITS, SUITS, is_red
from game21_qt.games.klondike.position import (
    COLUMNS,
    FOUNDATIONS,
    WASTE,
    Move,
    Position,
    foundation_of,
    rank_of,
)

_RED_FOUNDATIONS = [FOUNDATIONS[SUITS.index(suit)] for suit in RED_SUITS]


def hint(position: Position) -> Move | None:
    """Return a move that gets somewhere, or the stock's if drawing leads to one.

    Following the hints never goes round in a circle, though it does not win every deal that can be.
    """
    if move := _useful_move(position):
        return move
    is_worth_drawing = any(_useful_move(later) for _, later in _turning_stock(position))
    return position.stock_move if is_worth_drawing else None


def finish(position: Position) -> list[Move] | None:
    """Return the moves that win, if every column is face up and taking cards up is enough.

    Drawing three, the card that is needed may never come to the top, so the moves are tried.
    """
    if any(position.hidden[column] for column in COLUMNS):
        return None
    moves: list[Move] = []
    while not position.is_won:
        if not (move := _lowest_to_foundation(position)):
            for turn, later in _turning_stock(position):
                moves.append(turn)
                if move := _lowest_to_foundation(position := later):
                    break
            else:
                return None
        moves.append(move)
        position = position.after(move)
    return moves


def safe_move(position: Position) -> Move | None:
    """Return a move to a foundation of a card that no other could need to lie on."""
    up = (move for move in position.moves() if move.target in FOUNDATIONS)
    return next((move for move in up if _is_safe(position, move)), None)


def _lowest_to_foundation(position: Position) -> Move | None:
    tops = {pile: position.piles[pile][-1] for pile in (WASTE, *COLUMNS) if position.piles[pile]}
    ready = [pile for pile, card in tops.items() if position.goes_up(card)]
    if (pile := min(ready, key=lambda pile: rank_of(tops[pile]), default=None)) is None:
        return None
    return Move(pile, foundation_of(tops[pile]))


def _turning_stock(position: Position) -> Iterator[tuple[Move, Position]]:
    """Yield each turn of the stock with the position after it, until they start to repeat."""
    seen = set()
    while (move := position.stock_move) and (size := len(position.piles[WASTE])) not in seen:
        seen.add(size)
        position = position.after(move)
        yield move, position


def _useful_move(position: Position) -> Move | None:
    if safe := safe_move(position):
        return safe
    moves = list(position.moves())
    up = [move for move in moves if move.target in FOUNDATIONS]
    if gains := _gains(position, moves) or up:
        return gains[0]
    return next((move for move in moves if _prepares(position, move)), None)


def _gains(position: Position, moves: list[Move]) -> list[Move]:
    """Return the moves that turn up a card, deepest column first, and then those from the waste."""
    turning = [
        move
        for move in moves
        if position.hidden[move.source] and move.cards == position.run_length(move.source)
    ]
    turning.sort(key=lambda move: -position.hidden[move.source])
    return turning + [move for move in moves if move.source == WASTE]


def _is_safe(position: Position, move: Move) -> bool:
    """Return whether no card is left that could need to lie on the one that goes up."""
    card = position.piles[move.source][-1]
    others = (pile for pile in FOUNDATIONS if (pile in _RED_FOUNDATIONS) != is_red(card))
    return rank_of(card) <= max(2, 1 + min(len(position.piles[pile]) for pile in others))


def _prepares(position: Position, move: Move) -> bool:
    """Return whether a move, which itself gains nothing, makes a gain possible."""
    if move.source in FOUNDATIONS and _is_safe(position, move):
        return False
    after = position.after(move)
    left = after.piles[move.source]
    frees_a_card = move.source in COLUMNS and bool(left) and after.goes_up(left[-1])
    return frees_a_card or bool(_gains(after, list(after.moves())))
