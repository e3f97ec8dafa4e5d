"""Double Exposure."""

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.variants.classic import Classic
from game21_qt.i18n.message import Message


class DoubleExposure(Classic):
    """Both of the dealer's cards are face up. The dealer wins ties, except with a natural."""

    shows_hole_card = True
    natural_wins_tie = True

    headline = Message("Dealer wins ties")
    in_brief = Message("dealer shows both cards and wins ties")
    ties = Message("The dealer wins equal totals.")

    def showdown(self, total: int, cards: int, dealer: int, *, is_natural: bool) -> Outcome:
        outcome = super().showdown(total, cards, dealer, is_natural=is_natural)
        return Outcome.LOSE if outcome is Outcome.PUSH and total == dealer else outcome

    def small_print(self) -> list[Message]:
        return [Message("Player blackjack always wins")]
