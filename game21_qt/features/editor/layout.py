"""Where the deal editor puts its three rows and its palette."""

from PySide6.QtCore import QPointF, QRectF

from game21_qt.blackjack.deal import Row, Slot
from game21_qt.cards.card import SUITS
from game21_qt.table.art.deck import FACES
from game21_qt.table.fan import fan
from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.piece import Pose


class EditorLayout:
    def __init__(self, room: TableGeometry) -> None:
        self.room, unit = room, room.unit
        left, width = room.middle - room.reach + 0.01 * unit, 2 * room.reach - 0.02 * unit
        gap, top, bottom = 0.025 * unit, 0.03 * unit, room.rail - 0.28 * unit
        height, wide = (bottom - top - gap) / 2, 0.63 * width
        self.frames = {
            Row.DEALER: QRectF(left, top, wide, height),
            Row.PLAYER: QRectF(left, top + height + gap, wide, height),
            Row.NEXT: QRectF(left + wide + gap, top, width - wide - gap, bottom - top),
        }

        card = even(min(0.092 * unit, (width - 0.3 * unit) / 13 / 1.07))
        step, tab = 1.07 * card, 0.056 * unit
        start = room.middle - (13 * step + 2.4 * tab) / 2
        y = round(bottom + 0.135 * unit)
        self.advice = QRectF(left, bottom + 0.012 * unit, width, 0.045 * unit)
        self.suits = {
            suit: QRectF(start + 1.08 * tab * (n % 2), y + tab * (1.08 * (n // 2) - 1.04), tab, tab)
            for n, suit in enumerate(SUITS)
        }
        self.palette = {
            face: Pose(round(start + 2.4 * tab + step * (n + 0.5)), y, card, turn=1)
            for n, face in enumerate(FACES)
        }

    def poses(self, row: Row, cards: int) -> list[Pose]:
        """As large as lets them all fit in the row's frame."""
        unit = self.room.unit
        space = self.frames[row].adjusted(0.02 * unit, 0.05 * unit, -0.02 * unit, -0.05 * unit)
        width = min(space.height() / 1.4, (0.11 if row is Row.NEXT else 0.17) * unit)
        while True:
            offsets = fan(max(1, cards), even(width), space.width(), 1.08)
            if offsets[-1].y() + 1.4 * width <= space.height() + 2:
                break
            width *= 0.9
        first = space.center() - QPointF(0, offsets[-1].y() / 2)
        centres = [(first + offset).toPoint() for offset in offsets[:cards]]
        return [Pose(centre.x(), centre.y(), even(width)) for centre in centres]

    def row_at(self, point: QPointF) -> Row | None:
        return next((row for row, frame in self.frames.items() if frame.contains(point)), None)

    def drop_slot(self, point: QPointF, row: Row, others: int) -> Slot:
        """The place that a card dropped here takes, among so many `others` in the row."""
        poses = self.poses(row, others + 1)
        apart = [abs(pose.x - point.x()) + 3 * abs(pose.y - point.y()) for pose in poses]
        return Slot(row, apart.index(min(apart)))
