"""What suits add to a bonus. A `Tree` pays every bonus as for mixed suits.

Once the values of the cards are given, their suits bear on nothing else. So they add a term of
their own: the chance of winning with those values, times the mean of what the suits add.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product

from game21_qt.analysis.hands import TOTAL, hand_of, points_of
from game21_qt.analysis.showdown import Showdown, hand_terms
from game21_qt.blackjack.position import Suits
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card


class SuitedHand:
    """The cards of a hand, and the suits that are left to draw to it."""

    def __init__(self, showdown: Showdown, suits: Suits) -> None:
        self._showdown, self.held = showdown, suits.held
        cards, decks = showdown.variant.suited_cards, showdown.rules.decks
        # Where only the values of the unseen cards are known, their suits are a full shoe's.
        unseen = suits.unseen or [max(0, decks - suits.held.count(card)) for card in cards]
        self._unseen = dict(zip(cards, unseen, strict=True))

    def extra(self, hand: int, held: Sequence[Card]) -> float:
        """Return what suits add on average to the pay of `hand`, which has grown from `held`."""
        mean = 0.0
        for cards, extra in _extras(self._showdown.rules, hand):
            left, to_match, chance = dict(self._unseen), list(held), 1.0
            for card in cards:
                if match := next((each for each in to_match if each.points == card.points), None):
                    to_match.remove(match)
                    chance *= match == card
                elif chance := chance * max(0, left[card]):
                    chance /= sum(n for each, n in left.items() if each.points == card.points)
                    left[card] -= 1
            mean += chance * extra
        return mean


@lru_cache(maxsize=16)
def _extras(rules: Rules, hand: int) -> list[tuple[tuple[Card, ...], float]]:
    """Return each way to suit a hand that changes its pay, and by how much."""
    variant, mixed = variant_of(rules), float(hand_terms(rules).pays[hand])
    options = ([c for c in variant.suited_cards if c.points == n] for n in points_of(hand))
    bonuses = ((cards, variant.bonus(cards)) for cards in product(*options))
    extras = ((cards, float(bonus.odds) - mixed) for cards, bonus in bonuses if bonus)
    return [(cards, extra) for cards, extra in extras if extra]


@lru_cache(maxsize=4)
def suited_hands(cards: tuple[Card, ...]) -> tuple[int, ...]:
    """Return the 21s of three cards that a variant's `suited_cards` can make."""
    triples = combinations_with_replacement(sorted({card.points for card in cards}), 3)
    hands = (hand_of(triple) for triple in triples if sum(triple) <= 21)
    return tuple(hand for hand in hands if TOTAL[hand] == 21)


def has_suits(showdown: Showdown, hand: int) -> bool:
    """Return whether the suits of all of a hand's cards can bear on a bonus."""
    cards = showdown.variant.suited_cards
    return bool(cards) and {card.points for card in cards}.issuperset(points_of(hand))


def suitings(showdown: Showdown, hand: int) -> Iterator[tuple[float, Suits]]:
    """Yield each way that two cards and the up card come off a fresh shoe, with its chance.

    There is one, with no cards, if their suits do not matter.
    """
    if not has_suits(showdown, hand):
        yield 1, Suits()
        return
    cards, decks = showdown.variant.suited_cards, showdown.rules.decks
    options = [[card for card in cards if card.points == points] for points in points_of(hand)]
    if ups := [card for card in cards if card.points == showdown.up]:
        options.append(ups)
    for dealt in product(*options):
        left, chance = dict.fromkeys(cards, decks), 1.0
        for card, alike in zip(dealt, options, strict=True):
            chance *= max(0, left[card]) / sum(left[each] for each in alike)
            left[card] -= 1
        if chance:
            yield chance, Suits(dealt[:2], tuple(left.values()))
