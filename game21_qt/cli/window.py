"""`game21` with no subcommand: opens the window."""

import argparse
import builtins
import gc
import random
import sys

from game21_qt.cli import options
from game21_qt.cli.data_folder import add_data_option, data_folder
from game21_qt.cli.qt_check import startup_problem
from game21_qt.core.game import Game21
from game21_qt.core.notation import parse_cards, pick_cards


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_table_options(parser)
    parser.add_argument("--seed", type=options.seed, help="make the shuffles repeatable")
    parser.add_argument("--cards", help='practise with these cards on top, as in "A K 10H 5"')
    add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    table, folder = options.chosen_table(args), data_folder(args)
    game = Game21(table, random.Random(args.seed))
    practice = None
    if args.cards is not None:
        practice = Game21(table, random.Random(args.seed))
        practice.shoe.stack(pick_cards(parse_cards(args.cards), practice.shoe.cards))
    if problem := startup_problem():
        print(problem, file=sys.stderr)
        return 1

    gc.disable()  # Starting makes many objects and no garbage. `run_window` turns it back on.
    _import_qt()
    from game21_qt.windows.application import run_window

    return run_window(game, practice, folder)


def _import_qt() -> None:
    """PySide hooks `import`, to read each module's source for a `__feature__` that we never use."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
