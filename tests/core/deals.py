"""Deals written as text."""

import random

from game21_qt.core.deal import Deal, Laid
from game21_qt.core.notation import from_codes, parse_cards
from game21_qt.core.staging import StagedGame
from game21_qt.core.tables import TABLES


def laid(codes):
    """A card in brackets is face down."""
    return tuple(Laid(from_codes(c.strip("()"))[0], c[0] != "(") for c in codes.split())


def deal(dealer="", player="", following="", table="game21"):
    return Deal(laid(dealer), laid(player), laid(following), TABLES[table])


def staged(*rows, seed=1, on_top="", **options):
    game = StagedGame(deal(*rows, **options), random.Random(seed), parse_cards(on_top))
    game.new_hand()
    return game
