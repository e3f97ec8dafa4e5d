"""The moves, and the one place that says whether each is legal and why not."""

from enum import StrEnum

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import Seat
from game21_qt.cards.money import chips_text
from game21_qt.cards.notation import words
from game21_qt.errors import GameError, quoted


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


def move_named(name: str) -> Move:
    if name not in tuple(Move):
        raise GameError(f"{quoted(name)} is not a move: use {', '.join(Move)}")
    return Move(name)


def parse_moves(text: str) -> list[Move]:
    return [move_named(name) for name in words(text)]


def is_offered(move: Move, rules: Rules) -> bool:
    """Whether the table has this move at all."""
    return {
        Move.DOUBLE: rules.double != "none",
        Move.SPLIT: rules.split_hands > 1,
        Move.SURRENDER: rules.surrender,
        Move.INSURE: rules.insurance,
        Move.DECLINE: rules.insurance,
    }.get(move, True)


def refusal(move: Move, seat: Seat, hand: Hand, *, insuring: bool) -> str | None:
    """Why `move` cannot be made on the hand whose turn it is, or None if it can."""
    if not is_offered(move, seat.rules):
        return f"this table has no {'insurance' if move in INSURANCE_MOVES else move}"
    if insuring != (move in INSURANCE_MOVES):
        if insuring:
            return "take or decline insurance first"
        return "insurance is offered only before play, when the dealer shows an ace"
    if move in (Move.HIT, Move.DOUBLE) and hand.is_split_ace and not seat.rules.hit_split_aces:
        return "a split ace gets only one card"
    if move is Move.DOUBLE:
        return _double_refusal(seat.rules, hand) or _funds_refusal(seat, hand.bet)
    if move is Move.SPLIT:
        return _split_refusal(seat, hand) or _funds_refusal(seat, hand.bet)
    if move is Move.SURRENDER and (len(hand.cards) != 2 or hand.from_split):
        return "surrender must be the first decision on the first two cards"
    if move is Move.INSURE and not seat.is_offered_even_money:
        return _funds_refusal(seat, hand.bet // 2)
    return None


def _double_refusal(rules: Rules, hand: Hand) -> str | None:
    if len(hand.cards) != 2:
        return "only a hand's first two cards can be doubled"
    if hand.from_split and not rules.double_after_split:
        return "this table does not allow a double after a split"
    if not rules.doubles_on(hand.total, hand.soft):
        return f"this table allows a double only on hard {rules.double.replace('-', ' to ')}"
    return None


def _split_refusal(seat: Seat, hand: Hand) -> str | None:
    if len(hand.cards) != 2 or hand.cards[0].value != hand.cards[1].value:
        return "only two cards of equal value can be split"
    if len(seat.hands) >= seat.rules.split_hands:
        return f"this table allows at most {seat.rules.split_hands} hands"
    if hand.is_split_ace and not seat.rules.resplit_aces:
        return "this table does not allow aces to be split again"
    return None


def _funds_refusal(seat: Seat, cost: int) -> str | None:
    if seat.chips_in_hand >= cost:
        return None
    return f"it costs {chips_text(cost)}, and the bankroll has {chips_text(seat.chips_in_hand)}"
