"""What the editor calls a position in a row."""

from game21_qt.blackjack.deal import Row, Slot
from game21_qt.i18n.message import Message

_SLOT_NAMES = {
    Row.DEALER: Message("Dealer's card {number}"),
    Row.PLAYER: Message("Player's card {number}"),
    Row.NEXT: Message("Next card {number}"),
}


def slot_name(slot: Slot) -> str:
    """Return a name such as "Dealer's card 2"."""
    return str(_SLOT_NAMES[slot.row].with_values(number=slot.place + 1))
