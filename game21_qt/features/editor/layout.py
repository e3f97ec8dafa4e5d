"""Where the deal editor puts its three rows and its palette."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from game21_qt.blackjack.deal import Row
from game21_qt.cards.card import SUITS
from game21_qt.table.fan import fan
from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.motion import Pose


class EditorLayout:
    """The editor's measurements on a table of one size, with these `faces` in the palette."""

    def __init__(self, geometry: TableGeometry, faces: Sequence[str]) -> None:
        self.geometry, unit, text_unit = geometry, geometry.unit, geometry.text_unit
        left = geometry.middle - geometry.reach + 0.01 * unit
        width = 2 * geometry.reach - 0.02 * unit
        gap, top, bottom = 0.025 * unit, 0.03 * unit, geometry.rail - 0.28 * text_unit
        height, wide = (bottom - top - gap) / 2, 0.63 * width
        self.frames = {
            Row.DEALER: QRectF(left, top, wide, height),
            Row.PLAYER: QRectF(left, top + height + gap, wide, height),
            Row.NEXT: QRectF(left + wide + gap, top, width - wide - gap, bottom - top),
        }
        self.instructions = QRectF(left, bottom, width, 0.078 * text_unit)

        # On a narrow table the palette's cards overlap, so that they stay large enough to read.
        card, tab = even(0.092 * text_unit), 0.056 * text_unit
        steps = len(faces) - 1
        step = min(1.07 * card, (width - 2.4 * tab - card) / steps)
        start = geometry.middle - (steps * step + card + 2.4 * tab) / 2
        y = round(bottom + 0.145 * text_unit)
        self.suits = {
            suit: QRectF(start + 1.08 * tab * (n % 2), y + tab * (1.08 * (n // 2) - 1.04), tab, tab)
            for n, suit in enumerate(SUITS)
        }
        self.palette = {
            face: Pose(round(start + 2.4 * tab + card / 2 + step * n), y, card, turn=1)
            for n, face in enumerate(faces)
        }

    def poses(self, row: Row, cards: int) -> list[Pose]:
        """Return the poses of so many cards, as large as lets them all fit in the row's frame."""
        unit, text_unit = self.geometry.unit, self.geometry.text_unit
        space = self.frames[row].adjusted(0.02 * unit, 0.05 * text_unit, -0.02 * unit, -0.05 * unit)
        width = min(space.height() / 1.4, (0.11 if row is Row.NEXT else 0.17) * text_unit)
        while True:
            offsets = fan(max(1, cards), even(width), space.width(), 1.08)
            if offsets[-1].y() + 1.4 * width <= max(space.height(), 1) + 2:
                break
            width *= 0.9
        first = space.center() - QPointF(0, offsets[-1].y() / 2)
        centres = [(first + offset).toPoint() for offset in offsets[:cards]]
        return [Pose(centre.x(), centre.y(), even(width)) for centre in centres]
