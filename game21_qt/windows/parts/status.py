"""The status bar: the score, the count and the bankroll, as the felt shows them."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from game21_qt.blackjack.commentary import prompt_text, score_text
from game21_qt.blackjack.events import Event, Snapshot
from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import as_sentence


class Status(QObject):
    def __init__(self, bar: QStatusBar) -> None:
        super().__init__(bar)
        self._score = _label("scoreLabel", bar, _Shortened)
        self._score.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._prompt = _label("promptLabel", bar)
        self._count = _label("countLabel", bar)
        self._bankroll = _label("bankrollLabel", bar)
        self._snapshot: Snapshot | None = None
        self._drill = ""
        bar.addWidget(self._score, 1)
        for label in (self._prompt, self._count, self._bankroll):
            bar.addPermanentWidget(label)

    def show(self, event: Event) -> None:
        self._snapshot = event.snapshot
        self._refresh()

    def show_count(self, count: str) -> None:
        self._count.setText(count)
        self._refresh()

    def show_drill(self, progress: str) -> None:
        """While there is any, it takes the place of everything else."""
        self._drill = progress
        self._refresh()

    def show_refusal(self, reason: str) -> None:
        self._prompt.setText(as_sentence(reason))

    def _refresh(self) -> None:
        snapshot, drill = self._snapshot, self._drill
        self._count.setVisible(bool(self._count.text()) and not drill)
        if snapshot:
            self._score.setText(drill or _scores(snapshot))
            self._prompt.setText("" if drill else prompt_text(snapshot))
            self._bankroll.setText(f"Bankroll {chips_text(snapshot.players[0].bankroll)}")
            is_alone = len(snapshot.players) == 1
            self._bankroll.setVisible(snapshot.rules.betting and is_alone and not drill)


def _scores(snapshot: Snapshot) -> str:
    if len(snapshot.players) == 1:
        return score_text(snapshot.players[0].name, snapshot.players[0].score)
    each = (f"{player.name} {'–'.join(map(str, player.score))}" for player in snapshot.players)
    return "Won–lost–pushed:  " + " · ".join(each)


class _Shortened(QLabel):
    """Five scores may not fit, and then end in an ellipsis."""

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


def _label(name: str, bar: QStatusBar, kind: type[QLabel] = QLabel) -> QLabel:
    label = kind(bar, textFormat=Qt.TextFormat.PlainText)
    label.setObjectName(name)
    label.setContentsMargins(8, 2, 8, 2)
    return label
