"""All that the kernel reads and writes, as one record.

Compiled code passes a record as one pointer and finds each field at a fixed offset. Separate arrays
would each be reference-counted on every call.
"""

from typing import TYPE_CHECKING, Annotated, Any, cast, get_type_hints

import numpy as np
from numpy.typing import NDArray

from game21_qt.blackjack.composition import full_counts
from game21_qt.blackjack.counting import MAX_TAG
from game21_qt.blackjack.players import MAX_SEATS
from game21_qt.blackjack.rule_values import MAX_DECKS, MAX_SPLIT_HANDS
from game21_qt.simulation.layout import (
    CARD_CODES,
    CARDS,
    DEALER_DRAWS,
    DEALER_ENDS,
    ENDS,
    HANDS,
    MAX_LEAD,
    MAX_LENGTH,
    NOT_QUICK,
    RARE_PAGE,
    SUMS,
)
from game21_qt.simulation.tally import COUNTS

_LARGEST_SHOE = sum(full_counts(MAX_DECKS))
MAX_HANDS = MAX_SEATS * MAX_SPLIT_HANDS
# A round that goes past the last card finds tens there, and no hand takes more than four of those.
PLACES = _LARGEST_SHOE + 4 * (MAX_HANDS + 1)
MAX_PAGES = (1 + len(COUNTS)) * CARDS
# Tags in halves are doubled. A round that goes past the last card can count two cards too many,
# either way, so `keys` has spare rows on each side of those that a shoe can reach.
SPARE_ROWS = 2 * (2 * MAX_TAG) + 1
_MAX_KEYS = (2 * MAX_TAG * _LARGEST_SHOE + 1 + 2 * SPARE_ROWS) * (_LARGEST_SHOE + 1)

Array = NDArray[Any]
Index = Annotated[int, "u4"]
Flag = Annotated[bool, "?"]


