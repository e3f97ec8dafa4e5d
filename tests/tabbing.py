"""Goes through a window by Tab, and finds what a player who cannot see it would miss."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QRadioButton,
    QStatusBar,
    QTabBar,
    QToolBar,
    QWidget,
)

MOST_STOPS = 150
# Painted, and rightly silent: pictures of the fox, and the mark of the focus.
DECORATIONS = ("_Picture", "_FocusRing", "Face", "PlotCanvas")


def tab_stops(window, key=Qt.Key.Key_Tab):
    """Every widget that Tab stops at, until it comes round again."""
    stops = []
    for _ in range(MOST_STOPS):
        QTest.keyClick(window.focusWidget() or window, key)
        if window.focusWidget() in stops:
            assert window.focusWidget() is stops[0], f"Tab is caught at {stops[-1]}"
            return stops
        stops.append(window.focusWidget())
    raise AssertionError("Tab never comes round")


def name_of(widget):
    """What a screen reader calls a widget. Orca gets a combo box's name only from a label."""
    if isinstance(widget, QLabel | QAbstractButton | QTabBar):
        return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    labels = widget.parentWidget().findChildren(QLabel)
    label = next((each.text() for each in labels if each.buddy() is widget), "")
    return label if isinstance(widget, QComboBox) else widget.accessibleName() or label


def words_of(widget):
    return f"{name_of(widget)} {widget.accessibleDescription()}".strip()


def heard(window):
    """All that is said on the way round."""
    return [words_of(each) for each in tab_stops(window)]


def faults(window):
    """Each stop with no name, and each control, text or drawing that Tab never comes to."""
    QApplication.processEvents()
    stops = tab_stops(window)
    found = [f"no name: {_title(each)}" for each in stops if not _is_named(each)]
    choices = [each for each in window.findChildren(QRadioButton) if each.isVisible()]
    said = " ".join(map(words_of, stops + choices))  # The arrows lead to those.
    for widget in window.findChildren(QWidget):
        is_shown = widget.isVisible() and widget.isEnabled() and widget.window() is window
        if is_shown and widget not in stops and _is_missed(widget, stops, said):
            found.append(f"not reached: {_title(widget)}")
    return found


def _is_named(widget):
    return any(each.isalnum() for each in name_of(widget))


def _is_missed(widget, stops, said):
    bars = widget.window().findChildren(QStatusBar) + widget.window().findChildren(QToolBar)
    if any(bar.isAncestorOf(widget) for bar in bars):  # Keys and menus lead to all of these.
        return False
    if type(widget).__name__ in DECORATIONS:
        return False
    if isinstance(widget, QLabel):
        return bool(widget.text()) and not widget.buddy() and widget.text() not in said
    if any(stop.isAncestorOf(widget) or widget.isAncestorOf(stop) for stop in stops):
        return False
    if isinstance(widget, QAbstractButton):  # The arrows lead to the others of a group.
        siblings = widget.parentWidget().findChildren(type(widget))
        is_choice = widget.isCheckable() and (widget.autoExclusive() or widget.group())
        return not (is_choice and any(each in stops for each in siblings))
    is_drawing = any("paintEvent" in vars(kind) for kind in type(widget).__mro__ if _is_ours(kind))
    return is_drawing or isinstance(widget, QAbstractItemView)


def _is_ours(kind):
    return kind.__module__.startswith("game21_qt")


def _title(widget):
    return f"{type(widget).__name__} {widget.objectName()!r} {name_of(widget)!r}"
