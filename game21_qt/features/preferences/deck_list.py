"""The list of themes, each with a back and a king to know it by."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from game21_qt.cards.card import Card
from game21_qt.shell.widgets.colours import tokens
from game21_qt.table.card_images import CardArt, CardImages, blank_pixmap
from game21_qt.table.themes.catalogue import Theme
from game21_qt.table.themes.names import BACK

THUMBNAIL_WIDTH = 32
_KING = Card(10, "hearts", "K")
THUMBNAIL_CODES = (BACK, _KING.code)
_ICON = QSize(62, 50)
_PATH, _ORIGIN, _WARNING, _THUMBNAIL = (Qt.ItemDataRole.UserRole + n for n in range(4))
_Index = QModelIndex | QPersistentModelIndex


class ThemeList(QListWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._items: dict[str, QListWidgetItem] = {}
        self.setItemDelegate(_Row(self))

    @property
    def path(self) -> str:
        """Of the theme that is selected."""
        return str(self.currentItem().data(_PATH))

    @property
    def paths(self) -> list[str]:
        return [self.item(row).data(_PATH) for row in range(self.count())]

    def add(self, theme: Theme, row: int | None = None) -> None:
        if theme.path not in self._items:
            item = self._items[theme.path] = QListWidgetItem(theme.title)
            item.setData(_PATH, theme.path)
            item.setData(_ORIGIN, theme.origin)
            self.insertItem(self.count() if row is None else row, item)
            self.warn(theme.path, "")

    def select(self, path: str) -> None:
        self.setCurrentItem(self._items[path])

    def warn(self, path: str, warning: str) -> None:
        item = self._items[path]
        item.setData(_WARNING, warning)
        spoken = ", ".join(filter(None, (item.text(), item.data(_ORIGIN), warning)))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)

    def illustrate(self, path: str, art: CardArt) -> None:
        images = CardImages(art, self.devicePixelRatioF())
        pixmap = blank_pixmap(_ICON.width(), _ICON.height(), images.ratio)
        with QPainter(pixmap) as painter:
            for left, card in ((0, None), (22, _KING)):
                painter.drawPixmap(left, 0, images.picture(card, THUMBNAIL_WIDTH))
        self._items[path].setData(_THUMBNAIL, pixmap)


class _Row(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(200, max(_ICON.height(), 2 * option.fontMetrics.height()) + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        style, rect, palette = option.widget.style(), option.rect, option.palette
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, option.widget)
        painter.save()
        corner = QPointF(rect.left() + 6, rect.top() + (rect.height() - _ICON.height()) // 2)
        if isinstance(thumbnail := index.data(_THUMBNAIL), QPixmap):
            painter.drawPixmap(corner, thumbnail)
        else:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(128, 128, 128, 45))
            painter.drawRoundedRect(QRectF(corner, _ICON).adjusted(3, 3, -5, -3), 3, 3)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        ink = palette.color(
            QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text
        )
        text = rect.adjusted(_ICON.width() + 12, 0, -6, 0)
        half, warning = text.height() // 2, index.data(_WARNING)
        note = " · ".join(filter(None, (index.data(_ORIGIN), warning)))

        def fitted(words: str) -> str:
            return option.fontMetrics.elidedText(words, Qt.TextElideMode.ElideRight, text.width())

        painter.setPen(ink)
        above, below = text.adjusted(0, 0, 0, -half), text.adjusted(0, half, 0, 0)
        painter.drawText(above, Qt.AlignmentFlag.AlignBottom, fitted(index.data()))
        ink.setAlphaF(0.9 if selected else 0.65)
        painter.setPen(tokens(palette).loss if warning and not selected else ink)
        painter.drawText(below, Qt.AlignmentFlag.AlignTop, fitted(note))
        painter.restore()