class State:
    """Describes the record's fields to both NumPy and the type checker."""

    if TYPE_CHECKING:
        base: Array  # The array of one record that holds this one.

    # The shoe: first the discards, then the cards on the table, then the rest.
    cards: Annotated[Array, "u4", PLACES]  # Bytes are slower to shuffle.
    picks: Annotated[Array, "u4", PLACES]  # The place whose card the shuffle brings to each.
    length: Index
    cut_card: Index
    top: Index
    mixed: Index  # Cards from here on have yet to be shuffled.
    to_mix: Index  # Where the shuffle is to stop, unless a round needs more.
    picks_ahead: Flag  # Whether `picks` is filled that far before any card is swapped.
    mixed_at_once: Index  # Cards to shuffle when a round finds too few.
    spare: Index  # Cards to shuffle beyond those sure to be dealt: enough for most rounds.
    generator: Annotated[int, "u8"]
    hole: Index

    # The rules.
    split_hands: Index
    has_hole_card: Flag
    peeks: Flag
    player_naturals: Flag
    dealer_naturals: Flag
    natural_gain: Annotated[int, "i8"]  # The payouts, in tenths of the bet.
    gain_by_lead: Annotated[Array, "i1", 2 * MAX_LEAD + 1]  # From -`MAX_LEAD` up.
    surrender_gain: Annotated[int, "i8"]
    insurance_gain: Annotated[int, "i8"]
    totals: Annotated[Array, "u1", HANDS]
    dealer_after: Annotated[Array, "u1", (HANDS, 16)]  # By the next card; 16 is quick to index.
    dealer_draws: Annotated[Array, "u1", HANDS]

    # The player's count and strategy. A key is a place in `COUNTS`.
    has_indices: Flag
    # `keys` has a row for each running count, and in it a key for each number of cards seen. So
    # seeing a card is one step through it, of as many rows as the card's tag and one place more.
    steps: Annotated[Array, "i4", CARD_CODES]
    fresh: Annotated[int, "i4"]  # Where in `keys` a shoe starts.
    running: Annotated[Array, "i4", PLACES]  # `fresh` plus the steps of the cards before each.
    in_tray: Annotated[int, "i4"]  # The steps of the discards that are about to be shuffled in.
    bets: Annotated[Array, "i8", len(COUNTS)]
    others: Annotated[Array, "u4", len(COUNTS)]  # The seats dealt to besides the player's spots.
    spots: Annotated[Array, "u4", len(COUNTS)]
    first_pages: Annotated[Array, "u2", len(COUNTS)]
    others_page: Index
    pages: Annotated[Array, "u1", (MAX_PAGES, RARE_PAGE)]

    # The hands that are waiting for the dealer, and how many of the player's bets each carries.
    waiting: Index
    waiting_totals: Annotated[Array, "u1", MAX_HANDS + 1]
    waiting_bets: Annotated[Array, "u1", MAX_HANDS]

    # The fields of a `SimulationTally`, and the sums of the shoe in play.
    rounds: Annotated[Array, "i8", len(COUNTS)]
    gains: Annotated[Array, "i8", len(COUNTS)]
    squares: Annotated[Array, "i8", len(COUNTS)]
    shoes: Annotated[Array, "i8", 4]
    shoe_gain: Annotated[int, "i8"]
    shoe_bets: Annotated[int, "i8"]

    # What only `quick_round` reads. A hand is the sum of its cards' weights.
    has_quick_rounds: Flag  # Whether every round has one spot alone, under the common rules.
    weights: Annotated[Array, "u1", CARD_CODES]
    sums: Annotated[Array, "u1", PLACES]  # The weights of the cards before each, wrapping round.
    ends_at_peek: Index  # The dealer's hand that ends the round at once, or 0.
    first_moves: Annotated[Array, "u1", (len(COUNTS), CARDS, CARDS, CARDS)]  # By key, up and cards.
    # By key, up card and hand. Rows of a power of two would compete for the same cache lines.
    hits: Annotated[Array, "u1", (len(COUNTS), CARDS, SUMS + 64)]
    player_ends: Annotated[Array, "u1", (NOT_QUICK, SUMS)]  # By the first move and the hand.
    dealer_plays: Annotated[Array, "u1", (NOT_QUICK, SUMS)]  # By the same: all ones, or 0.
    dealer_hits: Annotated[Array, "u1", SUMS]
    dealer_ends: Annotated[Array, "u1", (DEALER_DRAWS + 1, SUMS)]  # By cards drawn and the hand.
    gain_by_ends: Annotated[Array, "i8", (2 * ENDS, ENDS)]  # By the player's and the dealer's.

    # The rules that only the rare kernel reads. Tables of a hand go by its length and its total.
    asks_first: Annotated[Array, "u1", CARDS]  # By the up card: to surrender before the peek.
    is_late: Annotated[Array, "u1", CARDS]  # By the up card: a natural overrules a surrender.
    original_bets_only: Flag
    tied_natural_gain: Annotated[int, "i8"]
    is_sure_win: Annotated[Array, "u1", (MAX_LENGTH + 1, 22)]
    showdowns: Annotated[Array, "i1", (MAX_LENGTH + 1, 22, DEALER_ENDS)]  # 1 wins, and -1 loses.
    win_gain: Annotated[int, "i8"]
    gain_of_21: Annotated[Array, "u1", MAX_LENGTH + 1]  # If it wins and was not doubled.
    gain_of_three: Annotated[Array, "u1", (CARD_CODES,) * 3]  # The same, for three cards.

    # Its round so far. The gain is kept both ways, since the dealer may yet have a natural.
    gain: Annotated[int, "i8"]
    gain_if_natural: Annotated[int, "i8"]
    waits_for_natural: Flag  # Whether any seat needs to know.
    waiting_lengths: Annotated[Array, "u1", MAX_HANDS]
    waiting_wins: Annotated[Array, "u1", MAX_HANDS]

    keys: Annotated[Array, "u1", _MAX_KEYS]  # Last, as only wild tags use much of it.


def blank_state() -> State:
    """Return a record with every field zero."""
    hints = get_type_hints(State, include_extras=True)
    fields = np.dtype([(name, *hint.__metadata__) for name, hint in hints.items()], align=True)
    return cast(State, np.zeros(1, fields).view(np.recarray)[0])
