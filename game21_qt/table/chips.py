"""Casino chips: their values and colours, and how a stack of them is painted."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
)

from game21_qt.cards.money import CHIP
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number
from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.style import DEEP_GOLD, GOLD, INK, label_font

# The body's colour and its edge spots', by value in hundredths, highest first.
_COLOURS = {
    100_000 * CHIP: ("#0f7f8a", "#fff6df"),
    25_000 * CHIP: ("#8a2149", "#f3d98c"),
    5_000 * CHIP: ("#7b5533", "#fff6df"),
    1_000 * CHIP: ("#e3a019", "#4a2c0a"),
    500 * CHIP: ("#6a35a8", "#fff6df"),
    100 * CHIP: ("#23242b", "#fff6df"),
    25 * CHIP: ("#1d9a55", "#fff6df"),
    5 * CHIP: ("#cb2434", "#fff6df"),
    1 * CHIP: ("#efeadc", "#2c62b5"),
    CHIP // 2: ("#e58aa8", "#fff6df"),
}
TILT = 0.72  # A chip's face is seen at a slant: this is its height over its width.
TALLEST = 0.42  # Of a stack's side, in chip widths.
RACK_SIZE = 5
_THICKNESS = 0.11
_MAX_DRAWN = 9


def chips_for(amount: int) -> list[int]:
    """Return the fewest chips that make `amount`, from the bottom up. Under a half is left out.

    >>> chips_for(3750)
    [2500, 500, 500, 100, 100, 50]
    """
    chips = []
    for value in _COLOURS:
        count, amount = divmod(amount, value)
        chips += [value] * count
    return chips


def bankroll_chips(amount: int) -> list[int]:
    """Return `amount` in chips small enough to make a good stack, from the bottom up.

    >>> bankroll_chips(3750)
    [500, 500, 500, 500, 500, 500, 500, 100, 100, 50]
    """
    value = next((each for each in _COLOURS if 4 * each <= amount), CHIP)
    count = min(amount // value, 2 * _MAX_DRAWN)
    return [value] * count + chips_for(amount % value)


def rack_for(min_bet: int, max_bet: int) -> list[int]:
    """Return up to five chip values that suit these limits, lowest first."""
    values = [value for value in reversed(_COLOURS) if CHIP <= value <= max_bet * CHIP]
    useful = [value for value in values if 5 * value >= min_bet * CHIP]
    return useful[:RACK_SIZE] or values[-1:]


def paint_chip_face(painter: QPainter, value: int, width: float) -> None:
    """Paint one chip from above, centred on (0, 0)."""
    painter.save()
    painter.translate(0, 0.03 * width)
    _paint_body(painter, value, 0.47 * width, 0.06 * width, spin=0)
    _paint_inlay(painter, value, 0.47 * width)
    painter.scale(1, 1 / 1.15)  # The digits are drawn tall, for a chip that is seen at a slant.
    _paint_value(painter, value, 0.47 * width)
    painter.restore()


def stack_rect(width: float, tallest: float = TALLEST) -> QRectF:
    """Return what any stack on (0, 0) may fill, in whole pixels."""
    side, top = round(0.6 * width), round((TILT / 2 + tallest + 0.04) * width)
    return QRectF(-side, -top, 2 * side, top + round(0.5 * width))


def stack_picture(
    chips: list[int], width: float, ratio: float, tallest: float = TALLEST
) -> QPixmap:
    """Return a picture of `chips` that fills `stack_rect`."""
    return _stack_picture(tuple(chips[:_MAX_DRAWN]), width, ratio, tallest)


@lru_cache(maxsize=32)
def _stack_picture(chips: tuple[int, ...], width: float, ratio: float, tallest: float) -> QPixmap:
    rect = stack_rect(width, tallest)
    picture = blank_pixmap(rect.width(), rect.height(), ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-rect.topLeft())
        _paint_shadow(painter, width)
        painter.translate(rect.topLeft())
        thickness = _thickness(len(chips), width, tallest)
        for level, value in enumerate(chips):
            is_top = level == len(chips) - 1
            corner, chip = _chip_picture(value, width, level, thickness, is_top, rect.top(), ratio)
            painter.drawPixmap(corner, chip)
    return picture


@lru_cache(maxsize=64)
def _chip_picture(
    value: int, width: float, level: int, thickness: float, is_top: bool, top: float, ratio: float
) -> tuple[QPointF, QPixmap]:
    """Return one chip, and its place in the picture of a stack that reaches up to `top`.

    A bankroll's stacks are new after most rounds, but few of their chips are.
    """
    rect, height = stack_rect(width), TILT * width + thickness + 4
    y = math.floor(ratio * (-top - thickness * (level + 1) - TILT * width / 2 - 1)) / ratio
    picture = blank_pixmap(rect.width(), height, ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-rect.left(), -top - y)
        _paint_chip(painter, value, width, level, thickness, is_top=is_top)
    return QPointF(0, y), picture


@lru_cache(maxsize=8)
def token_picture(word: str, width: float, ratio: float) -> QPixmap:
    """Return a picture that fills `stack_rect`, of a gold token with `word` on it."""
    rect, radius = stack_rect(width), width / 2
    picture = blank_pixmap(rect.width(), rect.height(), ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-rect.topLeft())
        _paint_shadow(painter, width)
        painter.scale(1, TILT)
        painter.setBrush(DEEP_GOLD.darker(190))
        painter.drawEllipse(QPointF(), radius, radius)
        painter.translate(0, -_THICKNESS * width / TILT)
        shine = QLinearGradient(-radius, -radius, radius, radius)
        shine.setStops([(0, GOLD.lighter(118)), (0.55, GOLD), (1, DEEP_GOLD)])
        painter.setBrush(shine)
        painter.drawEllipse(QPointF(), radius, radius)
        painter.setPen(QPen(DEEP_GOLD.darker(135), 0.04 * radius))
        painter.drawEllipse(QPointF(), 0.9 * radius, 0.9 * radius)
        _paint_word(painter, word, 1.58 * radius, 0.0072 * radius, stretch=1.45)
    return picture


def paint_stack(painter: QPainter, chips: list[int], width: float) -> None:
    """Paint `chips` with the bottom one lying on (0, 0)."""
    chips = chips[:_MAX_DRAWN]
    thickness = _thickness(len(chips), width, TALLEST)
    _paint_shadow(painter, width)
    for level, value in enumerate(chips):
        _paint_chip(painter, value, width, level, thickness, is_top=level == len(chips) - 1)


def _thickness(count: int, width: float, tallest: float) -> float:
    return width * min(_THICKNESS, tallest / max(1, count))


def _paint_shadow(painter: QPainter, width: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 45))
    for spread in (0.52, 0.56):
        painter.drawEllipse(QPointF(0, 0.04 * width), spread * width, spread * TILT * width)


def _paint_chip(
    painter: QPainter, value: int, width: float, level: int, thickness: float, *, is_top: bool
) -> None:
    painter.save()
    painter.translate(0.012 * width * ((level * 7) % 3 - 1), -thickness * level)
    painter.scale(1, TILT)
    _paint_body(painter, value, width / 2, thickness / TILT, spin=23 * level)
    if is_top:
        _paint_inlay(painter, value, width / 2)
        _paint_value(painter, value, width / 2)
    painter.restore()


def _paint_body(painter: QPainter, value: int, radius: float, thickness: float, spin: int) -> None:
    """Paint one chip's edge and spots, and leave the painter at the centre of its face."""
    body, spots = (QColor(name) for name in _COLOURS[value])
    face = QRectF(-radius, -radius, 2 * radius, 2 * radius)
    for depth in (0, 1, 2, 3):
        shade = 145 if depth < 3 else 100
        painter.translate(0, -thickness / 3 if depth else 0)
        painter.setPen(QPen(QColor(0, 0, 0, 90), 0.7) if depth == 0 else Qt.PenStyle.NoPen)
        painter.setBrush(body.darker(shade))
        painter.drawEllipse(face)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(spots.darker(shade - 15 if depth < 3 else 100))
        for angle in range(spin + 20, spin + 380, 60):
            if depth == 3 or angle % 360 > 160:  # The far side's spots would be covered.
                painter.drawPie(face, 16 * angle, 16 * 20)


