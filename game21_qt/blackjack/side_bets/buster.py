"""Buster: the dealer busts, and the more cards that takes, the more it pays."""

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.side_bets.side_bet import DealerCards, PayLine, SideBet
from game21_qt.cards.card import Card
from game21_qt.i18n.message import Message

_MAX_CARDS = 8


class Buster(SideBet):
    key = "buster"
    name = Message("Buster")
    label = Message("Buster")
    summary = Message("The dealer busts. The more cards that takes, the more it pays.")
    dealer_cards = DealerCards.WHOLE_HAND
    uses_own_cards = False
    lines = (
        PayLine(Message("Bust with {count} or more cards", count=_MAX_CARDS), 250),
        *(
            PayLine(Message("Bust with {count} cards", count=count), pays)
            for count, pays in ((7, 50), (6, 12), (5, 4), (4, 2), (3, 2))
        ),
    )

    @classmethod
    def winning_lines(cls, first: Card, second: Card, dealer: Hand) -> tuple[int, ...]:
        return (max(0, _MAX_CARDS - len(dealer.cards)),) if dealer.is_bust else ()

    def needs_dealer_card(self, dealer: Hand) -> bool:
        return True
