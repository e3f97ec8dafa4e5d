"""The base class of every wager beside the main bet."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from game21_qt.blackjack.hand import Hand
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.spot import Spot


class Wager(ABC):
    """Chips on a spot beside its main bet. A wager settles itself."""

    key: ClassVar[str]  # What is typed and stored.
    name: ClassVar[Message]

    def __init__(self, spot: "Spot", stake: int) -> None:
        self.spot = spot
        self.stake = stake
        self.net = 0
        self.wins: tuple[Message, ...] = ()  # What it was paid for, and at what odds.
        self.paid_early = False  # It was paid or taken before the hands were played.

    @abstractmethod
    def payout(self, dealer: Hand) -> int:
        """Return the gain or loss against the dealer's final hand, in hundredths."""

    def settle(self, dealer: Hand) -> None:
        """Set what the wager has won or lost."""
        self.net = self.payout(dealer)

    def is_decided(self, dealer: Hand) -> bool:
        """Return whether it can be settled before play, by these cards of the dealer's."""
        return False

    @property
    def cost(self) -> int:
        """What the wager holds of the bankroll during the round."""
        return self.stake

    def needs_dealer_card(self, dealer: Hand) -> bool:
        """Return whether the dealer must draw again for this wager, even if no hand is left."""
        return False

    def is_on_felt(self, *, peeked: bool) -> bool:
        """Return whether its chips are still out. `peeked` means a peek found no blackjack."""
        return not (self.paid_early and self.net < 0)

    @property
    def result_note(self) -> Message:
        """A message that adds this wager to the round's `{result}`."""
        return Message("{result} with {wager}", wager=self.name)
