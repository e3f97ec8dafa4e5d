"""Lucky Ladies: the spot's first two cards make 20."""

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.side_bets.side_bet import DealerCards, PayLine, SideBet, best_line
from game21_qt.cards.card import Card
from game21_qt.i18n.message import Message


class LuckyLadies(SideBet):
    key = "lucky-ladies"
    name = Message("Lucky Ladies")
    label = Message("Ladies")
    summary = Message("Your first two cards make 20.")
    dealer_cards = DealerCards.FIRST_TWO
    lines = (
        PayLine(Message("Two queens of hearts against blackjack"), 1000),
        PayLine(Message("Two queens of hearts"), 125),
        PayLine(Message("20 of one rank and suit"), 19),
        PayLine(Message("20 of one suit"), 9),
        PayLine(Message("Any 20"), 4),
    )

    @classmethod
    def winning_lines(cls, first: Card, second: Card, dealer: Hand) -> tuple[int, ...]:
        if first.value + second.value != 20:
            return ()
        ladies, suited = _are_ladies(first, second), first.suit == second.suit
        return best_line(ladies and dealer.is_two_card_21, ladies, first == second, suited, True)

    def needs_dealer_card(self, dealer: Hand) -> bool:
        return dealer.may_make_natural and _are_ladies(*self.spot.first_cards)


def _are_ladies(*cards: Card) -> bool:
    return all(card.code == "QH" for card in cards)
