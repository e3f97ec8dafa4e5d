"""A one-line panel for long work: what it is doing, how far it is, and a button."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.colours import paint_panel
from game21_qt.shell.widgets.note import Note


class ProgressStrip(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.status = Note(self)
        self.status.setWordWrap(True)
        self.status.setMinimumWidth(1)
        self.progress = QProgressBar(self, textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.progress.setFixedWidth(240)
        self.button = QPushButton(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 4, 4)
        row.setSpacing(12)
        row.addWidget(self.status, 1)
        row.addWidget(self.progress)
        row.addWidget(self.button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(self, painter)
