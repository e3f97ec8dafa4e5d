"""Loads the saved game, and checks and applies the window's options for blackjack."""

import argparse
import random
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.set_hands import stack_shoe
from game21_qt.cards.notation import NamedCard, parse_cards
from game21_qt.cli import options
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage.store import Store
from game21_qt.windows.opening import Opening


@contextmanager
def load_opening(args: argparse.Namespace, folder: Path) -> Iterator[Opening]:
    """Give what the window opens on, or raise `GameError`. The store is open until the end."""
    with closing(Store(folder)) as store:
        try:
            yield _opening(args, store)
        finally:  # If the window never opened, it has not shown these.
            for notice in store.take_notices():
                print(notice, file=sys.stderr)


def _opening(args: argparse.Namespace, store: Store) -> Opening:
    cards, challenge = parse_cards(args.cards or ""), _challenge_code(args)
    game = store.load_game(random.Random(args.seed)) or Game21(rng=random.Random(args.seed))
    if args.file:
        return _opening_on_file(args, game, store, cards)
    table = options.chosen_table(args, store.tables(), game.wanted_table)
    if args.cards is None:
        game.ask_for_table(table)
        return Opening(game, store, game.table, ("challenge", challenge) if challenge else None)
    practice = Game21(table, random.Random(args.seed))
    stack_shoe(practice, cards)
    return Opening(game, store, table, ("practice", practice))


def _opening_on_file(
    args: argparse.Namespace, game: Game21, store: Store, cards: list[NamedCard]
) -> Opening:
    from game21_qt.blackjack.deal import faults
    from game21_qt.blackjack.staging import staged_game, start_deal
    from game21_qt.features.editor.open_deal import OpenDeal

    file = options.deal_from(args, args.file, store.tables())
    # This raises if `--cards` does not go with the deal. The editor explains a deal's own faults.
    if not faults(file.deal):
        start_deal(staged_game(file.deal, random.Random(args.seed), cards), file.deal)
    deal = OpenDeal(file, args.file, args.seed, cards)
    return Opening(game, store, file.deal.table, ("deal", deal))


def _challenge_code(args: argparse.Namespace) -> str | None:
    if args.challenge is None:
        return None
    if args.file or args.cards is not None:
        raise GameError(Message("a challenge has its own cards, so give no --cards and no file"))
    from game21_qt.features.daily.rounds import read_code

    return read_code(args.challenge)
