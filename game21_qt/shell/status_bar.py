"""The status bar: the score, what the table is waiting for, and the bankroll."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar, QWidget

from game21_qt.shell.mode import Status


class StatusBar(QStatusBar):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._score = self._label("scoreLabel", _ElidedLabel)
        self._score.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._prompt, self._bankroll = self._label("promptLabel"), self._label("bankrollLabel")
        self.addWidget(self._score, 1)
        self.addPermanentWidget(self._prompt)
        self.addPermanentWidget(self._bankroll)

    def show_status(self, status: Status) -> None:
        self._score.setText(status.score)
        self._prompt.setText(status.prompt)
        self._bankroll.setText(status.bankroll)
        self._bankroll.setVisible(bool(status.bankroll))

    def add_label(self, name: str) -> QLabel:
        """Add a label for a feature's own use."""
        label = self._label(name)
        self.insertPermanentWidget(2, label)
        return label

    def _label(self, name: str, kind: type[QLabel] = QLabel) -> QLabel:
        label = kind(self, textFormat=Qt.TextFormat.PlainText)
        label.setObjectName(name)
        label.setContentsMargins(8, 2, 8, 2)
        return label


class _ElidedLabel(QLabel):
    """A label that ends in an ellipsis when its text does not fit, as five scores may not."""

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, rect.width())
        with QPainter(self) as painter:
            painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, text)
