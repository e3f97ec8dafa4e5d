"""Fits the fox, his sentence and its button into the box that the felt keeps for him."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QFont, QFontMetricsF, QTextCharFormat, QTextLayout, QTextOption

from game21_qt.table.style import label_font

SHADOW = 3  # Pixels that are left around the bubble for its shadow.
_SMALLEST_FACE = 44
_SMALLEST_TEXT = 7  # Pixels. Only the longest texts in the least box need under 10.
_STRIP_SHAPE = 4.5  # A box that is this many times as wide as it is high has everything in a row.
_NARROW = 260  # Pixels. In a narrower box, the button goes under the face.


class Speech(NamedTuple):
    """What is in the bubble."""

    sentence: str
    emphasis: str = ""  # The words of the sentence that are in bold.
    caption: str = ""  # A small line above it, such as whose hand it is about.


class SpeechLayout(NamedTuple):
    """Where the parts go, in the box's coordinates."""

    bubble: QRectF  # Without its tail.
    tail: float  # Its length.
    caption: QTextLayout
    sentence: QTextLayout
    button: QRect
    button_font: QFont


def face_side(box: QSize, *, is_small: bool = False) -> int:
    """Return the side of the face's square, which is in the top left corner of the box."""
    side = box.height() if _is_strip(box) else min(0.7 * box.height(), 0.29 * box.width())
    return max(_SMALLEST_FACE, round(0.72 * side if is_small else side))


def lay_out(box: QSize, speech: Speech, button_label: str) -> SpeechLayout:
    """Return the layout with the largest text that fits. Without a label there is no button."""
    usual = 13 if box.width() < _NARROW else 15
    largest = round(max(usual, min(0.1 * box.height(), 0.034 * box.width())))
    for pixels in range(largest, _SMALLEST_TEXT - 1, -1):
        layout, height = _lay_out_at(box, speech, button_label, pixels, largest)
        if height <= box.height():
            break
    return layout


def _is_strip(box: QSize) -> bool:
    return box.width() >= _STRIP_SHAPE * box.height()


def _lay_out_at(
    box: QSize, speech: Speech, label: str, pixels: int, largest: int
) -> tuple[SpeechLayout, float]:
    """Return the layout for this size of text, and the height that it needs."""
    side, is_strip, is_narrow = face_side(box), _is_strip(box), box.width() < _NARROW
    font = label_font(11 if is_narrow else 0.82 * largest)
    height = 24 if is_narrow else round(1.6 * largest)
    width = ceil(QFontMetricsF(font).horizontalAdvance(label) + (0.4 if is_narrow else 1) * height)
    button = QRect(0, 0, width, height) if label else QRect()
    is_tight = is_strip or is_narrow
    tail = round((0.45 if is_tight else 0.7) * pixels)
    padding = QSizeF(0.55, 0.3) * pixels if is_tight else QSizeF(0.8, 0.55) * pixels

    left = max(side + tail, button.width() + 2 if is_narrow else 0)
    # The button lies across the bubble's edge, so half of it is outside.
    across = button.width() if is_strip else 0
    below = 0 if is_tight else button.height()
    room = box.width() - SHADOW - left - 2 * padding.width() - across
    corner = QPointF(left + padding.width(), 0)
    caption, above = _wrap(
        speech.caption, "", label_font(max(min(pixels, 10), 0.74 * pixels), bold=False), room
    )
    sentence, size = _wrap(speech.sentence, speech.emphasis, label_font(pixels, bold=False), room)
    bubble = QRectF(
        left,
        1,
        ceil(max(above.width(), size.width(), button.width()) + 2 * padding.width() + across / 2),
        ceil(above.height() + size.height() + 2 * padding.height() + 0.3 * below),
    )
    needed = bubble.bottom() + max(SHADOW, below / 2)
    spare = min(box.height() - needed, 0.55 * side - bubble.height() / 2)
    bubble.translate(0, max(0, int(spare)))  # Level with the face, as far as there is room.
    corner.setY(bubble.top() + padding.height())
    caption.setPosition(corner)
    sentence.setPosition(corner + QPointF(0, above.height()))

    if is_strip:
        button.moveCenter(QPointF(bubble.right(), bubble.center().y()).toPoint())
    elif is_narrow:
        button.moveTo(max(0, (side - button.width()) // 2), side + 4)
    else:
        button.moveTo(
            round(bubble.right() - padding.width() - width), int(bubble.bottom() - below / 2)
        )
    return SpeechLayout(bubble, tail, caption, sentence, button, font), needed


def _wrap(text: str, emphasis: str, font: QFont, width: float) -> tuple[QTextLayout, QSizeF]:
    """Break `text` into lines, and return it with the size that they take."""
    layout, option, size = QTextLayout(text, font), QTextOption(), QSizeF(0, 0)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    if emphasis and emphasis in text:
        bold, style = QTextLayout.FormatRange(), QTextCharFormat()
        style.setFontWeight(QFont.Weight.Bold)
        bold.start, bold.length, bold.format = text.index(emphasis), len(emphasis), style
        layout.setFormats([bold])
    layout.beginLayout()
    while text and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, size.height()))
        size = QSizeF(
            max(size.width(), line.naturalTextWidth()),
            size.height() + round(1.2 * font.pixelSize()),
        )
    layout.endLayout()
    return layout, size
