"""How the History window paints its lists."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from game21_qt.windows.history_models import (
    BET,
    DEALER,
    HAND,
    HEADINGS,
    HandsModel,
    Index,
    SittingsModel,
    card_text,
    cards_in,
    result_of,
)
from game21_qt.windows.stat_tiles import ink, sign_colour

_Align = Qt.AlignmentFlag
_PAPER, _EDGE, _RED, _BLACK = "#fffdf7", "#b9b6ad", "#c0202a", "#1c1c20"
_MARGIN = 8


def _paint_ground(painter: QPainter, option: QStyleOptionViewItem) -> None:
    """A tint marks the chosen row, so that gains and losses keep their colours on it."""
    if option.state & QStyle.StateFlag.State_Selected:
        painter.fillRect(option.rect, option.palette.base())
        tint = option.palette.highlight().color()
        tint.setAlphaF(0.3 if option.widget.hasFocus() else 0.18)
        painter.fillRect(option.rect, tint)
    painter.fillRect(
        option.rect.adjusted(0, option.rect.height() - 1, 0, 0), ink(option.palette, 0.07)
    )


def _paint_text(painter: QPainter, box: QRect, align: Qt.AlignmentFlag, text: str) -> None:
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align, fitted)


class SittingDelegate(QStyledItemDelegate):
    def __init__(self, model: SittingsModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 20)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        title, note, totals = self._model.lines(index.row())
        result, sign = result_of(totals)
        if not totals.betting:  # A bare number here would pass for chips.
            result = f"{totals.wins:,}–{totals.losses:,}"
        inside = option.rect.adjusted(12, _MARGIN, -12, -_MARGIN - 1)
        bold = QFont(option.font)
        bold.setWeight(QFont.Weight.DemiBold)
        painter.save()
        _paint_ground(painter, option)
        painter.setFont(option.font)
        painter.setPen(ink(option.palette, 0.68))
        _paint_text(painter, inside, _Align.AlignBottom, note)
        painter.setFont(bold)
        painter.setPen(sign_colour(option.palette, sign))
        painter.drawText(inside, _Align.AlignRight, result)
        inside.adjust(0, 0, -QFontMetrics(bold).horizontalAdvance(result) - _MARGIN, 0)
        painter.setPen(ink(option.palette))
        _paint_text(painter, inside, _Align.AlignTop, title)
        painter.restore()


class HandsHeader(QHeaderView):
    """Flat, and in line with the cells: a stock header looks as if it could sort."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.setFixedHeight(self.fontMetrics().height() + 14)

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        painter.fillRect(rect, self.palette().base())
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), ink(self.palette(), 0.2))
        painter.setPen(ink(self.palette(), 0.68))
        align = (_Align.AlignRight if column >= BET else _Align.AlignLeft) | _Align.AlignVCenter
        _paint_text(painter, rect.adjusted(_MARGIN, 0, -_MARGIN, 0), align, HEADINGS[column])


class HandDelegate(QStyledItemDelegate):
    def __init__(self, model: HandsModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        inside = option.rect.adjusted(_MARGIN, 0, -_MARGIN, -1)
        painter.save()
        _paint_ground(painter, option)
        painter.setFont(option.font)
        painter.setPen(index.data(Qt.ItemDataRole.ForegroundRole) or ink(option.palette))
        if index.column() in (HAND, DEALER):
            self._paint_cards(painter, inside, index)
        else:
            align = _Align(index.data(Qt.ItemDataRole.TextAlignmentRole))
            _paint_text(painter, inside, align, index.data())
        painter.restore()

    def _paint_cards(self, painter: QPainter, box: QRect, index: Index) -> None:
        """The total, and then a small card for each. A long hand shrinks to fit."""
        cards, total = cards_in(self._model.hands[index.row()], index.column())
        metrics = painter.fontMetrics()
        digits = metrics.horizontalAdvance("00")
        total_box = QRect(box.left(), box.top(), digits + 1, box.height())
        painter.drawText(total_box, _Align.AlignRight | _Align.AlignVCenter, str(total))
        box = box.adjusted(digits + _MARGIN, 0, _MARGIN, 0)
        widths = [metrics.horizontalAdvance(card_text(card)) + 8 for card in cards]
        scale = min(1, max(0.65, box.width() / (sum(widths) + 3 * len(cards) + 1)))
        height = metrics.height() + 4
        painter.setClipRect(box)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(box.left() + 0.5, box.top() + (box.height() - scale * height) // 2 + 0.5)
        painter.scale(scale, scale)
        painter.setBrush(QColor(_PAPER))
        for card, width in zip(cards, widths, strict=True):
            face = QRectF(0, 0, width, height)
            painter.setPen(QColor(_EDGE))
            painter.drawRoundedRect(face, 3, 3)
            painter.setPen(QColor(_RED if card.suit in ("hearts", "diamonds") else _BLACK))
            painter.drawText(face, _Align.AlignCenter, card_text(card))
            painter.translate(width + 3, 0)
