"""The measurements of a table of a given size."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from game21_qt.table.motion import Pose

_SMALLEST_TEXT_UNIT = 420  # Pixels. Below this, the small print could not be read.
_COACH_STRIP = 64  # Pixels. A narrow table has this across its top, in place of a corner.


def even(length: float) -> int:
    """Round to an even number of pixels, so that a centred item has sharp edges."""
    return max(2, 2 * round(length / 2))


class TableGeometry(NamedTuple):
    """A table's size in pixels. A unit is its height, or less in a narrow window."""

    width: int
    height: int

    @property
    def unit(self) -> float:
        return min(self.height, self.width / 1.4)

    @property
    def text_unit(self) -> float:
        """The unit for text, which stops shrinking on a small table."""
        return max(self.unit, _SMALLEST_TEXT_UNIT)

    @property
    def notice_size(self) -> QSizeF:
        """The largest that a notice is, unless its words have to wrap."""
        return QSizeF(min(1.05 * self.text_unit, self.width - 16), 0.112 * self.text_unit)

    @property
    def middle(self) -> float:
        return self.width / 2

    @property
    def reach(self) -> float:
        """How far from the middle anything is put, however wide the window."""
        return min(self.width / 2, 1.2 * self.unit) - 0.025 * self.unit

    def y(self, units: float) -> float:
        """Return the y that is `units` down. A tall window's spare height is shared evenly."""
        spare = self.height - self.unit
        return units * self.unit + spare * min(1, max(0.1, units))

    @property
    def rail(self) -> float:
        """Where the felt ends, in the middle."""
        return self.height - 0.07 * self.unit

    def rail_rise(self, x: float) -> float:
        """Return how much higher the rail is at `x` than in the middle."""
        return 0.12 * self.unit * ((x - self.middle) / self.middle) ** 2

    @property
    def coach_box(self) -> QRectF:
        """The place that is kept for the coach, which no card enters."""
        margin = 0.02 * self.unit
        if self.height - self.unit >= _COACH_STRIP:
            return QRectF(margin, 4, self.width - 2 * margin, _COACH_STRIP - 4)
        left = self.middle - self.reach
        return QRectF(left, margin, self.reach - 0.3 * self.unit, 0.3 * self.unit)

    @property
    def shoe(self) -> Pose:
        return self._holder_pose(1)

    @property
    def tray(self) -> Pose:
        return self._holder_pose(-1)

    def _holder_pose(self, side: int) -> Pose:
        x = self.middle + side * (self.reach - 0.125 * self.unit)
        return Pose(round(x), round(self.y(0.175)), even(0.115 * self.unit), angle=-90 * side)
