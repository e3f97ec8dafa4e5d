"""Works out how each card moves the choices on which playing efficiency is measured."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from game21_qt.analysis.columns import UP_CARDS
from game21_qt.analysis.count_rating import Choice
from game21_qt.analysis.hands import COUNTS, EMPTY, NEXT, SOFT, TOTAL, Floats
from game21_qt.analysis.index_plays import chances_of_arising
from game21_qt.analysis.pricing import insurance_value
from game21_qt.analysis.starting_hands import starting_hands
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import full_counts, without
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.card import DECK_SIZE

_RULES = TABLES["vegas-strip"].rules.changed({"decks": 1, "split_hands": 1})
_DOUBLED, _LAST_STIFF = (10, 11), 16


@cache
def playing_choices() -> tuple[Choice, ...]:
    """Return insurance, doubling hard 10 and 11, and hitting hard 12 to 16, against each card."""
    return tuple(choice for up in UP_CARDS for choice in _against(up))


def _against(up: int) -> Iterator[Choice]:
    deck, chance_of_up = without(full_counts(1), [up]), full_counts(1)[up - 1] / DECK_SIZE
    shoes = np.vstack([deck, deck - np.eye(10)])  # The whole deck, then without one of each card.
    draws = shoes / shoes.sum(axis=1, keepdims=True)
    tree = Tree(_RULES, up, deck, ())
    arising, showdown = chances_of_arising(tree, list(starting_hands(tree))), tree.showdown
    finishes = np.transpose([tree.finishes(hand) for hand in (EMPTY, *NEXT[EMPTY])])

    def choice(chance: float, margins: Floats) -> Choice:
        effects = margins[1:] - margins[0]
        return Choice(chance_of_up * float(chance), float(margins[0]), tuple(effects.tolist()))

    def after_a_card(total: int, values: dict[int, Floats]) -> Floats:
        totals = [21 if (total, card) == (10, 1) else total + card for card in range(1, 11)]
        after = np.transpose([values.get(each, -np.ones(len(shoes))) for each in totals])
        mean: Floats = (draws * after).sum(axis=1)
        return mean

    stand: dict[int, Floats] = {}
    best: dict[int, Floats] = {}
    for total in range(21, _DOUBLED[0] - 1, -1):
        any_hand = np.flatnonzero(total == TOTAL)[-1]
        wins, keeps, played, _ = showdown.chances(np.full(len(shoes), any_hand), finishes)
        stand[total], hit = (wins + keeps) / played - 1, after_a_card(total, best)
        best[total], hands = np.maximum(hit, stand[total]), (total == TOTAL) & ~SOFT
        if total in _DOUBLED:
            dealt = hands & (COUNTS.sum(axis=1) == 2)
            yield choice(arising[dealt].sum(), hit - 2 * after_a_card(total, stand))
        elif total <= _LAST_STIFF:
            yield choice(arising[hands].sum(), hit - stand[total])
    if up == 1:
        yield choice(1, np.array([insurance_value(tuple(shoe)) for shoe in shoes]))
