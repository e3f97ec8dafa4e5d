"""The questions that spots are asked after the first cards, before anyone plays."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.spot import Spot


class Offer(NamedTuple):
    """A question for a spot. `move` accepts it, and `Move.DECLINE` does not."""

    move: Move
    cost: int  # What accepting takes from the bankroll.
    title: Message  # For the action that accepts.
    button: Message  # For the button under the question.
    question: Message
    named_question: Message  # With `{name}`, for a table of several players.
    detail: Message
    reminder: Message  # Why no other move can be made yet.
    accept: Callable[["Spot"], None]

    @property
    def answers(self) -> tuple[Move, Move]:
        return self.move, Move.DECLINE


def _surrender(spot: "Spot") -> None:
    spot.hands[0].surrendered = True


_EARLY_SURRENDER = Offer(
    Move.SURRENDER,
    cost=0,
    title=MOVE_NAMES[Move.SURRENDER],
    button=MOVE_NAMES[Move.SURRENDER],
    question=Message("Surrender now?"),
    named_question=Message("{name}: surrender now?"),
    detail=Message("Keeps half the bet, even from a blackjack"),
    reminder=Message("surrender or decline first"),
    accept=_surrender,
)


def offer_early_surrender(spot: "Spot", dealer: Hand) -> Offer | None:
    """Return the offer to surrender before the peek, where the table makes it."""
    is_asked = spot.rules.asks_surrender_first(dealer.cards[0].points) and not spot.has_natural
    return _EARLY_SURRENDER if is_asked else None
