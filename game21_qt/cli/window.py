"""`game21` with no subcommand: opens the window."""

import argparse
import builtins
import gc
import random
import sys
from contextlib import closing
from typing import TYPE_CHECKING

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.notation import NamedCard, parse_cards, pick_cards
from game21_qt.cards.source import CardStack
from game21_qt.cli import options
from game21_qt.cli.data_folder import data_folder
from game21_qt.cli.qt_check import startup_problem
from game21_qt.errors import GameError
from game21_qt.games.catalogue import BLACKJACK_GAME, GAMES
from game21_qt.i18n.message import Message, tr
from game21_qt.storage.store import Store

if TYPE_CHECKING:
    from game21_qt.blackjack.deal import StagedDeal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_file_argument(parser)
    parser.add_argument(
        "--game",
        type=lambda text: text.strip().lower(),
        choices=[BLACKJACK_GAME, *GAMES],
        help=tr("open on this game (default: the one last played)"),
    )
    options.add_table_options(parser)
    parser.add_argument("--seed", type=options.seed, help=tr("make the shuffles repeatable"))
    parser.add_argument("--cards", help=tr('practise with these cards on top, as in "A K 10H 5"'))
    parser.add_argument(
        "--challenge", metavar="CODE", help=tr("play a daily challenge; its date is its code")
    )


def run(args: argparse.Namespace) -> int:
    gc.disable()  # Starting makes many objects and no garbage. `run_window` turns it back on.
    try:
        with closing(Store(data_folder(args))) as store:
            try:
                return _open(args, store)
            finally:  # If the window never opened, it has not shown these.
                for notice in store.take_notices():
                    print(notice, file=sys.stderr)
    finally:
        gc.enable()


def _open(args: argparse.Namespace, store: Store) -> int:
    """Check all the input, and only then start Qt."""
    game_name = _game_name(args)
    cards, challenge = parse_cards(args.cards or ""), _challenge_code(args)
    game = store.load_game(random.Random(args.seed)) or Game21(rng=random.Random(args.seed))
    practice = file = None
    if args.file:
        file = options.deal_from(args, args.file, store.tables())
        _check_deal(file.deal, args.seed, cards)
    else:
        table = options.chosen_table(args, store.tables(), game.next_table or game.table)
        if args.cards is None:
            game.ask_for_table(table)
        else:
            practice = Game21(table, random.Random(args.seed))
            variant_of(table.rules).check_cards(cards)
            practice.source = CardStack(pick_cards(cards, practice.shoe.cards))
    if problem := startup_problem():
        print(problem, file=sys.stderr)
        return 1

    _import_qt()
    from game21_qt.windows.application import run_window

    first_mode: tuple[str, object] | None = ("practice", practice) if practice else None
    if file:
        from game21_qt.features.editor.deal_mode import OpenDeal

        first_mode = "deal", OpenDeal(file, args.file, args.seed, cards)
    elif challenge:
        first_mode = "challenge", challenge
    first_table = file.deal.table if file else (practice or game).table
    return run_window(game, store, first_mode, first_table, game_name, args.language)


def _game_name(args: argparse.Namespace) -> str | None:
    """Return the game that the options ask for, if they ask for one."""
    is_blackjack = args.rule or {args.file, args.table, args.cards, args.challenge} != {None}
    if is_blackjack and args.game in GAMES:
        raise GameError(
            Message(
                "--table, --rule, --cards, --challenge and files are for blackjack, not {game}",
                game=args.game,
            )
        )
    return BLACKJACK_GAME if is_blackjack else args.game


def _challenge_code(args: argparse.Namespace) -> str | None:
    if args.challenge is None:
        return None
    if args.file or args.cards is not None:
        raise GameError(Message("a challenge has its own cards, so give no --cards and no file"))
    from game21_qt.features.daily.rounds import read_code

    return read_code(args.challenge)


def _check_deal(deal: "StagedDeal", seed: int | None, cards: list[NamedCard]) -> None:
    """Raise if `--cards` does not go with the deal. The editor explains a deal's own faults."""
    from game21_qt.blackjack.deal import faults
    from game21_qt.blackjack.staging import staged_game, start_deal

    if not faults(deal):
        start_deal(staged_game(deal, random.Random(seed), cards), deal)


def _import_qt() -> None:
    """Import Qt without PySide's slow `import` hook, which serves only `__feature__`."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
