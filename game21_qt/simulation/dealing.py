"""The kernel's shoe. It shuffles little more than the cards that will be dealt."""

from numpy import uint64

from game21_qt.simulation.compiling import index, inlined
from game21_qt.simulation.layout import GENERATOR_STEP
from game21_qt.simulation.state import State

NO_CARD = index(0)
# Two places are picked with this many random bits. No two are favoured by one part in 10^11.
_BITS = 55


@inlined
def draw(s: State) -> int:
    """Deal the next card, unchecked: the kernel asks later whether it had been shuffled."""
    card: int = s.cards[s.top]
    s.top += 1
    return card


@inlined
def mix_more(s: State) -> None:
    """Carry a Fisher–Yates shuffle further on, with the SplitMix64 generator."""
    place, left = uint64(s.mixed), uint64(s.length - s.mixed)
    s.mixed = end = min(s.length, max(s.mixed, s.cut_card) + s.spare)
    running, counter = s.running[place] - s.in_tray, uint64(s.generator)
    s.in_tray = 0
    while place < uint64(end):
        counter += uint64(GENERATOR_STEP)
        bits = (counter ^ (counter >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> uint64(27))) * uint64(0x94D049BB133111EB)
        bits ^= bits >> uint64(31)
        for _ in range(2):  # With no cards left, the second changes nothing.
            bits = (bits & uint64(2**_BITS - 1)) * left
            other = place + (bits >> uint64(_BITS))
            card = s.cards[other]
            s.cards[other], s.cards[place] = s.cards[place], card
            running += s.steps[card]
            place += uint64(1)
            left -= uint64(1)
            s.running[place] = running
    s.generator = counter


@inlined
def bring_discards_in(s: State) -> None:
    """Refill the shoe for a round that runs out: its cards go first, and the discards after.

    The discards stay in the count until the last of those cards has been dealt.
    """
    discards = s.top
    s.running[0] = s.running[discards]
    s.in_tray = s.running[discards] - s.fresh
    s.top, s.mixed = 0, s.length - discards
    for place in range(s.mixed):
        card = s.cards[discards + place]
        s.cards[discards + place], s.cards[place] = s.cards[place], card
        s.running[place + 1] = s.running[place] + s.steps[card]


@inlined
def key_at(s: State, dealt: int, hole: int) -> int:
    """Return the count after `dealt` cards, as an index of `COUNTS`. `hole` is unseen, or 0."""
    key: int = s.keys[index(s.running[dealt] - s.steps[hole])]
    return key
