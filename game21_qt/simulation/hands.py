"""What both kernels do with a hand: add a card, look its move up, and draw for the dealer."""

from game21_qt.simulation.compiling import index, inlined
from game21_qt.simulation.dealing import key_at
from game21_qt.simulation.layout import ACE
from game21_qt.simulation.state import State


@inlined
def look_up(s: State, is_own: bool, up: int, place: int) -> int:
    """Return the entry of the player's strategy at the current count, or of the others' chart."""
    page = 0 if is_own else s.others_page
    if s.has_indices & is_own:
        page = s.first_pages[key_at(s, s.top, s.hole)]
    answer: int = s.pages[index(page + up), place]
    return answer


@inlined
def hand_with(hand: int, card: int) -> int:
    return index((hand + card) | ACE * (card == 1))


@inlined
def hand_of(first: int, second: int) -> int:
    return index((first + second) | ACE * ((first == 1) | (second == 1)))


@inlined
def finish_dealer(s: State, dealer: int, points: int) -> int:
    """Draw to the dealer's two cards, and return the hand. `points` masks a card's suit off."""
    while True:
        # Whether the dealer draws is a toss-up, and a processor loses longer by guessing wrong
        # than by looking at three cards. No card changes a hand that stands.
        after_one = s.dealer_after[dealer, s.cards[s.top] & points]
        after_two = s.dealer_after[after_one, s.cards[index(s.top + 1)] & points]
        after_three: int = s.dealer_after[after_two, s.cards[index(s.top + 2)] & points]
        s.top += s.dealer_draws[dealer] + s.dealer_draws[after_one] + s.dealer_draws[after_two]
        dealer = after_three
        if not s.dealer_draws[dealer]:
            return dealer
