"""The kernel's shoe. It shuffles little more than the cards that will be dealt."""

from game21_qt.simulation.compiling import index, inlined, unsigned
from game21_qt.simulation.layout import GENERATOR_STEP
from game21_qt.simulation.state import State

NO_CARD = index(0)
NEXT = unsigned(1)  # From one place to the next.
# Two places are picked with this many random bits. No two are favoured by one part in 10^11.
_BITS, _LOW_BITS = unsigned(55), unsigned(2**55 - 1)
_STEP = unsigned(GENERATOR_STEP)


@inlined
def draw(s: State) -> int:
    """Deal the next card, unchecked: the kernel asks later whether it had been shuffled."""
    card: int = s.cards[s.top]
    s.top += 1
    return card


@inlined
def extend_shuffle(s: State) -> None:
    """Set how much further the shuffle is to go, and pick its random places if that is done ahead.

    On its own the picking is vectorized, and no swap has to wait for its address.
    """
    place, length = unsigned(s.to_mix), unsigned(s.length)
    # Numba would compile `min` and `max` as functions of their own, which takes a while.
    end = (place if place > s.cut_card else s.cut_card) + s.spare
    s.to_mix = end = end if end < length else length
    if s.picks_ahead:
        counter = s.generator
        while place < end:
            counter += _STEP
            s.picks[place], s.picks[place + NEXT] = _pick_two(counter, place, length)
            place += NEXT + NEXT
        s.generator = counter


@inlined
def mix_more(s: State, cards: int, is_picked: bool) -> None:
    """Carry a Fisher–Yates shuffle on by an even number of cards, or at the cut card finish it."""
    place, length, counter = unsigned(s.mixed), unsigned(s.length), s.generator
    s.mixed = end = place + cards if place + cards < s.cut_card else unsigned(s.to_mix)
    running, total = s.running[place] - s.in_tray, s.sums[place]
    is_counted, keeps_sums, s.in_tray = s.fresh != 0, s.has_quick_rounds, 0
    while place < end:
        if is_picked:
            others = unsigned(s.picks[place]), unsigned(s.picks[place + NEXT])
        else:
            s.generator = counter = counter + _STEP
            others = _pick_two(counter, place, length)
        for other in others:
            card = s.cards[other]
            s.cards[other], s.cards[place] = s.cards[place], card
            place += NEXT
            if is_counted:
                s.running[place] = running = running + s.steps[card]
            if keeps_sums:
                s.sums[place] = total = total + s.weights[card]


@inlined
def _pick_two(counter: int, place: int, length: int) -> tuple[int, int]:
    """Return the random places to swap with this and the next, by the SplitMix64 generator.

    If this is the last place, the second swap changes nothing.
    """
    bits = (counter ^ (counter >> unsigned(30))) * unsigned(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> unsigned(27))) * unsigned(0x94D049BB133111EB)
    first = ((bits ^ (bits >> unsigned(31))) & _LOW_BITS) * index(length - place)
    second = (first & _LOW_BITS) * index(length - place - NEXT)
    return place + (first >> _BITS), place + NEXT + (second >> _BITS)


@inlined
def bring_discards_in(s: State) -> None:
    """Refill the shoe for a round that runs out: its cards go first, and the discards after.

    The discards stay in the count until the last of those cards has been dealt.
    """
    discards = s.top
    s.running[0] = s.running[discards]
    s.in_tray = s.running[discards] - s.fresh
    s.top = 0
    s.mixed = s.to_mix = s.length - discards
    for place in range(s.mixed):
        card = s.cards[discards + place]
        s.cards[discards + place], s.cards[place] = s.cards[place], card
        s.running[place + 1] = s.running[place] + s.steps[card]
        s.sums[place + 1] = s.sums[place] + s.weights[card]


@inlined
def key_at(s: State, dealt: int, hole: int) -> int:
    """Return the count after `dealt` cards, as an index of `COUNTS`. `hole` is unseen, or 0."""
    key: int = s.keys[index(s.running[dealt] - s.steps[hole])]
    return key
