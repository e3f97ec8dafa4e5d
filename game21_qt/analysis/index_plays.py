"""Works out the index plays of a balanced count, for any rules."""

from functools import lru_cache

import numpy as np

from game21_qt.analysis.chart import ROWS, UP_CARDS, pair_row, total_row
from game21_qt.analysis.hands import COUNTS, SOFT, TOTAL, Floats
from game21_qt.analysis.indices import INSURANCE, Indices
from game21_qt.analysis.pricing import insurance_value
from game21_qt.analysis.strategy import Deal, column_of, deals_from, preferred
from game21_qt.analysis.tree import Tree
from game21_qt.core.counting import System
from game21_qt.core.moves import Move
from game21_qt.core.rules import Rules
from game21_qt.core.shoe import full_counts

# Values are solved at these shares of the reach, and lie on a smooth curve between them.
_SAMPLES = (-0.6, 0, 0.6)


@lru_cache(maxsize=16)
def indices_for(rules: Rules, system: System) -> Indices:
    # Counts whose tags are larger run higher for the same shoe.
    reach = 10 if max(map(abs, system.tags)) == 1 else 18
    # Play at or above the crossing point rounded is play as it is best half a count higher.
    counts = np.arange(-reach, reach + 1) + 0.5
    cells = {}
    for up in UP_CARDS:
        samples = [_sample(rules, system, up, share * reach) for share in _SAMPLES]
        for row in ROWS:
            at, values = zip(*(sample[row] for sample in samples), strict=True)
            moves = list(values[0])
            curves = np.polyfit(
                at, [[each[move] for move in moves] for each in values], len(at) - 1
            )
            by_count = (np.vander(counts, len(at)) @ curves).tolist()
            cells[row, up] = tuple(
                preferred(rules, row, dict(zip(moves, each, strict=True))) for each in by_count
            )
    if rules.insurance:
        cells[INSURANCE] = tuple(_insurance(rules, system, count) for count in counts)
    return Indices(rules, system, reach, cells)


def typical_shoe(decks: int, system: System, up: int, true_count: float) -> Floats:
    """The mean make-up of the unseen cards at this true count, scaled to a whole shoe's size.

    At that size, taking the player's cards out shifts it by as much as seeing them should.
    """
    shoe, tags = np.array(full_counts(decks), dtype=float), np.array(system.tags)
    shoe[up - 1] -= 1
    mean = shoe @ tags / shoe.sum()
    slope = (-true_count / 52 - mean) * shoe.sum() / (shoe @ (tags - mean) ** 2)
    typical: Floats = shoe * (1 + slope * (tags - mean))
    return typical


def _sample(
    rules: Rules, system: System, up: int, true_count: float
) -> dict[str, tuple[float, dict[Move, float]]]:
    """For each row: the true count once the player's own cards are seen, and the moves' values."""
    tree = Tree(rules, up, typical_shoe(rules.decks, system, up, true_count).tolist(), ())
    deals = list(deals_from(tree))
    left = tree.shoe - COUNTS[[deal.hand for deal in deals]]
    counts = -52 * (left @ system.tags) / left.sum(axis=1)
    weights = np.array([[_weight(deal, row) for deal in deals] for row in ROWS])
    by_row = weights @ counts / weights.sum(axis=1)
    column = column_of(tree, deals)
    return {row: (count, column[row].values) for row, count in zip(ROWS, by_row, strict=True)}


def _weight(deal: Deal, row: str) -> float:
    """A pair counts toward its total's row only where no other hand does."""
    if deal.pair and row == pair_row(deal.pair):
        return 1
    is_in_row = row == total_row(int(TOTAL[deal.hand]), bool(SOFT[deal.hand]))
    return is_in_row * deal.chance * (1e-9 if deal.pair else 1)


def _insurance(rules: Rules, system: System, true_count: float) -> tuple[Move, ...]:
    pays = insurance_value(tuple(typical_shoe(rules.decks, system, 1, true_count))) > 0
    return (Move.INSURE, Move.DECLINE) if pays else (Move.DECLINE,)
