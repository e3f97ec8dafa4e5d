"""Exports the history, a row for each hand."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from game21_qt.blackjack.counting import Counting
from game21_qt.errors import GameError
from game21_qt.storage.export_formats import FORMATS
from game21_qt.storage.export_rows import ExportRow, export_rows
from game21_qt.storage.files import OwnFileError, atomic_write
from game21_qt.storage.history import History
from game21_qt.storage.strategy_file import strategies_in

ProgressCallback = Callable[[int, int], None]
"""Called at intervals with the rows done and the rows in all. It may raise, to stop the export."""

_REPORT_EVERY = 500


class Exported(NamedTuple):
    """How many hands were written, and how many were too damaged to read."""

    written: int
    skipped: int


def format_for(path: Path) -> str:
    """Return the format that the suffix of `path` names, or else CSV."""
    suffix = path.suffix.lower().removeprefix(".")
    return suffix if suffix in FORMATS else "csv"


def open_export(output: Path, form: str, database: Path | None) -> AbstractContextManager[IO[Any]]:
    """Open `output` for an atomic write. It may not be the database, under any name or link."""
    with suppress(FileNotFoundError, NotADirectoryError):
        if database and database.samefile(output):
            raise OwnFileError
    return atomic_write(output, FORMATS[form].encoding)


def write_export(
    history: History, file: IO[Any], form: str, report: ProgressCallback | None = None
) -> Exported:
    """Write every readable hand to `file`."""
    total, written = history.hand_count(), 0

    def rows() -> Iterator[ExportRow]:
        nonlocal written
        for row in export_rows(history, _counting(history)):
            if report and written % _REPORT_EVERY == 0:
                report(written, total)
            yield row
            written += 1

    FORMATS[form].write(rows(), file)
    if report:
        report(total, total)
    return Exported(written, history.skipped)


def _counting(history: History) -> Counting:
    """Return the count of the strategy in use, or Hi-Lo if none can be read."""
    with suppress(GameError, IndexError):
        return strategies_in(history)[0].counting
    return Counting()
