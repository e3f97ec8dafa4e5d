"""A strategy in words, for its page and its printed card."""

from itertools import groupby
from typing import NamedTuple

from game21_qt.analysis.chart import (
    INSURANCE,
    ROW_HANDS,
    ROW_SHEETS,
    CellKey,
    RowKind,
    first_sheet_row,
    on_sheet,
    row_name,
)
from game21_qt.analysis.columns import card_name
from game21_qt.analysis.strategy import Strategy, game_name, plays_own_chart
from game21_qt.blackjack.count_keeper import start_count
from game21_qt.blackjack.counting import ROUNDINGS, Counting
from game21_qt.blackjack.ramp import MAX_COUNT
from game21_qt.blackjack.rules import Rules
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number, signed

_DIVISIONS = {
    "exact": Message("Divide by the decks left for the true count, {rounded}."),
    "half": Message("Divide by the decks left, to half a deck, for the true count, {rounded}."),
    "whole": Message("Divide by the decks left, to a whole deck, for the true count, {rounded}."),
}


class BetStep(NamedTuple):
    """The bet for a range of counts, as text."""

    counts: str
    units: str
    chips: str


def count_heading(counting: Counting) -> str:
    return tr("True count") if counting.system.is_balanced else tr("Running count")


def count_method(counting: Counting, rules: Rules) -> str:
    """Return how to keep a count at a table."""
    system = counting.system
    start = tr(
        "Start at {count} after a shuffle, and add the tag of each card that you see.",
        count=signed(start_count(system, rules)),
    )
    if not system.is_balanced:
        return " ".join([start, tr("Bet and play by that running count.")])
    division = _DIVISIONS[counting.estimate].with_values(rounded=ROUNDINGS[counting.rounding])
    return f"{start} {division}"


def variant_note(rules: Rules) -> str:
    """Return what becomes of a player's own moves at a variant's table, or nothing at another."""
    if plays_own_chart(rules):
        return ""
    return tr(
        "Your own chart and indices are for classic blackjack. At {game} you play its best chart.",
        game=game_name(rules),
    )


def hand_name(row: str) -> str:
    """Return a row's name, for a list in which the dealer's card has a column of its own."""
    if row == INSURANCE[0] or ROW_HANDS[row].kind is not RowKind.PAIR:
        return str(row_name(row))
    number = ROW_HANDS[row].number
    return tr("Pair of aces") if number == 1 else tr("Pair of {card}s", card=number)


def short_cell_name(place: CellKey) -> str:
    """Return a cell's name as counters write it.

    >>> [short_cell_name(each) for each in (("hard 16", 10), ("soft 19", 6), ("pair A", 1))]
    ['16 v 10', 'A,8 v 6', 'A,A v A']
    >>> short_cell_name(("soft 12", 6))
    'Soft 12 v 6'
    """
    if place == INSURANCE:
        return str(row_name(place[0]))
    kind, number = ROW_HANDS[place[0]]
    hand = {
        RowKind.HARD: format_number(number),
        RowKind.SOFT: f"A,{card_name(number - 11)}",
        RowKind.PAIR: f"{card_name(number)},{card_name(number)}",
    }[kind]
    if (kind, number) == (RowKind.SOFT, 12):  # As A,A it would be taken for the pair.
        hand = str(row_name(first_sheet_row(place[0])))
    named = on_sheet(Message("{hand}", hand=hand), ROW_SHEETS[place[0]])
    return tr("{hand} v {card}", hand=named, card=card_name(place[1]))


def bet_steps(strategy: Strategy, rules: Rules) -> list[BetStep]:
    """Return each bet that the strategy makes at a table, from the lowest count up."""
    steps = []
    for chips, group in groupby(
        range(-MAX_COUNT, MAX_COUNT + 1), key=lambda count: strategy.bet_at(count, rules)
    ):
        counts, units = list(group), format_number(chips / strategy.unit_at(rules), ".4g")
        bet = (units, format_number(chips)) if chips else ("0", tr("Sit out"))
        steps.append(BetStep(_range_text(counts[0], counts[-1]), *bet))
    return steps


def _range_text(low: int, high: int) -> str:
    if low == -MAX_COUNT:
        return tr("Any") if high == MAX_COUNT else tr("{count} or less", count=signed(high))
    if high == MAX_COUNT:
        return tr("{count} or more", count=signed(low))
    return signed(low) if low == high else tr("{low} to {high}", low=signed(low), high=signed(high))
