"""Lays a bet's circle out with the side bets' circles and the other wagers beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from game21_qt.table.circle_item import OVAL, oval

SIDE_PITCH = 0.82  # The width that a side bet takes with its label, against the circle's.
_SIDE = 0.68  # The size of its own circle.
_LABEL = 0.3  # The height of its label.
_WAGER, _WAGER_PITCH = 0.8, 0.92  # The same for another wager.
_FILL, _FILL_WITH_SIDES = 0.8, 0.95  # The share of its slot that a row may take.


class SidePlace(NamedTuple):
    """A side bet's circle, and the place for its name above that."""

    circle: QRectF
    label: QRectF

    @property
    def outline(self) -> QRectF:
        return self.circle | self.label


class BetRow(NamedTuple):
    """A main bet's circle, and what lies beside it."""

    circle: QRectF
    sides: dict[str, SidePlace]  # By each side bet's key.
    wagers: list[QRectF]

    @property
    def right(self) -> float:
        return max([self.circle.right(), *(side.label.right() for side in self.sides.values())])


def bet_row(
    slot: QRectF, left: Sequence[str] = (), right: Sequence[str] = (), wagers: int = 0
) -> BetRow:
    """Return the largest row that fits in `slot`, with its circle as near the middle as may be.

    `left` and `right` are the keys of side bets, nearest first. Other `wagers` go further left,
    and are left out if the side bets would have to shrink for them.
    """
    # How far the row reaches from the middle of its circle, in widths of that.
    to_left = 0.5 + SIDE_PITCH * len(left) + _WAGER_PITCH * wagers
    to_right = 0.5 + SIDE_PITCH * len(right)
    x, y = slot.center().x(), slot.center().y()
    if left or right:
        room = _FILL_WITH_SIDES * slot.width()
        if wagers and (to_left + to_right) * OVAL * slot.height() > room:
            return bet_row(slot, left, right)
        height = min(slot.height(), room / (to_left + to_right) / OVAL)
        x += max(0, to_left * OVAL * height - room / 2)
        x -= max(0, to_right * OVAL * height - room / 2)
    else:
        height = min(slot.height(), _FILL * slot.width() / (1 + 2 * _WAGER * wagers))
    circle, width = oval(QPointF(x, y), height), OVAL * height
    sides = {
        key: _side_place(x + side * (0.5 + SIDE_PITCH * (number + 0.5)) * width, circle)
        for side, keys in ((-1, left), (1, right))
        for number, key in enumerate(keys)
    }
    steps = (SIDE_PITCH * len(left) + _WAGER_PITCH * (n + 1) for n in range(wagers))
    return BetRow(circle, sides, [oval(QPointF(x - s * width, y), _WAGER * height) for s in steps])


def tallest_row(width: float, sides: int) -> float:
    """Return the height of the largest row in `width` that has so many side bets."""
    return _FILL_WITH_SIDES * width / (1 + SIDE_PITCH * sides) / OVAL


def _side_place(x: float, main: QRectF) -> SidePlace:
    height, width = _SIDE * main.height(), SIDE_PITCH * main.width()
    label = QRectF(x - width / 2, main.top(), width, _LABEL * main.height())
    return SidePlace(oval(QPointF(x, main.bottom() - height / 2), height), label)
