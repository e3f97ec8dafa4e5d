"""Pictures of cards with their shadows, each rendered once for a size."""

import math
from collections import OrderedDict
from typing import Literal, Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from game21_qt.cards.card import Card
from game21_qt.table.art.deck import CORNER_RADIUS

MAX_PICTURES = 60  # A whole deck with its back and shadow, and a few cards of another size.
_SHADOW_LAYERS = 7

_Subject = Card | Literal["shadow"] | None  # None is the back.


class CardArt(Protocol):
    """Paints the faces and the back of one design of deck."""

    def paint_face(self, painter: QPainter, rect: QRectF, face: str, suit: str) -> None: ...

    def paint_back(self, painter: QPainter, rect: QRectF) -> None: ...


def card_rect(width: float) -> QRectF:
    """Return a 5:7 card around (0, 0), with its edges on whole pixels."""
    half_width, half_height = round(width / 2), round(width * 0.7)
    return QRectF(-half_width, -half_height, 2 * half_width, 2 * half_height)


def shadowed_rect(width: float) -> QRectF:
    """Return `card_rect` with a margin for the shadow."""
    margin = math.ceil(0.09 * width)
    return card_rect(width).adjusted(-margin, -margin, margin, margin)


def blank_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(0, 0, 0, 0))
    return pixmap


class CardImages:
    """A cache of one deck's latest pictures, at one device pixel ratio."""

    def __init__(self, art: CardArt, ratio: float = 1.0) -> None:
        self.art = art
        self.ratio = ratio
        self._cache: OrderedDict[tuple[_Subject, float], QPixmap] = OrderedDict()

    def with_art(self, art: CardArt) -> "CardImages":
        return CardImages(art, self.ratio)

    def with_ratio(self, ratio: float) -> "CardImages":
        return CardImages(self.art, ratio)

    def picture(self, card: Card | None, width: float) -> QPixmap:
        """Return the face of `card`, or the back for None. It fills `shadowed_rect(width)`."""
        return self._cached(card, width)

    def has_picture(self, card: Card | None, width: float) -> bool:
        """Return whether `picture` has nothing to render."""
        return (card, width) in self._cache

    def _cached(self, subject: _Subject, width: float) -> QPixmap:
        key = (subject, width)
        if key not in self._cache:
            pixmap = self._shadow(width) if subject == "shadow" else self._render(subject, width)
            self._cache[key] = pixmap
            if len(self._cache) > MAX_PICTURES:
                self._cache.popitem(last=False)
        self._cache.move_to_end(key)
        return self._cache[key]

    def _card_in_picture(self, width: float) -> QRectF:
        """Return the card's place in its picture, with its edges on device pixels."""
        card, ratio = card_rect(width), self.ratio
        corner = (card.topLeft() - shadowed_rect(width).topLeft()) * ratio
        size = (card.size() * ratio).toSize()
        return QRectF(QPointF(corner.toPoint()) / ratio, QSizeF(size) / ratio)

    def _render(self, card: Card | None, width: float) -> QPixmap:
        pixmap = self._cached("shadow", width).copy()
        with QPainter(pixmap) as painter:
            if card:
                self.art.paint_face(painter, self._card_in_picture(width), card.face, card.suit)
            else:
                self.art.paint_back(painter, self._card_in_picture(width))
        return pixmap

    def _shadow(self, width: float) -> QPixmap:
        whole = shadowed_rect(width)
        card = self._card_in_picture(width).translated(0, 0.018 * width)
        pixmap = blank_pixmap(whole.width(), whole.height(), self.ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for layer in range(_SHADOW_LAYERS):
                spread = 0.06 * width * (layer / _SHADOW_LAYERS) ** 1.4
                radius = CORNER_RADIUS * width + spread
                outline = QPainterPath()
                rect = card.adjusted(-spread, -spread, spread, spread)
                outline.addRoundedRect(rect, radius, radius)
                painter.fillPath(outline, QColor(0, 0, 0, 22 - 2 * layer))
        return pixmap
