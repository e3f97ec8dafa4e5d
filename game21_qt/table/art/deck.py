"""Paints whole cards, at any size."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from game21_qt.table.art.drawings import BLUE, GREEN, NAVY, PINE, RED, WINE, SuitColours, drawing
from game21_qt.table.art.indices import index_path
from game21_qt.table.art.pips import pip_paths
from game21_qt.table.art.suits import SUITS, pip_path, suit_path

__all__ = ["CORNER_RADIUS", "FACES", "SUITS", "DrawnDeck", "suit_path"]

FACES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
CORNER_RADIUS = 0.07  # of the width

# Everything is drawn in card units, which are also the view box of the card-sized SVG files.
_CARD = QRectF(0, 0, 250, 350)
_MEDALLION = QRectF(51, 101, 148, 148)
PAPER = "#fffcf4"
_EDGE = "#b5ad9c"
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}


class DrawnDeck:
    """Our own deck. It paints no shadow and caches no pixels: both are the table's job."""

    def __init__(self, four_colour: bool = False) -> None:
        self._suit_colours = {
            "spades": NAVY,
            "hearts": RED,
            "diamonds": BLUE if four_colour else WINE,
            "clubs": GREEN if four_colour else PINE,
        }

    def paint_face(self, painter: QPainter, rect: QRectF, face: str, suit: str) -> None:
        """Paint one of `FACES` in one of `SUITS` into `rect`, which is 5:7."""
        colours = self._suit_colours[suit]
        ink = QColor(colours.ink)
        with _blank_card(painter, rect):
            if face == "A":
                _paint_ace(painter, suit, colours)
            elif face in _COURTS:
                drawing("court-frame", colours).render(painter, _CARD)
                drawing(_COURTS[face], colours, suit).render(painter, _CARD)
            else:
                for pip in pip_paths(face, suit):
                    painter.fillPath(pip, ink)
            index = index_path(face, suit)
            for _ in _both_ends(painter):
                painter.fillPath(index, ink)

    def paint_back(self, painter: QPainter, rect: QRectF) -> None:
        """Paint the back of a card into `rect`, which is 5:7."""
        with _blank_card(painter, rect):
            drawing("back").render(painter, _CARD)
            self.paint_mascot(painter, _MEDALLION)

    def paint_mascot(self, painter: QPainter, medallion: QRectF) -> None:
        """Fill the circle inside the square `medallion`. Override it to show another picture."""
        drawing("mascot").render(painter, medallion)


@contextmanager
def _blank_card(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Paint the paper, and put the painter in card units for the length of the block."""
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = max(0.75, rect.width() / 300)
        inset = edge / 2  # A pen straddles its path, and nothing may fall outside `rect`.
        radius = CORNER_RADIUS * rect.width() - inset
        painter.setPen(QPen(QColor(_EDGE), edge))
        painter.setBrush(QColor(PAPER))
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / _CARD.width(), rect.height() / _CARD.height())
        yield
    finally:
        painter.restore()


def _both_ends(painter: QPainter) -> Iterator[None]:
    """Run a loop's body upright and then upside down, leaving the painter as it was."""
    for _ in range(2):
        yield
        painter.translate(_CARD.bottomRight())
        painter.rotate(180)


def _paint_ace(painter: QPainter, suit: str, colours: SuitColours) -> None:
    if suit == "spades":
        drawing("ace-of-spades").render(painter, _CARD)
        return
    drawing("ace", colours).render(painter, _CARD)
    # A heart's weight is high and a club's low, so their boxes would look off centre.
    y = _CARD.center().y() + {"hearts": 6, "clubs": -4}.get(suit, 0)
    height = 98 if suit == "diamonds" else 84
    painter.fillPath(pip_path(suit, _CARD.center().x(), y, height), QColor(colours.ink))
