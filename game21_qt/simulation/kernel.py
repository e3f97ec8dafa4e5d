"""The simulator's round under the common rules: up to seven seats, and funds without limit.

This, with its `quick_round`, and `rare_kernel` are the only copies of `blackjack.round`, and a test
holds each to it. Which moves are legal is already settled in the strategy's pages. Gains are in
tenths of one spot's first bet. The other players have the first seats, and the player's the last.
"""

from game21_qt.simulation.compiling import compiled_in_caller, flag, index, inlined
from game21_qt.simulation.dealing import NO_CARD, draw
from game21_qt.simulation.hands import finish_dealer, hand_of, hand_with, look_up
from game21_qt.simulation.layout import (
    AFTER_LAST_SPLIT,
    AFTER_SPLIT,
    BET,
    CARDS,
    DEALT,
    DOUBLE,
    HALF_BET,
    HIT,
    INSURES,
    MAX_LEAD,
    NATURAL,
    SPLIT,
    SURRENDER,
    TWO_CARDS,
)
from game21_qt.simulation.quick_round import play_quick_rounds
from game21_qt.simulation.round_loop import with_shuffling
from game21_qt.simulation.state import State

_WHOLE_CARD = index(2**32 - 1)  # No card has a suit here, and this mask compiles to nothing.


def play(s: State, rounds: int) -> None:
    """Play on from where the shoe stands, and add to the sums."""
    while rounds:
        if s.has_quick_rounds:
            rounds = play_quick_rounds(s, rounds)
        if rounds:
            rounds -= _play_or_shuffle(s)


@compiled_in_caller
def _play_round(s: State, others: int, spots: int) -> int:
    """Play a round with so many other players and own spots, and return the spots' gain."""
    start, seats = s.top, index(others + spots)
    up = s.cards[start + seats]
    s.top += 2 * seats + 1
    s.hole = hole = draw(s) if s.has_hole_card else NO_CARD
    insured = spots * look_up(s, flag(True), up, index(INSURES))
    ends_at_peek = s.peeks & (hand_of(up, hole) == NATURAL)

    gain = own_naturals = s.waiting = 0
    any_natural = False
    seat = 0
    while seat < seats:
        is_own = seat >= others
        first, second = s.cards[index(start + seat)], s.cards[index(start + seats + 1 + seat)]
        if s.player_naturals & (hand_of(first, second) == NATURAL):
            own_naturals += is_own
            any_natural = True
        elif ends_at_peek:
            gain -= is_own * BET
        else:
            gain += is_own * _play_spot(s, is_own, first, second, up)
        seat += 1

    if not hole and (s.waiting or ((insured or any_natural) and (up == 1 or up == 10))):
        hole = draw(s)
    dealer = hand_of(up, hole)
    if insured:
        gain += insured * (s.insurance_gain if dealer == NATURAL else -HALF_BET)
    if own_naturals and dealer != NATURAL:
        gain += own_naturals * s.natural_gain
    return gain + _play_dealer(s, dealer) if s.waiting else gain


@inlined
def _play_spot(s: State, is_own: bool, first: int, second: int, up: int) -> int:
    """Play the spot's hands and return what busts and a surrender lost. The others wait."""
    hands, finished, gain, situation = 1, 0, 0, DEALT
    while True:
        place = index(TWO_CARDS + (situation * CARDS + first) * CARDS + second)
        move = look_up(s, is_own, up, place)
        if move == SURRENDER:
            return s.surrender_gain
        if move == SPLIT:
            hands += 1
            situation = AFTER_SPLIT if hands < s.split_hands else AFTER_LAST_SPLIT
        else:
            gain += _play_hand(s, is_own, hand_of(first, second), move, up)
            finished += 1
            if finished == hands:
                return gain
        second = draw(s)  # Every split hand starts from a card of the same value.


@inlined
def _play_hand(s: State, is_own: bool, hand: int, move: int, up: int) -> int:
    bets = 1
    if move == DOUBLE:
        hand, bets = hand_with(hand, draw(s)), 2
    while move == HIT:
        hand = hand_with(hand, draw(s))
        move = look_up(s, is_own, up, hand)
    if s.totals[hand] > 21:
        return -bets * BET
    s.waiting_totals[s.waiting], s.waiting_bets[s.waiting] = s.totals[hand], is_own * bets
    s.waiting += 1
    return 0


@inlined
def _play_dealer(s: State, dealer: int) -> int:
    """Draw to the dealer's two cards, and return the gain of the waiting hands."""
    outranks = s.dealer_naturals & (dealer == NATURAL)
    dealer = finish_dealer(s, dealer, _WHOLE_CARD)
    to_beat = (s.totals[dealer] + outranks) * (s.totals[dealer] <= 21)
    gain, place = 0, index(0)
    s.waiting_totals[s.waiting] = 0  # A loop of known length would be vectorized, and slower.
    while True:
        total = s.waiting_totals[place]
        # Looked up, because choosing among the payouts would compile to a branch.
        gain += s.waiting_bets[place] * s.gain_by_lead[index(total + MAX_LEAD - to_beat)]
        place = index(place + 1)
        if not s.waiting_totals[place]:
            return int(gain)


_play_or_shuffle = with_shuffling(_play_round)
