"""`game21 export`: the history, a row for each hand played."""

import argparse
import errno
import io
import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game21_qt.cli.data_folder import add_data_option, data_folder
from game21_qt.cli.pipes import is_closed_pipe
from game21_qt.cli.progress import ProgressLine
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message, Plural, tr, trn
from game21_qt.storage.damaged_files import pending_files
from game21_qt.storage.database import FILE_NAME, check_files
from game21_qt.storage.export import Exported, format_for, open_export, write_export
from game21_qt.storage.export_formats import FORMATS
from game21_qt.storage.files import error_reason
from game21_qt.storage.history import DamagedHistoryError, History, history_errors, read_history
from game21_qt.storage.salvage import SalvageReport, salvaged_history

_DISK_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
_DAMAGED = Message("the history in {path} is damaged, and has been left as it is. {outcome}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_option(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--format",
        type=str.lower,
        choices=list(FORMATS),
        help=tr("default: by FILE's ending, or else csv"),
    )
    form.add_argument(
        "--json", dest="format", action="store_const", const="json", help=tr("as --format json")
    )
    parser.add_argument("--output", metavar="FILE", help=tr("default: standard output"))


def run(args: argparse.Namespace) -> int:
    """Write all that can be read, and only then report any damage."""
    database = data_folder(args) / FILE_NAME
    with history_errors(database), ExitStack() as opened:
        history, salvaged = _open_history(database, opened)
        if salvaged and not history.hand_count():  # An earlier export is not replaced by nothing.
            raise GameError(_DAMAGED.with_values(path=database, outcome=salvaged))
        if args.output in (None, "-"):
            exported = _print_export(history, args.format or "csv")
        else:
            exported = _save_export(history, database, args.output, args.format)
    if salvaged or exported.skipped:
        outcome = salvaged or Plural(
            "{count} hand could not be read, and is left out.",
            "{count} hands could not be read, and are left out.",
            exported.skipped,
        )
        raise GameError(_DAMAGED.with_values(path=database, outcome=outcome))
    if not database.exists():
        print(tr("No game has been saved in {folder}", folder=database.parent), file=sys.stderr)
    return 0


def _open_history(database: Path, opened: ExitStack) -> tuple[History, SalvageReport | None]:
    """Open the history, or a salvaged copy. Check it first, as output cannot be taken back."""
    pending = pending_files(database)
    if not pending:
        with suppress(DamagedHistoryError), history_errors(database), ExitStack() as attempt:
            check_files(database)
            history = attempt.enter_context(read_history(database))
            history.check()
            opened.push(attempt.pop_all())
            return history, None
    with _progress(Message("Recovering the history: {share:.0%}")) as report:
        return opened.enter_context(salvaged_history([*pending, database], report))


@contextmanager
def _progress(message: Message) -> Iterator[Callable[..., None]]:
    """Give a function that shows how much is done, and of how much, but only in a terminal."""

    def report(done: float, total: float = 1) -> None:
        if line.in_terminal and line.is_due and done < total:
            line.show(str(message.with_values(share=done / total)))

    with closing(ProgressLine()) as line:
        yield report


def _save_export(history: History, database: Path, name: str, form: str | None) -> Exported:
    if not name.strip():
        raise GameError(Message("--output needs the name of a file"))
    output = Path(os.path.expanduser(name))  # noqa: PTH111 (it never raises)
    form = form or format_for(output)
    try:
        writing = open_export(output, form, database)
        with writing as file, _progress(Message("Writing: {share:.0%}")) as report:
            exported = write_export(history, file, form, report)
    except OSError as error:
        if is_closed_pipe(error):
            raise
        problem = Message("cannot write {path}: {reason}", path=output, reason=error_reason(error))
        raise (OSError if error.errno in _DISK_FAILURES else GameError)(problem) from None
    count = exported.written
    summary = trn(
        "Wrote {count} hand to {path}", "Wrote {count} hands to {path}", count, path=output
    )
    print(summary, file=sys.stderr)
    return exported


def _print_export(history: History, form: str) -> Exported:
    if sys.stdout is None:
        raise GameError(Message("there is no standard output, so give --output"))
    if FORMATS[form].encoding is None:
        if sys.stdout.isatty():
            raise GameError(Message("a workbook cannot be shown in a terminal, so give --output"))
        return write_export(history, sys.stdout.buffer, form)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    if form == "csv" and _stdout_is_empty_file():
        sys.stdout.write("\ufeff")  # For Excel. It would only trouble a program down a pipe.
    return write_export(history, sys.stdout, form)


def _stdout_is_empty_file() -> bool:
    try:
        status = os.fstat(sys.stdout.fileno())
    except OSError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size == 0
