"""The panel in which the fox suggests one thing to do next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.goals import Suggestion
from game21_qt.shell.mascot.face import Expression, Face
from game21_qt.shell.widgets.colours import paint_panel
from game21_qt.shell.widgets.heading import SMALL, Heading
from game21_qt.shell.widgets.note import Note

_FACE = 48  # Pixels.


class SuggestionCard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._suggestion: Suggestion | None = None
        face = Face(self)
        face.set_expression(Expression.ADVISING)
        face.setFixedSize(_FACE, _FACE)
        face.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.title, self.reason = Heading(self, SMALL), Note(self)
        self.button = QPushButton(self, default=True)
        words = QVBoxLayout()
        words.setSpacing(0)
        for label in (self.title, self.reason):
            label.setWordWrap(True)
            words.addWidget(label)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 6, 12, 6)
        row.setSpacing(12)
        row.addWidget(face)
        row.addLayout(words, 1)
        row.addWidget(self.button)
        self.button.clicked.connect(self._start)
        face.clicked.connect(self._start)

    def show_suggestion(self, suggestion: Suggestion) -> None:
        self._suggestion = suggestion
        self.title.setText(tr("Next — {title}", title=suggestion.title))
        self.reason.setText(suggestion.reason)
        self.button.setText(suggestion.button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(self, painter)

    def _start(self) -> None:
        if self._suggestion:
            self._suggestion.start()
