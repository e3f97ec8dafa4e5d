"""A row of tiles, each with one large figure."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.colours import paint_panel, tokens
from game21_qt.shell.widgets.heading import heading_font
from game21_qt.table.announcer import sentences

_PADDING_X, _PADDING_Y = 12, 9
_FIGURE_SCALE = 2.2
_WRAP = Qt.TextFlag.TextWordWrap


class Stat(NamedTuple):
    """What one tile shows."""

    caption: str
    figure: str
    note: str = ""
    sign: float = 0  # Above 0 the figure is coloured as a gain, and below as a loss.


class StatTiles(QWidget):
    """Tiles of equal width, which grow taller when a caption or a note has to wrap."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.stats: list[Stat] = []
        self._tiles: list[_Tile] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(10)

    @property
    def words(self) -> str:
        """All the figures, for a screen reader."""
        return sentences(tile.text() for tile in self._tiles[: len(self.stats)])

    def show_stats(self, stats: Sequence[Stat]) -> None:
        """Show a tile for each of `stats`."""
        self.stats = list(stats)
        while len(self._tiles) < len(stats):
            self._tiles.append(_Tile(self))
            self._row.addWidget(self._tiles[-1], 1)
        for place, tile in enumerate(self._tiles):
            tile.setVisible(place < len(stats))
        for tile, stat in zip(self._tiles, stats, strict=False):
            tile.show_stat(stat, self.stats)


class _Tile(QLabel):
    """One tile. It is a label so that a screen reader reads it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._stat = Stat("", "")
        self._row: Sequence[Stat] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_stat(self, stat: Stat, row: Sequence[Stat]) -> None:
        """Show `stat`, with its figure level with the others in `row`."""
        self._stat, self._row = stat, row
        if stat.note:
            self.setText(tr("{caption}: {figure}, {note}", **stat._asdict()))
        else:
            self.setText(tr("{caption}: {figure}", **stat._asdict()))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        width -= 2 * _PADDING_X
        captions = self._text_height((stat.caption for stat in self._row), width)
        notes = self._text_height((stat.note for stat in self._row), width)
        return captions + QFontMetrics(self._figure_font()).height() + notes + 2 * _PADDING_Y + 2

    def sizeHint(self) -> QSize:
        return QSize(6 * self.fontMetrics().height(), self.heightForWidth(10_000))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        stat, colours, font = self._stat, tokens(self.palette()), self._figure_font()
        inside = self.rect().adjusted(_PADDING_X, _PADDING_Y, -_PADDING_X, -_PADDING_Y)
        captions = self._text_height((each.caption for each in self._row), inside.width())
        figure_box = inside.adjusted(0, captions, 0, 0)
        figure_box.setHeight(QFontMetrics(font).height() + 2)
        note_box = inside.adjusted(0, captions + figure_box.height(), 0, _PADDING_Y)
        wanted = QFontMetrics(font).horizontalAdvance(stat.figure)
        if wanted > inside.width() > 0:  # A figure is never cut short.
            font = self._figure_font(0.96 * inside.width() / wanted)
        with QPainter(self) as painter:
            paint_panel(self, painter)
            painter.setPen(colours.muted)
            painter.drawText(inside, _WRAP, stat.caption)
            painter.drawText(note_box, _WRAP, stat.note)
            painter.setFont(font)
            painter.setPen(colours.for_sign(stat.sign) if stat.sign else colours.accent)
            painter.drawText(figure_box, Qt.AlignmentFlag.AlignVCenter, stat.figure)

    def _text_height(self, texts: Iterable[str], width: int) -> int:
        """Return the height of the tallest of `texts` when wrapped, and at least one line's."""
        font = QFont(self.font())
        return max(_wrapped_height(font, text, max(width, 1)) for text in ("x", *texts))

    def _figure_font(self, shrink: float = 1) -> QFont:
        return heading_font(_FIGURE_SCALE * shrink)


@lru_cache(maxsize=512)  # A layout asks each tile about the whole row, many times over.
def _wrapped_height(font: QFont, text: str, width: int) -> int:
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), _WRAP, text).height()
