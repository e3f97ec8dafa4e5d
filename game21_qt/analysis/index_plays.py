"""Works out the index plays of a count, for any rules."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.basic_strategy import column_of, preferred
from game21_qt.analysis.chart import (
    INSURANCE,
    ROW_HANDS,
    ROWS,
    CellKey,
    RowKind,
    first_legal,
    pair_row,
    total_row,
)
from game21_qt.analysis.columns import UP_CARDS
from game21_qt.analysis.hands import BUST, COUNTS, SOFT, TOTAL, Floats
from game21_qt.analysis.indices import IndexPlay
from game21_qt.analysis.pricing import insurance_value
from game21_qt.analysis.sheets import has_sheets_by_length
from game21_qt.analysis.starting_hands import StartingHand, starting_hands
from game21_qt.analysis.strategy import has_index_plays
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.counting import CountSystem
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.ramp import MAX_COUNT
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import DECK_SIZE

_REACH = 10  # Plays are sought this far either way, in Hi-Lo true counts.
# Values are solved at these shares of the reach, and lie on a smooth curve between them.
_SAMPLES = (-0.5, 0, 0.5)
_MIN_DEPTH = 12  # In cards: about what one round shows.
_AS_PAIR = 1e-9  # The weight of a pair in its total's row.
_TOTALS = [row for row in ROWS if ROW_HANDS[row].kind is not RowKind.PAIR]
_IN_ROW = np.array(
    [
        (ROW_HANDS[row].number == TOTAL) & ((ROW_HANDS[row].kind is RowKind.SOFT) == SOFT)
        for row in _TOTALS
    ]
)


class _Sample(NamedTuple):
    true_count: float  # Once the player's own cards are seen.
    values: dict[Move, float]


class _Curves(NamedTuple):
    """One cell's values, at each count in reach."""

    values: list[dict[Move, float]]
    chance: float  # Of being dealt the cell's hand and up card.


@lru_cache(maxsize=16)
def indices_for(rules: Rules, system: CountSystem) -> tuple[IndexPlay, ...]:
    """Return every count at which a move changes under these rules, the most valuable first.

    They are for the chart's first sheet, and there are none where both dealer's cards are seen.
    """
    if not has_index_plays(rules):
        return ()
    reach = _REACH * system.scale
    counts, true_counts = _counts_in_reach(rules, system, reach)
    curves = {
        (row, up): curve
        for up in UP_CARDS
        for row, curve in _column(rules, system, up, reach, true_counts).items()
    }
    cells = {
        (row, up): [preferred(rules, row, each) for each in curve.values]
        for (row, up), curve in curves.items()
        # Fives are never split, and a pair that is not goes by its total.
        if row in _TOTALS or (rules.split_hands > 1 and row != pair_row(5))
    }
    if rules.insurance:
        shoes = (tuple(typical_shoe(rules, system, 1, count)) for count in true_counts)
        gains = [{Move.INSURE: insurance_value(each), Move.DECLINE: 0.0} for each in shoes]
        fresh = variant_of(rules).shoe_counts
        curves[INSURANCE] = _Curves(gains, fresh[0] / sum(fresh))
        cells[INSURANCE] = [(max(each, key=each.__getitem__),) for each in gains]
    plays = [play for place, moves in cells.items() for play in _plays(place, counts, moves)]
    if has_sheets_by_length(rules):
        plays = [play for play in plays if not play.after_hit]
    plays.sort(key=lambda play: -_worth(play, curves[play.place], true_counts / reach))
    return tuple(plays)


def _counts_in_reach(rules: Rules, system: CountSystem, reach: float) -> tuple[list[int], Floats]:
    """Return the counts that a player goes by, and the true count that each stands for."""
    counts = np.arange(-MAX_COUNT, MAX_COUNT + 1)
    if system.is_balanced:
        true_counts = counts + 0.5  # A count that is rounded down is on average a half higher.
    else:
        has_halves = any(tag % 1 for tag in system.tags)
        true_counts = _mean_true_counts(rules, system, counts + has_halves / 4)
    in_reach = abs(true_counts - 0.5) <= reach + 0.5
    return counts[in_reach].tolist(), true_counts[in_reach]


def _mean_true_counts(rules: Rules, system: CountSystem, running: Floats) -> Floats:
    """Return the mean true count behind each running count, over the depths that are dealt.

    An unbalanced system's true count is that of its tags less their mean.
    """
    variant, tags = variant_of(rules), np.array(system.tags)
    size = sum(variant.shoe_counts)
    mean = variant.shoe_counts @ tags / size
    seen = np.arange(3, max(variant.cut_card, _MIN_DEPTH))[:, None]
    surplus = running - system.start(rules.decks) - mean * seen
    variance = variant.shoe_counts @ (tags - mean) ** 2 / size * seen * (size - seen) / (size - 1)
    log_chance = -(surplus**2 / variance + np.log(variance)) / 2
    chance = np.exp(log_chance - log_chance.max(axis=0))
    means = (chance * DECK_SIZE * surplus / (size - seen)).sum(axis=0) / chance.sum(axis=0)
    rising: Floats = np.maximum.accumulate(means)
    return rising


