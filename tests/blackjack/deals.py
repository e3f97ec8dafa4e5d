"""Deals written as text."""

import random

from game21_qt.blackjack.deal import StagedCard, StagedDeal
from game21_qt.blackjack.staging import staged_game, start_deal
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.notation import from_codes, parse_cards


def laid(codes):
    """A card in brackets is face down."""
    return tuple(StagedCard(from_codes(c.strip("()"))[0], c[0] != "(") for c in codes.split())


def deal(dealer="", player="", following="", table="game21"):
    return StagedDeal(laid(dealer), laid(player), laid(following), TABLES[table])


def staged(*rows, seed=1, on_top="", **options):
    staged = deal(*rows, **options)
    game = staged_game(staged, random.Random(seed), parse_cards(on_top))
    start_deal(game, staged)
    return game
