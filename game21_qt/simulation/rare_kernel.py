"""The simulator's round under any rules that it plays. `kernel` is quicker for the common ones.

It is compiled only when a table needs it. Cards may have suits here, and a hand's length matters.
Every seat's hands are played and settled alike, but those of other players carry no bet.
"""

from game21_qt.simulation.compiling import compiled_in_caller, flag, index, inlined
from game21_qt.simulation.dealing import NO_CARD, draw
from game21_qt.simulation.hands import finish_dealer, hand_of, hand_with, look_up
from game21_qt.simulation.layout import (
    AFTER_LAST_SPLIT,
    AFTER_SPLIT,
    BEFORE_PEEK,
    BET,
    CARD_CODES,
    CARDS,
    DEALER_NATURAL,
    DEALT,
    DOUBLE,
    DOUBLED,
    FROM_SPLIT,
    HALF_BET,
    HANDS,
    HIT,
    INSURES,
    LENGTHS,
    LONGER,
    MAX_LENGTH,
    NATURAL,
    SPLIT,
    SUIT,
    SURRENDER,
    TWO_CARDS,
    UNSPLIT,
)
from game21_qt.simulation.round_loop import with_shuffling
from game21_qt.simulation.state import State

_POINTS = index(SUIT - 1)
_SHORTEST, _LENGTHS = LENGTHS[0], len(LENGTHS)


def play(s: State, rounds: int) -> None:
    """Play on from where the shoe stands, and add to the sums."""
    while rounds:
        rounds -= _play_or_shuffle(s)


@compiled_in_caller
def _play_round(s: State, others: int, spots: int) -> int:
    """Play a round with so many other players and own spots, and return the spots' gain."""
    start, seats = s.top, index(others + spots)
    up = _points(s.cards[start + seats])
    s.top += 2 * seats + 1
    s.hole = hole = _points(draw(s)) if s.has_hole_card else NO_CARD
    dealt = s.top
    insures = look_up(s, flag(True), up, index(INSURES))
    ends_at_peek = s.peeks & (hand_of(up, hole) == NATURAL)

    insured = own_naturals = s.gain = s.gain_if_natural = s.waiting = 0
    any_natural = s.waits_for_natural = False
    seat = 0
    while seat < seats:
        is_own = seat >= others
        first, second = s.cards[index(start + seat)], s.cards[index(start + seats + 1 + seat)]
        seat += 1
        if s.player_naturals & (hand_of(_points(first), _points(second)) == NATURAL):
            own_naturals += is_own
            any_natural = True
        elif s.asks_first[up] and _surrenders_first(s, is_own, first, second, up, dealt):
            s.gain += is_own * s.surrender_gain
            s.gain_if_natural += is_own * s.surrender_gain
            continue  # It is not offered insurance.
        elif ends_at_peek:
            s.gain_if_natural -= is_own * BET
        else:
            _play_spot(s, is_own, first, second, up)
        insured += is_own * insures

    needs_to_know = insured or any_natural or (s.waits_for_natural & s.dealer_naturals)
    if not hole and (s.waiting or (needs_to_know and (up == 1 or up == 10))):
        hole = _points(draw(s))
    dealer = hand_of(up, hole)
    if dealer == NATURAL:
        gain = insured * s.insurance_gain + own_naturals * s.tied_natural_gain
        if s.dealer_naturals:
            return gain + s.gain_if_natural
    else:
        gain = own_naturals * s.natural_gain - insured * HALF_BET
    return gain + s.gain + (_play_dealer(s, dealer) if s.waiting else 0)


@inlined
def _surrenders_first(s: State, is_own: bool, first: int, second: int, up: int, dealt: int) -> bool:
    """Return whether a spot gives up before the peek, by the count when `dealt` cards were out."""
    top, s.top = s.top, dealt
    move = look_up(s, is_own, up, index(BEFORE_PEEK + _points(first) * CARDS + _points(second)))
    s.top = top
    return move == SURRENDER