def typical_shoe(rules: Rules, system: CountSystem, up: int, true_count: float) -> Floats:
    """Return the mean composition of the unseen cards at this true count, at a full shoe's size.

    At that size, taking the player's cards out shifts it by as much as seeing them should.
    """
    shoe, tags = np.array(variant_of(rules).shoe_counts, dtype=float), _centred_tags(system)
    shoe[up - 1] -= 1
    mean = shoe @ tags / shoe.sum()
    slope = (-true_count / DECK_SIZE - mean) * shoe.sum() / (shoe @ (tags - mean) ** 2)
    typical: Floats = shoe * (1 + slope * (tags - mean))
    return typical


def _centred_tags(system: CountSystem) -> Floats:
    return np.array([tag - system.deck_sum / DECK_SIZE for tag in system.tags])


def _column(
    rules: Rules, system: CountSystem, up: int, reach: float, true_counts: Floats
) -> dict[str, _Curves]:
    """Return the values of each row against one up card."""
    shoes = (typical_shoe(rules, system, up, share * reach) for share in _SAMPLES)
    trees = [Tree(rules, up, shoe.tolist(), ()) for shoe in shoes]
    deals = [list(starting_hands(tree)) for tree in trees]
    middle = len(trees) // 2
    arising = _IN_ROW * chances_of_arising(trees[middle], deals[middle])
    dealt = [_as_dealt(system, *each) for each in zip(trees, deals, strict=True)]
    however_made = [_however_made(system, tree, arising) for tree in trees]
    fresh, curves = variant_of(rules).shoe_counts, {}
    for row in ROWS:
        values = _fit([each[row] for each in dealt], true_counts)
        if row in _TOTALS and not has_sheets_by_length(rules):
            plain = _fit([each[row] for each in however_made], true_counts)
            values = list(map(_ranked_as, values, plain))
        chance = sum(_weight(deal, row) for deal in deals[middle]) * fresh[up - 1] / sum(fresh)
        curves[row] = _Curves(values, chance)
    return curves


def chances_of_arising(tree: Tree, deals: list[StartingHand]) -> Floats:
    """Return the chance of having to hit or stand on each hand, as dealt or after hits."""
    chances = np.zeros(BUST)
    for deal in deals:
        chances[deal.hand] = deal.chance * (_AS_PAIR if deal.pair else 1)
    return tree.chances_of_reaching(chances, tree.policy.hits)


def _true_counts(system: CountSystem, tree: Tree) -> Floats:
    """Return the true count once each hand's cards are seen."""
    left = tree.shoe - COUNTS
    counts: Floats = -DECK_SIZE * (left @ _centred_tags(system)) / left.sum(axis=1)
    return counts


def _as_dealt(system: CountSystem, tree: Tree, deals: list[StartingHand]) -> dict[str, _Sample]:
    """Return each row's values over its hands of two cards."""
    counts = _true_counts(system, tree)[[deal.hand for deal in deals]]
    weights = np.array([[_weight(deal, row) for deal in deals] for row in ROWS])
    column, means = column_of(tree, deals), weights @ counts / weights.sum(axis=1)
    return {row: _Sample(mean, column[row].values) for row, mean in zip(ROWS, means, strict=True)}


def _however_made(system: CountSystem, tree: Tree, arising: Floats) -> dict[str, _Sample]:
    """Return the returns of hitting and standing on each total, over hands of any length."""
    weights = arising * tree.played[:BUST]
    played = weights.sum(axis=1)
    counts = weights @ _true_counts(system, tree) / played
    hit, stand = (arising @ each[:BUST] / played for each in (tree.hit, tree.stand))
    return {
        row: _Sample(counts[place], {Move.HIT: hit[place], Move.STAND: stand[place]})
        for place, row in enumerate(_TOTALS)
    }


def _ranked_as(values: dict[Move, float], plain: dict[Move, float]) -> dict[Move, float]:
    """Return `values` with hitting and standing as far apart as they are in `plain`.

    One index serves a total however it was made. A 16 of three or more cards has used up small
    ones, so it stands against a ten about a count sooner than 10,6 does.
    """
    shift = max(values[move] for move in plain) - max(plain.values())
    return values | {move: value + shift for move, value in plain.items()}


def _weight(deal: StartingHand, row: str) -> float:
    """Return a deal's weight in a row. A pair counts toward a total only if nothing else does."""
    if deal.pair and row == pair_row(deal.pair):
        return deal.chance
    is_in_row = row == total_row(int(TOTAL[deal.hand]), bool(SOFT[deal.hand]))
    return is_in_row * deal.chance * (_AS_PAIR if deal.pair else 1)


def _fit(samples: list[_Sample], true_counts: Floats) -> list[dict[Move, float]]:
    at, values = zip(*samples, strict=True)
    moves = list(values[0])
    fitted = np.polyfit(at, [[each[move] for move in moves] for each in values], len(at) - 1)
    by_count = (np.vander(true_counts, len(at)) @ fitted).tolist()
    return [dict(zip(moves, each, strict=True)) for each in by_count]


def _plays(place: CellKey, counts: list[int], moves: list[tuple[Move, ...]]) -> Iterator[IndexPlay]:
    """Yield the counts at which the first move changes, or only the move after a hit."""
    can_be_hit = place[0] in _TOTALS
    for count, (low, high) in zip(counts[1:], pairwise(moves), strict=True):
        firsts = high[0], low[0]
        lasts = tuple(first_legal(each, (Move.HIT, Move.STAND)) for each in (high, low))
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
