"""Quiz questions, and the marks that their answers get."""

from typing import NamedTuple

from game21_qt.cards.card import Card
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import signed


class TaggedCard(NamedTuple):
    """A card with its counting tag."""

    card: Card
    tag: int
    running: int  # With this card counted.


class CountWalkthrough(NamedTuple):
    """Cards to go over again, in the order in which they were seen."""

    start: int
    cards: tuple[TaggedCard, ...]


class Tray(NamedTuple):
    """A discard tray, which holds the whole shoe when full."""

    decks: int
    cards: int
    is_ruled: bool = False  # With a mark at each deck.


Exhibit = CountWalkthrough | Tray


class Question(NamedTuple):
    """A question to show, already translated."""

    text: str
    detail: str = ""
    wants_number: bool = False  # Or else a move.
    exhibit: Exhibit | None = None


class Mark(NamedTuple):
    """Whether an answer was right, and the translated text that says so."""

    is_right: bool
    text: str
    detail: str = ""
    exhibit: Exhibit | None = None


def mark_count(answer: int, count: int, detail: str, exhibit: Exhibit | None) -> Mark:
    """Return the mark for an answer to a question about a count."""
    if answer == count:
        return Mark(True, tr("Right, {count}", count=signed(count)), detail, exhibit)
    text = tr("It is {count}, not {answer}", count=signed(count), answer=signed(answer))
    return Mark(False, text, detail, exhibit)
