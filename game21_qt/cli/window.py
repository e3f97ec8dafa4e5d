"""`game21` with no subcommand: opens the window. The first frame waits for this: keep it light."""

import argparse
import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Thread
from typing import TYPE_CHECKING

from game21_qt.cli import options
from game21_qt.cli.data_folder import data_folder
from game21_qt.cli.qt_check import startup_problem
from game21_qt.errors import GameError
from game21_qt.games.catalogue import GAMES
from game21_qt.i18n.message import Message, tr
from game21_qt.qt_import import import_qt
from game21_qt.shell.scope import BLACKJACK

if TYPE_CHECKING:
    from game21_qt.windows.opening import Opening


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_file_argument(parser)
    parser.add_argument(
        "--game",
        type=lambda text: text.strip().lower(),
        choices=[BLACKJACK, *GAMES],
        help=tr("open on this game (default: the one last played)"),
    )
    options.add_table_options(parser)
    parser.add_argument("--seed", type=options.seed, help=tr("make the shuffles repeatable"))
    parser.add_argument("--cards", help=tr('practise with these cards on top, as in "A K 10H 5"'))
    parser.add_argument(
        "--challenge", metavar="CODE", help=tr("play a daily challenge; its date is its code")
    )


def run(args: argparse.Namespace) -> int:
    """Check all the input, and only then start Qt."""
    folder, game_name = data_folder(args), _game_name(args)
    with ExitStack() as stack:
        gc.disable()  # Starting makes many objects and no garbage. `run_window` turns it back on.
        stack.callback(gc.enable)

        def load() -> "Opening":
            from game21_qt.cli.opening import load_opening

            return stack.enter_context(load_opening(args, folder))

        # Only these options can fail. Without them, the saved game can wait for the first frame.
        opening = load() if _sets_up_blackjack(args) else load
        if problem := startup_problem():
            print(problem, file=sys.stderr)
            return 1
        with _loading_fonts():
            import_qt()
            from game21_qt.windows.application import run_window

        return run_window(folder, opening, game_name, args.language)


@contextmanager
def _loading_fonts() -> Iterator[None]:
    """On Linux, have another core read the list of fonts meanwhile, which Qt would wait for."""
    if sys.platform != "linux":
        yield
        return
    thread = Thread(target=ctypes.CDLL("libfontconfig.so.1").FcInit)
    thread.start()
    try:
        yield
    finally:
        thread.join()


def _sets_up_blackjack(args: argparse.Namespace) -> bool:
    return bool(args.rule) or {args.file, args.table, args.cards, args.challenge} != {None}


def _game_name(args: argparse.Namespace) -> str | None:
    """Return the game that the options ask for, if they ask for one."""
    is_blackjack = _sets_up_blackjack(args)
    if is_blackjack and args.game in GAMES:
        raise GameError(
            Message(
                "--table, --rule, --cards, --challenge and files are for blackjack, not {game}",
                game=args.game,
            )
        )
    return BLACKJACK if is_blackjack else args.game
