"""Deals a drill's hand, and plays it as far as the decision that is asked about."""

import random
from collections.abc import Sequence

from game21_qt.analysis.chart import INSURANCE, ROW_SHEETS
from game21_qt.analysis.chart_hands import Points, dealable_cells, dealt_hands, hands_in
from game21_qt.analysis.sheets import FIRST_SHEET
from game21_qt.blackjack.composition import Counts, without
from game21_qt.blackjack.events import Event
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.set_hands import deal_set_cards
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.features.drills.progress import DrillHand

_PLAIN_CARDS = range(2, 10)  # None can make a blackjack.


def can_ask(hand: DrillHand, rules: Rules) -> bool:
    """Return whether the hand can come up under these rules."""
    if hand.place == INSURANCE:
        return rules.insurance
    return (hand.place, hand.after_hit) in dealable_cells(rules)


def is_before_peek(hand: DrillHand, rules: Rules) -> bool:
    """Return whether the hand is one that is first asked to surrender or decline."""
    is_dealt = ROW_SHEETS.get(hand.row) == FIRST_SHEET and not hand.after_hit
    return is_dealt and rules.asks_surrender_first(hand.up)


def deal_hand(game: Game21, hand: DrillHand, rng: random.Random) -> list[Event]:
    """Deal cards that make `hand`, and make the moves that lead to its decision."""
    rules, sheet = game.table.rules, ROW_SHEETS.get(hand.row, FIRST_SHEET)
    ways = list(hands_in(rules, hand.place, after_hit=hand.after_hit))
    cards, shown = rng.choice(ways or [(each, (hand.up,)) for each in dealt_hands()])  # Insurance.
    first, *draws = cards
    left = without(variant_of(rules).shoe_counts, (*cards, *shown, *[first] * sheet.is_free))
    moves = [Move.DOUBLE] if sheet.is_doubled else [Move.HIT] * (len(cards) - 2)
    paid = _paid_hand(first, left) if sheet.is_free else ()
    dealer = rng.sample(shown, len(shown))
    if len(dealer) == 1 and rules.hole_card is not HoleCard.NONE:
        dealer.append(rng.choice([n for n in _PLAIN_CARDS if without(left, paid[1:])[n - 1] > 0]))
    second, *later = (*paid, *draws)
    events = _deal_points(game, [first, dealer[0], second, *dealer[1:], *later], rng)
    while Move.DECLINE in game.legal_moves and not _is_asked_now(hand, game):
        events += game.play(Move.DECLINE)
    if paid:
        events += game.play(Move.SPLIT)
        for move in (*[Move.HIT] * (len(paid) - 2), Move.STAND):
            if game.round and game.round.turn and not game.round.turn.hand:  # An ace may not play.
                events += game.play(move)
    for move in moves:
        events += game.play(move)
    return events


def _is_asked_now(hand: DrillHand, game: Game21) -> bool:
    return hand.before_peek or (hand.place == INSURANCE and Move.INSURE in game.legal_moves)


def _paid_hand(split: int, left: Counts) -> Points:
    """Return the other hand of a split, as short and as high as the decks allow under 21."""
    draws = [(card,) for card in range(10, 1, -1)] + [(10, card) for card in range(8, 1, -1)]
    hands = ((split, *each) for each in draws if min(without(left, each)) >= 0)
    return next(hand for hand in hands if hand != (split, split) and 17 <= best_total(hand)[0] < 21)


def _deal_points(game: Game21, points: Sequence[int], rng: random.Random) -> list[Event]:
    spare = rng.sample(game.shoe.cards, len(game.shoe.cards))
    cards = [spare.pop([card.points for card in spare].index(each)) for each in points]
    return deal_set_cards(game, cards)
