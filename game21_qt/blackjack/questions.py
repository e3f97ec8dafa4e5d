"""What is asked, and what is said of the answer."""

from typing import NamedTuple

from game21_qt.cards.card import Card
from game21_qt.i18n.numbers import signed


class Tagged(NamedTuple):
    card: Card
    tag: int
    running: int  # With this card counted.


class Replay(NamedTuple):
    """Cards to go over again, in the order in which they were seen."""

    start: int
    cards: tuple[Tagged, ...]


class Tray(NamedTuple):
    """A discard tray, which holds the whole shoe when full."""

    decks: int
    cards: int
    is_ruled: bool = False  # With a mark at each deck.


Exhibit = Replay | Tray


class Question(NamedTuple):
    text: str
    detail: str = ""
    wants_number: bool = False  # Or else a move.
    exhibit: Exhibit | None = None


class Mark(NamedTuple):
    is_right: bool
    text: str
    detail: str = ""
    exhibit: Exhibit | None = None


def mark_count(answer: int, count: int, detail: str, exhibit: Exhibit | None) -> Mark:
    if answer == count:
        return Mark(True, f"Right, {signed(count)}", detail, exhibit)
    return Mark(False, f"It is {signed(count)}, not {signed(answer)}", detail, exhibit)
