"""Finds a card among empty margins, from small trial drawings."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

Draw = Callable[[QRectF, QSize], QImage]
"""Draws an area of a picture at a size."""

_TRIAL = QSize(56, 72)
_WIDE_TRIAL = QSize(128, 128)
_ENLARGEMENT = 4  # A soft edge, enlarged, tells where it lies within its pixel.
_FAINT, _SOLID = 6, 184  # Alpha. Over half, as each layer of a card darkens its soft edge.
_MAX_TRIALS = 4
_SEARCH_SCALES = (3, 12, 48)  # Of the page.
_CARD_SHAPES = (0.5, 0.85)  # Width over height.
_MAX_SHARE_OF_WHITE_PAGE = 0.5  # A larger frame is a card's own, inside its white border.


class Ink(NamedTuple):
    """Where something is drawn."""

    area: QRectF
    is_rectangle: bool


def trimmed(draw: Draw, page: QRectF) -> QRectF:
    """Return the card that lies on a transparent or white page, or else the whole page."""
    ink = find_ink(draw, page)
    if ink and ink.is_rectangle and ink.area == page:
        ink = find_ink(lambda area, size: _without_white(draw(area, size)), page)
        if ink and surface(ink.area) > _MAX_SHARE_OF_WHITE_PAGE * surface(page):
            return page
    narrowest, widest = _CARD_SHAPES
    if ink and ink.is_rectangle and narrowest < ink.area.width() / ink.area.height() < widest:
        return ink.area
    return page


def find_ink_anywhere(draw: Draw, page: QRectF) -> Ink | None:
    """Find a drawing that may be anywhere, on its page or off it."""
    for scale in _SEARCH_SCALES:
        side = scale * max(page.width(), page.height())
        area = QRectF(0, 0, side, side)
        area.moveCenter(page.center())
        mask = _Mask(_alpha(draw(area, _WIDE_TRIAL)), 1)
        if mask.box.isValid() and mask.whole.contains(mask.box, proper=True):
            return find_ink(draw, mask.within(area, margin=0.5))
    return None


def find_ink(draw: Draw, area: QRectF) -> Ink | None:
    """Find what is drawn within `area`, less any shadow around a rectangle."""
    for _ in range(_MAX_TRIALS):
        alpha, seen = _alpha(draw(area, _TRIAL)), area
        faint = _Mask(alpha, _FAINT)
        if not faint.box.isValid():
            return None
        area = faint.within(seen, margin=1).intersected(seen)
        if surface(area) > 0.4 * surface(seen):
            break
    enlarged = alpha.scaled(_TRIAL * _ENLARGEMENT, mode=Qt.TransformationMode.SmoothTransformation)
    solid = _Mask(_alpha(enlarged), _SOLID)
    is_card = solid.is_rectangle() and surface(solid.within(seen)) > 0.6 * surface(
        faint.within(seen)
    )
    mask = solid if is_card else faint
    return Ink(mask.within(seen), mask.is_rectangle())


def surface(rect: QRectF) -> float:
    """Return the width times the height."""
    return rect.width() * rect.height()


class _Mask:
    """The pixels that are at least as opaque as `threshold`."""

    def __init__(self, alpha: QImage, threshold: int) -> None:
        data = bytes(alpha.constBits()).translate(bytes(n >= threshold for n in range(256)))
        starts = range(0, len(data), alpha.bytesPerLine())
        self._rows = [data[start : start + alpha.width()] for start in starts]
        self.whole, self.box = alpha.rect(), QRect()
        if inked := {y: row for y, row in enumerate(self._rows) if 1 in row}:
            left = min(row.find(1) for row in inked.values())
            right = max(row.rfind(1) for row in inked.values())
            self.box.setCoords(left, min(inked), right, max(inked))

    def within(self, area: QRectF, margin: float = 0) -> QRectF:
        """Return the pixels' box, with a margin in pixels, given that the image shows `area`."""
        box = QRectF(self.box).adjusted(-margin, -margin, margin, margin)
        across, down = area.width() / self.whole.width(), area.height() / self.whole.height()
        left, top = area.x() + box.x() * across, area.y() + box.y() * down
        return QRectF(left, top, box.width() * across, box.height() * down)

    def is_rectangle(self) -> bool:
        """Return whether the pixels run along all four sides of their box, corners aside."""
        box = self.box
        rows = [
            row[box.left() : box.right() + 1] for row in self._rows[box.top() : box.bottom() + 1]
        ]
        if not rows:
            return False
        depth = max(2, box.width() // 30)
        across = [rows[box.height() * step // 10] for step in range(2, 9)]
        down = [bytes(row[box.width() * step // 10] for row in rows) for step in range(2, 9)]
        return all(1 in line[:depth] and 1 in line[-depth:] for line in across + down)


def _alpha(image: QImage) -> QImage:
    return image.convertToFormat(QImage.Format.Format_Alpha8)


def _without_white(image: QImage) -> QImage:
    """Return an image that is as opaque as `image` is dark."""
    grey = QImage(image.size(), QImage.Format.Format_RGB32)
    grey.fill(Qt.GlobalColor.white)
    with QPainter(grey) as painter:
        painter.drawImage(0, 0, image)
    grey.convertTo(QImage.Format.Format_Grayscale8)
    grey.invertPixels()
    grey.reinterpretAsFormat(QImage.Format.Format_Alpha8)
    return grey
