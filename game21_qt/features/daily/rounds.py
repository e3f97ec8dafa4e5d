"""The cards of a challenge, from its code alone.

People share codes, so nothing that this module returns may ever change. It uses neither `random`
nor the solver, and a test pins its results.
"""

import re
from datetime import date
from functools import lru_cache
from itertools import combinations, product

from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.card import Card
from game21_qt.cards.fixed_shuffle import random_numbers, shuffled
from game21_qt.cards.notation import from_codes, plain_letters
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message

TABLE = TABLES["vegas-strip"]
BET = 100  # In chips.
ROUNDS = 20

_FACES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SHOE = from_codes(" ".join(face + suit for suit in "SHDC" for face in _FACES)) * 6
_DATE = re.compile(r"(?<!\d)(\d{4})(?:\W(\d\d?)\W(\d\d?)|(\d\d)(\d\d))(?!\d)")

_Hand = tuple[int, int]  # In points, an ace being 1.


def _hard(*totals: int) -> list[list[_Hand]]:
    """Return, for each total, the two different cards that make it without an ace."""
    return [[two for two in combinations(range(2, 11), 2) if sum(two) == total] for total in totals]


def _soft(*others: int) -> list[list[_Hand]]:
    return [[(1, other)] for other in others]


def _pairs(*cards: int) -> list[list[_Hand]]:
    return [[(card, card)] for card in cards]


# How many rounds are drawn from each group of hands and up cards. Each is a part of the chart in
# which the best move changes, so that no round plays itself.
_GROUPS = (
    (3, _hard(12, 13), (2, 3, 4, 5, 6)),
    (2, _hard(12, 13, 14, 15, 16), (7, 8)),
    (2, _hard(14, 15, 16), (9, 10)),
    (1, _hard(11, 15, 16, 17), (1,)),
    (2, _hard(8, 9), (2, 3, 4, 5, 6, 7)),
    (1, _hard(10, 11), (8, 9, 10)),
    (3, _soft(2, 3, 4, 5, 6), (2, 3, 4, 5, 6, 7)),
    (2, _soft(7), (2, 3, 4, 5, 6, 7, 8, 9, 10)),
    (2, _pairs(2, 3, 4, 6, 7), (2, 3, 4, 5, 6, 7, 8)),
    (2, _pairs(1, 5, 8, 9), (6, 7, 8, 9, 10)),
)


def read_code(text: str) -> str:
    """Return the code in `text`, which may be a whole shared result, or raise `GameError`.

    >>> read_code(" 2026/1/5 "), read_code("game21 --challenge 2026-12-25")
    ('2026-01-05', '2026-12-25')
    """
    if found := _DATE.search(plain_letters(text)):
        try:
            return date(*(int(part) for part in found.groups() if part)).isoformat()
        except ValueError:
            reason = Message("{code} is not a challenge code: there is no such date")
    else:
        reason = Message("{code} is not a challenge code: write a date, as in 2026-12-25")
    raise GameError(reason.with_values(code=quoted(text.strip())))


def cards_of(code: str, number: int) -> list[Card]:
    """Return the whole shoe of a round, in dealing order. The first round is number 0."""
    numbers = random_numbers(f"{code} round {number}")
    (first, second), up = _openings(code)[number]
    shoe = shuffled(_SHOE, numbers)
    cards = [
        shoe.pop([card.points for card in shoe].index(points))
        for points in (*shuffled((first, second), numbers), up)
    ]
    shoe = shuffled(shoe, numbers)  # Again, since its top now lacks the values that were taken.
    # An ace under a ten would end the round before any decision.
    hole = next(place for place, card in enumerate(shoe) if (up, card.points) != (10, 1))
    return [cards[0], cards[2], cards[1], shoe.pop(hole), *shoe]


@lru_cache(maxsize=4)
def _openings(code: str) -> list[tuple[_Hand, int]]:
    """Return each round's hand and up card."""
    numbers = random_numbers(code)
    openings = [
        (hands[next(numbers) % len(hands)], up)
        for rounds, rows, ups in _GROUPS
        for hands, up in shuffled(list(product(rows, ups)), numbers)[:rounds]
    ]
    return shuffled(openings, numbers)
