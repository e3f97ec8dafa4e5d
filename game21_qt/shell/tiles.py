"""Tiles: what a feature offers the lobby for each of its tables or games."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game21_qt.cards.card import Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import from_codes
from game21_qt.table.style import Look


class PlacedCard(NamedTuple):
    """A card in a `Picture`. None is a back."""

    card: Card | None
    x: float
    y: float
    angle: float = 0  # In degrees, clockwise.


class PlacedChips(NamedTuple):
    """A stack of chips in a `Picture`."""

    amount: int
    x: float
    y: float
    is_bet: bool = False  # Whether it stands in a betting circle.


class Picture(NamedTuple):
    """A table with things on it, each over those before it.

    Places are measured from the middle of the cloth, which shows at least 1.8 across and 1 down.
    """

    look: Look
    cards: tuple[PlacedCard, ...] = ()
    chips: tuple[PlacedChips, ...] = ()
    card_width: float = 0.44


class Tile(NamedTuple):
    """One choice in the lobby, or in another grid. Its texts are ready to show."""

    title: str
    picture: Picture
    choose: Callable[[], object]
    sign: str = ""  # In the picture's top right corner, such as a table's limits.
    description: str = ""
    highlight: str = ""  # Such as the house edge.
    detail: str = ""
    score: str = ""
    mark: str = ""  # In the top left corner.
    is_current: bool = False  # It has the focus at first, and its mark is gold.
    cancel: Callable[[], object] | None = None  # Given while a move here waits for a hand to end.


def card_at(code: str, x: float, y: float, angle: float = 0) -> PlacedCard:
    return PlacedCard(from_codes(code)[0], x, y, angle)


def chips_at(count: int, x: float, y: float, *, is_bet: bool = False) -> PlacedChips:
    return PlacedChips(count * CHIP, x, y, is_bet)


def fanned(
    cards: list[Card | None], x: float, step: float, radius: float
) -> tuple[PlacedCard, ...]:
    """Return `cards` on an arc of this radius, `step` degrees apart."""
    angles = [step * (place - (len(cards) - 1) / 2) for place in range(len(cards))]
    return tuple(
        PlacedCard(
            card,
            x + radius * math.sin(math.radians(angle)),
            radius * (1 - math.cos(math.radians(angle))),
            angle,
        )
        for card, angle in zip(cards, angles, strict=True)
    )
