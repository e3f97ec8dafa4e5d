"""The hands that Jacks or Better pays for, and its pay tables."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum

from game21_qt.cards.card import FACES, Card
from game21_qt.cards.number_parser import parse_whole
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

HAND_SIZE = 5
JACK = FACES.index("J")
MAX_PAYS = 100_000
# Sets of ranks are bits, with the two lowest. An ace is high or low, and no straight wraps.
STRAIGHTS = (0b1_0000_0000_1111, *(0b11111 << low for low in range(9)))
ROYAL = STRAIGHTS[-1]

Pays = tuple[int, ...]
"""What each `Line` gives back for one chip, the bet included."""

PAY_TABLES: dict[str, Pays] = {  # Players name them by the full house and the flush.
    f"{full_house}/{flush}": (800, 50, 25, full_house, flush, 4, 3, 2, 1)
    for full_house, flush in ((9, 6), (9, 5), (8, 6), (8, 5), (7, 5), (6, 5))
}
FULL_PAY = "9/6"


class Line(IntEnum):
    """A line of the pay table."""

    ROYAL_FLUSH = 0
    STRAIGHT_FLUSH = 1
    FOUR_OF_A_KIND = 2
    FULL_HOUSE = 3
    FLUSH = 4
    STRAIGHT = 5
    THREE_OF_A_KIND = 6
    TWO_PAIR = 7
    JACKS_OR_BETTER = 8


LINE_NAMES = {
    Line.ROYAL_FLUSH: Message("Royal flush"),
    Line.STRAIGHT_FLUSH: Message("Straight flush"),
    Line.FOUR_OF_A_KIND: Message("Four of a kind"),
    Line.FULL_HOUSE: Message("Full house"),
    Line.FLUSH: Message("Flush"),
    Line.STRAIGHT: Message("Straight"),
    Line.THREE_OF_A_KIND: Message("Three of a kind"),
    Line.TWO_PAIR: Message("Two pair"),
    Line.JACKS_OR_BETTER: Message("Jacks or better"),
}
_LINES_BY_SETS: dict[tuple[int, ...], Line] = {
    (4,): Line.FOUR_OF_A_KIND,
    (2, 3): Line.FULL_HOUSE,
    (3,): Line.THREE_OF_A_KIND,
    (2, 2): Line.TWO_PAIR,
}


def rank_of(card: Card) -> int:
    """Return 0 for a two, up to 12 for an ace."""
    return FACES.index(card.face)


def rank_bits(ranks: Iterable[int]) -> int:
    return sum({1 << rank for rank in ranks})


def line_of_sets(sizes: Iterable[int], *, is_high: bool) -> Line | None:
    """Return the line for pairs and larger sets of these sizes. A lone pair must be high."""
    ordered = tuple(sorted(sizes))
    return Line.JACKS_OR_BETTER if ordered == (2,) and is_high else _LINES_BY_SETS.get(ordered)


def line_of(cards: Sequence[Card]) -> Line | None:
    """Return the line that five cards are paid on, if any."""
    ranks = Counter(map(rank_of, cards))
    bits, is_flush = rank_bits(ranks), len({card.suit for card in cards}) == 1
    if bits in STRAIGHTS and is_flush:
        return Line.ROYAL_FLUSH if bits == ROYAL else Line.STRAIGHT_FLUSH
    if bits in STRAIGHTS or is_flush:
        return Line.FLUSH if is_flush else Line.STRAIGHT
    sets = {rank: size for rank, size in ranks.items() if size > 1}
    return line_of_sets(sets.values(), is_high=max(sets, default=0) >= JACK)


def matched(cards: Sequence[Card]) -> list[Card]:
    """Return the cards that share their rank with another."""
    faces = Counter(card.face for card in cards)
    return [card for card in cards if faces[card.face] > 1]


def pays_text(pays: Pays) -> str:
    return "/".join(map(str, pays))


def read_pays(text: str) -> Pays:
    """Return the pays in a whole list, or those of a table's name, or raise `GameError`.

    >>> read_pays("8 / 5")
    (800, 50, 25, 8, 5, 4, 3, 2, 1)
    """
    if (name := "".join(text.split())) in PAY_TABLES:
        return PAY_TABLES[name]
    if len(parts := text.split("/")) != len(Line):
        raise GameError(
            Message(
                "give nine pays, as in {example}, or one of {names}",
                example=pays_text(PAY_TABLES[FULL_PAY]),
                names=", ".join(PAY_TABLES),
            )
        )
    return tuple(parse_whole(part, Message("each pay"), 0, MAX_PAYS) for part in parts)
