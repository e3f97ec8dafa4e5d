"""The hands that are read in each cell of a chart. Cards are points, an ace being 1."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from game21_qt.analysis.chart import CellKey, pair_row, total_row
from game21_qt.analysis.columns import cards_of_column, columns_at
from game21_qt.analysis.sheets import (
    DOUBLED,
    Sheet,
    has_sheets_by_length,
    sheets_at,
)
from game21_qt.blackjack.composition import Counts, without
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of

Points = tuple[int, ...]

_POINTS = range(1, 11)
_LOWEST_DOUBLED = 8  # Nobody doubles less.


def hands_in(
    rules: Rules, place: CellKey, *, after_hit: bool = False
) -> Iterator[tuple[Points, Points]]:
    """Return each hand of a cell that the decks can make, in the order dealt, with the dealer's.

    With `after_hit`, they are its hands of three cards, if those have no sheet of their own. The
    first card of a free hand is the one that was split.
    """
    hands = _by_row(rules).get((place[0], after_hit), [])
    return _within(variant_of(rules).shoe_counts, hands, cards_of_column(place[1]))


@lru_cache(maxsize=8)
def dealable_cells(rules: Rules) -> frozenset[tuple[CellKey, bool]]:
    """Return each cell and `after_hit` for which `hands_in` has a hand."""
    shoe = variant_of(rules).shoe_counts
    dealers = {column: cards_of_column(column) for column in columns_at(rules)}
    return frozenset(
        ((row, column), after_hit)
        for (row, after_hit), hands in _by_row(rules).items()
        for column in dealers
        if any(_within(shoe, hands, dealers[column]))
    )


def dealt_hands() -> list[Points]:
    """Return every first two cards but a blackjack."""
    return [hand for hand in product(_POINTS, repeat=2) if best_total(hand)[0] < 21]


def _is_worth_a_hit(hand: Points) -> bool:
    """Return whether a hand is under 21, and is soft or under 17."""
    total, soft = best_total(hand)
    return total < (21 if soft else 17)


def _within(
    shoe: Counts, hands: list[tuple[Points, Points]], dealers: list[Points]
) -> Iterator[tuple[Points, Points]]:
    for hand, beside in hands:
        left = without(shoe, (*hand, *beside))
        yield from ((hand, shown) for shown in dealers if min(without(left, shown)) >= 0)


@lru_cache(maxsize=8)
def _by_row(rules: Rules) -> dict[tuple[str, bool], list[tuple[Points, Points]]]:
    """Return the hands of each row, as dealt or after a hit, each with the card split from it."""
    by_row: dict[tuple[str, bool], list[tuple[Points, Points]]] = {}
    for sheet in sheets_at(rules):
        for hand in _hands_on(rules, sheet):
            row = total_row(*best_total(hand))
            if _can_split(rules, sheet, hand):
                row = pair_row(hand[0])
            key = sheet.prefix + row, len(hand) > sheet.cards
            by_row.setdefault(key, []).append((hand, hand[:1] if sheet.is_free else ()))
    return by_row


def _hands_on(rules: Rules, sheet: Sheet) -> Iterator[Points]:
    if sheet == DOUBLED:
        totals = ((hand, *best_total(hand)) for hand in dealt_hands())
        firsts = [h for h, n, soft in totals if n >= _LOWEST_DOUBLED and rules.doubles_on(n, soft)]
        hands = [(*first, card) for first in firsts for card in _POINTS]
    elif sheet.cards > 2:
        hands = _drawn_hands(sheet.cards)
    else:
        hands = dealt_hands()
        if not has_sheets_by_length(rules):
            hands += [(*first, card) for first in hands for card in _POINTS]
    for hand in hands:
        total, soft = best_total(hand)
        is_one_short = soft and not sheet.is_doubled and rules.is_charlie(len(hand) + 1)
        if (total < 21 or is_one_short) and (
            not sheet.is_free or _is_played_free(rules, sheet, hand)
        ):
            yield hand


@cache
def _drawn_hands(cards: int) -> list[Points]:
    """Return the hands of so many cards that have not bust: one order for each first card."""
    if cards == 2:
        return dealt_hands()
    shorter = (hand for hand in _drawn_hands(cards - 1) if _is_worth_a_hit(hand))
    hands = ((*hand, card) for hand in shorter for card in _POINTS if sum(hand) + card <= 21)
    return list({(hand[0], frozenset(Counter(hand).items())): hand for hand in hands}.values())


def _is_played_free(rules: Rules, sheet: Sheet, hand: Points) -> bool:
    if not variant_of(rules).is_free(Move.SPLIT, (hand[0], hand[0])):
        return False
    return hand[0] != 1 or rules.hit_split_aces or _can_split(rules, sheet, hand)


def _can_split(rules: Rules, sheet: Sheet, hand: Points) -> bool:
    if hand != (hand[0], hand[0]) or rules.split_hands <= 1 + sheet.is_free:
        return False
    return not sheet.is_free or hand[0] != 1 or rules.resplit_aces
