"""Shows events one after another. The game never waits for this, and it can skip to the end."""

from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.features.play.scene import BlackjackScene
from game21_qt.features.play.timing import Beat, beat

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "none": 0.0}


class Playback(QObject):
    started = Signal(object)  # A list of Events: one that has begun to move, or all those skipped.
    shown = Signal(object)  # An Event is now in plain view.
    busy_changed = Signal(bool)

    # Milliseconds for which the last card is on view before anything can be done about it, at any
    # speed. Without it, a second key press could act on a hand that was never painted.
    glance = 140

    def __init__(self, scene: BlackjackScene, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.busy = False
        self.chosen_pace = 1.0  # How long things take, against normal speed.
        self.forced_pace: float | None = None
        self._scene = scene
        self._is_held = False
        self._queue: deque[Event] = deque()
        self._next_step: Callable[[], None] = self._rest
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._step)

    @property
    def pace(self) -> float:
        return self.chosen_pace if self.forced_pace is None else self.forced_pace

    def play(self, events: Iterable[Event]) -> None:
        events = list(events)
        if events and events[0].kind is EventKind.SEATED:
            self._queue.clear()  # They belong to a table that has been left.
        was_moving = bool(self._queue)
        self._queue.extend(events)
        if not self.busy and all(event.kind is EventKind.CHANGED for event in self._queue):
            self._show_all()  # A bet can be raised as fast as the player likes.
            return
        self._set_busy(True)
        if not self.pace:
            self.finish()
        elif not was_moving:
            self._begin()

    def finish(self) -> None:
        """Jump to the end."""
        if self._queue:
            self._show_all()
            self._after(self.glance, self._rest)

    def hold(self, is_held: bool) -> None:
        """While something else has the felt's place, stay busy, so that no move can be made."""
        self._is_held = is_held
        if is_held:
            self.finish()
        self._set_busy(is_held or self._timer.isActive())

    def _beat(self) -> Beat:
        return beat(self._queue[0], is_last=len(self._queue) == 1)

    def _begin(self) -> None:
        while self._queue and not any(self._beat()):
            self._show_next()
        if self._queue:
            self._after(self._beat().pause * self.pace, self._move)
        else:
            self._after(self.glance, self._rest)

    def _move(self) -> None:
        event = self._queue[0]
        milliseconds = round(self._beat().travel * self.pace)
        self._scene.animate(event, milliseconds, is_last=len(self._queue) == 1)
        self._after(milliseconds, self._land)
        self.started.emit([event])

    def _land(self) -> None:
        self._show_next()
        self._begin()

    def _show_next(self) -> None:
        event = self._queue.popleft()
        self._scene.show(event.snapshot, is_last=not self._queue)
        self.shown.emit(event)

    def _show_all(self) -> None:
        events, self._queue = self._queue, deque()
        if events:
            self._scene.show(events[-1].snapshot)
            self.started.emit(list(events))
        for event in events:
            self.shown.emit(event)

    def _after(self, milliseconds: float, step: Callable[[], None]) -> None:
        self._next_step = step
        self._timer.start(round(milliseconds))

    def _step(self) -> None:
        self._next_step()

    def _rest(self) -> None:
        self._set_busy(self._is_held)

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit(busy)
