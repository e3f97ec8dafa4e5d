"""`game21` with no subcommand: opens the window."""

import argparse
import builtins
import gc
import random
import sys
from contextlib import closing
from pathlib import Path

from game21_qt.cli import options
from game21_qt.cli.data_folder import add_data_option, data_folder
from game21_qt.cli.qt_check import startup_problem
from game21_qt.core.game import Game21
from game21_qt.core.notation import parse_cards, pick_cards
from game21_qt.storage.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_table_options(parser)
    parser.add_argument("--seed", type=options.seed, help="make the shuffles repeatable")
    parser.add_argument("--cards", help='practise with these cards on top, as in "A K 10H 5"')
    add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    folder = data_folder(args)
    wanted = None if args.cards is None else parse_cards(args.cards)
    gc.disable()  # Starting makes many objects and no garbage. `run_window` turns it back on.
    try:
        with closing(Store(folder)) as store:
            game = store.load_game(random.Random(args.seed)) or Game21(rng=random.Random(args.seed))
            table = options.chosen_table(args, store.tables(), game.next_table or game.table)
            practice = None
            if wanted is None:
                game.ask_for_table(table)
            else:
                practice = Game21(table, random.Random(args.seed))
                practice.shoe.stack(pick_cards(wanted, practice.shoe.cards))
            return _open(game, store, practice, folder)
    finally:
        gc.enable()


def _open(game: Game21, store: Store, practice: Game21 | None, folder: Path) -> int:
    if problem := startup_problem():
        # The window would have said where a damaged file went.
        print(problem, *store.take_notices(), sep="\n", file=sys.stderr)
        return 1
    _import_qt()
    from game21_qt.windows.application import run_window

    return run_window(game, store, practice, folder)


def _import_qt() -> None:
    """PySide hooks `import`, to read each module's source for a `__feature__` that we never use."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
