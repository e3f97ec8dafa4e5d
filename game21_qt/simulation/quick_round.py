"""Plays the common rounds of one spot alone, with no branch that depends on a card.

A processor loses longer by guessing wrong at a hit than by looking at several cards. So each hand
is looked up as it would be after every card that it may take, and the answers say how many it does
take. A round with a split, insurance or a long hand is left to `kernel`.

Each lookup waits for the one before, so the rest of the shoe is shuffled meanwhile, at little cost.
"""

from game21_qt.simulation.compiling import byte, compiled_in_caller, flag, index, inlined, unsigned
from game21_qt.simulation.dealing import NEXT, NO_CARD, key_at, mix_more
from game21_qt.simulation.layout import (
    DEALER_DRAWS,
    DOUBLE,
    HIT,
    NOT_QUICK,
    PLAYER_DRAWS,
    UNFINISHED,
)
from game21_qt.simulation.round_loop import end_round
from game21_qt.simulation.state import State

_UP, _SECOND, _HOLE = map(unsigned, (1, 2, 3))  # Places after the player's first card.
_MIXED_EACH_ROUND = index(6)  # A round takes 5.4 cards on average.


@compiled_in_caller
def play_quick_rounds(s: State, rounds: int) -> int:
    """Play until a shuffle is due or a round needs `kernel`, and return the rounds still to play.

    A hand is the sum of its cards' weights, which is a difference of `s.sums`. Nothing is kept of a
    round until it is known to have taken only shuffled cards.
    """
    start, dealt = unsigned(s.top), _HOLE + unsigned(s.has_hole_card)
    while rounds and s.top < s.mixed:
        if s.mixed < s.to_mix:
            mix_more(s, _MIXED_EACH_ROUND, flag(True))
        top = start + dealt
        up, hole = s.cards[start + _UP], s.cards[start + _HOLE] if s.has_hole_card else NO_CARD
        move = s.first_moves[_key(s, top, hole), up, s.cards[start], s.cards[start + _SECOND]]
        dealer = byte(
            s.sums[start + _SECOND] - s.sums[start + _UP] + s.sums[top] - s.sums[start + _HOLE]
        )

        before_hand = s.sums[start] + dealer  # All the other cards since `start` are the player's.
        goes_on = dealer != s.ends_at_peek
        drawn, hits, place = goes_on & (move == DOUBLE), goes_on & (move == HIT), top
        for _ in range(PLAYER_DRAWS):
            drawn += hits
            place += NEXT
            hits &= s.hits[_key(s, place, hole), up, byte(s.sums[place] - before_hand)]
        if hits or move == NOT_QUICK:
            break
        top += unsigned(drawn)
        hand = byte(s.sums[top] - before_hand)

        before_dealer = s.sums[top] - dealer
        drawn, hits, place = 0, s.dealer_hits[dealer], top
        for _ in range(DEALER_DRAWS):
            drawn += hits
            place += NEXT
            hits &= s.dealer_hits[byte(s.sums[place] - before_dealer)]
        drawn &= s.dealer_plays[move, hand]
        top += unsigned(drawn)
        dealer_end = s.dealer_ends[unsigned(drawn), byte(s.sums[top] - before_dealer)]
        if dealer_end == UNFINISHED or top > s.mixed:
            break

        s.top = top
        gain = s.gain_by_ends[s.player_ends[move, hand], dealer_end]
        end_round(s, key_at(s, start, NO_CARD), index(1), gain)
        start, rounds = top, rounds - 1
    return rounds


@inlined
def _key(s: State, dealt: int, hole: int) -> int:
    """Return the count to play by. Without index plays, any will do."""
    return key_at(s, dealt, hole) if s.has_indices else byte(0)
