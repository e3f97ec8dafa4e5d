"""The colours and lettering of everything on the felt."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF

from game21_qt.i18n.direction import isolate

GOLD = QColor("#ecd08a")
DEEP_GOLD = QColor("#c9a24f")
CREAM = QColor("#fffaf0")
INK = QColor("#231a08")
SHADE = QColor(8, 24, 18, 245)
WON = QColor("#17753f")
LOST = QColor("#9c2430")

# Each is light enough to carry `INK`, and to show on any felt.
PLAYER_COLOURS = ("#f2c14e", "#6cc3f5", "#f58f84", "#c3a2f7", "#7fe0b8", "#f7a35c", "#f5a3d3")

# From the lit centre to the edge.
FELTS = {
    "green": ("#1c7d4d", "#083520"),
    "blue": ("#22669c", "#0a2340"),
    "red": ("#8f2836", "#350b13"),
    "slate": ("#4c5761", "#171c22"),
}


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def label_font(pixels: float, *, bold: bool = True) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def print_font(pixels: float, *, bold: bool = True) -> QFont:
    """Return the serif in which the felt is printed."""
    font = label_font(pixels, bold=bold)
    font.setFamilies(["Palatino Linotype", "Palatino", "P052", "Georgia", "serif"])
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def elided(name: str, font: QFont, width: float) -> str:
    """Return a name cut to `width`. A number at its end stays, to tell "Computer 2" from 3."""
    mode = Qt.TextElideMode.ElideMiddle if name[-1:].isdigit() else Qt.TextElideMode.ElideRight
    # A width that is exactly the name's can round to just under it.
    return QFontMetricsF(font).elidedText(isolate(name), mode, width + 0.1)
