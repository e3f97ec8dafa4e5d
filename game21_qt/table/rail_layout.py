"""Where the buttons and the bankroll go on the rail."""

from PySide6.QtCore import QRect

from game21_qt.table.chips import RACK_SIZE
from game21_qt.table.geometry import TableGeometry

SLOTS = 6
_NARROWEST_SLOT = 64  # Pixels.


class RailLayout:
    """A row of equal slots in the middle of the rail, and a box at each end if there is room."""

    def __init__(self, geometry: TableGeometry) -> None:
        height = self.height = geometry.button_height
        self.gap = round(0.15 * height)
        self._top = geometry.height - round(1.15 * height)
        end = 2.9 * height
        has_ends = geometry.width - 2 * end >= SLOTS * _NARROWEST_SLOT
        self._pitch = int(min(2.4 * height, (geometry.width - 2 * end * has_ends) / SLOTS))
        self._left = round(geometry.middle - (SLOTS * self._pitch - self.gap) / 2)
        self.left_end = self.right_end = QRect()
        if has_ends:
            outside = max(self.gap, round(geometry.middle - geometry.reach))
            width = min(round(3.6 * height), self._left - outside - self.gap)
            self.left_end = QRect(outside, self._top, width, height)
            self.right_end = QRect(geometry.width - outside - width, self._top, width, height)

    def slot(self, first: int, count: int = 1) -> QRect:
        """Return the place of a slot, or of `count` of them together."""
        left = self._left + first * self._pitch
        return QRect(left, self._top, count * self._pitch - self.gap, self.height)

    @property
    def betting_row(self) -> tuple[QRect, QRect]:
        """The places of the rack and of the buttons beside it, which take all slots but Deal's."""
        row = self.slot(0, SLOTS - 1)
        rack = min(round(1.12 * RACK_SIZE * self.height), round(0.47 * row.width()))
        return row.adjusted(0, 0, rack - row.width(), 0), row.adjusted(rack + self.gap, 0, 0, 0)


def split(rect: QRect, count: int, gap: int = 0) -> list[QRect]:
    """Return `count` equal parts of `rect`, side by side."""
    pitch = (rect.width() + gap) // count
    return [
        QRect(rect.left() + n * pitch, rect.top(), pitch - gap, rect.height()) for n in range(count)
    ]