@inlined
def _play_spot(s: State, is_own: bool, first: int, second: int, up: int) -> None:
    """Play the spot's hands, and settle those that need not wait for the dealer."""
    hands, bets, situation, before = 1, 0, DEALT, s.gain_if_natural
    split_off = 0  # The cards that wait to start a hand, as digits. The last is played first.
    while True:
        place = index(TWO_CARDS + (situation * CARDS + _points(first)) * CARDS + _points(second))
        move = look_up(s, is_own, up, place)
        if move == SURRENDER:
            s.gain += is_own * s.surrender_gain
            s.gain_if_natural += is_own * (-BET if s.is_late[up] else s.surrender_gain)
            s.waits_for_natural |= flag(s.is_late[up])
            return
        if move == SPLIT:
            hands += 1
            situation = AFTER_SPLIT if hands < s.split_hands else AFTER_LAST_SPLIT
            split_off = split_off * CARD_CODES + second
        else:
            kind = UNSPLIT if hands == 1 else FROM_SPLIT
            bets += _play_hand(s, is_own, first, second, kind, move, up)
            if not split_off:
                break
            first, split_off = index(split_off % CARD_CODES), split_off // CARD_CODES
        second = draw(s)
    if s.original_bets_only & (bets > 1):
        s.gain_if_natural = before - is_own * BET
        s.waits_for_natural = True


@inlined
def _play_hand(
    s: State, is_own: bool, first: int, second: int, kind: int, move: int, up: int
) -> int:
    """Play a hand on from its first move, and return how many bets it took."""
    hand, length, last = hand_of(_points(first), _points(second)), 2, NO_CARD
    while (move == HIT) | (move == DOUBLE):
        kind = DOUBLED if move == DOUBLE else kind
        last = draw(s)
        hand, length = hand_with(hand, _points(last)), length + (length < MAX_LENGTH)
        place = LONGER + (kind * _LENGTHS + length - _SHORTEST) * HANDS + hand
        move = look_up(s, is_own, up, index(place))
    total, bets = s.totals[hand], 1 + (kind == DOUBLED)
    if (total > 21) | (move == SURRENDER):
        gain = is_own * bets * (-BET if total > 21 else s.surrender_gain)
        s.gain += gain
        s.gain_if_natural += gain
    else:
        win = bets * s.win_gain
        if (total == 21) & (kind != DOUBLED):
            win = s.gain_of_three[first, second, last] if length == 3 else s.gain_of_21[length]
        _stand(s, total, index(length), is_own * bets, is_own * win)
    return bets


@inlined
def _stand(s: State, total: int, length: int, bets: int, win: int) -> None:
    """Pay a hand that has won already, or have it wait for the dealer."""
    s.gain_if_natural += _paid(s.showdowns[length, total, DEALER_NATURAL], bets, win)
    s.waits_for_natural = True
    if s.is_sure_win[length, total]:
        s.gain += win
    else:
        s.waiting_totals[s.waiting], s.waiting_lengths[s.waiting] = total, length
        s.waiting_bets[s.waiting], s.waiting_wins[s.waiting] = bets, win
        s.waiting += 1


@inlined
def _play_dealer(s: State, dealer: int) -> int:
    """Draw to the dealer's two cards, and return the gain of the waiting hands."""
    to_beat = s.totals[finish_dealer(s, dealer, _POINTS)]
    gain, place = 0, index(0)
    s.waiting_totals[s.waiting] = 0  # A loop of known length would be unrolled, and slower.
    while s.waiting_totals[place]:
        sign = s.showdowns[s.waiting_lengths[place], s.waiting_totals[place], to_beat]
        gain += _paid(sign, s.waiting_bets[place], s.waiting_wins[place])
        place = index(place + 1)
    return gain


@inlined
def _paid(sign: int, bets: int, win: int) -> int:
    return (sign > 0) * win - (sign < 0) * bets * BET


@inlined
def _points(card: int) -> int:
    return index(card & _POINTS)


_play_or_shuffle = with_shuffling(_play_round)
