"""Translatable names for moves and outcomes."""

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import InContext, Message

MOVE_NAMES = {
    Move.HIT: Message("Hit"),
    Move.STAND: Message("Stand"),
    Move.DOUBLE: Message("Double"),
    Move.SPLIT: Message("Split"),
    Move.SURRENDER: Message("Surrender"),
    Move.INSURE: Message("Insure"),
    Move.DECLINE: Message("Decline"),
}
MOVE_WORDS = {  # The same, inside a sentence.
    Move.HIT: Message("hit"),
    Move.STAND: Message("stand"),
    Move.DOUBLE: Message("double"),
    Move.SPLIT: Message("split"),
    Move.SURRENDER: Message("surrender"),
    Move.INSURE: Message("insure"),
    Move.DECLINE: Message("decline"),
}
OUTCOME_NAMES = {
    Outcome.BLACKJACK: Message("Blackjack"),
    Outcome.WIN: Message("Win"),
    Outcome.PUSH: Message("Push"),
    Outcome.LOSE: Message("Lose"),
    Outcome.BUST: Message("Bust"),
    Outcome.SURRENDER: InContext("an outcome", "Surrender"),
    Outcome.VOID: Message("Void"),
}
OUTCOME_WORDS = {  # The same, after other words.
    Outcome.BLACKJACK: Message("blackjack"),
    Outcome.WIN: Message("win"),
    Outcome.PUSH: Message("push"),
    Outcome.LOSE: Message("lose"),
    Outcome.BUST: Message("bust"),
    Outcome.SURRENDER: InContext("an outcome", "surrender"),
    Outcome.VOID: Message("void"),
}
_MOVE_REFUSED = {
    Move.HIT: Message("cannot hit: {reason}"),
    Move.STAND: Message("cannot stand: {reason}"),
    Move.DOUBLE: Message("cannot double: {reason}"),
    Move.SPLIT: Message("cannot split: {reason}"),
    Move.SURRENDER: Message("cannot surrender: {reason}"),
    Move.INSURE: Message("cannot insure: {reason}"),
    Move.DECLINE: Message("cannot decline: {reason}"),
}


def move_refused(move: Move, reason: Message) -> Message:
    """Return the error for a move that was refused, as in `cannot hit: …`."""
    return _MOVE_REFUSED[move].with_values(reason=reason)
