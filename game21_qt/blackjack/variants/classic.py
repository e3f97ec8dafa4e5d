"""Classic blackjack."""

from game21_qt.blackjack.hand import Hand, Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.spot import Spot
from game21_qt.blackjack.variants.base import Odds, Payouts, Variant
from game21_qt.cards.card import PACK
from game21_qt.i18n.message import Message, Plural


class Classic(Variant):
    """Full decks, the usual moves, and even money on a win."""

    deck = PACK

    def refusal(self, move: Move, spot: Spot, hand: Hand) -> Message | None:
        if move in (Move.HIT, Move.DOUBLE) and hand.is_split_ace and not self.rules.hit_split_aces:
            return Message("a split ace gets only one card")
        if move is Move.DOUBLE:
            return self._double_refusal(hand) or spot.funds_refusal(spot.cost_of(move, hand))
        if move is Move.SPLIT:
            return self._split_refusal(spot, hand) or spot.funds_refusal(spot.cost_of(move, hand))
        if move is Move.SURRENDER:
            return self._surrender_refusal(spot, hand)
        return None

    def showdown(self, total: int, cards: int, dealer: int, *, is_natural: bool) -> Outcome:
        if is_natural:
            return Outcome.LOSE
        if self.sure_win(total, cards):
            return Outcome.WIN
        if total == dealer or (dealer == 22 and self.rules.push_22):
            return Outcome.PUSH
        return Outcome.WIN if dealer > 21 or total > dealer else Outcome.LOSE

    def sure_win(self, total: int, cards: int) -> Message | None:
        if self.rules.is_charlie(cards):
            return Message("A hand of {count} cards wins", count=cards)
        return None

    @property
    def payouts(self) -> Payouts:
        natural = Odds(*self.rules.natural_odds)
        return Payouts(natural, win=Odds(1), surrender=Odds(-1, 2))

    def _double_refusal(self, hand: Hand) -> Message | None:
        rules = self.rules
        if len(hand.cards) != 2 and not rules.double_on_any_cards:
            return Message("only a hand's first two cards can be doubled")
        if hand.from_split and not rules.double_after_split:
            return Message("this table does not allow a double after a split")
        if not rules.doubles_on(hand.total, hand.soft):
            totals = [total for total in range(4, 22) if rules.doubles_on(total, False)]
            return Message(
                "this table allows a double only on hard {low} to {high}",
                low=totals[0],
                high=totals[-1],
            )
        return None

    def _surrender_refusal(self, spot: Spot, hand: Hand) -> Message | None:
        if len(hand.cards) != 2 or hand.from_split:
            return Message("surrender must be the first decision on the first two cards")
        up = spot.dealer.cards[0].points
        if not self.rules.surrenders_against(up):
            return Message("this table has no surrender against an ace")
        if self.rules.asks_surrender_first(up):
            return Message("against this card, surrender comes before the dealer's peek")
        return None

    def _split_refusal(self, spot: Spot, hand: Hand) -> Message | None:
        if len(hand.cards) != 2 or hand.cards[0].value != hand.cards[1].value:
            return Message("only two cards of equal value can be split")
        if len(spot.hands) >= self.rules.split_hands:
            return Plural(
                "this table allows at most {count} hand",
                "this table allows at most {count} hands",
                self.rules.split_hands,
            )
        if hand.is_split_ace and not self.rules.resplit_aces:
            return Message("this table does not allow aces to be split again")
        return None
