"""Each move's colour off the felt: a tint of its button's hue."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from game21_qt.blackjack.moves import Move
from game21_qt.shell.widgets.colours import MIN_CONTRAST, contrast, is_dark, mix, tokens


class _Tints(NamedTuple):
    """Each is for a light palette, then for a dark one."""

    cell: tuple[str, str]
    bar: tuple[str, str]


_FADE = 0.45
_BLUE = _Tints(("#96c0f2", "#2866ad"), ("#2a68b4", "#5b9be6"))
_GREY = _Tints(("#c3c6cb", "#62666d"), ("#62666d", "#a3a8b0"))
# Hit fills half the chart, so it is the faintest. That also parts it from Stand in any vision.
_TINTS = {
    Move.HIT: _Tints(("#d9f0df", "#17442b"), ("#1f8449", "#45b872")),
    Move.STAND: _Tints(("#f3b3b8", "#8a2f39"), ("#b5303e", "#e5636f")),
    Move.DOUBLE: _BLUE,
    Move.SPLIT: _Tints(("#dac5f5", "#58388a"), ("#7444b0", "#ab84e6")),
    Move.SURRENDER: _GREY,
    Move.INSURE: _BLUE,
    Move.DECLINE: _GREY,
}


def cell_colour(move: Move, palette: QPalette) -> QColor:
    """Return the fill of a move's cells, faded if the palette's text needs it to be."""
    colours, tint = tokens(palette), QColor(_TINTS[move].cell[is_dark(palette)])
    fills = (mix(tint, colours.surface, step / 10) for step in range(10))
    return next((c for c in fills if contrast(c, colours.text) >= MIN_CONTRAST), colours.surface)


def bar_colour(move: Move, palette: QPalette, *, is_faded: bool = False) -> QColor:
    """Return the colour of a move's bar. It fades towards grey, which keeps its hue."""
    grey = QColor.fromHsl(0, 0, tokens(palette).raised.lightness())
    return mix(QColor(_TINTS[move].bar[is_dark(palette)]), grey, _FADE * is_faded)
