"""Paints what the editor prints on the felt: the rows' frames, the instructions and the suits."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from game21_qt.blackjack.deal import Row
from game21_qt.cards.card import RED_SUITS
from game21_qt.features.editor.layout import EditorLayout
from game21_qt.i18n.message import Message, tr
from game21_qt.table.art.deck import suit_path
from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.style import CREAM, GOLD, INK, faded, label_font, print_font

_TITLES = {
    Row.DEALER: Message("DEALER"),
    Row.PLAYER: Message("PLAYER"),
    Row.NEXT: Message("NEXT CARDS"),
}


def paint_markings(
    geometry: TableGeometry, faces: tuple[str, ...], chosen_suit: str, ratio: float
) -> QPixmap:
    """Return a transparent picture that covers the whole table."""
    layout, unit = EditorLayout(geometry, faces), geometry.text_unit
    pixmap = blank_pixmap(*geometry, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(print_font(0.028 * unit))
        for row, frame in layout.frames.items():
            painter.setPen(QPen(faded(GOLD, 140), max(1, 0.002 * unit)))
            painter.setBrush(QColor(0, 0, 0, 28))
            painter.drawRoundedRect(frame, 0.02 * unit, 0.02 * unit)
            painter.setPen(GOLD)
            painter.drawText(frame.topLeft() + QPointF(0.02, 0.036) * unit, str(_TITLES[row]))
        painter.setFont(label_font(0.026 * unit, bold=False))
        painter.setPen(faded(CREAM, 215))
        painter.drawText(
            layout.instructions,
            Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
            tr("Drag cards to a row, or off it again. Double-click a dealer's card to turn it."),
        )
        for suit, tab in layout.suits.items():
            painter.setOpacity(1 if suit == chosen_suit else 0.55)
            painter.setPen(QPen(GOLD, 0.006 * unit) if suit == chosen_suit else Qt.PenStyle.NoPen)
            painter.setBrush(CREAM)
            painter.drawEllipse(tab)
            inset = 0.23 * tab.width()
            colour = QColor("#c8192e") if suit in RED_SUITS else INK
            painter.fillPath(suit_path(suit, tab.adjusted(inset, inset, -inset, -inset)), colour)
    return pixmap
