"""The moves that a player can make, and their names as typed."""

from enum import StrEnum

from game21_qt.blackjack.rule_values import DoubleOn
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.notation import words
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message


class Move(StrEnum):
    """A player's decision. Its value is what is typed and stored."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)

# Why a move is refused at a table that lacks it, and why an answer is when nothing was asked.
NOT_AT_THIS_TABLE = {
    Move.DOUBLE: Message("this table has no double"),
    Move.SPLIT: Message("this table has no split"),
    Move.SURRENDER: Message("this table has no surrender"),
    **dict.fromkeys(INSURANCE_MOVES, Message("this table has no insurance")),
}
NOT_ON_OFFER = dict.fromkeys(
    INSURANCE_MOVES, Message("insurance is offered only before play, when the dealer shows an ace")
)


def move_named(name: str) -> Move:
    """Return the move with this value, or raise `GameError`."""
    if name not in tuple(Move):
        raise GameError(
            Message("{name} is not a move: use {moves}", name=quoted(name), moves=", ".join(Move))
        )
    return Move(name)


def parse_moves(text: str) -> list[Move]:
    """Return the moves in a list such as `hit, stand`."""
    return [move_named(name) for name in words(text)]


def is_offered(move: Move, rules: Rules) -> bool:
    """Return whether the table has this move at all. An offer or a rescue may bring another."""
    if move is Move.DOUBLE:
        return rules.double is not DoubleOn.NONE
    if move is Move.SPLIT:
        return rules.split_hands > 1
    if move is Move.SURRENDER:
        return rules.surrender
    return rules.insurance or move not in INSURANCE_MOVES
