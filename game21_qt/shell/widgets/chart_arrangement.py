"""The ways in which a sheet of a chart can be laid out. All is measured in cells."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QSizeF

from game21_qt.analysis.chart import RowKind, kinds_at, sheet_rows
from game21_qt.analysis.columns import UP_CARDS, columns_at, narrow_groups
from game21_qt.analysis.sheets import FIRST_SHEET, Sheet
from game21_qt.blackjack.rules import Rules

MIN_CELL = QSizeF(16.2, 13.3)  # In pixels: what two of the smallest letters need.
LABEL = 1.9  # The width of a row's label.
KEY_WIDTH = LABEL + len(UP_CARDS)

_KEY_LINES, _GAP_ACROSS, _GAP_DOWN = 2.1, 0.3, 0.5
_SCROLLED_LINE = 18  # In pixels. One stack has to be scrolled anyway.
_WIDEST_CELL, _TALLEST_CELL = 1.8, 1.4  # As multiples of the other side.
_HARD, _SOFT, _PAIR = RowKind


class Block(NamedTuple):
    """Some rows under a line of headings."""

    kind: RowKind
    rows: list[str]
    columns: tuple[int, ...]
    x: float
    y: float


class Arrangement(NamedTuple):
    """Where the blocks and the key go."""

    columns: float
    lines: float
    blocks: list[Block]
    key: tuple[float, float]
    min_line_height: float

    @property
    def min_width(self) -> float:
        return self.columns * MIN_CELL.width()

    def cell_size(self, area: QSizeF) -> QSizeF:
        width, height = area.width() / self.columns, area.height() / self.lines
        return QSizeF(min(width, _WIDEST_CELL * height), min(height, _TALLEST_CELL * width))


class _Plan(NamedTuple):
    stacks: tuple[tuple[RowKind, ...], ...]  # From left to right.
    key_stack: int  # The key lies under this one.
    key_gap: float


_WITH_PAIRS = (
    _Plan(((_HARD, _SOFT, _PAIR),), 0, 0.5),
    _Plan(((_HARD,), (_SOFT, _PAIR)), 0, 0.4),
    _Plan(((_HARD,), (_SOFT,), (_PAIR,)), 1, 2),
)
_WITHOUT_PAIRS = (_Plan(((_HARD, _SOFT),), 0, 0.5), _Plan(((_HARD,), (_SOFT,)), 1, 1))


@lru_cache(maxsize=64)
def arrangements(rules: Rules, sheet: Sheet = FIRST_SHEET) -> list[Arrangement]:
    """Return a sheet's arrangements, the narrowest first. Each fits within the first sheet's."""
    plans = _WITH_PAIRS if _PAIR in kinds_at(rules) else _WITHOUT_PAIRS
    found = [_arranged(rules, sheet, plan, [columns_at(rules)]) for plan in plans]
    if len(groups := narrow_groups(rules)) > 1:
        found.insert(0, _arranged(rules, sheet, plans[0], groups))
    return found


def arrangements_within(width: float, rules: Rules) -> list[Arrangement]:
    """Return the first sheet's narrowest arrangement, and the others that fit these pixels."""
    narrowest, *others = arrangements(rules)
    return [narrowest, *(each for each in others if each.min_width <= width)]


def min_width(rules: Rules) -> int:
    """Return the least width at which the chart can be read, in pixels."""
    return ceil(arrangements(rules)[0].min_width)


def min_height(width: float, rules: Rules) -> int:
    """Return the least height at which a chart of this width can be read, in pixels."""
    fitting = arrangements_within(width, rules)
    return ceil(min(each.lines * each.min_line_height for each in fitting))


def _arranged(
    rules: Rules, sheet: Sheet, plan: _Plan, groups: list[tuple[int, ...]]
) -> Arrangement:
    step, blocks, bottoms = LABEL + len(groups[0]) + _GAP_ACROSS, [], []
    for place, stack in enumerate(plan.stacks):
        y = 0.0
        for columns in groups:
            for kind in (kind for kind in stack if kind in kinds_at(rules, sheet)):
                rows = sheet_rows(rules, sheet, kind)
                blocks.append(Block(kind, rows, columns, place * step, y))
                y += 1 + len(rows) + _GAP_DOWN
        bottoms.append(y - _GAP_DOWN)
    key = plan.key_stack * step, bottoms[plan.key_stack] + plan.key_gap
    return Arrangement(
        len(plan.stacks) * step - _GAP_ACROSS,
        max(*bottoms, key[1] + _KEY_LINES),
        blocks,
        key,
        _SCROLLED_LINE if len(plan.stacks) == 1 else MIN_CELL.height(),
    )
