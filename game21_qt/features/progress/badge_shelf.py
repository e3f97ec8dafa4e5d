"""The badges, each with its task and how near the player is to it."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QImage, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from game21_qt.assets import resource_path
from game21_qt.i18n.message import tr
from game21_qt.shell.goals import Badge
from game21_qt.shell.widgets.colours import paint_panel, tokens
from game21_qt.table.device_pixels import draw_aligned

_MEDAL, _PADDING = 56, 8  # Pixels.
_NARROWEST_TILE = 18  # In lines of text.
_COLUMNS = (6, 4, 3, 2)


class BadgeShelf(QWidget):
    """As many columns of badges as fit."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tiles: list[BadgeTile] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)

    def show_badges(self, badges: Sequence[Badge]) -> None:
        self.tiles += [BadgeTile(badge, self) for badge in badges[len(self.tiles) :]]
        for tile, badge in zip(self.tiles, badges, strict=True):
            tile.show_badge(badge)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        most = self.width() / (_NARROWEST_TILE * self.fontMetrics().height())
        columns = next((count for count in _COLUMNS if count <= most), _COLUMNS[-1])
        for column in range(max(_COLUMNS)):
            self._grid.setColumnStretch(column, column < columns)
        for place, tile in enumerate(self.tiles):
            self._grid.addWidget(tile, *divmod(place, columns))


class BadgeTile(QLabel):
    """One badge, grey until it is earned. It is a label so that a screen reader reads it."""

    def __init__(self, badge: Badge, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.badge = badge
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_badge(self, badge: Badge) -> None:
        self.badge = badge
        state = tr("{done} of {needed}", done=badge.done, needed=badge.needed)
        state = tr("Earned") if badge.is_earned else state
        self.setText(
            tr("{title}: {task}. {state}", title=badge.title, task=badge.task, state=state)
        )
        self.setToolTip(state)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, max(_MEDAL, 3 * self.fontMetrics().height() + 10) + 2 * _PADDING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        badge, colours, line = self.badge, tokens(self.palette()), self.fontMetrics().height()
        words = self.rect().adjusted(_MEDAL + 2 * _PADDING + 2, _PADDING, -_PADDING, -_PADDING)
        medal = _medal(badge.key, badge.is_earned, self.devicePixelRatio())
        bold = QFont(self.font())
        bold.setBold(True)
        with QPainter(self) as painter:
            paint_panel(self, painter)
            painter.setOpacity(1 if badge.is_earned else 0.4)
            draw_aligned(painter, QPointF(_PADDING, (self.height() - _MEDAL) / 2), medal)
            painter.setOpacity(1)
            painter.setPen(colours.muted)
            painter.drawText(words.adjusted(0, line, 0, -6), Qt.TextFlag.TextWordWrap, badge.task)
            painter.setFont(bold)
            painter.setPen(colours.accent if badge.is_earned else colours.text)
            painter.drawText(words, Qt.TextFlag.TextSingleLine, badge.title)
            if not badge.is_earned:
                self._paint_bar(painter, QRect(words.left(), words.bottom() - 3, words.width(), 4))

    def _paint_bar(self, painter: QPainter, track: QRect) -> None:
        colours, done = tokens(self.palette()), QRectF(track)
        done.setWidth(track.width() * self.badge.done / self.badge.needed)
        painter.setPen(Qt.PenStyle.NoPen)
        for rect, colour in ((QRectF(track), colours.border), (done, colours.accent)):
            painter.setBrush(colour)
            painter.drawRoundedRect(rect, 2, 2)


@cache
def _drawing() -> QSvgRenderer:
    return QSvgRenderer(resource_path("art/badges.svg").read_bytes())


@lru_cache(maxsize=32)
def _medal(key: str, is_coloured: bool, ratio: float) -> QPixmap:
    side = round(_MEDAL * ratio)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        _drawing().render(painter, key, QRectF(image.rect()))
    if not is_coloured:
        grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.drawImage(0, 0, grey)
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)
