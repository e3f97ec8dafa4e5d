"""Every two-card decision as a puzzle, ranked by how close and how surprising its answer is."""

import math
from typing import NamedTuple

from game21_qt.analysis.advice import Prices
from game21_qt.analysis.chart import (
    ROW_HANDS,
    CellKey,
    Chart,
    RowKind,
    pair_row,
    rows_of,
    total_row,
)
from game21_qt.analysis.columns import UP_CARDS
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of

# A move that is better than the next by this much of the bet is obvious, or is a toss-up.
_OBVIOUS, _TOSS_UP = 0.5, 0.005


class Puzzle(NamedTuple):
    """A hand whose best move is also the chart's. Cards are points, an ace being 1."""

    cards: tuple[int, int]
    cell: CellKey
    best: Move
    prices: Prices  # Off a fresh shoe.
    difficulty: float  # From 0 to 1.


def ranked_puzzles(rules: Rules) -> list[list[Puzzle]]:
    """Return the puzzles of each cell, the easiest cell first. Run this in a worker."""
    from game21_qt.analysis.basic_strategy import chart_for
    from game21_qt.analysis.hands import COUNTS
    from game21_qt.analysis.starting_hands import starting_hands
    from game21_qt.analysis.tree import Tree

    chart, by_cell = chart_for(rules), dict[CellKey, list[Puzzle]]()
    for up in UP_CARDS:
        shoe = without(variant_of(rules).shoe_counts, [up])
        tree = Tree(rules, up, shoe, ())
        for hand, _, pair, gains, _ in starting_hands(tree):
            low, high = (n for n, copies in enumerate(COUNTS[hand], 1) for _ in range(copies))
            cell = pair_row(low) if pair else total_row(*best_total((low, high))), up
            values = {move: float(gain / tree.played[hand]) for move, gain in gains.items()}
            best = max(values, key=values.__getitem__)
            if cell in chart.cells and best is chart.cells[cell].moves[0]:
                difficulty = (closeness(values) + surprise(chart, cell)) / 2
                unseen = without(shoe, (low, high))
                prices = Prices(
                    values, sum(unseen[21 - low - high :]) / sum(unseen), chart.dealer[up]
                )
                puzzle = Puzzle((low, high), cell, best, prices, difficulty)
                by_cell.setdefault(cell, []).append(puzzle)
    return sorted(by_cell.values(), key=lambda alike: min(each.difficulty for each in alike))


def closeness(values: dict[Move, float]) -> float:
    """Return from 0 to 1 how near the second-best move comes to the best."""
    best, second, *_ = sorted(values.values(), reverse=True)
    lead = min(_OBVIOUS, max(_TOSS_UP, best - second))
    return math.log(_OBVIOUS / lead) / math.log(_OBVIOUS / _TOSS_UP)


def surprise(chart: Chart, cell: CellKey) -> float:
    """Return from 0 to 1 how far a cell goes against a rule of thumb, and its neighbours."""
    row, up = cell
    best, rows = chart.cells[cell].moves[0], rows_of(ROW_HANDS[row].kind)
    line, column = rows.index(row), UP_CARDS.index(up)
    around = [(each, up) for each in rows[max(0, line - 1) : line + 2]]
    around += [(row, each) for each in UP_CARDS[max(0, column - 1) : column + 2]]
    neighbours = [chart.cells[each].moves[0] for each in around if each != cell]
    unlike = sum(move is not best for move in neighbours) / len(neighbours)
    return ((best is not _rule_of_thumb(cell)) + unlike) / 2


def _rule_of_thumb(cell: CellKey) -> Move:
    """Return the move of someone who knows only the best-known advice."""
    (kind, total), is_weak = ROW_HANDS[cell[0]], 2 <= cell[1] <= 6
    if kind is RowKind.PAIR:
        if total in (1, 8):
            return Move.SPLIT
        total *= 2
    if kind is RowKind.SOFT:
        return Move.STAND if total >= 18 else Move.HIT
    if total == 11 or (total == 10 and is_weak):
        return Move.DOUBLE
    return Move.STAND if total >= (12 if is_weak else 17) else Move.HIT
