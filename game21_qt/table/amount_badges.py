"""The amounts that are written at the foot of stacks of chips."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from game21_qt.cards.money import CHIP, chips_text
from game21_qt.table.badge_item import Badge
from game21_qt.table.chip_layer import ChipStack
from game21_qt.table.chips import chips_for
from game21_qt.table.geometry import TableGeometry

_SMALLEST_READABLE_CHIP = 30  # Pixels.
_SMALLEST_ONE_DIGIT_CHIP = 17  # The same among side bets, where a badge would hide the chip.


def amount_badges(
    stacks: Sequence[ChipStack], geometry: TableGeometry, *, is_crowded: bool = False
) -> Iterator[Badge]:
    """Yield a badge for each stack that is not one chip whose own value can be read."""
    for stack in stacks:
        x, y, size, *_ = stack.pose
        is_short = is_crowded and stack.amount < 10 * CHIP
        smallest = _SMALLEST_ONE_DIGIT_CHIP if is_short else _SMALLEST_READABLE_CHIP
        if chips_for(stack.amount) != [stack.amount] or size < smallest:
            height = min(0.038 * geometry.text_unit, 0.56 * size)
            gaps = (abs(other.pose.x - x) - 1 for other in stacks if other is not stack)
            width = min([3 * size, *gaps])
            bounds = QRectF(x - width / 2, y + 0.82 * size - height, width, height)
            yield Badge(chips_text(stack.amount), bounds, short="")
