"""`game21 export`: the history, a row for each hand played."""

import argparse
import errno
import io
import os
import stat
import sys
from pathlib import Path

from game21_qt.cli.data_folder import add_data_option, data_folder
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.export import FORMATS, export_to_file, format_for, write_export
from game21_qt.storage.files import error_reason
from game21_qt.storage.history import read_history

_DISK_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EPIPE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_option(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--format",
        type=str.lower,
        choices=FORMATS,
        help=tr("default: by FILE's ending, or else csv"),
    )
    form.add_argument(
        "--json", dest="format", action="store_const", const="json", help=tr("as --format json")
    )
    parser.add_argument("--output", metavar="FILE", help=tr("default: standard output"))


def run(args: argparse.Namespace) -> int:
    database = data_folder(args) / FILE_NAME
    if args.output in (None, "-"):
        _print_export(database, args.format or "csv")
    else:
        _save_export(database, args.output, args.format)
    if not database.exists():
        print(tr("No game has been saved in {folder}", folder=database.parent), file=sys.stderr)
    return 0


def _save_export(database: Path, name: str, form: str | None) -> None:
    if not name.strip():
        raise GameError(Message("--output needs the name of a file"))
    output = Path(os.path.expanduser(name))  # noqa: PTH111 (it never raises)
    try:
        count = export_to_file(database, output, form or format_for(output))
    except OSError as error:
        if error.errno in _DISK_FAILURES:
            raise
        reason = error_reason(error)
        raise GameError(
            Message("cannot write {path}: {reason}", path=output, reason=reason)
        ) from None
    summary = trn(
        "Wrote {count} hand to {path}", "Wrote {count} hands to {path}", count, path=output
    )
    print(summary, file=sys.stderr)


def _print_export(database: Path, form: str) -> None:
    if sys.stdout is None:
        raise GameError(Message("there is no standard output, so give --output"))
    with read_history(database) as history:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        if form == "csv" and _stdout_is_empty_file():
            sys.stdout.write("\ufeff")  # For Excel. It would only trouble a program down a pipe.
        write_export(history, sys.stdout, form)


def _stdout_is_empty_file() -> bool:
    try:
        status = os.fstat(sys.stdout.fileno())
    except OSError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size == 0
