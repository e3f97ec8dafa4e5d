"""Works out the tables of `quick_round` from those that `kernel` reads."""

from itertools import product

import numpy as np

from game21_qt.simulation.layout import (
    ACE,
    BET,
    BUST,
    CARDS,
    DEALER_DRAWS,
    DOUBLE,
    ENDS,
    HAS_NATURAL,
    HIT,
    INSURES,
    MAX_LEAD,
    NATURAL,
    NOT_QUICK,
    STAND,
    SUMS,
    SURRENDER,
    SURRENDERED,
    TWO_CARDS,
    UNFINISHED,
    with_card,
)
from game21_qt.simulation.state import State

_HANDS = [total % ACE + ACE * (total >= ACE) for total in range(SUMS)]  # By the sum of weights.


def set_quick_tables(s: State) -> None:
    """Fill in what `quick_round` reads. The rules and the strategy must have been set."""
    s.weights[:CARDS] = [with_card(0, card) for card in range(CARDS)]
    s.ends_at_peek = NATURAL if s.peeks else 0
    s.dealer_hits[:] = s.dealer_draws[_HANDS]
    _set_moves(s)
    _set_ends(s)
    for doubled, end, dealer_end in product(range(2), range(UNFINISHED), range(UNFINISHED)):
        s.gain_by_ends[doubled * ENDS + end, dealer_end] = _gain(s, 1 + doubled, end, dealer_end)


def _set_moves(s: State) -> None:
    for key, first_page in enumerate(s.first_pages if s.has_indices else s.first_pages[:1]):
        pages, moves = s.pages[first_page : first_page + CARDS], s.first_moves[key]
        s.hits[key, :, :SUMS] = pages[:, _HANDS] == HIT
        moves[:] = pages[:, TWO_CARDS : TWO_CARDS + CARDS * CARDS].reshape(moves.shape)
        if s.player_naturals:
            moves[:, 1, 10] = moves[:, 10, 1] = STAND
            if not s.has_hole_card:  # The dealer takes one card, and only if it could tie.
                moves[[1, 10], 1, 10] = moves[[1, 10], 10, 1] = NOT_QUICK
        moves[pages[:, INSURES] > 0] = NOT_QUICK


def _set_ends(s: State) -> None:
    s.player_ends[:] = s.dealer_ends[:] = s.totals[_HANDS].clip(max=BUST)
    s.player_ends[SURRENDER] = SURRENDERED
    if s.player_naturals:
        s.player_ends[STAND, NATURAL] = HAS_NATURAL
    s.dealer_plays[:] = np.where(s.player_ends < BUST, 0xFF, 0)
    s.player_ends[DOUBLE] += ENDS
    s.dealer_ends[0 if s.has_hole_card else 1, NATURAL] = HAS_NATURAL
    s.dealer_ends[DEALER_DRAWS, s.dealer_hits > 0] = UNFINISHED


def _gain(s: State, bets: int, end: int, dealer_end: int) -> int:
    if end == HAS_NATURAL:
        return 0 if dealer_end == HAS_NATURAL else s.natural_gain
    if dealer_end == HAS_NATURAL and s.peeks:
        return -BET
    if end == SURRENDERED:
        return s.surrender_gain
    if end == BUST:
        return -bets * BET
    to_beat = 21 + s.dealer_naturals if dealer_end == HAS_NATURAL else dealer_end % BUST
    return bets * int(s.gain_by_lead[end + MAX_LEAD - to_beat])
