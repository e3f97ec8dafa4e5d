"""Accessible interfaces that stand in for Qt's own on single widgets."""

from collections.abc import Callable

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

Role = QAccessible.Role
_registered: list["_Interface"] = []  # Qt deletes each with its widget. Python must not, before.


class _Interface(QAccessibleWidget):
    def __init__(self, widget: QWidget, role: Role, is_described: Callable[[], bool]) -> None:
        super().__init__(widget, role)
        self.is_described = is_described

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Description and not self.is_described():
            return ""
        return super().text(kind)


def set_interface(
    widget: QWidget, role: Role, is_described: Callable[[], bool] = lambda: True
) -> None:
    """Give a new widget a role, and withhold its description while `is_described` is false.

    Connect the widget's own methods first: each changes its meta-object, by which Qt finds the
    interface. A factory would not mind, but is also asked about widgets that are half destroyed.
    """
    _registered[:] = [*filter(isValid, _registered), _Interface(widget, role, is_described)]
    QAccessible.registerAccessibleInterface(_registered[-1])
