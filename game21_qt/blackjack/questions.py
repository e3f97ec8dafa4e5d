"""Quiz questions, and the marks that their answers get."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game21_qt.cards.card import DECK_SIZE, Card
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import signed


class TaggedCard(NamedTuple):
    """A card with its counting tag."""

    card: Card
    tag: float
    running: float  # With this card counted.


class CountWalkthrough(NamedTuple):
    """Cards to go over again, in the order in which they were seen."""

    start: float
    cards: tuple[TaggedCard, ...]


class Tray(NamedTuple):
    """A discard tray, which holds the whole shoe when full."""

    decks: int
    cards: int
    is_ruled: bool = False  # With a mark at each deck.
    deck_size: int = DECK_SIZE


class TurnedCards(NamedTuple):
    """A few cards face up, beside the rest of the deck that they came from."""

    cards: tuple[Card, ...]
    face_down: int


Exhibit = CountWalkthrough | Tray | TurnedCards


class Flash(NamedTuple):
    """Something to look at until a button is pressed. Its texts are already translated."""

    text: str
    detail: str
    button: str
    exhibit: Exhibit


class Entry(NamedTuple):
    """What numbers a question takes as its answer."""

    step: float = 1  # Of the − and + buttons.
    parts: int = 1  # Of a whole: 2 takes halves, and 100 any two decimals.
    is_signed: bool = True
    digits: int = 3  # Before the decimal mark.


def count_entry(tags: Iterable[float]) -> Entry:
    """Return the entry for a running count with these tags: in halves if any tag has one."""
    return Entry(step=0.5, parts=2) if any(tag % 1 for tag in tags) else Entry()


class Question(NamedTuple):
    """A question to show, already translated."""

    text: str
    detail: str = ""
    wants_number: bool = False  # Or else a move.
    exhibit: Exhibit | None = None
    entry: Entry = Entry()


class Mark(NamedTuple):
    """Whether an answer was right, and the translated text that says so."""

    is_right: bool
    text: str
    detail: str = ""
    exhibit: Exhibit | None = None

    def with_reason(self, why: str) -> "Mark":
        """Return this mark with a line before its detail."""
        return self._replace(detail=f"{why}\n{self.detail}".rstrip())


def walk_through(start: float, cards: Iterable[Card], tags: Sequence[float]) -> CountWalkthrough:
    """Return `cards` counted from `start`, by a system's `tags`."""
    running, tagged = start, []
    for card in cards:
        running += (tag := tags[card.points - 1])
        tagged.append(TaggedCard(card, tag, running))
    return CountWalkthrough(start, tuple(tagged))


def mark_count(answer: float, count: float, detail: str, exhibit: Exhibit | None) -> Mark:
    """Return the mark for an answer to a question about a count."""
    if answer == count:
        return Mark(True, tr("Right, {count}", count=signed(count)), detail, exhibit)
    text = tr("It is {count}, not {answer}", count=signed(count), answer=signed(answer))
    return Mark(False, text, detail, exhibit)
