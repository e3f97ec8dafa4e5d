"""Logs an uncaught exception and tells the player, since one in a slot reaches no caller."""

import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import tr

_LARGEST_LOG = 1_000_000  # Bytes. A fault in painting would repeat for as long as the game ran.


def report_crashes(window: QWidget, log: Path) -> None:
    """Append every uncaught exception to `log`, and show a warning for the first."""
    told = False

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback
        from datetime import datetime

        from game21_qt.shell.widgets.message_boxes import show_warning

        nonlocal told
        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(details)
        where = f"{kind.__name__}: {error}"
        with suppress(OSError), log.open("a", encoding="utf-8", errors="replace") as file:
            if file.tell() < _LARGEST_LOG:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
            where = tr("The details are in {path}", path=log)
        if not told:
            told = True
            headline = tr("Something went wrong in Game 21. Your saved game is safe.")
            show_warning(window, headline, where)

    sys.excepthook = report
