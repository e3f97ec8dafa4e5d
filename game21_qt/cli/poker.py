"""`game21 poker`: the return of a Jacks or Better pay table, or the value of each hold."""

import argparse

from game21_qt.cards.card import Card
from game21_qt.cards.notation import card_of, parse_cards, to_codes
from game21_qt.cli import options
from game21_qt.cli.data_folder import add_data_option, data_folder
from game21_qt.errors import GameError
from game21_qt.games.video_poker.hands import (
    FULL_PAY,
    HAND_SIZE,
    PAY_TABLES,
    Pays,
    pays_text,
    read_pays,
)
from game21_qt.games.video_poker.holds import price_holds
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the subcommand's options to `parser`."""
    parser.add_argument(
        "--pays",
        default=FULL_PAY,
        metavar="N/N/…",
        help=tr(
            'what each line pays "for 1", from the royal flush down (default: {pays})',
            pays=pays_text(PAY_TABLES[FULL_PAY]),
        ),
    )
    parser.add_argument("--hand", help=tr('five cards with their suits, as in "AS KS QS JS 9S"'))
    add_data_option(parser)
    options.add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    """Print the return or the holds, and return the exit code."""
    data_folder(args)  # A bad one is refused, though it is not needed.
    pays = read_pays(args.pays)
    if args.hand is None:
        _print_return(pays, as_json=args.json)
    else:
        _print_holds(_read_hand(args.hand), pays, as_json=args.json)
    return 0


def _print_return(pays: Pays, *, as_json: bool) -> None:
    from game21_qt.games.video_poker.returns import exact_returns  # A hand needs no NumPy.

    (value,) = exact_returns([pays])
    if as_json:
        options.print_json({"return": value})
    else:
        print(tr("Jacks or Better, paying {pays}", pays=pays_text(pays)))
        print(tr("Return with the best play: {value:.4%}", value=value))


def _print_holds(hand: tuple[Card, ...], pays: Pays, *, as_json: bool) -> None:
    holds = price_holds(hand, pays)
    if as_json:
        listed = [{"cards": [card.code for card in each.cards], "ev": each.ev} for each in holds]
        options.print_json({"best": listed[0]["cards"], "holds": listed})
        return
    print(tr("{hand}: what each hold brings back for 1 chip, on average", hand=to_codes(hand)))
    values = [format_number(each.ev, ".4f") for each in holds]
    for each, value in zip(holds, values, strict=True):
        cards = to_codes(each.cards) or tr("no cards")
        mark = tr("best") if each.ev == holds[0].ev else ""
        print(f"{cards:<21}{value:>{len(values[0])}}  {mark}".rstrip())


def _read_hand(text: str) -> tuple[Card, ...]:
    hand: list[Card] = []
    if len(named := parse_cards(text)) != HAND_SIZE:
        raise GameError(Message("--hand needs five cards, not {count}", count=len(named)))
    for face, suit in named:
        if suit is None:
            raise GameError(Message("{face} needs its suit, as in {face}S", face=face))
        if (card := card_of(face, suit)) in hand:
            raise GameError(Message("the deck has only one {card}", card=card.code))
        hand.append(card)
    return tuple(hand)
