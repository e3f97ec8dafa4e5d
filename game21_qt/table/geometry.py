"""The fixed furniture of a table of a given size."""

from typing import NamedTuple

from game21_qt.table.piece import Pose

NOTICE_WIDTH, NOTICE_HEIGHT = 1.05, 0.112  # The most that it takes, in units.


def even(length: float) -> int:
    return max(2, 2 * round(length / 2))


class TableGeometry(NamedTuple):
    """Lengths are given in units: the table's height, or less in a narrow window."""

    width: int
    height: int

    @property
    def unit(self) -> float:
        return min(self.height, self.width / 1.4)

    @property
    def middle(self) -> float:
        return self.width / 2

    @property
    def reach(self) -> float:
        """How far from the middle anything is put, however wide the window."""
        return min(self.width / 2, 1.2 * self.unit) - 0.025 * self.unit

    def y(self, units: float) -> float:
        """Down from the top. A tall window's spare height is shared out evenly."""
        spare = self.height - self.unit
        return units * self.unit + spare * min(1, max(0.1, units))

    @property
    def rail(self) -> float:
        """Where the felt ends, in the middle."""
        return self.height - 0.07 * self.unit

    def lift(self, x: float) -> float:
        """How much higher the rail is at `x` than in the middle."""
        return 0.12 * self.unit * ((x - self.middle) / self.middle) ** 2

    @property
    def shoe(self) -> Pose:
        return self._pile(1)

    @property
    def tray(self) -> Pose:
        return self._pile(-1)

    def _pile(self, side: int) -> Pose:
        x = self.middle + side * (self.reach - 0.125 * self.unit)
        return Pose(round(x), round(self.y(0.175)), even(0.115 * self.unit), angle=-90 * side)
