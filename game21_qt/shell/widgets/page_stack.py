"""A stacked widget that a screen reader passes over."""

from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from game21_qt.table.accessible import Role, set_interface


class PageStack(QStackedWidget):
    """A stack with a plain accessible role. Of Qt's, Orca says "layered pane, 0 items"."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        set_interface(self, Role.Client)


def pass_over_stack(tabs: QTabWidget) -> None:
    """Have a screen reader pass over the stack inside a new tab widget."""
    if stack := tabs.findChild(QStackedWidget):
        set_interface(stack, Role.Client)
