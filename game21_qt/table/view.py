"""The widget that shows the felt, and turns clicks on it into commands."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QGraphicsView, QWidget

from game21_qt.blackjack.commentary import announcement, describe_table
from game21_qt.blackjack.events import Event, Position
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import CHIP
from game21_qt.features.play.betting import BetChange
from game21_qt.features.play.notices import BUY_IN, DEAL
from game21_qt.features.play.scene import BlackjackScene
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.playback import Playback

GO_ON_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class TableView(QGraphicsView):
    commanded = Signal(str)  # A move, or the command of a button on the felt.
    bet_changed = Signal(object)  # A BetChange.
    bet_typed = Signal(str)  # Its first digit.
    announced = Signal(str)
    appeared = Signal()  # The first frame has been painted.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tap_to_play = False
        self.table = BlackjackScene(self)
        self.playback = Playback(self.table, self)
        self.playback.shown.connect(self._tell)
        self.appeared.connect(self.table.populate, Qt.ConnectionType.QueuedConnection)
        self.setScene(self.table)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setMouseTracking(True)

    @property
    def decision(self) -> Position | None:
        """What a person is being asked, once all its cards are in view."""
        snapshot = self.table.snapshot
        if self.playback.busy or not (snapshot and snapshot.turn):
            return None
        return None if snapshot.player_at(snapshot.turn.spot).computer else snapshot.position

    def announce(self, text: str) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Slow to set up.

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        self.announced.emit(text)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.table.is_populated:
            self.appeared.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        if self.playback.busy:
            self.playback.finish()
        elif not self._bet(event) and event.button() == Qt.MouseButton.LeftButton:
            self._click(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click was aimed at what the first one changed, so it plays no move."""
        if self.playback.busy:
            self.playback.finish()
        elif (button := self.table.notice.button_at(event.position())) and button.repeats:
            self.commanded.emit(button.command)
        else:
            self._bet(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        button = self.table.notice.button_at(event.position())
        command = button.command if button else None
        self.table.notice.hover(command)
        change = self.table.betting.change_at(event.position(), taking_back=False)
        self.setToolTip("Click to raise the bet, right-click to take back" if change else "")
        hand, arrow = Qt.CursorShape.PointingHandCursor, Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(hand if command or change else arrow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.table.betting.rack.isVisible() and not self.playback.busy and self._bet_key(event):
            return
        if event.key() not in (*GO_ON_KEYS, Qt.Key.Key_Escape) or event.isAutoRepeat():
            event.ignore()
        elif self.playback.busy:
            self.playback.finish()
        elif event.key() in GO_ON_KEYS:
            offered = [button.command for button in self.table.notice.buttons]
            self.commanded.emit(BUY_IN if BUY_IN in offered else DEAL)

    def _bet(self, event: QMouseEvent) -> bool:
        """Whether the click was on the chips."""
        taking_back = event.button() == Qt.MouseButton.RightButton
        if change := self.table.betting.change_at(event.position(), taking_back=taking_back):
            self.table.choose_bettor(change.seat)
            self.bet_changed.emit(change)
        return change is not None

    def _bet_key(self, event: QKeyEvent) -> bool:
        """Whether the key was one that sets a bet."""
        betting, snapshot = self.table.betting, self.table.snapshot
        if event.text().isdecimal():
            self.bet_typed.emit(event.text())
        elif snapshot and event.key() in _ARROWS:
            along, up = _ARROWS[Qt.Key(event.key())]
            people = betting.people
            self.table.choose_bettor(people[(people.index(betting.seat) + along) % len(people)])
            self.bet_changed.emit(BetChange(betting.seat, up * snapshot.rules.min_bet * CHIP))
        else:
            return False
        return True

    def _click(self, point: QPointF) -> None:
        snapshot = self.table.snapshot
        if button := self.table.notice.button_at(point):
            self.commanded.emit(button.command)
        elif self.tap_to_play and snapshot and snapshot.turn:
            self.commanded.emit(Move.HIT if point.y() < self.height() / 2 else Move.STAND)

    def _fit(self) -> None:
        self.table.resize(TableGeometry(self.width(), self.height()), self.devicePixelRatioF())

    def _tell(self, event: Event) -> None:
        self.setAccessibleDescription(describe_table(event.snapshot))
        if self.isVisible() and (text := announcement(event)):
            self.announce(text)
