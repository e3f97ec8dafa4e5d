"""A whole deck spread on the felt, under a few cards at the size of play."""

import html
import time
from collections.abc import Container, Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QToolTip, QWidget

from game21_qt.cards.card import PACK, SUITS
from game21_qt.i18n.message import as_sentence, tr
from game21_qt.table.card_images import CardArt, CardImages, card_rect, shadowed_rect
from game21_qt.table.style import CREAM, FELTS, Look
from game21_qt.table.themes.names import BACK, CODES, FACE_CODES, RANKS, card_name

LARGE_WIDTH = 120
SAMPLES = (BACK, "AS", "KH", "QC", "JD", "10S")
_CARDS = {card.code: card for card in PACK}
_MARGIN = 14
_FRAME_SECONDS = 0.012


class DeckPreview(QWidget):
    """Shows a deck, and marks the cards that it lacks. A tooltip names each card."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.felt = Look().felt
        self.flaws: Mapping[str, object] = {}
        self._images: CardImages | None = None
        self._drawn: Container[str] = CODES
        self._message = ""
        self._ready: set[tuple[str, int]] = set()
        self._next_frame = QTimer(self, singleShot=True)
        self._next_frame.timeout.connect(self.update)

    def show_deck(
        self, art: CardArt, flaws: Mapping[str, object], drawn: Container[str] = CODES
    ) -> None:
        """Show the cards that are in `drawn`, which may grow, and leave room for the others."""
        self._images, self.flaws = CardImages(art, self.devicePixelRatioF()), flaws
        self._drawn = drawn
        self._ready.clear()
        self.setAccessibleDescription(tr("All 52 cards and the back"))
        self.update()

    def show_message(self, message: str) -> None:
        self._images, self.flaws, self._message = None, {}, message
        self.setAccessibleDescription(message)
        self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._ready.clear()
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self._tooltip_at(QPointF(event.pos())), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        deadline = time.perf_counter() + _FRAME_SECONDS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_felt(painter)
            for code, centre, width in self._card_positions():
                rect = card_rect(width).translated(centre)
                is_due = (code, width) in self._ready or time.perf_counter() < deadline
                if self._images and code in self._drawn and is_due:
                    self._ready.add((code, width))
                    picture = self._images.picture(_CARDS.get(code), width)
                    painter.drawPixmap(centre + shadowed_rect(width).topLeft(), picture)
                    if code in self.flaws:
                        _paint_warning_mark(painter, rect)
                elif self._images or width < self._large_width():
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(0, 0, 0, 30))
                    painter.drawRoundedRect(rect, 0.07 * width, 0.07 * width)
                    # A few to a frame, so that the list keeps scrolling.
                    if self._images and code in self._drawn:
                        self._next_frame.start()
            if not self._images:
                painter.setPen(CREAM)
                band = QRectF(0, 0, self.width(), 1.4 * self._large_width() + 2 * _MARGIN)
                painter.drawText(band, Qt.AlignmentFlag.AlignCenter, self._message)

    def _paint_felt(self, painter: QPainter) -> None:
        light = QRadialGradient(QPointF(self.rect().center()), 0.75 * self.width())
        for stop, colour in enumerate(FELTS[self.felt]):
            light.setColorAt(stop, QColor(colour))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawRoundedRect(self.rect(), 7, 7)

    def _step(self) -> int:
        """Return the distance between small cards. A large card is about twice as wide."""
        across = (self.width() - 2 * _MARGIN) / len(RANKS)
        return max(8, int(min(across, (self.height() - 3 * _MARGIN) / 8.1)))

    def _large_width(self) -> int:
        return min(LARGE_WIDTH, 2 * int(0.96 * self._step()))

    def _card_positions(self) -> list[tuple[str, QPointF, int]]:
        step, large = self._step(), self._large_width()
        small = 2 * int(0.465 * step)
        down = round(1.4 * small) + step - small
        top = (self.height() - 1.4 * large - _MARGIN - len(SUITS) * down) / 2
        left = (self.width() - len(RANKS) * step) / 2
        spread = (len(RANKS) * step - (step - small) - large) / (len(SAMPLES) - 1)
        places = [
            (code, left + (step - small + large) / 2 + number * spread, top + 0.7 * large, large)
            for number, code in enumerate(SAMPLES)
        ]
        top += 1.4 * large + _MARGIN
        for number, code in enumerate(FACE_CODES):
            row, column = divmod(number, len(RANKS))
            places.append((code, left + (column + 0.5) * step, top + (row + 0.5) * down, small))
        return [(code, QPointF(round(x), round(y)), width) for code, x, y, width in places]

    def _tooltip_at(self, point: QPointF) -> str:
        for code, centre, width in self._card_positions():
            if self._images and card_rect(width).translated(centre).contains(point):
                flaw = self.flaws.get(code)
                name = card_name(code)
                text = as_sentence(tr("{card}: {flaw}", card=name, flaw=flaw) if flaw else name)
                return f"<qt>{html.escape(text)}</qt>"  # It may hold a file name.
        return ""


def _paint_warning_mark(painter: QPainter, card: QRectF) -> None:
    """Paint an exclamation mark on a card that the built-in deck replaces."""
    centre = card.topRight() + QPointF(-8, 8)
    painter.setPen(QPen(QColor("#3a2a00"), 1))
    painter.setBrush(QColor("#ffc531"))
    painter.drawEllipse(centre, 9, 9)
    painter.setPen(QPen(QColor("#3a2a00"), 2.4, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(centre + QPointF(0, -4.5), centre + QPointF(0, 1))
    painter.drawPoint(centre + QPointF(0, 4.8))
