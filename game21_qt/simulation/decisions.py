"""The decision behind each place on a strategy's page. The game says what is legal there."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from game21_qt.analysis.chart import row_of
from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import Bankroll, Spot, Stake
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import PACK, Card
from game21_qt.simulation import layout
from game21_qt.simulation.support import has_rare_rules

CODES = {
    Move.STAND: layout.STAND,
    Move.HIT: layout.HIT,
    Move.DOUBLE: layout.DOUBLE,
    Move.SURRENDER: layout.SURRENDER,
    Move.SPLIT: layout.SPLIT,
}
_CARDS = {points: card for card in PACK for points in (card.points, card.value)}
_ANY_UP = 2  # Only an ace or a ten up changes what is legal, and only as the first move.


class Decision(NamedTuple):
    """The chart's row to read, and the legal moves."""

    row: str
    legal: tuple[Move, ...]


NO_DECISION = Decision("", ())  # The hand stands by itself, has bust, or cannot be dealt.


def decisions_at(rules: Rules) -> dict[int, list[Decision]]:
    """Return a page of decisions for each up card. The place for insurance has none."""
    three_cards = list(_longer(rules, layout.UNSPLIT, 3))
    after_splits = [
        decision
        for situation in (layout.AFTER_SPLIT, layout.AFTER_LAST_SPLIT)
        for decision in _two_cards(rules, situation, _ANY_UP)
    ]
    is_rare = has_rare_rules(rules)
    places = product(layout.KINDS, layout.LENGTHS) if is_rare else ()
    longer = [decision for kind, length in places for decision in _longer(rules, kind, length)]
    pages = {}
    for up in (1, _ANY_UP, 10):
        dealt = list(_two_cards(rules, layout.DEALT, up))
        pages[up] = [*three_cards, *dealt, *after_splits, NO_DECISION]
        if is_rare:
            pages[up] += [Decision(row, (*legal, Move.SURRENDER)) for row, legal in dealt] + longer
    return {up: pages.get(up, pages[_ANY_UP]) for up in range(1, layout.CARDS)}


def cards_adding_to(total: int, length: int) -> list[Card]:
    """Return so many cards, as alike as can be and the highest first. An ace is 1 or 11.

    >>> [card.face for card in cards_adding_to(17, 3)]
    ['6', '6', '5']
    """
    return [_CARDS[(total + place) // length] for place in reversed(range(length))]


def _two_cards(rules: Rules, situation: int, up: int) -> Iterator[Decision]:
    hands = rules.split_hands if situation == layout.AFTER_LAST_SPLIT else 1
    for first, second in product(range(layout.CARDS), repeat=2):
        if first and second:
            hand = _hand([_CARDS[first], _CARDS[second]], from_split=situation != layout.DEALT)
            yield _decision(rules, hand, up, hands)
        else:
            yield NO_DECISION


def _longer(rules: Rules, kind: int, length: int) -> Iterator[Decision]:
    for code in range(layout.HANDS):
        aces, hard = divmod(code, layout.ACE)
        if (length if aces else 2 * length) <= hard <= 21:
            cards = cards_adding_to(hard - aces, length - aces) + [_CARDS[1]] * aces
            hand = _hand(cards, from_split=kind == layout.FROM_SPLIT)
            hand.doubled = kind == layout.DOUBLED
            yield _decision(rules, hand, _ANY_UP, hands=1)
        else:
            yield NO_DECISION


def _hand(cards: Sequence[Card], *, from_split: bool) -> Hand:
    hand = Hand(1, from_split=from_split)
    for key, card in enumerate(cards):
        hand.add(card, key)
    return hand


def _decision(rules: Rules, hand: Hand, up: int, hands: int) -> Decision:
    dealer = Hand(cards=[_CARDS[up]])
    spot = Spot(variant_of(rules), Stake(bet=1, funds=1000), Bankroll(1000), dealer)
    spot.hands = [hand] * hands
    if spot.stop_reason(hand):
        return NO_DECISION
    legal = tuple(move for move in CODES if spot.refusal(move, hand) is None)
    position = Position(rules, hand.points, up, (), legal, bet=1, doubled=hand.doubled)
    return Decision(row_of(position), legal)
