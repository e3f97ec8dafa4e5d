"""The status bar: the score and the bankroll, as the felt shows them."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from game21_qt.core.commentary import prompt_text, score_text, sentence
from game21_qt.core.events import Event, Snapshot
from game21_qt.core.money import chips_text


class Status(QObject):
    def __init__(self, bar: QStatusBar) -> None:
        super().__init__(bar)
        self._score = _label("scoreLabel", bar)
        self._score.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._prompt = _label("promptLabel", bar)
        self._bankroll = _label("bankrollLabel", bar)
        bar.addWidget(self._score, 1)
        bar.addPermanentWidget(self._prompt)
        bar.addPermanentWidget(self._bankroll)

    def show(self, event: Event) -> None:
        snapshot = event.snapshot
        self._score.setText(_scores(snapshot))
        self._prompt.setText(prompt_text(snapshot))
        self._bankroll.setText(f"Bankroll {chips_text(snapshot.seats[0].bankroll)}")
        self._bankroll.setVisible(snapshot.rules.betting and len(snapshot.seats) == 1)

    def show_refusal(self, reason: str) -> None:
        self._prompt.setText(sentence(reason))


def _scores(snapshot: Snapshot) -> str:
    if len(snapshot.seats) == 1:
        return score_text(snapshot.seats[0].name, snapshot.seats[0].score)
    each = (f"{seat.name} {'–'.join(map(str, seat.score))}" for seat in snapshot.seats)
    return "Won–lost–pushed:  " + " · ".join(each)


def _label(name: str, bar: QStatusBar) -> QLabel:
    label = QLabel(bar, textFormat=Qt.TextFormat.PlainText)
    label.setObjectName(name)
    label.setContentsMargins(8, 2, 8, 2)
    return label
