"""A player's strategy: a chart, a count, index plays and bets. This does not import NumPy."""

from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from game21_qt.analysis.chart import ROW_SHEETS, CellKey, first_sheet_row, rows_on
from game21_qt.analysis.columns import UP_CARDS, columns_at
from game21_qt.analysis.indices import IndexPlay
from game21_qt.analysis.sheets import sheets_at
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.ramp import Ramp, default_ramp, units_at
from game21_qt.blackjack.rules import RULES, Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import PACK
from game21_qt.i18n.message import Message, tr

OwnChart = tuple[tuple[CellKey, tuple[Move, ...]], ...]
"""Cells with their moves in order of preference. Any other is played as the best chart has it."""

_USUAL_DECKS, _USUAL_COUNTING = 6, Counting()


class IndexSet(StrEnum):
    """Which index plays a strategy uses. The values are typed and stored."""

    ALL = "all"
    NONE = "none"
    I18_FAB4 = "i18-fab4"
    OWN = "own"


INDEX_SET_NAMES = {
    IndexSet.ALL: Message("All index plays"),
    IndexSet.NONE: Message("No index plays"),
    IndexSet.I18_FAB4: Message("Illustrious 18 and Fab 4"),
    IndexSet.OWN: Message("My own index plays"),
}


class Strategy(NamedTuple):
    """What the simulator plays, the drills ask, and the coach and the review grade by."""

    name: str = ""  # The first has none until the player gives it one.
    counting: Counting = Counting()
    chart: OwnChart = ()
    index_set: IndexSet = IndexSet.ALL
    own_indices: tuple[IndexPlay, ...] = ()  # Kept while another set is in use.
    ramp: Ramp = ()
    sit_out_below: int | None = None
    unit: int = 0  # In chips. With 0 it is the table's lowest bet.

    @property
    def title(self) -> str:
        return self.name or tr("My strategy")

    @property
    def for_play(self) -> "Strategy":
        """The strategy with only what bears on its moves at a given count."""
        own = self.own_indices if self.index_set is IndexSet.OWN else ()
        return Strategy("", Counting(self.counting.system), self.chart, self.index_set, own)

    def at_table(self, rules: Rules) -> "Strategy":
        """Return the strategy with the chart and the set of index plays that it plays there."""
        if plays_own_chart(rules):
            return self._replace(chart=on_every_sheet(self.chart, rules))
        index_set = IndexSet.NONE if self.index_set is IndexSet.NONE else IndexSet.ALL
        return self._replace(chart=(), index_set=index_set)

    @property
    def bets_by_count(self) -> bool:
        """Whether the count bears on the bet."""
        return bool(self.ramp) or self.sit_out_below is not None

    def units_at(self, count: int) -> int:
        """Return the units to bet on each spot at this count, or 0 to sit out."""
        if self.sit_out_below is not None and count < self.sit_out_below:
            return 0
        return units_at(self.ramp, count)

    def unit_at(self, rules: Rules) -> int:
        """Return the unit in chips, within the table's limits."""
        return max(rules.min_bet, min(self.unit, rules.max_bet))

    def bet_at(self, count: int, rules: Rules) -> int:
        """Return the chips to bet on each spot, within the table's limits, or 0 to sit out."""
        return min(self.units_at(count) * self.unit_at(rules), rules.max_bet)


def plays_own_chart(rules: Rules) -> bool:
    """Return whether the game is one that a player's chart and published indices are made for."""
    variant = variant_of(rules)
    has_other_hands = variant.has_free_bets or variant.has_rescue
    return variant.deck == PACK and has_index_plays(rules) and not has_other_hands


def game_name(rules: Rules) -> Message:
    """Return the name of the kind of blackjack that is played under these rules."""
    return RULES["variant"].options[rules.variant].label


def has_index_plays(rules: Rules) -> bool:
    """Return whether the table's chart goes by an up card, as index plays do."""
    return columns_at(rules) == UP_CARDS


def on_every_sheet(chart: OwnChart, rules: Rules) -> OwnChart:
    """Return a chart's cells on this table's sheets. Where one has none, a shorter hand's serves.

    A longer hand's cell lists only what such a hand may do.
    """
    sheets = sheets_at(rules)
    cells = {place: moves for place, moves in chart if ROW_SHEETS[place[0]] in sheets}
    barred = (Move.SURRENDER,) if rules.double_on_any_cards else (Move.SURRENDER, Move.DOUBLE)
    for shorter, sheet in pairwise(sheets):
        rows = rows_on(rules, sheet)
        for (row, column), moves in list(cells.items()):
            longer = sheet.prefix + first_sheet_row(row)
            if ROW_SHEETS[row] == shorter and longer in rows:
                allowed = tuple(move for move in moves if move not in barred)
                cells.setdefault((longer, column), allowed or (Move.STAND,))
    return tuple(cells.items())


def usual_strategy(counting: Counting = _USUAL_COUNTING) -> Strategy:
    """Return a strategy to start from: the best chart, every index, and a ramp of 1 to 8."""
    return Strategy(counting=counting, ramp=default_ramp(counting, _USUAL_DECKS))
