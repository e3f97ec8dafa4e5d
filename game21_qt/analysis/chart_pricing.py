"""The exact house edge of playing a chart as it is written, and the cost of each of its cells."""

from functools import lru_cache

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import first_legal, pair_row, total_row
from game21_qt.analysis.chart_policy import Column, policies_of
from game21_qt.analysis.chart_price import ChartPrice, Difference
from game21_qt.analysis.columns import UP_CARDS
from game21_qt.analysis.hands import SOFT, TOTAL
from game21_qt.analysis.pricing import plain_gains
from game21_qt.analysis.splits import Split, splits_of
from game21_qt.analysis.starting_hands import StartingHand, round_gain, starting_hands
from game21_qt.analysis.strategy import OwnChart
from game21_qt.analysis.suits import suitings
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of

_NO_COST = 1e-14  # Rounding, in a cell that the rules never let a player read.


@lru_cache(maxsize=16)
def price_chart(rules: Rules, chart: OwnChart) -> ChartPrice:
    """Return the price of a chart by up card. A cell that it lacks is played the best way."""
    shoe, best_cells, own_cells = variant_of(rules).shoe_counts, chart_for(rules).cells, dict(chart)
    edge, differences = 0.0, []
    for up in UP_CARDS:
        pricer = ColumnPricer(Tree(rules, up, without(shoe, [up]), ()))
        share = shoe[up - 1] / sum(shoe)
        best = {row: cell.moves for (row, column), cell in best_cells.items() if column == up}
        own = {row: own_cells.get((row, up), best[row]) for row in best}
        edge -= share * pricer.gain(own)
        changed = [row for row in best if own[row] != best[row]]
        best_gain = pricer.gain(best) if changed else 0
        for row in changed:
            cost = share * (best_gain - pricer.gain(best | {row: own[row]}))
            if abs(cost) > _NO_COST:
                differences.append(Difference((row, up), own[row], best[row], cost))
    return ChartPrice(edge, tuple(sorted(differences, key=lambda each: -each.cost)))


class ColumnPricer:
    """Prices columns of moves against one up card. `tree` starts from no cards."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._deals = list(starting_hands(tree, splits=False))
        self._splits: dict[tuple[int, bytes], Split] = {}

    def gain(self, column: Column) -> float:
        """Return the mean gain of a round that is played by this column."""
        policies = policies_of(self._tree.showdown.rules, column)
        tree = self._tree.playing(policies)
        play = b"".join(mask.tobytes() for policy in policies.values() for mask in policy)
        return round_gain(tree, [self._played(deal, tree, column, play) for deal in self._deals])

    def _played(self, deal: StartingHand, tree: Tree, column: Column, play: bytes) -> StartingHand:
        """Return the deal with the column's move as its only one. `play` stands for the tree's."""
        hand, most_hands = deal.hand, tree.showdown.rules.split_hands
        pair = deal.pair if most_hands > 1 else None
        row = pair_row(pair) if pair else total_row(int(TOTAL[hand]), bool(SOFT[hand]))
        move = first_legal(column.get(row, ()), [*deal.gains, *([Move.SPLIT] if pair else [])])
        ways = suitings(tree.showdown, hand)
        if pair and move is Move.SPLIT:
            if (pair, play) not in self._splits:
                self._splits[pair, play] = splits_of(tree, [pair], most_hands)[0]
            # A chart's `P` says to split whenever that is allowed.
            gain = sum(share * self._splits[pair, play].gains(suits)[-1] for share, suits in ways)
        else:
            gain = sum(share * plain_gains(tree, hand, suits)[move] for share, suits in ways)
        return deal._replace(gains={move: gain}, by_suits=0)
