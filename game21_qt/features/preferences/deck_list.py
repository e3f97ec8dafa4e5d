"""The list of card themes, each with a thumbnail of its back and a king."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from game21_qt.cards.card import Card
from game21_qt.shell.widgets.card_rows import Index, paint_row_background, paint_text
from game21_qt.shell.widgets.colours import tokens
from game21_qt.table.card_images import CardArt, CardImages, blank_pixmap
from game21_qt.table.themes.catalogue import Theme
from game21_qt.table.themes.names import BACK

THUMBNAIL_WIDTH = 32
_KING = Card(10, "hearts", "K")
THUMBNAIL_CODES = (BACK, _KING.code)
_ICON = QSize(62, 50)
_PATH, _ORIGIN, _WARNING, _THUMBNAIL = (Qt.ItemDataRole.UserRole + n for n in range(4))


class DeckList(QListWidget):
    """A list of themes, which are named by their paths."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._items: dict[str, QListWidgetItem] = {}
        self.setItemDelegate(_RowDelegate(self))

    @property
    def path(self) -> str:
        """The selected theme's path."""
        return str(self.currentItem().data(_PATH))

    @property
    def paths(self) -> list[str]:
        return [self.item(row).data(_PATH) for row in range(self.count())]

    def add(self, theme: Theme, row: int | None = None) -> None:
        """Insert `theme` at `row`, or at the end, unless it is already listed."""
        if theme.path not in self._items:
            item = self._items[theme.path] = QListWidgetItem(theme.title)
            item.setData(_PATH, theme.path)
            item.setData(_ORIGIN, theme.origin)
            self.insertItem(self.count() if row is None else row, item)
            self.set_warning(theme.path, "")

    def select(self, path: str) -> None:
        self.setCurrentItem(self._items[path])

    def set_warning(self, path: str, warning: str) -> None:
        item = self._items[path]
        item.setData(_WARNING, warning)
        spoken = " · ".join(filter(None, (item.text(), item.data(_ORIGIN), warning)))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)

    def set_thumbnail(self, path: str, art: CardArt) -> None:
        images = CardImages(art, self.devicePixelRatioF())
        pixmap = blank_pixmap(_ICON.width(), _ICON.height(), images.ratio)
        with QPainter(pixmap) as painter:
            for left, card in ((0, None), (22, _KING)):
                painter.drawPixmap(left, 0, images.picture(card, THUMBNAIL_WIDTH))
        self._items[path].setData(_THUMBNAIL, pixmap)


class _RowDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, max(_ICON.height(), 2 * option.fontMetrics.height()) + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, colours = option.rect, tokens(option.palette)
        painter.save()
        paint_row_background(painter, option)
        corner = QPointF(rect.left() + 6, rect.top() + (rect.height() - _ICON.height()) // 2)
        if isinstance(thumbnail := index.data(_THUMBNAIL), QPixmap):
            painter.drawPixmap(corner, thumbnail)
        else:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.border)
            painter.drawRoundedRect(QRectF(corner, _ICON).adjusted(3, 3, -5, -3), 3, 3)
        text = rect.adjusted(_ICON.width() + 12, 0, -6, 0)
        half, warning = text.height() // 2, index.data(_WARNING)
        note = " · ".join(filter(None, (index.data(_ORIGIN), warning)))
        above, below = text.adjusted(0, 0, 0, -half), text.adjusted(0, half, 0, 0)
        painter.setPen(colours.text)
        paint_text(painter, above, Qt.AlignmentFlag.AlignBottom, index.data())
        painter.setPen(colours.loss if warning else colours.muted)
        paint_text(painter, below, Qt.AlignmentFlag.AlignTop, note)
        painter.restore()
