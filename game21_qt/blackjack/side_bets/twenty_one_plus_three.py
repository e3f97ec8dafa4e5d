"""21+3: the spot's first two cards and the dealer's up card, as a poker hand."""

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.side_bets.side_bet import DealerCards, PayLine, SideBet, best_line
from game21_qt.cards.card import FACES, Card
from game21_qt.i18n.message import Message

_RUN = ("A", *FACES)  # An ace is low or high.
_STRAIGHTS = {frozenset(_RUN[start : start + 3]) for start in range(len(_RUN) - 2)}


class TwentyOnePlusThree(SideBet):
    key = "21+3"
    name = Message("21+3")
    label = Message("21+3")
    summary = Message("Your first two cards and the dealer's up card make a poker hand.")
    dealer_cards = DealerCards.UP_CARD
    lines = (
        PayLine(Message("Suited three of a kind"), 100),
        PayLine(Message("Straight flush"), 40),
        PayLine(Message("Three of a kind"), 30),
        PayLine(Message("Straight"), 10),
        PayLine(Message("Flush"), 5),
    )

    @classmethod
    def winning_lines(cls, first: Card, second: Card, dealer: Hand) -> tuple[int, ...]:
        up = dealer.cards[0]
        faces = frozenset((first.face, second.face, up.face))
        trips, straight = len(faces) == 1, faces in _STRAIGHTS
        flush = first.suit == second.suit == up.suit
        return best_line(trips and flush, straight and flush, trips, straight, flush)
