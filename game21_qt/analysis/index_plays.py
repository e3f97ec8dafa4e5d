"""Works out the index plays of a balanced count, for any rules."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.chart import (
    INSURANCE,
    ROW_HANDS,
    ROWS,
    UP_CARDS,
    CellKey,
    RowKind,
    first_legal,
    pair_row,
    rows_of,
    total_row,
)
from game21_qt.analysis.hands import COUNTS, SOFT, TOTAL, Floats
from game21_qt.analysis.indices import IndexPlay, Indices
from game21_qt.analysis.pricing import insurance_value
from game21_qt.analysis.strategy import StartingHand, column_of, preferred, starting_hands
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import Counts
from game21_qt.blackjack.counting import CountSystem
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import DECK_SIZE

# Values are solved at these shares of the reach, and lie on a smooth curve between them.
_SAMPLES = (-0.5, 0, 0.5)


class _Sample(NamedTuple):
    true_count: float  # Once the player's own cards are seen.
    values: dict[Move, float]
    chance: float  # Of being dealt the row, given the up card.


class _Curves(NamedTuple):
    """One cell's values, at each true count in reach."""

    values: list[dict[Move, float]]
    chance: float


@lru_cache(maxsize=16)
def indices_for(rules: Rules, system: CountSystem) -> Indices:
    """Return the index plays of a balanced system under these rules."""
    reach = 10 if system.level == 1 else 18  # Larger tags count higher for the same shoe.
    # Play at or above the crossing point rounded is play as it is best half a count higher.
    counts: Floats = np.arange(-reach, reach + 1) + 0.5
    shoe = variant_of(rules).shoe_counts
    curves: dict[CellKey, _Curves] = {}
    for up in UP_CARDS:
        samples = [_sample(rules, system, up, share * reach) for share in _SAMPLES]
        for row in ROWS:
            curves[row, up] = _fit([sample[row] for sample in samples], counts, shoe, up)
    cells = {
        (row, up): tuple(preferred(rules, row, each) for each in curve.values)
        for (row, up), curve in curves.items()
    }
    if rules.insurance:
        shoes = (tuple(typical_shoe(rules, system, 1, count)) for count in counts)
        gains = [{Move.INSURE: insurance_value(each), Move.DECLINE: 0.0} for each in shoes]
        curves[INSURANCE] = _Curves(gains, shoe[0] / sum(shoe))
        cells[INSURANCE] = tuple(
            (Move.INSURE, Move.DECLINE) if each[Move.INSURE] > 0 else (Move.DECLINE,)
            for each in gains
        )
    plays = [
        play
        for place, by_count in cells.items()
        if Move.SPLIT in curves[place].values[0] or place[0] not in rows_of(RowKind.PAIR)
        for play in _plays(place, by_count)
    ]
    plays.sort(key=lambda play: -_worth(play, curves[play.place], counts / reach))
    return Indices(rules, system, reach, cells, tuple(plays))


def typical_shoe(rules: Rules, system: CountSystem, up: int, true_count: float) -> Floats:
    """Return the mean composition of the unseen cards at this true count, at a full shoe's size.

    At that size, taking the player's cards out shifts it by as much as seeing them should.
    """
    shoe, tags = np.array(variant_of(rules).shoe_counts, dtype=float), np.array(system.tags)
    shoe[up - 1] -= 1
    mean = shoe @ tags / shoe.sum()
    slope = (-true_count / DECK_SIZE - mean) * shoe.sum() / (shoe @ (tags - mean) ** 2)
    typical: Floats = shoe * (1 + slope * (tags - mean))
    return typical


def _sample(rules: Rules, system: CountSystem, up: int, true_count: float) -> dict[str, _Sample]:
    tree = Tree(rules, up, typical_shoe(rules, system, up, true_count).tolist(), ())
    deals = list(starting_hands(tree))
    left = tree.shoe - COUNTS[[deal.hand for deal in deals]]
    counts = -DECK_SIZE * (left @ system.tags) / left.sum(axis=1)
    weights = np.array([[_weight(deal, row) for deal in deals] for row in ROWS])
    chances = weights.sum(axis=1)
    column = column_of(tree, deals)
    return {
        row: _Sample(count, column[row].values, chance)
        for row, count, chance in zip(ROWS, weights @ counts / chances, chances, strict=True)
    }


def _weight(deal: StartingHand, row: str) -> float:
    """Return a deal's weight in a row. A pair counts toward a total only if nothing else does."""
    if deal.pair and row == pair_row(deal.pair):
        return deal.chance
    is_in_row = row == total_row(int(TOTAL[deal.hand]), bool(SOFT[deal.hand]))
    return is_in_row * deal.chance * (1e-9 if deal.pair else 1)


def _fit(samples: list[_Sample], counts: Floats, shoe: Counts, up: int) -> _Curves:
    at, values, chances = zip(*samples, strict=True)
    moves = list(values[0])
    fitted = np.polyfit(at, [[each[move] for move in moves] for each in values], len(at) - 1)
    by_count = (np.vander(counts, len(at)) @ fitted).tolist()
    chance = float(np.mean(chances)) * shoe[up - 1] / sum(shoe)
    return _Curves([dict(zip(moves, each, strict=True)) for each in by_count], chance)


def _plays(place: CellKey, by_count: tuple[tuple[Move, ...], ...]) -> Iterator[IndexPlay]:
    """Yield the counts at which the first move changes, or only the move after a hit."""
    can_be_hit = place != INSURANCE and ROW_HANDS[place[0]].kind is not RowKind.PAIR
    for count, (low, high) in enumerate(pairwise(by_count), 1 - len(by_count) // 2):
        firsts = high[0], low[0]
        lasts = tuple(first_legal(moves, (Move.HIT, Move.STAND)) for moves in (high, low))
        if len(set(firsts)) == 2:
            yield IndexPlay(place, count, *firsts, after_hit=False)
        if can_be_hit and len(set(lasts)) == 2 and lasts != firsts:
            yield IndexPlay(place, count, lasts[0], lasts[1], after_hit=True)


def _worth(play: IndexPlay, curves: _Curves, shares_of_reach: Floats) -> float:
    """Return roughly what knowing a play gains. It is used only to rank them."""
    frequency = np.exp(-abs(shares_of_reach) / 0.2)
    bet = np.clip(20 * shares_of_reach - 2, 1, 8)
    gains = np.array([each[play.at_or_above] - each[play.below] for each in curves.values])
    weighted = frequency * bet * gains
    return curves.chance * float(min(weighted.clip(min=0).sum(), -weighted.clip(max=0).sum()))
