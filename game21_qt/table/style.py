"""The colours and lettering of everything on the felt."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF

from game21_qt.i18n.direction import isolate

GOLD = QColor("#ecd08a")
DEEP_GOLD = QColor("#c9a24f")
CREAM = QColor("#fffaf0")
INK = QColor("#231a08")
PURPLE = QColor("#34134f")
SHADE = QColor(8, 24, 18, 245)
WON = QColor("#17753f")
LOST = QColor("#9c2430")

# Each is light enough to carry `INK`, and to show on any felt.
PLAYER_COLOURS = ("#f2c14e", "#6cc3f5", "#f58f84", "#c3a2f7", "#7fe0b8", "#f7a35c", "#f5a3d3")

# From the lit centre to the edge.
FELTS = {
    "emerald": ("#1c7d4d", "#083520"),
    "blue": ("#1f5c92", "#0a2340"),
    "red": ("#862433", "#330a12"),
    "slate": ("#4c5761", "#171c22"),
    "plum": ("#5d3578", "#211030"),
    "teal": ("#0f6469", "#04292e"),
    "tobacco": ("#77501f", "#2e1b08"),
    "navy": ("#2c3d7c", "#0e1433"),
    "olive": ("#4e5d26", "#1c230b"),
    "mulberry": ("#742c56", "#2b0c1e"),
    "rust": ("#82391c", "#321207"),
    "charcoal": ("#35363d", "#111114"),
    "pine": ("#245544", "#0a2019"),
    "paprika": ("#9c3410", "#401004"),
    "indigo": ("#483aa3", "#181245"),
    "moss": ("#33651a", "#112707"),
}


class Rail(NamedTuple):
    """The material of a table's armrest, and the colour of the trim between it and the cloth."""

    body: str  # Where the light is strongest.
    trim: str
    is_wood: bool = False  # Or else it is stitched leather.


RAILS = {
    "brown": Rail("#48332b", "#74431f"),
    "black": Rail("#34353a", "#8c6d30"),
    "oxblood": Rail("#5c1f22", "#4a2a16"),
    "tan": Rail("#764d2a", "#3d2416"),
    "walnut": Rail("#5c3a22", "#2b211c", is_wood=True),
    "mahogany": Rail("#60291a", "#8c6d30", is_wood=True),
}


class Look(NamedTuple):
    """What a table is made of: one of the `FELTS`, and one of the `RAILS`."""

    felt: str = "emerald"
    rail: str = "brown"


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
