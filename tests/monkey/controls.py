"""Uses any stock control at random, with real clicks and keys."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QToolButton,
    QWidget,
)

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
STEPS = (Key.Key_Up, Key.Key_Down, Key.Key_Down, Key.Key_Home, Key.Key_End)
TEXTS = ("", "5", "25", "100000", "-3", "1e3", "Ann", "=1+1", "<b>x", "A K", "8 8", "2:2, 4:8", "?")
FIELDS = (QLineEdit, QPlainTextEdit)
KINDS = (QAbstractButton, QComboBox, QAbstractSpinBox, *FIELDS, QAbstractItemView, QTabBar)


def controls_of(window):
    return [
        widget
        for widget in window.findChildren(QWidget)
        if isinstance(widget, KINDS)
        and widget.isVisible()
        and widget.isEnabled()
        and widget.window() is window
    ]


def point_in(widget, rng):
    return QPoint(rng.randrange(max(1, widget.width())), rng.randrange(max(1, widget.height())))


def use(control, rng):
    if isinstance(control, QAbstractButton):
        if not (
            isinstance(control, QToolButton)
            and control.defaultAction()
            and control.defaultAction().menu()
        ):  # Its menu would wait for a choice.
            QTest.mouseClick(control, LEFT, pos=QPoint(8, control.height() // 2))
    elif isinstance(control, FIELDS):
        control.setFocus()
        control.selectAll()
        QTest.keyClick(control, Key.Key_Backspace)
        QTest.keyClicks(control, rng.choice(TEXTS))
        QTest.keyClick(control, rng.choice((Key.Key_Return, Key.Key_Tab)))
    elif isinstance(control, QTabBar):
        QTest.mouseClick(control, LEFT, pos=point_in(control, rng))
    elif isinstance(control, QAbstractItemView) and rng.random() < 0.5:
        click = rng.choice((QTest.mouseClick, QTest.mouseDClick))
        click(control.viewport(), LEFT, pos=point_in(control.viewport(), rng))
    else:
        QTest.keyClick(control, rng.choice(STEPS))
