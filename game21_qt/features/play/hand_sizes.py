"""Chooses how large each spot's cards are, and how much of the table's width each hand gets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game21_qt.blackjack.events import SeenHand
from game21_qt.blackjack.players import MAX_SEATS
from game21_qt.table.fan import most_rows, narrowest

HAND_GAP = 0.2  # In card widths, like the next.
SIDEWAYS = 0.4  # How much wider a card is when it lies on its side.
_STEP = 0.92  # Cards shrink in steps, so that a crowded table is not rendered anew for every card.
_SMALLEST_CARD = 4  # Pixels.
_CROWDED = 0.76  # Of a full table's usual card. Below this, the spot in play is enlarged.
_ENLARGED = _STEP**-7  # Its cards, against the others.

Hands = Sequence[SeenHand]


class SpotSize(NamedTuple):
    """The width of a spot's cards, and of each of its hands with the gap around it."""

    card: int
    hands: list[float]


def is_sideways(hand: SeenHand) -> bool:
    """Return whether the last card of `hand` is the one that a double was dealt."""
    return hand.doubled and not hand.awaits_card


def hand_sizes(
    spots: Sequence[Hands], in_play: int | None, span: float, depth: float, full: int
) -> Iterator[list[SpotSize]]:
    """Yield the ways in which `spots` fit in `span` by `depth`, with the largest cards first."""
    is_alone = sum(map(len, spots)) == 1
    width = float(full)
    usual = min(full, span / MAX_SEATS / (narrowest(3, 1) + HAND_GAP))
    while width >= _SMALLEST_CARD:
        cards = [_even_below(width)] * len(spots)
        if in_play is not None and len(spots) > 1 and width < _CROWDED * usual:
            cards[in_play] = _even_below(min(width * _ENLARGED, full, depth / 1.4))
        needs = [
            _width_needed(hand, card, depth)
            for card, hands in zip(cards, spots, strict=True)
            for hand in hands
        ]
        if sum(needs) <= span:
            shares = iter(_share_width(needs, span, max(cards) * (6 if is_alone else 2.9)))
            yield [
                SpotSize(card, [next(shares) for _ in hands])
                for card, hands in zip(cards, spots, strict=True)
            ]
        width *= _STEP


def _even_below(width: float) -> int:
    return 2 * int(width / 2)


def _width_needed(hand: SeenHand, card: int, depth: float) -> float:
    # Room for three cards from the start keeps the neighbours still on a first hit.
    count, rows = max(3, len(hand.cards)), min(3, most_rows(card, depth))
    if not rows:
        return float("inf")
    across = max(narrowest(count, rows), narrowest(3, 1)) + SIDEWAYS * is_sideways(hand)
    return card * (across + HAND_GAP) + 2  # Places are rounded to pixels.


def _share_width(needs: list[float], span: float, widest: float) -> list[float]:
    """Widen the narrowest first, until `span` is used up or all are `widest`."""
    left, level = span, widest
    for done, need in enumerate(sorted(needs, reverse=True)):
        level = left / (len(needs) - done)
        if need <= level:
            break
        left -= need
    return [max(need, min(level, widest)) for need in needs]
