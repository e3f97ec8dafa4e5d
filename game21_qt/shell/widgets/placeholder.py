"""A centred headline and note, shown where there is no content."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from game21_qt.shell.widgets.note import Note

_HEADLINE_SCALE = 1.5


class Placeholder(QWidget):
    """Says why a list or a page is empty, or what it is waiting for."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.headline = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self.note = Note(self)
        font = self.headline.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * _HEADLINE_SCALE)
        font.setBold(True)
        self.headline.setFont(font)
        column = QVBoxLayout(self)
        column.addStretch()
        for label in (self.headline, self.note):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setWordWrap(True)
            label.setMinimumWidth(1)
            column.addWidget(label)
        column.addStretch()

    def show_text(self, headline: str, note: str = "") -> None:
        self.headline.setText(headline)
        self.note.setText(note)
