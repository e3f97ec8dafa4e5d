"""The button that shows one tile."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QPushButton, QWidget

from game21_qt.shell.tiles import Tile
from game21_qt.shell.widgets.colours import Tokens, mix, tokens
from game21_qt.shell.widgets.picture_painting import paint_picture
from game21_qt.table.card_images import CardArt, blank_pixmap
from game21_qt.table.style import CREAM, FELTS, GOLD, INK, elided, label_font, print_font

_WRAP = Qt.TextFlag.TextWordWrap
_RING = 3  # Pixels around the tile, for the ring that shows the focus.
# In multiples of the text's size.
_PADDING, _GAP, _RAIL, _SIGN, _RADIUS = 0.85, 0.4, 2.7, 1.6, 0.8


class Caption(NamedTuple):
    """The size of the text under a picture, and the heights of its parts, in pixels."""

    size: int
    description: int = 0
    highlight: int = 0
    detail: int = 0
    score: int = 0

    @property
    def height(self) -> int:
        return round(sum(self[1:]) + (2 * _PADDING + 2 * _GAP) * self.size)


def measure_caption(tiles: list[Tile], width: int, size: int) -> Caption:
    """Return a caption with room for the texts of any of `tiles`, so that their lines align."""
    room = QRect(0, 0, width - 2 * _RING - 2 * round(_PADDING * size), 0)
    texts = zip(*map(_texts, tiles), strict=True)
    heights = (
        max(QFontMetrics(font).boundingRect(room, _WRAP, text).height() for text in column)
        * any(column)
        for font, column in zip(_fonts(size), texts, strict=True)
    )
    return Caption(size, *heights)


class TileButton(QPushButton):
    """A picture of a table with its name on the rail, above a few lines of text."""

    def __init__(self, tile: Tile, parent: QWidget) -> None:
        super().__init__(parent)
        self.caption = Caption(12)
        self._picture = QPixmap()
        self._painted: object = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._choose)
        self.show_tile(tile)

    def show_tile(self, tile: Tile) -> None:
        self.tile = tile
        self.setAccessibleName(tile.title)
        parts = filter(None, (tile.mark, tile.sign, *_texts(tile)))
        self.setAccessibleDescription("\n".join(parts))
        self.update()

    def update_picture(self, art: CardArt) -> bool:
        """Paint the picture if it is out of date, and return whether it was."""
        size, ratio, text = self._picture_size, self.devicePixelRatioF(), self.caption.size
        if self._painted == (inputs := (self.tile.picture, size, text, ratio, art)):
            return False
        self._painted, rail = inputs, size.height() - _RAIL * text
        square = paint_picture(self.tile.picture, size, _SIGN * text, rail, art, ratio)
        shown = square.deviceIndependentSize()
        self._picture = blank_pixmap(shown.width(), shown.height(), ratio)
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(self._rounded_at_top(QRectF(QPointF(), shown)), INK)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.drawPixmap(0, 0, square)
        self.update()
        return True

    def event(self, event: QEvent) -> bool:
        """Count a double click as one click: the second was aimed at what the first changed."""
        return event.type() == QEvent.Type.MouseButtonDblClick or super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, radius = self._colours, _RADIUS * self.caption.size
        body = QRectF(self.rect()).adjusted(_RING, _RING, -_RING, -_RING)
        picture = QRectF(body.topLeft(), self._picture_size.toSizeF())
        is_lit = self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            lit = mix(colours.surface, colours.selection, 1 if self.isDown() else 0.4)
            painter.setBrush(lit if is_lit else colours.surface)
            painter.drawRoundedRect(body, radius, radius)
            self._paint_picture(painter, picture)
            self._paint_signs(painter, picture)
            self._paint_caption(painter, body.adjusted(0, picture.height(), 0, 0))
            width = _RING if self.hasFocus() else 1.5 if is_lit else 1
            painter.setPen(QPen(colours.accent if is_lit else colours.border, width))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            out = width / 2 - 0.5
            painter.drawRoundedRect(body.adjusted(-out, -out, out, out), radius + out, radius + out)

    @property
    def _colours(self) -> Tokens:
        return tokens(self.window().palette())  # The style sheet changes a button's own.

    @property
    def _picture_size(self) -> QSize:
        return self.size() - QSize(2 * _RING, 2 * _RING + self.caption.height)

    def _choose(self) -> None:
        self.tile.choose()

    def _paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        """Paint the picture as it was last made, stretched to fit, or until then bare cloth."""
        if self._picture.isNull():
            cloth = QColor(FELTS[self.tile.picture.look.felt][1])
            painter.fillPath(self._rounded_at_top(rect), cloth)
        else:
            painter.drawPixmap(rect, self._picture, QRectF(self._picture.rect()))

    def _rounded_at_top(self, rect: QRectF) -> QPainterPath:
        outline, square, radius = QPainterPath(), QPainterPath(), _RADIUS * self.caption.size
        outline.addRoundedRect(rect.adjusted(0, 0, 0, radius), radius, radius)
        square.addRect(rect)
        return outline.intersected(square)

    def _paint_signs(self, painter: QPainter, picture: QRectF) -> None:
        """Paint the name on the rail, and the mark and the sign in the top corners."""
        size = self.caption.size
        rail = picture.adjusted(size / 2, picture.height() - 0.9 * _RAIL * size, -size / 2, 0)
        font = print_font(1.4 * size)
        if QFontMetrics(font).horizontalAdvance(self.tile.title) > rail.width():
            font = print_font(1.1 * size)
        painter.setFont(font)
        title = elided(self.tile.title, font, rail.width())
        for drop, colour in ((0.08 * size, QColor(0, 0, 0, 170)), (0, CREAM)):
            painter.setPen(colour)
            painter.drawText(rail.translated(0, drop), Qt.AlignmentFlag.AlignCenter, title)

        painter.setFont(label_font(0.9 * size))
        inner = picture.adjusted(size / 2, size / 2, -size / 2, 0)
        sign = self._sign_at(painter, self.tile.sign, inner.topLeft())
        sign.moveRight(inner.right())
        mark = self._sign_at(painter, self.tile.mark, inner.topLeft())
        if mark.intersects(sign):
            mark.moveTop(sign.bottom() + 2)
        _paint_sign(painter, sign, self.tile.sign, QColor(0, 0, 0, 120), CREAM)
        _paint_sign(painter, mark, self.tile.mark, GOLD if self.tile.is_current else CREAM, INK)

    def _sign_at(self, painter: QPainter, text: str, corner: QPointF) -> QRectF:
        width = painter.fontMetrics().horizontalAdvance(text) + self.caption.size
        return QRectF(corner.x(), corner.y(), width, round(_SIGN * 0.95 * self.caption.size))

    def _paint_caption(self, painter: QPainter, rect: QRectF) -> None:
        colours, size = self._colours, self.caption.size
        padding = round(_PADDING * size)
        y = rect.top() + padding
        for text, font, height, colour, gap in zip(
            _texts(self.tile),
            _fonts(size),
            self.caption[1:],
            (colours.text, colours.accent, colours.muted, colours.muted),
            (_GAP, 0, _GAP, 0),
            strict=True,
        ):
            painter.setFont(font)
            painter.setPen(colour)
            line = QRectF(rect.left() + padding, round(y), rect.width() - 2 * padding, height)
            painter.drawText(line, _WRAP, text)
            y += height + gap * size


def _paint_sign(painter: QPainter, rect: QRectF, text: str, ground: QColor, ink: QColor) -> None:
    if text:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ground)
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
        painter.setPen(ink)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


def _texts(tile: Tile) -> tuple[str, ...]:
    return tile.description, tile.highlight, tile.detail, tile.score


def _fonts(size: int) -> tuple[QFont, ...]:
    plain = label_font(size, bold=False)
    return plain, label_font(1.08 * size), plain, plain
