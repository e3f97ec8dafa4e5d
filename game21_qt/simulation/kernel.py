"""The simulator's round: one spot, and funds without limit.

This is the only second copy of `blackjack.round`, and a test holds the two together. Which moves
are legal is already settled in the strategy's pages. Gains are in tenths of the first bet.
"""

from game21_qt.simulation.compiling import index, inlined
from game21_qt.simulation.dealing import bring_discards_in, draw, key_at, mix_more
from game21_qt.simulation.layout import (
    ACE,
    AFTER_LAST_SPLIT,
    AFTER_SPLIT,
    CARDS,
    DEALT,
    DOUBLE,
    HIT,
    INSURES,
    MAX_LEAD,
    SPLIT,
    SURRENDER,
    TWO_CARDS,
)
from game21_qt.simulation.state import State
from game21_qt.simulation.tally import TENTHS

_BET, _HALF_BET = TENTHS, TENTHS // 2
_NATURAL = ACE + 11  # As a hand of two cards.
_NO_CARD = index(0)


def play(s: State, rounds: int) -> None:
    """Play on from where the shoe stands, and add to the sums.

    A round that went past the shuffled cards is played again once there are more. It starts with
    the same cards, so no outcome is favoured.
    """
    while rounds:
        start = s.top
        if start < s.mixed:
            gain = _play_round(s)
            if s.top <= s.mixed:
                _end_round(s, key_at(s, start, _NO_CARD), gain)
                rounds -= 1
                continue
            s.top = start
        if s.mixed == s.length:
            bring_discards_in(s)
        mix_more(s)


@inlined
def _end_round(s: State, key: int, gain: int) -> None:
    s.rounds[key] += 1
    s.gains[key] += gain
    s.squares[key] += gain * gain
    s.shoe_gain += gain * s.bets[key]
    s.shoe_bets += s.bets[key]
    s.last_cards = 0
    if s.top >= s.cut_card:
        s.shoes[0] += 1
        s.shoes[1] += s.shoe_gain * s.shoe_gain
        s.shoes[2] += s.shoe_gain * s.shoe_bets
        s.shoes[3] += s.shoe_bets * s.shoe_bets
        s.shoe_gain = s.shoe_bets = s.top = s.mixed = 0


@inlined
def _play_round(s: State) -> int:
    first, up, second = draw(s), draw(s), draw(s)
    s.hole = hole = draw(s) if s.has_hole_card else _NO_CARD
    insured = _look_up(s, up, INSURES) != 0
    natural = s.player_naturals & (_hand(first, second) == _NATURAL)

    gain = s.waiting = 0
    ends_at_peek = s.peeks & (_hand(up, hole) == _NATURAL)
    if not (natural | ends_at_peek):
        gain = _play_spot(s, first, second, up)

    if not hole and (s.waiting or ((insured or natural) and (up == 1 or up == 10))):
        hole = draw(s)
    dealer = _hand(up, hole)
    dealer_natural = dealer == _NATURAL
    if insured:
        gain += s.insurance_gain if dealer_natural else -_HALF_BET
    if natural:
        return gain if dealer_natural else gain + s.natural_gain
    if ends_at_peek:
        return gain - _BET
    return gain + _play_dealer(s, dealer) if s.waiting else gain


@inlined
def _play_spot(s: State, first: int, second: int, up: int) -> int:
    """Play the spot's hands and return what busts and a surrender lost. The others wait."""
    hands, finished, gain, situation = 1, 0, 0, DEALT
    while True:
        move = _look_up(s, up, TWO_CARDS + (situation * CARDS + first) * CARDS + second)
        if move == SURRENDER:
            return s.surrender_gain
        if move == SPLIT:
            hands += 1
            situation = AFTER_SPLIT if hands < s.split_hands else AFTER_LAST_SPLIT
        else:
            gain += _play_hand(s, _hand(first, second), move, up)
            finished += 1
            if finished == hands:
                return gain
        second = draw(s)  # Every split hand starts from a card of the same value.


@inlined
def _play_hand(s: State, hand: int, move: int, up: int) -> int:
    bets = 1
    if move == DOUBLE:
        hand, bets = _with(hand, draw(s)), 2
    while move == HIT:
        hand = _with(hand, draw(s))
        move = _look_up(s, up, hand)
    if s.totals[hand] > 21:
        return -bets * _BET
    s.waiting_totals[s.waiting], s.waiting_bets[s.waiting] = s.totals[hand], bets
    s.waiting += 1
    return 0


@inlined
def _play_dealer(s: State, dealer: int) -> int:
    """Draw to the dealer's two cards, and return the gain of the waiting hands."""
    outranks = s.dealer_naturals & (dealer == _NATURAL)
    while True:
        # Whether the dealer draws is a toss-up, and a processor loses longer by guessing wrong
        # than by looking at three cards. No card changes a hand that stands.
        after_one = s.dealer_after[dealer, s.cards[s.top]]
        after_two = s.dealer_after[after_one, s.cards[index(s.top + 1)]]
        after_three = s.dealer_after[after_two, s.cards[index(s.top + 2)]]
        s.top += s.dealer_draws[dealer] + s.dealer_draws[after_one] + s.dealer_draws[after_two]
        dealer = after_three
        if not s.dealer_draws[dealer]:
            break
    to_beat = (s.totals[dealer] + outranks) * (s.totals[dealer] <= 21)
    gain = place = 0
    while place < s.waiting:
        total = s.waiting_totals[place]
        # Looked up, because choosing among the payouts would compile to a branch.
        gain += s.waiting_bets[place] * s.gain_by_lead[index(total + MAX_LEAD - to_beat)]
        place += 1
    return gain


@inlined
def _look_up(s: State, up: int, place: int) -> int:
    """Return the strategy's entry at the current count."""
    page = s.first_pages[key_at(s, s.top, s.hole)] if s.has_indices else 0
    answer: int = s.pages[index(page + up), index(place)]
    return answer


@inlined
def _with(hand: int, card: int) -> int:
    return index((hand + card) | ACE * (card == 1))


@inlined
def _hand(first: int, second: int) -> int:
    return index((first + second) | ACE * ((first == 1) | (second == 1)))
