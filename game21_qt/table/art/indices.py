"""The corner indices, in a bold slab-serif alphabet of our own, so that no font is needed."""

from functools import cache

from PySide6.QtGui import QPainterPath, QTransform

from game21_qt.table.art.outlines import outline
from game21_qt.table.art.suits import pip_path

# Capitals are 100 high, with stems of 20 and hairlines of 13. Curves overshoot by 2, or they
# would look shorter than the flat letters. Outer contours run clockwise.
_GLYPHS = {
    "A": "M31 0 H50 L73 88 H81 V100 H43 V88 H52 L48 73 H25 L21 88 H30 V100 H0 V88 H8 Z"
    "M28 60 H45 L36.5 26 Z",
    "2": "M1 100 V88 C4 74 14 66 25 57 C37 47 45 40 45 28 C45 17 40 11 31 11 C26 11 21 13 21 16"
    "C21 19 25 21 25 28 C25 34 20 39 13 39 C6 39 1 34 1 25 C1 9 15 -2 34 -2"
    "C54 -2 67 10 67 28 C67 45 55 54 41 63 C32 69 25 74 21 82 H50 C54 82 56 79 56 71 H68 V100 Z",
    "3": "M3 0 H65 V13 L42 38 C58 39 69 50 69 68 C69 89 54 102 33 102 C14 102 0 92 0 78"
    "C0 70 5 65 12 65 C19 65 23 70 23 76 C23 81 20 83 20 85 C20 88 25 89.5 31 89.5"
    "C42 89.5 47 82 47 69 C47 57 42 51 32 51 H20 V41 L41 17 H15 V28 H3 Z",
    "4": "M40 0 H61 V60 H73 V74 H61 V88 H71 V100 H29 V88 H41 V74 H0 V60 Z M15 60 H41 V21 Z",
    "5": "M8 0 H63 V17 H20 L18.5 39 C24 35 30 33 38 33 C56 33 68 46 68 66 C68 89 53 102 32 102"
    "C14 102 0 92 0 78 C0 70 5 65 12 65 C19 65 23 70 23 76 C23 81 20 83 20 85"
    "C20 88 25 89.5 30 89.5 C41 89.5 46 82 46 67 C46 54 41 47 32 47 C25 47 20 50 16 56 L4 53 Z",
    "6": "M39 -2 C55 -2 66 7 66 19 C66 26 61 31 55 31 C48 31 44 26 44 21 C44 17 46 16 46 14"
    "C46 11.5 42 10.5 39 10.5 C26 10.5 21 24 21 46 C26 40 32 37 40 37 C58 37 69 50 69 68"
    "C69 89 55 102 35 102 C12 102 0 84 0 53 C0 19 14 -2 39 -2 Z"
    "M35 50 C26 50 22 57 22 69 C22 82 26 89.5 35 89.5 C44 89.5 48 82 48 69 C48 57 44 50 35 50 Z",
    "7": "M1 0 H68 V13 C51 38 42 64 42 100 H18 C19 68 32 42 50 18 H19 C15 18 13 21 13 31 H1 Z",
    "8": "M35 -2 C54 -2 66 8 66 24 C66 35 60 42 51 47 C63 52 70 60 70 73 C70 91 56 102 35 102"
    "C14 102 0 91 0 73 C0 61 7 53 18 48 C9 43 4 36 4 25 C4 8 17 -2 35 -2 Z"
    "M35 10 C27 10 23.5 16 23.5 25 C23.5 35 27 41 35 41 C43 41 46.5 35 46.5 25"
    "C46.5 16 43 10 35 10 Z"
    "M35 54 C25 54 21 61 21 72 C21 83 26 89.5 35 89.5 C44 89.5 49 83 49 72 C49 61 45 54 35 54 Z",
    # Condensed, to fit the strip that a fanned card shows.
    "10": "M12 0 H26 V88 H33 V100 H0 V88 H8 V22 H0 V11 C6 10 10 6 12 0 Z"
    "M64 -2 C83 -2 91 16 91 50 C91 84 83 102 64 102 C45 102 37 84 37 50 C37 16 45 -2 64 -2 Z"
    "M64 11 C57 11 55.5 22 55.5 50 C55.5 78 57 89 64 89 C71 89 72.5 78 72.5 50"
    "C72.5 22 71 11 64 11 Z",
    "J": "M26 0 H69 V12 H59 V70 C59 91 48 102 28 102 C11 102 0 92 0 77 C0 68 5 63 12 63"
    "C19 63 23 68 23 74 C23 80 19 82 19 85 C19 88 23 89.5 27 89.5 C35 89.5 38 84 38 72 V12 H26 Z",
    "Q": "M38 -2 C62 -2 76 18 76 50 C76 82 62 102 38 102 C14 102 0 82 0 50 C0 18 14 -2 38 -2 Z"
    "M38 11 C26 11 21 23 21 50 C21 77 26 89 38 89 C50 89 55 77 55 50 C55 23 50 11 38 11 Z"
    "M28 66 C45 62 51 73 57 85 C62 94 68 97 80 95 V107 C59 113 50 106 43 92"
    "C39 82 36 76 28 77 Z",
    "K": "M0 0 H36 V12 H28 V46 L53 12 H45 V0 H78 V12 H69 L47 41 L73 88 H80 V100 H43 V88 H50"
    "L33 56 L28 62 V88 H36 V100 H0 V88 H8 V12 H0 Z",
}

# In card units: the card is 250 by 350, and a fanned one shows its left 60 or its top 112.
_CENTRE = 31.5
_TOP = 12.0
_SCALE_X, _SCALE_Y = 0.59, 0.55
_MAX_WIDTH = 46.0
_SUIT_Y = 92.0
_SUIT_HEIGHT = 35.0


def _glyph(face: str) -> QPainterPath:
    if face == "9":
        return QTransform(-1, 0, 0, -1, 0, 100).map(_glyph("6"))
    return outline(_GLYPHS[face])


@cache
def rank_path(face: str) -> QPainterPath:
    """Return the rank of the top-left index, in card units."""
    glyph = _glyph(face)
    bounds = glyph.boundingRect()
    scale_x = min(_SCALE_X, _MAX_WIDTH / bounds.width())
    left = _CENTRE - bounds.center().x() * scale_x
    return QTransform(scale_x, 0, 0, _SCALE_Y, left, _TOP).map(glyph)


def index_path(face: str, suit: str) -> QPainterPath:
    """Return the whole top-left index, the rank above a small suit, in card units."""
    path = QPainterPath(rank_path(face))
    path.addPath(pip_path(suit, _CENTRE, _SUIT_Y, _SUIT_HEIGHT))
    return path
