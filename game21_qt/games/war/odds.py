"""The exact odds of Casino War. Values are in first bets."""

from collections.abc import Sequence
from typing import NamedTuple

from game21_qt.cards.card import FACES, SUITS

DECKS = 6
SECOND_TIE_PAYS = 1
TIE_BET_PAYS = 10
SURRENDER_VALUE = -0.5


class Edges(NamedTuple):
    """The house edges off a fresh shoe."""

    house_edge: float  # Going to war on every tie.
    surrender_edge: float
    tie_bet_edge: float


def tie_chance(counts: Sequence[int]) -> float:
    """Return the chance that the next two cards match, given how many of each rank are left."""
    cards = sum(counts)
    return sum(count * (count - 1) for count in counts) / (cards * (cards - 1))


def war_value(tie: float, second_tie_pays: int = SECOND_TIE_PAYS) -> float:
    """Return the mean result of going to war, where `tie` is the chance of a second tie."""
    win = lose = (1 - tie) / 2
    return win - 2 * lose + second_tie_pays * tie


def tie_bet_value(tie: float) -> float:
    return TIE_BET_PAYS * tie - (1 - tie)


def edges(decks: int = DECKS, second_tie_pays: int = SECOND_TIE_PAYS) -> Edges:
    """Return the house edges. The rounds with no tie are won as often as they are lost."""
    counts = [decks * len(SUITS)] * len(FACES)
    tie, second_tie = tie_chance(counts), tie_chance([counts[0] - 2, *counts[1:]])
    return Edges(
        -tie * war_value(second_tie, second_tie_pays), -tie * SURRENDER_VALUE, -tie_bet_value(tie)
    )
