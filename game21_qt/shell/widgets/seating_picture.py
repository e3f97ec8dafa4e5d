"""A small picture of a table, with a chip on each spot that is taken."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.players import MAX_SEATS, SeatChoice
from game21_qt.i18n.message import tr
from game21_qt.table.player_chip import paint_player_chip
from game21_qt.table.style import DEEP_GOLD, FELTS, GOLD, RAILS, Look, elided, faded, print_font

_WIDTH, _HEIGHT = 232, 132
_RAIL, _CHIP_RADIUS = 9, 13


class SeatingPicture(QWidget):
    """Shows where the players will sit."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.spots: list[SeatChoice] = []
        self._title, self._look = "", Look()
        self.setFixedSize(_WIDTH, _HEIGHT)

    def show_seating(self, choices: Sequence[SeatChoice], title: str, look: Look) -> None:
        self.spots = [choice for choice in choices for _ in range(choice.spots or 1)]
        self._title, self._look = title, look
        self.setAccessibleName(title)
        self.setAccessibleDescription(
            tr("Spots taken: {taken} of {spots}", taken=len(self.spots), spots=MAX_SEATS)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_table(painter)
            first = (MAX_SEATS - len(self.spots)) // 2
            for place in range(MAX_SEATS):
                angle = math.radians(165 - 150 * place / (MAX_SEATS - 1))
                centre = QPointF(_WIDTH / 2 + 88 * math.cos(angle), 16 + 86 * math.sin(angle))
                if 0 <= place - first < len(self.spots):
                    choice = self.spots[place - first]
                    paint_player_chip(
                        painter, centre, _CHIP_RADIUS, choice.colour or 0, choice.name
                    )
                else:
                    painter.setPen(QPen(faded(GOLD, 130), 1))
                    painter.setBrush(QColor(0, 0, 0, 35))
                    painter.drawEllipse(centre, _CHIP_RADIUS - 1, _CHIP_RADIUS - 1)

    def _paint_table(self, painter: QPainter) -> None:
        lit, edge = map(QColor, FELTS[self._look.felt])
        cloth = QRadialGradient(QPointF(_WIDTH / 2, 40), 0.62 * _WIDTH)
        cloth.setColorAt(0, lit)
        cloth.setColorAt(1, edge)
        painter.fillPath(_outline(0), QColor(RAILS[self._look.rail].body))
        painter.setBrush(cloth)
        painter.setPen(QPen(faded(DEEP_GOLD, 190), 1))
        painter.drawPath(_outline(_RAIL))
        painter.setFont(font := print_font(15))
        painter.setPen(GOLD)
        words = QRectF(54, 22, _WIDTH - 108, 26)
        painter.drawText(words, Qt.AlignmentFlag.AlignCenter, elided(self._title, font, 124))


def _outline(inset: float) -> QPainterPath:
    """Return the shape of a table, with the dealer's straight side at the top."""
    box = QRectF(0, 0, _WIDTH, _HEIGHT).adjusted(inset, inset / 2, -inset, -inset)
    radius, corner = box.width() / 2, 8 - inset / 2
    path = QPainterPath(QPointF(box.left(), box.top() + corner))
    path.arcTo(QRectF(box.left(), box.bottom() - 2 * radius, 2 * radius, 2 * radius), 180, 180)
    path.lineTo(box.right(), box.top() + corner)
    path.quadTo(box.topRight(), box.topRight() - QPointF(corner, 0))
    path.lineTo(box.left() + corner, box.top())
    path.quadTo(box.topLeft(), box.topLeft() + QPointF(0, corner))
    return path
