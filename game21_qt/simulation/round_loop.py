"""Plays a kernel's round over and over, shuffling and keeping the sums."""

from collections.abc import Callable

from game21_qt.simulation.compiling import index, inlined
from game21_qt.simulation.dealing import NO_CARD, bring_discards_in, key_at, mix_more
from game21_qt.simulation.state import State


def loop_over(play_round: Callable[[State, int, int], int]) -> Callable[[State, int, bool], None]:
    """Return a function that plays so many rounds, shuffling as they need.

    A round that went past the shuffled cards is played again once there are more. It starts with
    the same cards, so no outcome is favoured.
    """

    @inlined
    def play_rounds(s: State, rounds: int, is_alone: bool) -> None:
        while rounds:
            start = s.top
            if start < s.mixed:
                key = key_at(s, start, NO_CARD)
                others, spots = (index(0), index(1)) if is_alone else (s.others[key], s.spots[key])
                gain = play_round(s, others, spots)
                if s.top > s.mixed and s.mixed == s.length and not start:
                    gain, s.top = 0, s.length  # With no cards and no discards, the round is void.
                if s.top <= s.mixed:
                    _end_round(s, key, spots, gain)
                    rounds -= 1
                    continue
                s.top = start
            if s.mixed == s.length:
                bring_discards_in(s)
            mix_more(s)

    return play_rounds


@inlined
def _end_round(s: State, key: int, spots: int, gain: int) -> None:
    s.rounds[key] += 1
    s.gains[key] += gain
    s.squares[key] += gain * gain
    s.shoe_gain += gain * s.bets[key]
    s.shoe_bets += s.bets[key] * spots
    if s.top >= s.cut_card:
        s.shoes[0] += 1
        s.shoes[1] += s.shoe_gain * s.shoe_gain
        s.shoes[2] += s.shoe_gain * s.shoe_bets
        s.shoes[3] += s.shoe_bets * s.shoe_bets
        s.shoe_gain = s.shoe_bets = s.top = s.mixed = 0
        s.running[0] = s.fresh
