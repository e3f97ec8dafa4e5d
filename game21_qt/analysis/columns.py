"""The columns of a chart: the dealer's up card, or the total of two cards that are face up.

A column is a number: the up card's points, or a total plus `_HARD` or `_SOFT`. Those are stored.
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.i18n.message import Message

_HARD, _SOFT = 100, 200

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
DEALER_TOTALS = (*range(_HARD + 4, _HARD + 21), *range(_SOFT + 12, _SOFT + 21))


def card_name(points: int) -> str:
    """Return a card value's heading: `A`, or `2` to `10`."""
    return "A" if points == 1 else str(points)


def columns_at(rules: Rules) -> tuple[int, ...]:
    """Return the columns of this table's chart, in order."""
    return DEALER_TOTALS if variant_of(rules).shows_hole_card else UP_CARDS


def narrow_groups(rules: Rules) -> list[tuple[int, ...]]:
    """Return the columns in groups that fit a narrow page: all together, or in two halves."""
    columns = columns_at(rules)
    half = len(columns) // 2
    return [columns] if columns == UP_CARDS else [columns[:half], columns[half:]]


def column_for(shown: Sequence[int]) -> int:
    """Return the column for the dealer's face-up cards."""
    if len(shown) == 1:
        return shown[0]
    total, soft = best_total(shown)
    return total + (_SOFT if soft else _HARD)


def cards_of_column(column: int) -> list[tuple[int, ...]]:
    """Return each set of face-up cards that is read in this column."""
    if column in UP_CARDS:
        return [(column,)]
    pairs = combinations_with_replacement(range(1, 11), 2)
    return [cards for cards in pairs if column_for(cards) == column]


def column_name(column: int) -> str:
    """Return a column's heading, which is also its key in JSON. A soft total is its two cards.

    >>> [column_name(column_for(shown)) for shown in [(1,), (10, 6), (6, 1), (1, 1)]]
    ['A', '16', 'A6', 'AA']
    """
    if column > _SOFT:
        return f"A{card_name(column - _SOFT - 11)}"
    return str(column - _HARD) if column > _HARD else card_name(column)


def column_words(column: int) -> Message:
    """Return what the dealer shows, as it reads after "against"."""
    if column > _SOFT:
        return Message("soft {total}", total=column - _SOFT)
    return Message("an ace") if column == 1 else Message("{number}", number=column % _HARD)
