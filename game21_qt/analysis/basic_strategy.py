"""Works out the basic strategy chart and the house edge for any rules."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import sqrt
from typing import NamedTuple

from game21_qt.analysis.chart import UP_CARDS, Cell, CellKey, Chart, pair_row, total_row
from game21_qt.analysis.hands import COUNTS, EMPTY, SOFT, TOTAL, hand_of
from game21_qt.analysis.pricing import dealer_totals, plain_gains
from game21_qt.analysis.splits import split_gains
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_values import Naturals
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of

_ENDINGS = (Move.STAND, Move.HIT, Move.SPLIT)
_STAKES = {Move.DOUBLE: 2, Move.SPLIT: 2}


class StartingHand(NamedTuple):
    """The player's first two cards against one up card."""

    hand: int
    chance: float
    pair: int | None
    gains: dict[Move, float]  # Of each legal move, jointly with the round being played.


@lru_cache(maxsize=32)
def chart_for(rules: Rules) -> Chart:
    """Return basic strategy and the house edge for these rules."""
    shoe = variant_of(rules).shoe_counts
    cells: dict[CellKey, Cell] = {}
    dealer = {}
    mean = mean_square = 0.0
    for up in UP_CARDS:
        tree = Tree(rules, up, without(shoe, [up]), ())
        deals = list(starting_hands(tree))
        cells |= {(row, up): cell for row, cell in column_of(tree, deals).items()}
        dealer[up] = dealer_totals(tree.showdown, tree.shoe.tolist())
        gain, square = best_play(tree, deals)
        mean += gain * shoe[up - 1] / sum(shoe)
        mean_square += square * shoe[up - 1] / sum(shoe)
    return Chart(rules, cells, -mean, sqrt(mean_square - mean**2), dealer)


def starting_hands(tree: Tree) -> Iterator[StartingHand]:
    """Yield every first two cards that the shoe can give."""
    most_hands = tree.showdown.rules.split_hands
    for deal in unsplit_hands(tree):
        if deal.pair and most_hands > 1:
            deal.gains[Move.SPLIT] = max(split_gains(tree, deal.pair, most_hands))
        yield deal


def unsplit_hands(tree: Tree) -> Iterator[StartingHand]:
    """Yield the starting hands without the gain of a split, which is slow to work out."""
    rules = tree.showdown.rules
    for low, high in combinations_with_replacement(range(1, 11), 2):
        hand = hand_of([low, high])
        chance = tree.draws[EMPTY, low - 1] * tree.draws[hand_of([low]), high - 1]
        if chance == 0:
            continue
        gains = plain_gains(tree, hand)
        if not rules.doubles_on(int(TOTAL[hand]), bool(SOFT[hand])):
            del gains[Move.DOUBLE]
        if not rules.surrender:
            del gains[Move.SURRENDER]
        if TOTAL[hand] == 21 and rules.auto_stand_21:
            gains = {Move.STAND: gains[Move.STAND]}
        yield StartingHand(hand, chance * (1 + (low != high)), low if low == high else None, gains)


def best_play(tree: Tree, deals: list[StartingHand]) -> tuple[float, float]:
    """Return a round's mean gain and its mean square, for which a split counts as a double."""
    rules, _, natural, _, surrender = tree.showdown
    pushes = tree.follow(tree.hits, tree.push)
    mean = square = 0.0
    for hand, chance, _, gains in deals:
        if TOTAL[hand] == 21 and rules.naturals is not Naturals.NONE:
            wins = 1 - float(tree.showdown.two_card_21(tree.shoe - COUNTS[hand]))
            mean += chance * wins * natural
            square += chance * wins * natural**2
            continue
        move, played = max(gains, key=gains.__getitem__), tree.played[hand]
        decided = played * surrender**2 if move is Move.SURRENDER else played - pushes[hand]
        mean += chance * (gains[move] - (1 - played))
        square += chance * (_STAKES.get(move, 1) ** 2 * decided + 1 - played)
    return float(mean), float(square)


def column_of(tree: Tree, deals: list[StartingHand]) -> dict[str, Cell]:
    """Return the chart's cells for one up card, by row."""
    rules = tree.showdown.rules
    by_row = defaultdict(list)
    for deal in deals:
        by_row[total_row(int(TOTAL[deal.hand]), bool(SOFT[deal.hand]))].append(deal)
    column = {}
    for soft, totals in ((False, range(4, 21)), (True, range(12, 21))):
        for total in totals:
            alike = by_row[total_row(total, soft)]
            values = _mean_values(tree, [deal for deal in alike if not deal.pair] or alike)
            values.pop(Move.SPLIT, None)
            row = total_row(total, soft)
            column[row] = Cell(preferred(rules, row, values), values)
    for deal in deals:
        if deal.pair:
            values = _mean_values(tree, [deal])
            by_total = column[total_row(int(TOTAL[deal.hand]), deal.pair == 1)]
            row = pair_row(deal.pair)
            by_itself = Cell(preferred(rules, row, values), values)
            column[row] = by_itself if Move.SPLIT in values else by_total
    return column


def _mean_values(tree: Tree, deals: list[StartingHand]) -> dict[Move, float]:
    played = sum(deal.chance * tree.played[deal.hand] for deal in deals)
    return {
        move: float(sum(deal.chance * deal.gains[move] for deal in deals) / played)
        for move in deals[0].gains
    }


def preferred(rules: Rules, row: str, values: dict[Move, float]) -> tuple[Move, ...]:
    """Return the moves from the best down, as far as one that needs no fallback."""
    # A split ace that pairs again may be unable to hit.
    one_card = row == pair_row(1) and rules.resplit_aces and not rules.hit_split_aces
    endings = (Move.STAND, Move.SPLIT) if one_card and Move.SPLIT in values else _ENDINGS
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    last = next(place for place, move in enumerate(ranked) if move in endings)
    return tuple(ranked[: last + 1])
