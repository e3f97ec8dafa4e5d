"""What the solver has to say about one decision, and how a move is graded by it."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.analysis.strategy import Strategy

_TOO_FEW_CARDS = Message(
    "there is no exact answer: too few cards are left to be sure of finishing the round"
)
_TIE = 1e-9  # Values this close differ only by rounding.


class TooFewCardsError(GameError):
    """The shoe could run out before the round ends, so there is no exact answer."""

    def __init__(self, message: Message = _TOO_FEW_CARDS) -> None:
        super().__init__(message)


class Standard(StrEnum):
    """What a player is graded against."""

    CHART = "chart"
    INDEX = "index"  # The player's own strategy.
    PERFECT = "perfect"


class Prices(NamedTuple):
    """The exact figures for one decision. After a peek, they assume it found no blackjack."""

    values: dict[Move, float]  # Of each legal move, in first bets.
    bust: float  # The chance that one more card busts the hand.
    dealer: dict[int | Outcome, float]  # The chance of 17 … 21, a blackjack and a bust.

    @property
    def best(self) -> Move:
        return next(filter(self.is_best, self.values))

    def is_best(self, move: Move) -> bool:
        """Return whether no move is worth more than this one."""
        return self.values[move] > max(self.values.values()) - _TIE


class Advice(NamedTuple):
    """A decision's prices, and the move that each standard wants."""

    position: Position
    prices: Prices
    is_exact: bool  # If not, the shoe is nearly out and the prices are for a fresh one.
    wanted: dict[Standard, Move]
    strategy: "Strategy | None" = None  # Without one, `Standard.INDEX` wants the chart's move.

    def cost(self, move: Move, standard: Standard) -> float:
        """Return what `move` loses against the standard's, in first bets: 0 if it is as good."""
        loss = self.prices.values[self.wanted[standard]] - self.prices.values[move]
        return loss if loss > _TIE else 0.0
