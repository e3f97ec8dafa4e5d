"""Makes Tab go through a window in reading order, and stop at its texts and figures too."""

from collections.abc import Iterator
from typing import cast

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QFormLayout,
    QGridLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QStatusBar,
    QTabWidget,
    QWidget,
)

from game21_qt.shell.widgets.colours import tokens

_Policy = Qt.FocusPolicy
_Position = tuple[int, ...]  # The row, the column, and how many of each it spans.
_SHIFT = Qt.KeyboardModifier.ShiftModifier
_TAB_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_BY_WINDOW_OR_POPUP = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
_IS_SKIPPED, _IS_TEXT = "isSkippedByTab", "isTextTabStop"  # Dynamic properties.


def skip_by_tab(widget: QWidget, is_skipped: bool = True) -> None:
    """Keep Tab from a text whose words a screen reader gets from a neighbour."""
    widget.setProperty(_IS_SKIPPED, is_skipped)


class TabOrder(QObject):
    """Works out where Tab leads in a window each time it is pressed, since texts come and go."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.key() in _TAB_KEYS):
            return False
        modifiers, focused = event.modifiers(), self._window.focusWidget()
        if focused is None or modifiers & ~_SHIFT:
            return False
        if event.type() == QEvent.Type.ShortcutOverride and watched is self._window:
            focused.installEventFilter(self)  # The press that follows gets no further than that.
        elif event.type() == QEvent.Type.KeyPress and watched is focused:
            is_backwards = bool(modifiers & _SHIFT) or event.key() == Qt.Key.Key_Backtab
            return self._move_on(focused, is_backwards=is_backwards)
        return False

    def _move_on(self, focused: QWidget, *, is_backwards: bool) -> bool:
        """Focus the next stop. Qt's own chain would need mending around every focus proxy."""
        if focused not in (stops := list(_stops(self._window))):
            return False
        target = stops[(stops.index(focused) + (-1 if is_backwards else 1)) % len(stops)]
        self._window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        area = target.parentWidget()
        while area:
            if isinstance(area, QScrollArea):
                area.ensureWidgetVisible(target)
            area = None if area.isWindow() else area.parentWidget()
        reason = Qt.FocusReason
        target.setFocus(reason.BacktabFocusReason if is_backwards else reason.TabFocusReason)
        return True


def first_stop(widget: QWidget) -> QWidget:
    """Return the first text or control in `widget`, or else itself."""
    return next(_stops(widget), widget)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.property(_IS_SKIPPED) or isinstance(widget, QStatusBar) or not widget.isEnabled():
        return
    if widget.property(_IS_TEXT) or isinstance(widget, QLabel) or _is_picture(widget):
        _set_text_stop(widget, is_stop=_has_words(widget))
    is_stop = widget.focusPolicy() & _Policy.TabFocus and not widget.focusProxy()
    if is_stop:
        yield widget
    if not (is_stop and widget.property(_IS_TEXT)):
        for child in _children(widget):
            yield from _stops(child)


def _is_picture(widget: QWidget) -> bool:
    return widget.focusPolicy() == _Policy.NoFocus and not isinstance(widget, QAbstractButton)


def _has_words(widget: QWidget) -> bool:
    """Return whether it is a text that names no control, or a picture that is described."""
    if isinstance(widget, QLabel):
        return bool(widget.text().strip()) and not widget.buddy()
    return bool(widget.accessibleName() and widget.accessibleDescription())


def _set_text_stop(widget: QWidget, *, is_stop: bool) -> None:
    if is_stop and not widget.property(_IS_TEXT):
        widget.setProperty(_IS_TEXT, True)
        _FocusRing(widget)
    if widget.property(_IS_TEXT):
        by_click = widget.focusPolicy() & _Policy.ClickFocus  # If its text can be selected.
        widget.setFocusPolicy(_Policy(by_click | _Policy.TabFocus * is_stop))


def _children(widget: QWidget) -> list[QWidget]:
    """Return the visible children: those in the layout, and then any others, the oldest first."""
    widgets = (each for each in widget.children() if isinstance(each, QWidget))
    shown = [each for each in widgets if not (each.isHidden() or each.isWindow())]
    if isinstance(widget, QTabWidget):
        return sorted(shown, key=lambda each: each is not widget.tabBar())
    layout = widget.layout()
    return list(dict.fromkeys([*(_in_layout(layout, shown) if layout else ()), *shown]))


def _in_layout(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Yield those of the widgets that are in the layout, at any depth, in reading order.

    Never use `itemAt`. Its wrapper outlives an item that Qt deletes, and later corrupts the heap.
    """
    inner = (each for each in layout.children() if isinstance(each, QLayout))
    by_index: dict[int, QWidget | QLayout] = {layout.indexOf(each): each for each in widgets}
    by_index |= {layout.indexOf(each): each for each in inner}
    indices = list(range(layout.count()))
    if isinstance(layout, QGridLayout):
        places = [cast(_Position, layout.getItemPosition(index)) for index in indices]
        step = -1 if any(place[2] > 1 for place in places) else 1  # A tall item makes columns.
        indices.sort(key=lambda index: places[index][:2][::step])
    elif isinstance(layout, QFormLayout):
        indices.sort(key=lambda index: cast(_Position, layout.getItemPosition(index))[0])
    for item in (by_index[index] for index in indices if index in by_index):
        yield from _in_layout(item, widgets) if isinstance(item, QLayout) else [item]


class _FocusRing(QWidget):
    """Shows that Tab has come to a text or a figure. One who uses the mouse never sees it."""

    def __init__(self, target: QWidget) -> None:
        super().__init__(target)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(target.rect())
        self.hide()
        target.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        elif isinstance(event, QFocusEvent) and event.reason() not in _BY_WINDOW_OR_POPUP:
            self.setVisible(event.gotFocus() and event.reason() in _BY_TAB)
            self.raise_()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = QColor(tokens(self.window().palette()).accent)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour, 1))
            colour.setAlphaF(0.1)
            painter.setBrush(colour)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
