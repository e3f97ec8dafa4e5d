"""The status bar: the score as the felt shows it."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLabel, QStatusBar

from game21_qt.core.commentary import score_text
from game21_qt.core.events import Event


class Status(QObject):
    def __init__(self, bar: QStatusBar) -> None:
        super().__init__(bar)
        self._score = _label("scoreLabel", bar)
        bar.addWidget(self._score)

    def show(self, event: Event) -> None:
        seat = event.snapshot.seats[0]
        self._score.setText(score_text(seat.name, seat.score))


def _label(name: str, bar: QStatusBar) -> QLabel:
    label = QLabel(bar, textFormat=Qt.TextFormat.PlainText)
    label.setObjectName(name)
    label.setContentsMargins(8, 2, 8, 2)
    return label
