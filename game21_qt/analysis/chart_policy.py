"""Turns a column of a chart into the way that every hand is played."""

from collections.abc import Mapping

import numpy as np

from game21_qt.analysis.chart import first_legal, total_row
from game21_qt.analysis.hands import LENGTH, SOFT, TOTAL, Bools
from game21_qt.analysis.sheets import DOUBLED, MAX_SHEET_CARDS, Sheet, sheet_for, sheets_at
from game21_qt.analysis.tree import Policy
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules

Column = Mapping[str, tuple[Move, ...]]
"""The moves against one up card, by row."""

_AFTER_A_HIT = (Move.HIT, Move.STAND)
_PLACES = np.clip(LENGTH, 2, MAX_SHEET_CARDS) - 2, SOFT.astype(int), TOTAL


def policies_of(rules: Rules, column: Column) -> dict[bool, Policy]:
    """Return the play of a paid hand and of any free one, for `Tree.playing`."""
    lengths, policies = range(2, MAX_SHEET_CARDS + 1), {}
    rescues = _picks(column, [DOUBLED for _ in lengths], Move.SURRENDER, (Move.STAND,))
    for is_free in {sheet.is_free for sheet in sheets_at(rules)}:
        sheets = [sheet_for(rules, cards, is_free=is_free) for cards in lengths]
        hits, doubles = (_picks(column, sheets, m, _AFTER_A_HIT) for m in (Move.HIT, Move.DOUBLE))
        policies[is_free] = Policy(hits, doubles, rescues)
    return policies


def _picks(column: Column, sheets: list[Sheet], move: Move, others: tuple[Move, ...]) -> Bools:
    """Return, for every hand, whether its row prefers `move` to `others`. Sheets go by length."""

    def is_picked(row: str) -> bool:
        return first_legal(column.get(row, ()), (move, *others)) is move

    by_sheet = {
        sheet: [
            [is_picked(sheet.prefix + total_row(total, soft)) for total in range(22)]
            for soft in (False, True)
        ]
        for sheet in set(sheets)
    }
    picks: Bools = np.array([by_sheet[sheet] for sheet in sheets])[_PLACES]
    return picks
