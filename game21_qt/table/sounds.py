"""The sounds of cards, chips and results. Where there is no audio, there is only silence.

They are played by another process. Qt does not connect again to a sound server that was away for
more than a moment, so only a new process can. Nor can a server that hangs then hold up the window.
"""

import time
from collections import deque
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 1.0, 30.0
REPLY_SECONDS = 5.0
_CHECK_MILLISECONDS = 2000  # By then, a process that could not play a sound has ended.
_MAX_UNANSWERED = 4  # So the pipe never fills, and late sounds do not come in a burst.


class Sounds(QObject):
    """Plays the files in `resources/sounds` by name."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.enabled = False
        self._process: _SoundProcess | None = None
        self._next_start, self._retry_seconds = 0.0, FIRST_RETRY_SECONDS
        self._check = QTimer(self, interval=_CHECK_MILLISECONDS, singleShot=True)
        self._check.timeout.connect(self.load)

    def load(self) -> None:
        """Start, replace or end the sound process, as needed. Call it while nothing moves."""
        if self._process and not (self.enabled and self._process.is_working()):
            if self._process.has_output:
                self._next_start, self._retry_seconds = 0.0, FIRST_RETRY_SECONDS
            self._process.close()
            self._process = None
        if self.enabled and not self._process and time.monotonic() >= self._next_start:
            # The wait grows, since a computer may have no audio at all.
            self._next_start = time.monotonic() + self._retry_seconds
            self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)
            with suppress(OSError):
                self._process = _SoundProcess()

    def play(self, name: str) -> None:
        """Play the sound of that name, if sounds are enabled and loaded."""
        if self.enabled and self._process:
            self._process.play(name)
            self._check.start()


class _SoundProcess:
    """Starts `serve_sounds` in a process, and talks to it without ever waiting."""

    def __init__(self) -> None:
        import multiprocessing  # Kept out of the start.

        from game21_qt.jobs.worker import interrupts_blocked
        from game21_qt.table.sound_process import serve_sounds

        self.has_output = False
        self._unanswered: deque[float] = deque()  # When each sound was asked for.
        context = multiprocessing.get_context("spawn")
        self._pipe, child_end = context.Pipe()
        self._process = context.Process(target=serve_sounds, args=(child_end,), daemon=True)
        with child_end, interrupts_blocked():
            self._process.start()

    def is_working(self) -> bool:
        """Return whether it is starting or ready, and has neither ended nor hung."""
        try:
            while self._pipe.poll():
                self._pipe.recv_bytes()
                self.has_output = True
                if self._unanswered:
                    self._unanswered.popleft()
        except (EOFError, OSError):
            return False
        if not self._process.is_alive():  # On Windows, an early death does not break the pipe.
            return False
        return not self._unanswered or time.monotonic() - self._unanswered[0] < REPLY_SECONDS

    def play(self, name: str) -> None:
        if self.is_working() and self.has_output and len(self._unanswered) < _MAX_UNANSWERED:
            self._unanswered.append(time.monotonic())
            with suppress(OSError):
                self._pipe.send_bytes(name.encode())

    def close(self) -> None:
        self._process.kill()
        self._pipe.close()
