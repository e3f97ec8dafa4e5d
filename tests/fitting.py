"""Finds what is cut off in a window."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenuBar,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QToolBar,
    QWidget,
)

SIZES = [(900, 480), (1366, 768), (2560, 1440)]


def cut_off(window):
    """Describe each thing that does not fit. Scrolling up and down is allowed."""
    for _ in range(3):  # Nested layouts settle one level at a time.
        QApplication.processEvents()
    for _ in range(3):  # An answer may have just come. These passes let in no other.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    widgets = [each for each in window.findChildren(QWidget) if each.isVisible()]
    return [
        f"{type(widget).__name__} {widget.objectName()!r}: {fault}"
        for widget in widgets
        if (fault := _fault(widget))
    ]


def _fault(widget):
    if isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().isVisible():
        return "scrolls sideways"
    if isinstance(widget, QToolBar):
        buttons = [widget.widgetForAction(each) for each in widget.actions() if each.isVisible()]
        return None if all(each.isVisible() for each in buttons) else "hides a button"
    is_stock_label = isinstance(widget, QLabel) and type(widget).paintEvent is QLabel.paintEvent
    if is_stock_label and widget.wordWrap():
        return "loses a line" if widget.height() < widget.heightForWidth(widget.width()) else None
    if (is_stock_label or isinstance(widget, QAbstractButton)) and widget.text():
        return "is too narrow" if widget.width() < widget.minimumSizeHint().width() else None
    return None


@contextmanager
def recording_cuts():
    """Give a set that collects each text that our own painting shortens or clips."""
    cuts, draw_text = set(), QPainter.drawText

    def draw(painter, *arguments):
        if isinstance(rect := arguments[0], QRect | QRectF) and isinstance(arguments[-1], str):
            flags, text = arguments[1] if arguments[2:] else 0, arguments[-1]
            size = painter.boundingRect(QRectF(rect), flags, text).size()
            condensing = painter.worldTransform().m11() / (painter.worldTransform().m22() or 1)
            is_too_tall = flags & Qt.TextFlag.TextWordWrap and size.height() > rect.height() + 2
            is_laid_out = rect.height() > painter.fontMetrics().height() / 2
            if is_laid_out and (size.width() * condensing > rect.width() + 1 or is_too_tall):
                cuts.add(text)
        draw_text(painter, *arguments)

    def recording(elided_text):
        def elide(metrics, text, *arguments):
            if (fitted := elided_text(metrics, text, *arguments)) != text:
                cuts.add(text)
            return fitted

        return elide

    with ExitStack() as patches:
        patches.enter_context(patch.object(QPainter, "drawText", draw))
        for kind in (QFontMetrics, QFontMetricsF):
            patches.enter_context(patch.object(kind, "elidedText", recording(kind.elidedText)))
        yield cuts


def cut_in_controls(window):
    """Return each text that Qt shortens in a box, a tab, a menu bar or a column's heading."""
    widgets = filter(QWidget.isVisible, window.findChildren(QWidget))
    return [text for widget in widgets for text in _cut_in_control(widget)]


def _cut_in_control(widget):
    width_of = widget.fontMetrics().horizontalAdvance
    if isinstance(widget, QComboBox):
        widget.initStyleOption(option := QStyleOptionComboBox())
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(*parts, widget).width()
        shows_text = room > 2 * widget.iconSize().width()  # A colour's box has only its icon.
        if shows_text and width_of(widget.currentText()) > room:
            yield widget.currentText()
    elif isinstance(widget, QLineEdit) and not widget.text():
        if width_of(widget.placeholderText()) > widget.width() - 12:
            yield widget.placeholderText()
    elif isinstance(widget, QTabBar) and widget.sizeHint().width() > widget.width():
        yield widget.tabText(widget.count() - 1)
    elif isinstance(widget, QMenuBar):
        shown = (each for each in widget.actions() if each.isVisible())
        yield from (e.text() for e in shown if widget.actionGeometry(e).right() > widget.width())
    elif isinstance(widget, QHeaderView):
        for section in range(widget.count()):
            text = widget.model().headerData(section, widget.orientation()) or ""
            widest = max(map(width_of, text.split("\n")))
            if 0 < widget.sectionSize(section) < widest + 4:
                yield text
