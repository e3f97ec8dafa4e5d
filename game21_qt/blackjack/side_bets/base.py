"""The base class of every wager beside the main bet."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.spot import Spot


class Offer(NamedTuple):
    """A wager offered after the first cards. `move` accepts it, and `Move.DECLINE` does not."""

    move: Move
    stake: int
    cost: int  # What accepting takes from the bankroll.
    title: Message  # For the action that accepts.
    button: Message  # For the button under the question.
    question: Message
    named_question: Message  # With `{name}`, for a table of several players.
    detail: Message
    reminder: Message  # Why no other move can be made yet.

    @property
    def answers(self) -> tuple[Move, Move]:
        return self.move, Move.DECLINE


class Wager(ABC):
    """Chips on a spot beside its main bet. A wager settles itself.

    One that is placed before the deal needs only `key`, `name` and `payout`.
    """

    key: ClassVar[str]  # What is typed and stored.
    name: ClassVar[Message]
    is_placed_before_deal: ClassVar[bool] = True

    def __init__(self, spot: "Spot", stake: int) -> None:
        self.spot = spot
        self.stake = stake
        self.net = 0

    @classmethod
    def offer(cls, spot: "Spot", dealer: Hand) -> Offer | None:
        """Return what this spot is offered once the first cards are dealt, if anything."""
        return None

    @abstractmethod
    def payout(self, dealer: Hand) -> int:
        """Return the gain or loss against the dealer's final hand, in hundredths."""

    @property
    def cost(self) -> int:
        """What the wager holds of the bankroll during the round."""
        return self.stake

    def needs_dealer_card(self, dealer: Hand) -> bool:
        """Return whether the dealer must draw again for this wager, even if no hand is left."""
        return False

    def is_on_felt(self, *, peeked: bool) -> bool:
        """Return whether its chips are still out. `peeked` means a peek found no blackjack."""
        return True

    @property
    def result_note(self) -> Message:
        """A message that adds this wager to the round's `{result}`."""
        return Message("{result} with {wager}", wager=self.name)
