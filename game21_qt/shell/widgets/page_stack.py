"""A stacked widget that a screen reader passes over."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from game21_qt.table.accessible import Role, set_interface


class PageStack(QStackedWidget):
    """Orca would say "layered pane, 0 items" each time that the focus entered Qt's own."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        set_interface(self, Role.Client)
