"""The chips on the rail that are clicked to raise a bet."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRect, Signal

from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import tr
from game21_qt.table.chips import RACK_SIZE
from game21_qt.table.felt_button import ChipButton
from game21_qt.table.motion import Pose
from game21_qt.table.rail_layout import split
from game21_qt.table.view import TableView

_TOSS = 320  # Milliseconds.


class ChipRack(QObject):
    """A row of `ChipButton`s, whose names are `name` and a number."""

    chosen = Signal(object)  # A chip's value, which is negative for a right click.

    def __init__(self, view: TableView, name: str) -> None:
        super().__init__(view)
        self._view = view
        self._chips = [ChipButton(view, f"{name}{n + 1}") for n in range(RACK_SIZE)]
        for chip in self._chips:
            chip.chosen.connect(self.chosen)

    def show_chips(self, values: Sequence[int], place: QRect, *, enabled: bool) -> None:
        """Fill `place` with chips of these values, of which there may be none."""
        for chip, value, box in zip(
            self._chips, values, split(place, len(values) or 1), strict=False
        ):
            chip.setGeometry(box)
            if chip.value != value:
                chip.value = value
                chip.setAccessibleName(tr("Add {chips} to the bet", chips=chips_text(value)))
                chip.setToolTip(tr("Click to raise the bet, right-click to take back"))
                chip.update()
        for number, chip in enumerate(self._chips):
            chip.set_available(visible=number < len(values), enabled=enabled)

    def toss(self, value: int, end: Pose) -> None:
        """Show the chip of this value flying to a stack."""
        start = next(chip for chip in self._chips if chip.value == value).geometry().center()
        scene = self._view.table
        start_pose = end._replace(x=start.x(), y=start.y())
        scene.chips.toss(value, start_pose, end, round(_TOSS * scene.pace()))
