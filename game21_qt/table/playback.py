"""Shows events one after another. The game never waits for this, and it can skip to the end."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

if TYPE_CHECKING:
    from game21_qt.table.scene import TableScene, Timing

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "none": 0.0}


class Playback(QObject):
    """A queue of a game's events, which only the scene can read, time and draw."""

    started = Signal(object)  # A list of events: one that has begun to move, or all those skipped.
    shown = Signal(object)  # An event has been drawn in full.
    busy_changed = Signal(bool)

    # Milliseconds for which the last card is on view before anything can be done about it, at any
    # speed. Without it, a second key press could act on a hand that was never painted.
    min_view_milliseconds = 140

    def __init__(self, scene: "TableScene", parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.busy = False
        self.chosen_pace = 1.0  # How long things take, against normal speed.
        self.forced_pace: float | None = None
        self.scene = scene
        self._is_paused = False
        self._queue: deque[object] = deque()
        self._next_step: Callable[[], None] = self._become_idle
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._step)

    @property
    def pace(self) -> float:
        return self.chosen_pace if self.forced_pace is None else self.forced_pace

    @property
    def can_skip(self) -> bool:
        """Whether `finish` would skip anything."""
        return bool(self._queue)

    def play(self, events: Iterable[object]) -> None:
        """Queue `events`, and start showing them."""
        events = list(events)
        if events and self.scene.restarts_table(events[0]):
            self._queue.clear()  # They belong to a table that has been left.
        was_moving = bool(self._queue)
        self._queue.extend(events)
        if not self.busy and all(map(self.scene.is_instant, self._queue)):
            self._show_all()
            return
        self._set_busy(True)
        if not self.pace:
            self.finish()
        elif not was_moving:
            self._start_next()

    def finish(self) -> None:
        """Jump to the end."""
        if self._queue:
            self._show_all()
            self._after(self.min_view_milliseconds, self._become_idle)

    def set_paused(self, is_paused: bool) -> None:
        """Start no further step while paused. The step that was due is then timed afresh."""
        was_paused, self._is_paused = self._is_paused, is_paused
        if is_paused:
            self._timer.stop()
        elif was_paused and self.busy:
            self._timer.start()

    def _timing(self) -> "Timing":
        return self.scene.timing(self._queue[0], is_last=len(self._queue) == 1)

    def _start_next(self) -> None:
        while self._queue and not any(self._timing()):
            self._show_next()
        if self._queue:
            self._after(self._timing().pause * self.pace, self._animate)
        else:
            self._after(self.min_view_milliseconds, self._become_idle)

    def _animate(self) -> None:
        event = self._queue[0]
        milliseconds = round(self._timing().duration * self.pace)
        self.scene.animate_event(event, milliseconds, is_last=len(self._queue) == 1)
        self._after(milliseconds, self._end_event)
        self.started.emit([event])

    def _end_event(self) -> None:
        self._show_next()
        self._start_next()

    def _show_next(self) -> None:
        event = self._queue.popleft()
        self.scene.show_event(event, is_last=not self._queue)
        self.shown.emit(event)

    def _show_all(self) -> None:
        events, self._queue = self._queue, deque()
        if events:
            self.scene.show_event(events[-1], is_last=True)
            self.started.emit(list(events))
        for event in events:
            self.shown.emit(event)

    def _after(self, milliseconds: float, step: Callable[[], None]) -> None:
        self._next_step = step
        self._timer.setInterval(round(milliseconds))
        if not self._is_paused:
            self._timer.start()

    def _step(self) -> None:
        self._next_step()

    def _become_idle(self) -> None:
        self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit(busy)
