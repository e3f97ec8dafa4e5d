"""The measurements of a table of a given size."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

_SMALLEST_TEXT_UNIT = 420  # Pixels. Below this, the small print could not be read.
_SMALLEST_BUTTON = 40  # Pixels high.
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
        """The unit for text, which stops shrinking on a small table, and lags on a large one."""
        return max(_SMALLEST_TEXT_UNIT, min(self.unit, 240 + 0.58 * self.unit))

    @property
    def notice_size(self) -> QSizeF:
        """The largest that a notice is, unless its words have to wrap."""
        return QSizeF(min(1.3 * self.text_unit, self.width - 16), 0.113 * self.text_unit)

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
    def button_height(self) -> int:
        return even(max(_SMALLEST_BUTTON, 0.07 * self.unit))

    @property
    def rail(self) -> float:
        """Where the felt ends, in the middle. The rail below it holds a row of buttons."""
        return self.height - 1.45 * self.button_height

    @property
    def under_exhibit(self) -> float:
        """The y of a notice under a picture: on the felt if it fits, or else on the rail."""
        fits = self.y(0.83) + self.notice_size.height() / 2 < self.rail
        return self.y(0.83) if fits else (self.rail + self.height) / 2 + 2

    def rail_rise(self, x: float) -> float:
        """Return how much higher the rail is at `x` than in the middle."""
        return 0.045 * self.unit * ((x - self.middle) / self.middle) ** 2

    @property
    def top(self) -> float:
        """Where the dealer's row starts: on a narrow table, below a strip for the coach."""
        return 0.02 * self.unit + _COACH_STRIP * (self.height - self.unit >= _COACH_STRIP)

    @property
    def dealer_box(self) -> QRectF:
        """The part of the top row that is kept for the dealer's cards, which may be taller."""
        return QRectF(self.middle - 0.29 * self.unit, self.top, 0.58 * self.unit, 0.27 * self.unit)

    @property
    def coach_box(self) -> QRectF:
        """The place that is kept for the coach, which no card enters."""
        margin = 0.02 * self.unit
        if self.top > _COACH_STRIP:
            return QRectF(margin, 4, self.width - 2 * margin, _COACH_STRIP - 4)
        return QRectF(
            self.middle - self.reach, margin, self.reach - 0.3 * self.unit, 0.27 * self.unit
        )

    @property
    def shoe_box(self) -> QRectF:
        width = 0.26 * self._holder_unit
        return QRectF(self.middle + self.reach - width, self.top, width, 0.27 * self._holder_unit)

    @property
    def tray_box(self) -> QRectF:
        """Beside the shoe, or across from it where the coach has left that corner free."""
        shoe, width = self.shoe_box, 0.15 * self._holder_unit
        left = shoe.left() - 1.15 * width
        if self.top > _COACH_STRIP:
            left = self.middle - shoe.center().x() + self.middle - width / 2
        return QRectF(left, shoe.top(), width, shoe.height())

    @property
    def _holder_unit(self) -> float:
        return min(self.unit, (self.reach - 0.3 * self.unit) / 0.44)
