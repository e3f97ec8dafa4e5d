"""The figures behind what the fox says in a game."""

from collections.abc import Sequence
from typing import NamedTuple

from game21_qt.cards.card import Card


class Figures(NamedTuple):
    """What the panel shows."""

    heading: str
    text: str
    columns: tuple[str, ...] = ()
    rows: Sequence[tuple[str, ...]] = ()
    cards: Sequence[Sequence[Card]] = ()  # For each row, any to paint in place of its first text.
    marked: int | None = None
    footnote: str = ""
