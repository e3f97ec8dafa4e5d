"""The player's first two cards against the dealer's, and what a round from them is worth."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.hands import EMPTY, NEXT, TOTAL, Bools, Floats, Ints
from game21_qt.analysis.pricing import plain_gains
from game21_qt.analysis.splits import Split, splits_of
from game21_qt.analysis.suits import has_suits, suitings
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import Counts, without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_values import Naturals
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of

# The mean square of a split's result, against that of one hand. These are estimates.
_PAID_SPLIT, _FREE_SPLIT = 4, 3

_LOW, _HIGH = np.array(list(combinations_with_replacement(range(10), 2))).T  # Ranks.
_DEALT = NEXT[NEXT[EMPTY, _LOW], _HIGH]


class StartingHand(NamedTuple):
    """The player's first two cards against the dealer's face-up ones."""

    hand: int
    chance: float
    pair: int | None
    gains: dict[Move, float]  # Of each legal move, jointly with the round being played.
    by_suits: float = 0  # What choosing the move by the suits adds to the best of those.


def openings(rules: Rules, shoe: Counts) -> Iterator[tuple[float, tuple[int, ...]]]:
    """Yield each set of face-up cards that the dealer can start with and leave a round to play."""
    if not variant_of(rules).shows_hole_card:
        yield from ((count / sum(shoe), (up,)) for up, count in enumerate(shoe, 1))
        return
    for shown in combinations_with_replacement(range(1, 11), 2):
        if shown != (1, 10):
            yield _chance_of_two(shoe, *shown), shown


def face_up_natural(rules: Rules, shoe: Counts) -> tuple[float, float]:
    """Return what the rounds that `openings` leaves out add to the mean gain, and its square."""
    variant = variant_of(rules)
    if not variant.shows_hole_card:
        return 0, 0
    chance = _chance_of_two(shoe, 1, 10)
    both = _chance_of_two(without(shoe, (1, 10)), 1, 10)
    pays = float(variant.payouts.natural) * variant.natural_wins_tie
    return chance * (both * pays - (1 - both)), chance * (both * pays**2 + 1 - both)


def _chance_of_two(shoe: Counts, low: int, high: int) -> float:
    ways = shoe[low - 1] * (shoe[low - 1] - 1 if low == high else 2 * shoe[high - 1])
    return ways / (sum(shoe) * (sum(shoe) - 1))


def starting_hands(tree: Tree, *, splits: bool = True) -> Iterator[StartingHand]:
    """Yield every first two cards that the shoe can give. Splits are slow, and can be left out.

    If the tree's hand is a free one, they are the two cards of a hand that was split off.
    """
    can_come = tree.arises[_DEALT]
    hands, low, high = _DEALT[can_come], _LOW[can_come], _HIGH[can_come]
    draws = tree.draws(np.append(NEXT[EMPTY], EMPTY))  # To each first card, and to none.
    chances = draws[low, -1] * draws[high, low] * (2 - (low == high))
    pairs = ((low + 1) * (low == high)).tolist()
    most_hands, by_pair = tree.showdown.rules.split_hands - tree.kind.is_free, {}
    if splits and most_hands > 1 and (to_split := [pair for pair in pairs if pair]):
        by_pair = dict(zip(to_split, splits_of(tree, to_split, most_hands), strict=True))
    plain = plain_gains(tree, hands)
    columns = [(m, plain[m].tolist(), may.tolist()) for m, may in _first_moves(tree, hands).items()]
    for n, (hand, chance) in enumerate(zip(hands.tolist(), chances.tolist(), strict=True)):
        gains = {move: values[n] for move, values, allowed in columns if allowed[n]}
        if split := by_pair.get(pairs[n]):
            gains[Move.SPLIT] = max(split.gains())
        deal = StartingHand(hand, chance, pairs[n] or None, gains)
        yield _with_suits(tree, deal, split) if has_suits(tree.showdown, hand) else deal


def _with_suits(tree: Tree, deal: StartingHand, split: Split | None) -> StartingHand:
    """Return the deal with its gains as means over the ways to suit it."""
    means, best = dict.fromkeys(deal.gains, 0.0), 0.0
    for share, suits in suitings(tree.showdown, deal.hand):
        gains = plain_gains(tree, deal.hand, suits)
        if split:
            gains[Move.SPLIT] = max(split.gains(suits))
        means = {move: mean + share * gains[move] for move, mean in means.items()}
        best += share * max(gains[move] for move in means)
    return deal._replace(gains=means, by_suits=best - max(means.values()))


def _first_moves(tree: Tree, hands: Ints) -> dict[Move, Bools]:
    """Return which hands of two cards may make each move."""
    showdown, is_split_off = tree.showdown, tree.kind.is_free
    rules, terms = showdown.rules, showdown.terms
    may_play = terms.may_play[hands]
    return {
        Move.STAND: np.full(len(hands), True),
        Move.HIT: may_play,
        Move.DOUBLE: terms.may_double[hands] & (rules.double_after_split or not is_split_off),
        Move.SURRENDER: may_play & (rules.surrenders_against(showdown.up) and not is_split_off),
    }


def is_natural(tree: Tree, hand: int) -> bool:
    """Return whether two first cards are paid without being played."""
    return bool(TOTAL.item(hand) == 21) and tree.showdown.rules.naturals is not Naturals.NONE


def round_gain(tree: Tree, deals: list[StartingHand]) -> float:
    """Return a round's mean gain, with the best of each deal's moves."""
    mean = 0.0
    for hand, chance, _, gains, by_suits in deals:
        if is_natural(tree, hand):
            mean += chance * tree.showdown.natural_gain(tree.two_card_21[hand])
        else:
            mean += chance * (max(gains.values()) + by_suits - (1 - tree.played.item(hand)))
    return float(mean)


def round_square(tree: Tree, deals: list[StartingHand]) -> float:
    """Return an estimate of the mean square of that round's gain."""
    showdown = tree.showdown
    pushes = tree.keeps - tree.wins
    # What each move adds to a square of 1, which is that of a plain win or loss.
    added = {Move.STAND: tree.wins * (np.append(showdown.terms.pays, 0) ** 2 - 1) - pushes}
    added[Move.DOUBLE] = _added_by_doubling(tree)
    stopping = np.where(np.append(tree.late_doubles, False), added[Move.DOUBLE], added[Move.STAND])
    played_on = tree.follow(stopping)
    added[Move.HIT] = tree.after_a_card(played_on)
    added[Move.SURRENDER] = tree.played * (showdown.surrender_pays**2 - 1)
    square = 0.0
    for hand, chance, pair, gains, _ in deals:
        move = max(gains, key=gains.__getitem__)
        if is_natural(tree, hand):
            square += chance * showdown.natural_gain(tree.two_card_21[hand]) * showdown.natural_pays
        elif pair and move is Move.SPLIT:
            times = _FREE_SPLIT if showdown.variant.is_free(move, (pair, pair)) else _PAID_SPLIT
            square += chance * (1 + (times - 1) * tree.played[hand] + times * played_on[hand])
        else:
            square += chance * (1 + added[move].item(hand))
    return float(square)


def _added_by_doubling(tree: Tree) -> Floats:
    pushes, rescues = tree.keeps - tree.wins, np.append(tree.policy.rescues, False)
    added = tree.after_a_card(np.where(rescues, -3 * tree.played, -4 * pushes)) + 3 * tree.played
    if (is_free := np.append(tree.showdown.terms.doubles_free, False)).any():
        added[is_free] = tree.after_a_card(3 * tree.wins - pushes)[is_free]
    return added
