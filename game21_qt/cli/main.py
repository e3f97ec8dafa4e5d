"""The `game21` command: picks a subcommand or the window, and reports what goes wrong.

The window waits for this module, so it imports nothing heavy.
"""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game21_qt import __version__
from game21_qt.errors import GameError

# Each is a module of this package with `add_arguments(parser)` and `run(args) -> int`.
SUBCOMMANDS = {
    "replay": "play one round from given cards and moves",
    "analyze": "give the exact value of each move on a hand",
    "chart": "work out basic strategy and the house edge",
    "simulate": "play many rounds, and report the edge and the risk",
    "export": "write the history as CSV or JSON, a row for each hand",
}

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130

_LONGEST_MESSAGE = 400
_STAND_INS = dict(zip("♠♥♦♣−–—·×", "SHDC----x", strict=True)) | {"…": "..."}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GameError(message)  # argparse's own way prints the whole usage first.


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    _allow_any_text()
    try:
        code = _run(list(sys.argv[1:] if argv is None else argv))
        if sys.stdout:
            sys.stdout.flush()  # Here, and not at exit, where a failure cannot be caught.
    except GameError as error:
        _complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_unwritten_output()
        if not isinstance(error, BrokenPipeError):  # A reader such as `head` has had enough.
            _complain(str(error))
        return FAILED
    return code


def _run(words: list[str]) -> int:
    name = words.pop(0) if words and words[0] in SUBCOMMANDS else None
    command = import_module(f"game21_qt.cli.{name or 'window'}")
    parser = _make_parser(name)
    command.add_arguments(parser)
    for word in words:
        if word.startswith("--") and word.partition("=")[2] == "--":
            parser.error(f"{word} needs a value")  # Older Pythons parse it as an empty list.
    try:
        args = parser.parse_args(words)
    except SystemExit:  # After --help or --version.
        return 0
    return int(command.run(args))


def _make_parser(subcommand: str | None) -> argparse.ArgumentParser:
    parser = _Parser(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--version", action="version", version=f"game21 {__version__}")
    if subcommand:
        summary = SUBCOMMANDS[subcommand]
        parser.prog = f"game21 {subcommand}"
        parser.description = f"{summary[0].upper()}{summary[1:]}."
    else:
        parser.prog = "game21"
        parser.description = "Play blackjack. Without a subcommand, this opens the window."
        listing = "".join(f"  {name:<10}{summary}\n" for name, summary in SUBCOMMANDS.items())
        parser.epilog = f"subcommands:\n{listing}\n`game21 SUBCOMMAND --help` gives its options."
    return parser


def _complain(message: str) -> None:
    """One line on standard error, whatever input the message repeats."""
    line = "".join(each if each.isprintable() else " " for each in message)
    if len(line) > _LONGEST_MESSAGE:
        line = f"{line[:_LONGEST_MESSAGE]}…"
    if sys.stderr:
        print(f"game21: {line}", file=sys.stderr)


def _allow_any_text() -> None:
    """Have the terminal show plain stand-ins for signs that its encoding lacks."""
    codecs.register_error("game21-stand-ins", _stand_ins)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="game21-stand-ins")


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    signs = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(sign, "?") for sign in signs), error.end


def _drop_unwritten_output() -> None:
    """Otherwise Python would try it again at exit, and print that failure."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
