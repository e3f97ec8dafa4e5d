"""The frame around a panel: its title, a button to close it, and a scroll area."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.heading import SMALL, Heading
from game21_qt.shell.widgets.scrolling import scroll_area


class PanelFrame(QWidget):
    def __init__(
        self, title: Message, content: QWidget, close: Callable[[], object] | None, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.content = content
        self.setAccessibleName(str(title))
        heading = Heading(self, SMALL)
        heading.setText(str(title))
        heading.setObjectName("panelTitle")
        header = QHBoxLayout()
        header.setContentsMargins(14, 4, 6, 2)
        header.addWidget(heading, 1)
        if close:
            button = QToolButton(self, autoRaise=True)
            button.setObjectName("closeButton")
            button.setText("×")
            button.setToolTip(tr("Close"))
            button.setAccessibleName(tr("Close"))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda: close())
            header.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(1, 1, 0, 0)
        column.setSpacing(0)
        column.addLayout(header)
        self._area = scroll_area(content, self)
        column.addWidget(self._area, 1)

    def scroll_pages(self, pages: int) -> None:
        bar = self._area.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            brass = tokens(self.palette()).brass
            painter.fillRect(0, 0, 1, self.height(), brass)
            if self.y():  # It lies under another panel.
                painter.fillRect(0, 0, self.width(), 1, brass)
