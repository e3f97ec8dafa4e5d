"""`game21 war`: the house edges of Casino War."""

import argparse
from functools import partial

from game21_qt.cli import options
from game21_qt.cli.data_folder import add_data_option, data_folder
from game21_qt.games.war.odds import DECKS, SECOND_TIE_PAYS, TIE_BET_PAYS, edges
from game21_qt.i18n.message import tr, trn

_MAX_DECKS = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the subcommand's options to `parser`."""
    parser.add_argument(
        "--decks",
        type=partial(options.whole_number, low=1, high=_MAX_DECKS),
        default=DECKS,
        metavar="N",
        help=tr("1 to {most} (default: {decks})", most=_MAX_DECKS, decks=DECKS),
    )
    parser.add_argument(
        "--second-tie",
        type=partial(options.whole_number, low=1, high=2),
        default=SECOND_TIE_PAYS,
        metavar="1|2",
        help=tr("the bets that a tie in a war wins (default: {pays})", pays=SECOND_TIE_PAYS),
    )
    add_data_option(parser)
    options.add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    """Print the edges, and return the exit code."""
    data_folder(args)  # A bad one is refused, though it is not needed.
    found = edges(args.decks, args.second_tie)
    if args.json:
        options.print_json(found._asdict())
        return 0
    shoe = trn("{count} deck", "{count} decks", args.decks)
    bets = trn("{count} bet", "{count} bets", args.second_tie)
    print(tr("Casino War: {shoe}, and a second tie wins {bets}", shoe=shoe, bets=bets))
    print(tr("House edge, going to war on a tie: {edge:.3%}", edge=found.house_edge))
    print(tr("House edge, surrendering on a tie: {edge:.3%}", edge=found.surrender_edge))
    print(tr("The tie bet, at {pays} to 1: {edge:.3%}", pays=TIE_BET_PAYS, edge=found.tie_bet_edge))
    return 0
