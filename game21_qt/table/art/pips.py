"""The traditional pip patterns of the number cards."""

from PySide6.QtGui import QPainterPath

from game21_qt.table.art.suits import pip_path

# In card units. The side columns leave a gutter beside the index, so that
# its small suit is never counted as a pip.
_LEFT, _MIDDLE, _RIGHT = 91.5, 125.0, 158.5
_TOP, _BOTTOM = 56.0, 294.0

# Face: pip height, then the rows of the side columns and of the middle one, from 0 (top) to 1.
_PATTERNS: dict[str, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    "2": (68, (), (0.07, 0.93)),
    "3": (68, (), (0.05, 0.5, 0.95)),
    "4": (52, (0.02, 0.98), ()),
    "5": (52, (0.02, 0.98), (0.5,)),
    "6": (52, (0.02, 0.5, 0.98), ()),
    "7": (50, (0.02, 0.5, 0.98), (0.26,)),
    "8": (50, (0.02, 0.5, 0.98), (0.26, 0.74)),
    "9": (46, (0, 0.32, 0.68, 1), (0.5,)),
    "10": (44, (0, 0.35, 0.65, 1), (0.175, 0.825)),
}
# At equal heights a club looks larger than the rest, and a diamond smaller.
_OPTICAL_SIZE = {"clubs": 0.96, "diamonds": 1.08}


def pip_paths(face: str, suit: str) -> list[QPainterPath]:
    """Return the pips of a card from 2 to 10, those below the middle inverted."""
    height, sides, middle = _PATTERNS[face]
    height *= _OPTICAL_SIZE.get(suit, 1)
    places = [(x, row) for x in (_LEFT, _RIGHT) for row in sides]
    places += [(_MIDDLE, row) for row in middle]
    return [
        pip_path(suit, x, _TOP + row * (_BOTTOM - _TOP), height, inverted=row > 0.5)
        for x, row in places
    ]
