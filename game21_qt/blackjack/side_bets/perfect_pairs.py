"""Perfect Pairs: the spot's first two cards are of one rank."""

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.side_bets.side_bet import DealerCards, PayLine, SideBet, best_line
from game21_qt.cards.card import Card, is_red
from game21_qt.i18n.message import Message


class PerfectPairs(SideBet):
    key = "perfect-pairs"
    name = Message("Perfect Pairs")
    label = Message("Pairs")
    summary = Message("Your first two cards are of the same rank.")
    dealer_cards = DealerCards.NONE
    lines = (
        PayLine(Message("Pair of one suit"), 25),
        PayLine(Message("Pair of one colour"), 12),
        PayLine(Message("Mixed pair"), 6),
    )

    @classmethod
    def winning_lines(cls, first: Card, second: Card, dealer: Hand) -> tuple[int, ...]:
        if first.face != second.face:
            return ()
        same_colour = is_red(first) == is_red(second)
        return best_line(first.suit == second.suit, same_colour, True)
