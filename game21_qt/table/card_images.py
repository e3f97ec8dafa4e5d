"""Pictures of cards with their shadows, each rendered once for a size."""

import math
from collections import OrderedDict
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from game21_qt.cards.card import Card
from game21_qt.table.art.deck import CORNER_RADIUS

_CACHE_SIZE = 80
_SHADOW_LAYERS = 7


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
    """A cache of one deck's pictures, at one device pixel ratio."""

    def __init__(self, art: CardArt, ratio: float = 1.0) -> None:
        self.art = art
        self.ratio = ratio
        self._cache: OrderedDict[tuple[Card | None, float], QPixmap] = OrderedDict()
        self._shadow = (0.0, QPixmap())

    def picture(self, card: Card | None, width: float) -> QPixmap:
        """Return the face of `card`, or the back for None. It fills `shadowed_rect(width)`."""
        key = (card, width)
        if key not in self._cache:
            self._cache[key] = self._render(card, width)
            if len(self._cache) > _CACHE_SIZE:
                self._cache.popitem(last=False)
        self._cache.move_to_end(key)
        return self._cache[key]

    def _render(self, card: Card | None, width: float) -> QPixmap:
        if self._shadow[0] != width:
            self._shadow = (width, self._render_shadow(width))
        pixmap = self._shadow[1].copy()
        with QPainter(pixmap) as painter:
            painter.translate(-shadowed_rect(width).topLeft())
            if card:
                self.art.paint_face(painter, card_rect(width), card.face, card.suit)
            else:
                self.art.paint_back(painter, card_rect(width))
        return pixmap

    def _render_shadow(self, width: float) -> QPixmap:
        whole = shadowed_rect(width)
        pixmap = blank_pixmap(whole.width(), whole.height(), self.ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-whole.left(), -whole.top() + 0.018 * width)
            for layer in range(_SHADOW_LAYERS):
                spread = 0.06 * width * (layer / _SHADOW_LAYERS) ** 1.4
                radius = CORNER_RADIUS * width + spread
                outline = QPainterPath()
                rect = card_rect(width).adjusted(-spread, -spread, spread, spread)
                outline.addRoundedRect(rect, radius, radius)
                painter.fillPath(outline, QColor(0, 0, 0, 22 - 2 * layer))
        return pixmap
