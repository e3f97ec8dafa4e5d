"""Works out the index plays of a balanced count, for any rules."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.chart import (
    INSURANCE,
    ROWS,
    UP_CARDS,
    Place,
    first_legal,
    pair_row,
    total_row,
)
from game21_qt.analysis.hands import COUNTS, SOFT, TOTAL, Floats
from game21_qt.analysis.indices import IndexPlay, Indices
from game21_qt.analysis.pricing import insurance_value
from game21_qt.analysis.strategy import StartingHand, column_of, deals_from, preferred
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import full_counts
from game21_qt.blackjack.counting import CountSystem
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules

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
    reach = 10 if system.level == 1 else 18  # Larger tags count higher for the same shoe.
    # Play at or above the crossing point rounded is play as it is best half a count higher.
    counts: Floats = np.arange(-reach, reach + 1) + 0.5
    curves: dict[Place, _Curves] = {}
    for up in UP_CARDS:
        samples = [_sample(rules, system, up, share * reach) for share in _SAMPLES]
        for row in ROWS:
            curves[row, up] = _fit([sample[row] for sample in samples], counts, up)
    cells = {
        (row, up): tuple(preferred(rules, row, each) for each in curve.values)
        for (row, up), curve in curves.items()
    }
    if rules.insurance:
        shoes = (tuple(typical_shoe(rules.decks, system, 1, count)) for count in counts)
        gains = [{Move.INSURE: insurance_value(shoe), Move.DECLINE: 0.0} for shoe in shoes]
        curves[INSURANCE] = _Curves(gains, 1 / 13)
        cells[INSURANCE] = tuple(
            (Move.INSURE, Move.DECLINE) if each[Move.INSURE] > 0 else (Move.DECLINE,)
            for each in gains
        )
    plays = [
        play
        for place, by_count in cells.items()
        if Move.SPLIT in curves[place].values[0] or not place[0].startswith("pair")
        for play in _plays(place, by_count)
    ]
    plays.sort(key=lambda play: -_worth(play, curves[play.place], counts / reach))
    return Indices(rules, system, reach, cells, tuple(plays))


def typical_shoe(decks: int, system: CountSystem, up: int, true_count: float) -> Floats:
    """The mean make-up of the unseen cards at this true count, scaled to a whole shoe's size.

    At that size, taking the player's cards out shifts it by as much as seeing them should.
    """
    shoe, tags = np.array(full_counts(decks), dtype=float), np.array(system.tags)
    shoe[up - 1] -= 1
    mean = shoe @ tags / shoe.sum()
    slope = (-true_count / 52 - mean) * shoe.sum() / (shoe @ (tags - mean) ** 2)
    typical: Floats = shoe * (1 + slope * (tags - mean))
    return typical


def _sample(rules: Rules, system: CountSystem, up: int, true_count: float) -> dict[str, _Sample]:
    tree = Tree(rules, up, typical_shoe(rules.decks, system, up, true_count).tolist(), ())
    deals = list(deals_from(tree))
    left = tree.shoe - COUNTS[[deal.hand for deal in deals]]
    counts = -52 * (left @ system.tags) / left.sum(axis=1)
    weights = np.array([[_weight(deal, row) for deal in deals] for row in ROWS])
    chances = weights.sum(axis=1)
    column = column_of(tree, deals)
    return {
        row: _Sample(count, column[row].values, chance)
        for row, count, chance in zip(ROWS, weights @ counts / chances, chances, strict=True)
    }


def _weight(deal: StartingHand, row: str) -> float:
    """A pair counts toward its total's row only where no other hand does."""
    if deal.pair and row == pair_row(deal.pair):
        return deal.chance
    is_in_row = row == total_row(int(TOTAL[deal.hand]), bool(SOFT[deal.hand]))
    return is_in_row * deal.chance * (1e-9 if deal.pair else 1)


def _fit(samples: list[_Sample], counts: Floats, up: int) -> _Curves:
    at, values, chances = zip(*samples, strict=True)
    moves = list(values[0])
    fitted = np.polyfit(at, [[each[move] for move in moves] for each in values], len(at) - 1)
    by_count = (np.vander(counts, len(at)) @ fitted).tolist()
    chance = float(np.mean(chances)) * full_counts(1)[up - 1] / 52
    return _Curves([dict(zip(moves, each, strict=True)) for each in by_count], chance)


def _plays(place: Place, by_count: tuple[tuple[Move, ...], ...]) -> Iterator[IndexPlay]:
    """Where the first move changes, and where only the one to make after a hit does."""
    can_be_hit = place[0].startswith(("hard", "soft"))
    for count, (low, high) in enumerate(pairwise(by_count), 1 - len(by_count) // 2):
        firsts = high[0], low[0]
        lasts = tuple(first_legal(moves, (Move.HIT, Move.STAND)) for moves in (high, low))
        if len(set(firsts)) == 2:
            yield IndexPlay(place, count, *firsts, after_hit=False)
        if can_be_hit and len(set(lasts)) == 2 and lasts != firsts:
            yield IndexPlay(place, count, lasts[0], lasts[1], after_hit=True)


def _worth(play: IndexPlay, curves: _Curves, shares_of_reach: Floats) -> float:
    """Roughly what knowing it gains over always making one of its moves. It only ranks them."""
    frequency = np.exp(-abs(shares_of_reach) / 0.2)
    bet = np.clip(20 * shares_of_reach - 2, 1, 8)
    gains = np.array([each[play.at_or_above] - each[play.below] for each in curves.values])
    weighted = frequency * bet * gains
    return curves.chance * float(min(weighted.clip(min=0).sum(), -weighted.clip(max=0).sum()))
