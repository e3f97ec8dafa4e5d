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

from game21_qt.core.commentary import announcement, describe_table
from game21_qt.core.events import Event
from game21_qt.core.moves import Move
from game21_qt.table.captions import DEAL
from game21_qt.table.playback import Playback
from game21_qt.table.room import Room
from game21_qt.table.scene import TableScene

_GO_ON_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TableView(QGraphicsView):
    commanded = Signal(str)  # A move, or the command of a button on the felt.
    announced = Signal(str)
    appeared = Signal()  # The first frame has been painted.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tap_to_play = False
        self.table = TableScene(self)
        self.playback = Playback(self.table, self)
        self.playback.shown.connect(self._tell)
        self.appeared.connect(self.table.furnish, Qt.ConnectionType.QueuedConnection)
        self.setScene(self.table)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setMouseTracking(True)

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
        if not self.table.is_furnished:
            self.appeared.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        if self.playback.busy:
            self.playback.finish()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._click(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click was aimed at what the first one changed, so it decides nothing."""
        self.playback.finish()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        command = self.table.captions.notice.command_at(event.position())
        self.table.captions.notice.hover(command)
        hand, arrow = Qt.CursorShape.PointingHandCursor, Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(hand if command else arrow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*_GO_ON_KEYS, Qt.Key.Key_Escape) or event.isAutoRepeat():
            event.ignore()
        elif self.playback.busy:
            self.playback.finish()
        elif event.key() in _GO_ON_KEYS:
            self.commanded.emit(DEAL)

    def _click(self, point: QPointF) -> None:
        snapshot = self.table.snapshot
        if command := self.table.captions.notice.command_at(point):
            self.commanded.emit(command)
        elif self.tap_to_play and snapshot and snapshot.turn:
            self.commanded.emit(Move.HIT if point.y() < self.height() / 2 else Move.STAND)

    def _fit(self) -> None:
        self.table.resize(Room(self.width(), self.height()), self.devicePixelRatioF())

    def _tell(self, event: Event) -> None:
        self.setAccessibleDescription(describe_table(event.snapshot))
        if self.isVisible() and (text := announcement(event)):
            self.announce(text)
