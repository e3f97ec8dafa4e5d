"""An exception in a slot reaches nobody, so log it and tell the player."""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QWidget

_LARGEST_LOG = 1_000_000  # Bytes. A fault in painting would repeat for as long as the game ran.


def report_crashes(window: QWidget, log: Path) -> None:
    told = False

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        from game21_qt.shell.widgets.message_boxes import show_warning

        nonlocal told
        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(details)
        where = f"{kind.__name__}: {error}"
        with suppress(OSError), log.open("a", encoding="utf-8", errors="replace") as file:
            if file.tell() < _LARGEST_LOG:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
            where = f"The details are in {log}"
        if not told:
            told = True
            show_warning(window, "Something went wrong in Game 21. Your saved game is safe.", where)

    sys.excepthook = report
