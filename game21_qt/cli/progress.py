"""The progress of long work, on standard error."""

import sys
import time


class ProgressLine:
    """One line that is rewritten in a terminal. Elsewhere, a line now and then."""

    def __init__(self) -> None:
        self.in_terminal = bool(sys.stderr and sys.stderr.isatty())
        self._interval = 0.2 if self.in_terminal else 5.0
        self._due = 0.0
        self._width = 0

    @property
    def is_due(self) -> bool:
        return bool(sys.stderr) and time.monotonic() >= self._due

    def show(self, line: str) -> None:
        self._due = time.monotonic() + self._interval
        self._width = max(self._width, len(line))
        text = f"\r{line:<{self._width}}" if self.in_terminal else f"{line}\n"
        print(text, end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self.in_terminal and self._width:
            print(f"\r{'':<{self._width + 2}}\r", end="", file=sys.stderr, flush=True)  # And "^C".
