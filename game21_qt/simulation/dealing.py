"""The kernel's shoe. It shuffles only as many cards as are dealt."""

from numpy import int64, uint32, uint64

from game21_qt.simulation.compiling import part
from game21_qt.simulation.state import ZERO, State

_SPARE = 6  # Cards to shuffle beyond those sure to be dealt: enough for most rounds.


@part
def draw(s: State) -> int:
    """The next card, which is counted as seen."""
    if s.top == s.mixed:
        _mix_more(s)
    card: int = s.cards[s.top]
    s.top += 1
    s.running += s.tags[card]
    return card


@part
def _mix_more(s: State) -> None:
    """Carry a Fisher–Yates shuffle further on, with Chris Doty-Humphrey's SFC64 generator."""
    if s.top == s.length:
        _bring_discards_in(s)
    length = s.length
    s.mixed = min(length, max(s.top, s.cut_card) + _SPARE)
    a, b, c, counter = s.generator[0], s.generator[1], s.generator[2], s.generator[3]
    for place in range(s.top, s.mixed):
        bits = a + b + counter
        a, b = b ^ (b >> uint64(11)), c + (c << uint64(3))
        c = ((c << uint64(24)) | (c >> uint64(40))) + bits
        counter += uint64(1)
        # Scaling 53 bits favours no card by as much as one part in 10^13.
        other = uint32(place + (int64(bits >> uint64(11)) * (length - place) >> 53))
        s.cards[place], s.cards[other] = s.cards[other], s.cards[place]
    s.generator[0], s.generator[1], s.generator[2], s.generator[3] = a, b, c, counter


@part
def _bring_discards_in(s: State) -> None:
    """The shoe has run out. Only the cards on the table stay out, and stay counted.

    One seat cannot use up a whole deck in a round, so there are always discards.
    """
    on_table = s.top - s.round_start
    s.running += ZERO - s.running_at_bet
    for place in range(on_table):
        other = s.round_start + place
        s.cards[place], s.cards[other] = s.cards[other], s.cards[place]
    s.round_start, s.top = 0, on_table
