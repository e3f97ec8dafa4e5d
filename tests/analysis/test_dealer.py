"""The dealer's totals against drawing card by card, and splits together against each alone."""

from functools import cache

import numpy as np
import pytest

from game21_qt.analysis.dealer import dealer_finishes
from game21_qt.analysis.dealer_draws import FINISHES, OTHER_BUST, TWO_CARD_21, draws_from
from game21_qt.analysis.hands import hand_of
from game21_qt.analysis.splits import splits_of
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TABLES

SHOE = (5, 4, 2, 3, 0, 4, 1, 3, 2, 11)
HANDS = [(), (1, 1, 1, 1, 1, 2, 2), (7, 10), (3, 3, 4), (9, 9)]  # Not in order of length.
STARTS = [(up,) for up in range(1, 11)] + [(1, 1), (1, 6), (2, 2), (6, 10), (9, 10)]


def card_by_card(rules, shown, shoe, counts_22):
    @cache
    def finishes(cards):
        total, soft = best_total(cards)
        if rules.dealer_draws(total, soft):
            left = without(shoe, cards)
            after = ((n, tuple(sorted((*cards, card)))) for card, n in enumerate(left, 1) if n)
            return sum(n / sum(left) * finishes(each) for n, each in after)
        if total == 21 and len(cards) == 2:
            return np.eye(len(FINISHES))[TWO_CARD_21]
        is_counted = total <= 21 + counts_22
        return np.eye(len(FINISHES))[FINISHES.index(total) if is_counted else OTHER_BUST]

    return finishes(shown)


@pytest.mark.parametrize("counts_22", [False, True])
@pytest.mark.parametrize("hit_soft_17", [False, True])
def test_the_dealers_finishes_from_each_start(hit_soft_17, counts_22):
    rules, hands = Rules(hit_soft_17=hit_soft_17), np.array([hand_of(each) for each in HANDS])
    for shown in STARTS:
        draws = draws_from(shown, hit_soft_17, counts_22)
        found = dealer_finishes(draws, np.array(SHOE, dtype=float), hands)
        with_shown = np.add(SHOE, np.bincount(shown, minlength=11)[1:]).tolist()
        wanted = [card_by_card(rules, shown, without(with_shown, h), counts_22) for h in HANDS]
        assert pytest.approx(np.array(wanted), abs=1e-13) == found.T, shown


@pytest.mark.parametrize("table", ["vegas-strip", "spanish-21", "free-bet"])
def test_pairs_are_worth_the_same_together_and_alone(table):
    rules, shoe, pairs = TABLES[table].rules, (6, 5, 2, 7, 4, 8, 3, 5, 9, 30), range(1, 11)
    together = splits_of(Tree(rules, 10, shoe, ()), pairs, 4)
    for pair, split in zip(pairs, together, strict=True):
        (alone,) = splits_of(Tree(rules, 10, shoe, [pair]), [pair], 4)
        assert split.gains() == pytest.approx(alone.gains(), abs=1e-13)
