"""The shapes of the four suits."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform

from game21_qt.table.art.outlines import outline

# Centred on the origin and 100 high.
OUTLINES = {
    "spades": (
        "M0 -50 C8 -35 21 -24 32 -12 C39 -4 43 3 43 12 C43 25 34 33 23 33 C14 33 7 28 3.5 21"
        "C4 34 8 43 17 50 H-17 C-8 43 -4 34 -3.5 21 C-7 28 -14 33 -23 33 C-34 33 -43 25 -43 12"
        "C-43 3 -39 -4 -32 -12 C-21 -24 -8 -35 0 -50 Z"
    ),
    "hearts": (
        "M0 49 C8 33 21 20 33 4 C41 -6 45 -14 45 -24 C45 -39 35 -48 23 -48 C12 -48 3 -40 0 -27"
        "C-3 -40 -12 -48 -23 -48 C-35 -48 -45 -39 -45 -24 C-45 -14 -41 -6 -33 4"
        "C-21 20 -8 33 0 49 Z"
    ),
    "diamonds": (
        "M0 -50 C11 -32 25 -14 40 0 C25 14 11 32 0 50 C-11 32 -25 14 -40 0C-25 -14 -11 -32 0 -50 Z"
    ),
    "clubs": (
        "M0 -50 C13 -50 22 -40 22 -28 C22 -20 18 -13 11 -7 C16 -11 21 -12 26 -12"
        "C38 -12 47 -2 47 10 C47 23 38 33 25 33 C15 33 7 27 3.5 18 C4 33 8 43 17 50 H-17"
        "C-8 43 -4 33 -3.5 18 C-7 27 -15 33 -25 33 C-38 33 -47 23 -47 10 C-47 -2 -38 -12 -26 -12"
        "C-21 -12 -16 -11 -11 -7 C-18 -13 -22 -20 -22 -28 C-22 -40 -13 -50 0 -50 Z"
    ),
}
SUITS = tuple(OUTLINES)


@cache
def _shape(suit: str) -> QPainterPath:
    return outline(OUTLINES[suit])


def suit_path(suit: str, rect: QRectF | None = None) -> QPainterPath:
    """Return the symbol of `suit`, centred in `rect`, or else in the unit square at the origin."""
    if rect is None:
        rect = QRectF(0, 0, 1, 1)
    scale = min(rect.width(), rect.height()) / 100
    return QTransform(scale, 0, 0, scale, rect.center().x(), rect.center().y()).map(_shape(suit))


def pip_path(suit: str, x: float, y: float, height: float, inverted: bool = False) -> QPainterPath:
    """Return the symbol of `suit`, centred on (`x`, `y`)."""
    scale = (-height if inverted else height) / 100
    return QTransform(scale, 0, 0, scale, x, y).map(_shape(suit))
