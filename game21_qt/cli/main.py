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
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from game21_qt import __version__
from game21_qt.cli.language import (
    add_language_option,
    language_option_length,
    set_terminal_language,
)
from game21_qt.cli.pipes import is_closed_pipe
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.jobs.termination import deferring_signals

# Each is a module of this package with `add_arguments(parser)` and `run(args) -> int`. One that
# `game21_qt.api` calls also has `answer(args)`, which returns what `--json` prints.
SUBCOMMANDS = {
    "replay": Message("play one round from given cards and moves"),
    "analyze": Message("give the exact value of each move on a hand"),
    "chart": Message("work out basic strategy and the house edge"),
    "side-bet": Message("give the exact chances and house edge of a side bet"),
    "simulate": Message("play many rounds, and report the edge and the risk"),
    "export": Message("write the history as CSV, JSON or xlsx, a row for each hand"),
    "war": Message("give the house edges of Casino War"),
    "poker": Message("give the return of Jacks or Better, or the value of each hold"),
}

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
ERROR_PREFIX = "game21: "

_MAX_ERROR_LENGTH = 400
_ASCII_SUBSTITUTES = dict(zip("♠♥♦♣−–—·×", "SHDC----x", strict=True)) | {"…": "..."}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Raise, since argparse's own way prints the whole usage first."""
        raise GameError(Message("{reason}", reason=message))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    _install_encoding_fallback()
    try:
        code = _run(list(sys.argv[1:] if argv is None else argv))
        if sys.stdout:
            sys.stdout.flush()  # Here, and not at exit, where a failure cannot be caught.
    except GameError as error:
        _print_error(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_unwritten_output()
        if not is_closed_pipe(error):
            _print_error(str(error))
        return FAILED
    return code


def _run(words: list[str]) -> int:
    set_terminal_language(words)
    try:
        command, args = parse_command(words)
    except SystemExit:  # After --help or --version.
        return 0
    with deferring_signals(sys.exit):
        return int(command.run(args))


def parse_command(words: list[str]) -> tuple[ModuleType, argparse.Namespace]:
    """Return the module that these words call for and its arguments, or raise `GameError`."""
    name, words = split_subcommand(words)
    if name is None and (first := words[language_option_length(words) :][:1]):
        _refuse_misspelling(*first)
    command = import_module(f"game21_qt.cli.{(name or 'window').replace('-', '_')}")
    parser = _make_parser(name)
    command.add_arguments(parser)
    add_language_option(parser)
    for word in words:
        if word.startswith("--") and word.partition("=")[2] == "--":
            # Older Pythons parse it as an empty list.
            raise GameError(Message("{option} needs a value", option=word))
    return command, parser.parse_args(words)


def split_subcommand(words: list[str]) -> tuple[str | None, list[str]]:
    """Return the subcommand, if any, and the other words. Only `--language` may come before it."""
    place = language_option_length(words)
    if SUBCOMMANDS.keys().isdisjoint(words[place : place + 1]):
        return None, words
    return words[place], words[:place] + words[place + 1 :]


def _refuse_misspelling(word: str) -> None:
    """Raise `GameError` for what is nearly a subcommand, and is no option or file."""
    if not word.startswith("-") and "." not in word and not Path(word).exists():
        from difflib import get_close_matches

        for name in get_close_matches(word.lower(), SUBCOMMANDS, 1, 0.75):
            text = Message("there is no file or subcommand {word}: did you mean {name}?")
            raise GameError(text.with_values(word=quoted(word), name=name))


def _make_parser(subcommand: str | None) -> argparse.ArgumentParser:
    parser = _Parser(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--version",
        action="version",
        version=f"game21 {__version__}",
        help=tr("show the version and exit"),
    )
    if subcommand:
        parser.prog = f"game21 {subcommand}"
        parser.description = as_sentence(SUBCOMMANDS[subcommand])
    else:
        parser.prog = "game21"
        parser.description = tr("Play blackjack. Without a subcommand, this opens the window.")
        listing = "".join(f"  {name:<10}{summary}\n" for name, summary in SUBCOMMANDS.items())
        parser.epilog = tr(
            "subcommands:\n{listing}\n`game21 SUBCOMMAND --help` gives its options.",
            listing=listing,
        )
    return parser


def _print_error(message: str) -> None:
    """Print one line on standard error, whatever input the message repeats."""
    line = "".join(each if each.isprintable() else " " for each in message)
    if len(line) > _MAX_ERROR_LENGTH:
        line = f"{line[:_MAX_ERROR_LENGTH]}…"
    if sys.stderr:
        print(ERROR_PREFIX + line, file=sys.stderr)


def _install_encoding_fallback() -> None:
    """Make the terminal show ASCII in place of signs that its encoding lacks."""
    codecs.register_error("game21-ascii", _substitute_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="game21-ascii")


def _substitute_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    signs = error.object[error.start : error.end]
    return "".join(_ASCII_SUBSTITUTES.get(sign, "?") for sign in signs), error.end


def _drop_unwritten_output() -> None:
    """Discard buffered output, which Python would try again at exit and print the failure."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
