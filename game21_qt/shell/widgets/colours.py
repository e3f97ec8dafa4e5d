"""Named colours, worked out from a palette so that they suit any light or dark one."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import QWidget

from game21_qt.table.style import CREAM, DEEP_GOLD, GOLD, INK

MIN_CONTRAST = 4.5  # What WCAG asks of body text.
PANEL_RADIUS = 8

_ROLES = (QPalette.ColorRole.Window, QPalette.ColorRole.Base, QPalette.ColorRole.Text)
# For a light palette, then for a dark one. With the accent, these differ in any colour vision.
_SERIES = (("#1f6fc5", "#6cb2ff"), ("#a23f86", "#e58fcb"))


class Tokens(NamedTuple):
    """The colours of the interface. Those for text are readable on each of the first four."""

    background: QColor  # Of a page or dialog.
    surface: QColor  # Of a panel, list or field.
    raised: QColor  # Of a button, or of a row under the pointer.
    selection: QColor  # Of a selected row, whose text keeps its colours.
    border: QColor
    brass: QColor  # The edge of the frame.
    disabled: QColor
    text: QColor
    muted: QColor  # Secondary text.
    accent: QColor
    on_accent: QColor
    gain: QColor
    loss: QColor

    def for_sign(self, amount: float) -> QColor:
        """Return the colour of a gain, of a loss, or for 0 of plain text."""
        return self.gain if amount > 0 else self.loss if amount < 0 else self.text


def tokens(palette: QPalette) -> Tokens:
    """Return the named colours for `palette`. They are copies, which the caller may change."""
    bases = (palette.color(QPalette.ColorGroup.Active, role).rgb() for role in _ROLES)
    return Tokens(*map(QColor, _derive_tokens(*bases)))


def is_dark(palette: QPalette) -> bool:
    return palette.color(QPalette.ColorRole.Base).lightness() < 128


def series_colour(palette: QPalette, number: int) -> QColor:
    """Return the colour of a plot's series. The first has the accent."""
    others = (QColor(pair[is_dark(palette)]) for pair in _SERIES)
    colours = (tokens(palette).accent, *others)
    return colours[number % len(colours)]


def mix(first: QColor, second: QColor, share: float) -> QColor:
    """Return the colour that is `share` of the way from `first` to `second`."""
    pairs = zip(_channels(first), _channels(second), strict=True)
    red, green, blue = (round(255 * (a + (b - a) * share)) for a, b in pairs)
    return QColor(red, green, blue)


def contrast(first: QColor, second: QColor) -> float:
    """Return the WCAG contrast ratio of two opaque colours, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def paint_panel(widget: QWidget, painter: QPainter) -> None:
    """Paint the rounded panel behind a tile or a plot."""
    colours = tokens(widget.palette())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(mix(colours.border, colours.brass, 0.4))
    painter.setBrush(colours.surface)
    outline = QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
    painter.drawRoundedRect(outline, PANEL_RADIUS, PANEL_RADIUS)


@lru_cache(maxsize=8)
def _derive_tokens(window_rgb: int, base_rgb: int, text_rgb: int) -> Tokens:
    background, surface, text = QColor(window_rgb), QColor(base_rgb), QColor(text_rgb)
    dark = surface.lightness() < 128
    accent = GOLD if dark else QColor("#86600a")
    # Stepping towards a lighter shade of the surface keeps its hue in buttons and borders.
    shade = QColor.fromHsl(surface.hslHue(), surface.hslSaturation() // 2, 170 if dark else 90)
    raised, selection = mix(surface, shade, 0.11), mix(surface, GOLD, 0.17 if dark else 0.5)
    hardest_ground = (max if dark else min)(background, surface, raised, selection, key=_luminance)

    def readable(colour: QColor) -> QColor:
        extreme = QColor("white" if dark else "black")
        steps = (mix(colour, extreme, step / 20) for step in range(21))
        return next((c for c in steps if contrast(c, hardest_ground) >= MIN_CONTRAST), extreme)

    return Tokens(
        background=background,
        surface=surface,
        raised=raised,
        selection=selection,
        border=mix(surface, shade, 0.2 if dark else 0.28),
        brass=mix(background, DEEP_GOLD, 0.7 if dark else 1),
        disabled=mix(surface, text, 0.38),
        text=readable(text),
        muted=readable(mix(surface, text, 0.68)),
        accent=readable(accent),
        on_accent=INK if dark else CREAM,
        gain=readable(QColor("#6fd79b" if dark else "#17753f")),
        loss=readable(QColor("#ff9a8f" if dark else "#b8302a")),
    )


def _channels(colour: QColor) -> tuple[float, float, float]:
    return colour.redF(), colour.greenF(), colour.blueF()


def _luminance(colour: QColor) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
