"""Fits artwork of any shape into our 5:7 card."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen

from game21_qt.table.art.deck import CORNER_RADIUS, PAPER
from game21_qt.table.card_images import card_rect
from game21_qt.table.themes.sources import Artwork, resized

_MAX_STRETCH = 1.13  # Enough for a bridge card. Beyond it, paper makes up the difference.
_OWN_EDGE = 0.014  # Of the width. The artwork's outline is cut off, or there would be two.
_MAX_OWN_RADIUS = 0.16  # Of the width.
_MIN_CONTRAST = 24


def framed(artwork: Artwork, width: int, height: int) -> QImage:
    """Return the artwork as a whole card, with transparent corners."""
    edge = max(1, round(_OWN_EDGE * width))
    wide = artwork.area.width() / artwork.area.height() * height / width
    size = QSize(
        max(1, round(width * min(1, wide * _MAX_STRETCH))),
        max(1, round(height * min(1, _MAX_STRETCH / wide))),
    )
    picture = artwork.draw(size)
    left, top = (width - size.width()) // 2, (height - size.height()) // 2
    inside = QRectF(left, top, size.width(), size.height()).adjusted(edge, edge, -edge, -edge)
    whole, radius = QRectF(0, 0, width, height), CORNER_RADIUS * width

    card = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    card.fill(0)
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_paper_colour(picture))
        painter.drawRoundedRect(whole, radius, radius)
        painter.setBrush(QBrush(picture))  # A brush has a smooth edge, and a clip does not.
        painter.setBrushOrigin(left, top)
        inner_radius = max(radius - edge / 2, _corner_radius(picture))
        painter.drawRoundedRect(inside, inner_radius, inner_radius)
        line = max(0.75, width / 300)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(60, 50, 30, 110), line))
        outline = whole.adjusted(line / 2, line / 2, -line / 2, -line / 2)
        painter.drawRoundedRect(outline, radius - line / 2, radius - line / 2)
    return card


def card_height(width: int) -> int:
    return round(card_rect(width).height())


def is_blank(card: QImage) -> bool:
    """Return whether a face is all one colour, so that nobody could read it."""
    margin = max(2, card.width() // 16)
    inside = card.copy(card.rect().adjusted(margin, margin, -margin, -margin))
    small = resized(inside, QSize(40, 56)).convertToFormat(QImage.Format.Format_RGB888)
    values = bytes(small.constBits())
    channels = (values[start::3] for start in range(3))
    return all(max(channel) - min(channel) < _MIN_CONTRAST for channel in channels)


def _corner_radius(picture: QImage) -> float:
    """Return the radius of the artwork's own corners, or 0 if it has none."""
    depth = 1 - math.sqrt(0.5)  # Of the radius, along the diagonal.
    reach = round(depth * _MAX_OWN_RADIUS * min(picture.width(), picture.height()))
    solid = (step for step in range(reach) if picture.pixelColor(step, step).alpha() > 127)
    return next(solid, 0) / depth


def _paper_colour(picture: QImage) -> QColor:
    """Return the median colour just inside the artwork's edge."""
    width, height = picture.width(), picture.height()
    inset = min(int(0.03 * width), height - 1)
    points = []
    for step in range(2, 9):
        x, y = width * step // 10, height * step // 10
        points += [(x, inset), (x, height - 1 - inset), (inset, y), (width - 1 - inset, y)]
    colours = [picture.pixelColor(x, y) for x, y in points]
    solid = sorted((each for each in colours if each.alpha() == 255), key=QColor.lightness)
    return solid[len(solid) // 2] if len(solid) > 0.8 * len(colours) else QColor(PAPER)