def _paint_inlay(painter: QPainter, value: int, radius: float) -> None:
    body = QColor(_COLOURS[value][0])
    gloss = QLinearGradient(-radius, -radius, radius, radius)
    gloss.setColorAt(0, body.lighter(118))
    gloss.setColorAt(1, body.darker(108))
    painter.setBrush(gloss)
    painter.drawEllipse(QPointF(), 0.76 * radius, 0.76 * radius)
    painter.setBrush(QColor("#fffaf0"))
    painter.setPen(QPen(body.darker(150), 0.04 * radius))
    painter.drawEllipse(QPointF(), 0.6 * radius, 0.6 * radius)


def _paint_value(painter: QPainter, value: int, radius: float) -> None:
    whole = value // CHIP
    text = format_number(whole) if whole else "½"
    if whole >= 1000:
        text = tr("{thousands}K", thousands=whole // 1000)
    _paint_word(painter, text, 1.02 * radius, 0.0072 * radius, stretch=1.15)


def _paint_word(painter: QPainter, text: str, width: float, scale: float, stretch: float) -> None:
    """Paint `text` on (0, 0), at `scale` times 100 pixels or as much less as fits in `width`."""
    font = label_font(100)
    metrics = QFontMetricsF(font)
    digits = QPainterPath()
    digits.addText(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2, font, text)
    scale = min(scale, width / metrics.horizontalAdvance(text))
    painter.scale(scale, scale * stretch)
    painter.fillPath(digits, INK)
