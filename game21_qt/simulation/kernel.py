"""The simulator's round: one seat, and funds without limit.

This is the only second copy of `core.round`, and a test holds the two together. Which moves are
legal is already settled in the strategy's pages. Gains are in tenths of the first bet.
"""

from game21_qt.simulation.compiling import part
from game21_qt.simulation.dealing import draw
from game21_qt.simulation.layout import (
    ACE,
    AFTER_LAST_SPLIT,
    AFTER_SPLIT,
    CARDS,
    DEALT,
    DOUBLE,
    HIT,
    INSURES,
    SPLIT,
    SURRENDER,
    TWO_CARDS,
)
from game21_qt.simulation.state import ZERO, State
from game21_qt.simulation.tally import TENTHS

_BET, _HALF_BET = TENTHS, TENTHS // 2
_NATURAL = ACE + 11  # As a hand of two cards.


def play(s: State, rounds: int) -> None:
    """Play on from where the shoe stands, and add to the sums."""
    for _ in range(rounds):
        s.round_start, s.running_at_bet = s.top, s.running
        key = s.keys[s.running, s.top]
        gain = _play_round(s)
        s.rounds[key] += 1
        s.gains[key] += gain
        s.squares[key] += gain * gain
        s.shoe_gain += gain * s.bets[key]
        s.shoe_bets += s.bets[key]
        if s.top >= s.cut_card:
            s.shoes[0] += 1
            s.shoes[1] += s.shoe_gain * s.shoe_gain
            s.shoes[2] += s.shoe_gain * s.shoe_bets
            s.shoes[3] += s.shoe_bets * s.shoe_bets
            s.shoe_gain = s.shoe_bets = s.top = s.mixed = 0
            s.running = ZERO


@part
def _play_round(s: State) -> int:
    first, up, second = draw(s), draw(s), draw(s)
    hole = draw(s) if s.hole_cards else 0
    s.running -= s.tags[hole]  # Not until it is shown.
    insured = _look_up(s, up, INSURES) != 0
    natural = s.player_naturals & (_hand(first, second) == _NATURAL)

    gain = s.waiting = 0
    ends_at_peek = s.peeks & (_hand(up, hole) == _NATURAL)
    if not (natural | ends_at_peek):
        gain = _play_seat(s, first, second, up)

    s.running += s.tags[hole]
    if not hole and (s.waiting or ((insured or natural) and (up == 1 or up == 10))):
        hole = draw(s)
    dealer = _hand(up, hole)
    dealer_natural = dealer == _NATURAL
    if insured:
        gain += _BET if dealer_natural else -_HALF_BET
    if natural:
        return gain if dealer_natural else gain + s.natural_gain
    if ends_at_peek:
        return gain - _BET
    return gain + _play_dealer(s, dealer) if s.waiting else gain


@part
def _play_seat(s: State, first: int, second: int, up: int) -> int:
    """Gives what busts and a surrender lost, and leaves the other hands waiting."""
    hands, finished, gain, situation = 1, 0, 0, DEALT
    while True:
        move = _look_up(s, up, TWO_CARDS + (situation * CARDS + first) * CARDS + second)
        if move == SURRENDER:
            return -_HALF_BET
        if move == SPLIT:
            hands += 1
            situation = AFTER_SPLIT if hands < s.split_hands else AFTER_LAST_SPLIT
        else:
            gain += _play_hand(s, _hand(first, second), move, up)
            finished += 1
            if finished == hands:
                return gain
        second = draw(s)  # Every split hand starts from a card of the same value.


@part
def _play_hand(s: State, hand: int, move: int, up: int) -> int:
    stake = _BET
    if move == DOUBLE:
        hand, stake = _with(hand, draw(s)), 2 * _BET
    while move == HIT:
        hand = _with(hand, draw(s))
        move = _look_up(s, up, hand)
    if s.totals[hand] > 21:
        return -stake
    s.waiting_totals[s.waiting], s.waiting_stakes[s.waiting] = s.totals[hand], stake
    s.waiting += 1
    return 0


@part
def _play_dealer(s: State, dealer: int) -> int:
    """Draws to the dealer's two cards, and gives the gain of the waiting hands."""
    outranks = s.dealer_naturals & (dealer == _NATURAL)
    while s.dealer_draws[dealer]:
        dealer = _with(dealer, draw(s))
    to_beat = (s.totals[dealer] + outranks) * (s.totals[dealer] <= 21)
    gain = place = 0
    while place < s.waiting:
        total = s.waiting_totals[place]
        gain += s.waiting_stakes[place] * ((total > to_beat) - (total < to_beat))
        place += 1
    return gain


@part
def _look_up(s: State, up: int, place: int) -> int:
    """The strategy's answer, at the count of this very moment."""
    page = s.first_pages[s.keys[s.running, s.top - s.hole_cards]] if s.has_indices else 0
    answer: int = s.pages[page + up, place]
    return answer


@part
def _with(hand: int, card: int) -> int:
    return (hand + card) | ACE * (card == 1)


@part
def _hand(first: int, second: int) -> int:
    return (first + second) | ACE * ((first == 1) | (second == 1))
