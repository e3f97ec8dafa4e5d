"""The sheets of a chart, for tables where a total alone does not settle the move."""

from functools import lru_cache
from typing import NamedTuple

from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rule_values import DoubleOn
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.i18n.message import Message

MAX_SHEET_CARDS = 6


class Sheet(NamedTuple):
    """The hands that one grid of a chart is for. A longer hand reads the last that there is."""

    cards: int = 2
    is_free: bool = False  # Split off for nothing.
    is_doubled: bool = False  # The choice is then to stand or to surrender.

    @property
    def prefix(self) -> str:
        """What the keys of its rows start with, as in `free 3-card hard 16`."""
        if self.is_doubled:
            return "doubled "
        return "free " * self.is_free + f"{self.cards}-card " * (self.cards > 2)


FIRST_SHEET = Sheet()
DOUBLED = Sheet(3, is_doubled=True)
ALL_SHEETS = (
    *(
        Sheet(cards, is_free)
        for is_free in (False, True)
        for cards in range(2, MAX_SHEET_CARDS + 1)
    ),
    DOUBLED,
)


@lru_cache(maxsize=64)
def sheets_at(rules: Rules) -> tuple[Sheet, ...]:
    """Return the sheets of this table's chart. Most tables have only `FIRST_SHEET`."""
    variant = variant_of(rules)
    most_cards = max(2, (rules.charlie or variant.longest_bonus) - 1)
    has_free_hands = variant.has_free_bets and rules.split_hands > 1
    has_rescue = variant.has_rescue and rules.double is not DoubleOn.NONE
    return tuple(
        sheet
        for sheet in ALL_SHEETS
        if (has_rescue if sheet.is_doubled else sheet.cards <= most_cards)
        and (has_free_hands or not sheet.is_free)
    )


@lru_cache(maxsize=256)
def sheet_for(rules: Rules, cards: int, *, is_free: bool = False) -> Sheet:
    """Return the sheet for a hand of so many cards that has not been doubled."""
    fits = (each for each in sheets_at(rules) if each.cards <= cards and not each.is_doubled)
    return max(fits, key=lambda sheet: (sheet.is_free == is_free, sheet.cards))


def has_sheets_by_length(rules: Rules) -> bool:
    """Return whether a hand that has been hit is read from another sheet than the first."""
    return sheet_for(rules, 3) != FIRST_SHEET


def sheet_of(position: Position) -> Sheet:
    """Return the sheet that a decision is read from."""
    if position.doubled:
        return DOUBLED
    return sheet_for(position.rules, len(position.cards), is_free=position.is_free)


def sheet_name(sheet: Sheet, rules: Rules) -> Message:
    """Return a short title that tells a sheet from the table's others."""
    sheets = sheets_at(rules)
    if sheet.is_doubled:
        return Message("Doubled")
    stake = Message("Free hand") if sheet.is_free else Message("Paid hand")
    most_cards = max(each.cards for each in sheets if not each.is_doubled)
    has_free_hands = any(each.is_free for each in sheets)
    if most_cards == 2:
        return stake if has_free_hands else Message("Any hand")
    cards = Message("{count} cards", count=sheet.cards)
    if sheet.cards == most_cards and not rules.charlie:
        cards = Message("{count}+ cards", count=sheet.cards)
    return Message("{stake}, {cards}", stake=stake, cards=cards) if has_free_hands else cards
