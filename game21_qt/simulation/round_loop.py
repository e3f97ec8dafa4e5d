"""What surrounds a kernel's round: shuffling when it needs cards, and keeping the sums."""

from collections.abc import Callable

from game21_qt.simulation.compiling import compiled_in_caller, inlined
from game21_qt.simulation.dealing import (
    NO_CARD,
    bring_discards_in,
    extend_shuffle,
    key_at,
    mix_more,
)
from game21_qt.simulation.state import State


def with_shuffling(play_round: Callable[[State, int, int], int]) -> Callable[[State], int]:
    """Return a function that plays a round and returns 1, or else shuffles and returns 0.

    A round that went past the shuffled cards is played again once there are more. It starts with
    the same cards, so no outcome is favoured.
    """

    @compiled_in_caller
    def play_or_shuffle(s: State) -> int:
        start = s.top
        if start < s.mixed:
            key = key_at(s, start, NO_CARD)
            gain = play_round(s, s.others[key], s.spots[key])
            if s.top > s.mixed and s.mixed == s.length and not start:
                gain, s.top = 0, s.length  # With no cards and no discards, the round is void.
            if s.top <= s.mixed:
                end_round(s, key, s.spots[key], gain)
                return 1
            s.top = start
        if s.mixed == s.length:
            bring_discards_in(s)
        if s.mixed == s.to_mix:
            extend_shuffle(s)
        mix_more(s, s.mixed_at_once, s.picks_ahead)
        return 0

    return play_or_shuffle


@inlined
def end_round(s: State, key: int, spots: int, gain: int) -> None:
    """Add a round to the sums, and start a new shoe if the cut card is out."""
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
        s.shoe_gain = s.shoe_bets = s.top = s.mixed = s.to_mix = 0
        s.running[0] = s.fresh
