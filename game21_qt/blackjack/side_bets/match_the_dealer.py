"""Match the Dealer: each of the spot's first two cards that has the up card's rank is paid."""

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.side_bets.side_bet import DealerCards, PayLine, SideBet
from game21_qt.cards.card import Card
from game21_qt.i18n.message import InContext, Message


class MatchTheDealer(SideBet):
    key = "match-the-dealer"
    name = Message("Match the Dealer")
    label = InContext("a side bet", "Match")
    summary = Message("Each of your first two cards that has the rank of the up card is paid.")
    dealer_cards = DealerCards.UP_CARD
    lines = (
        PayLine(Message("Match of the same suit"), 11),
        PayLine(Message("Match of another suit"), 4),
    )

    @classmethod
    def winning_lines(cls, first: Card, second: Card, dealer: Hand) -> tuple[int, ...]:
        up = dealer.cards[0]
        return tuple(int(card.suit != up.suit) for card in (first, second) if card.face == up.face)
