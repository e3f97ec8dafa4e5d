"""The chip that stands for a player, in that player's colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from game21_qt.table.style import CREAM, INK, PLAYER_COLOURS, label_font


def paint_player_chip(
    painter: QPainter, centre: QPointF, radius: float, colour: int, name: str = ""
) -> None:
    """Paint a chip from above, in one of the `PLAYER_COLOURS` and with the initial of `name`."""
    body = QColor(PLAYER_COLOURS[colour])
    face = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(body.darker(118))
    painter.drawEllipse(face)
    painter.setBrush(CREAM)
    for spot in range(6):
        painter.drawPie(face, 16 * (60 * spot + 20), 16 * 20)
    painter.setPen(QPen(body.darker(190), max(0.7, 0.05 * radius)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(face)
    painter.setBrush(body)
    painter.drawEllipse(centre, 0.72 * radius, 0.72 * radius)
    painter.setPen(INK)
    painter.setFont(label_font(0.9 * radius))
    letters = [letter for letter in name if letter.isalnum()] or [""]
    initial = letters[-1] if letters[-1].isdecimal() else letters[0]  # "Computer 3" is a 3.
    painter.drawText(face, Qt.AlignmentFlag.AlignCenter, initial.upper())
    painter.restore()
