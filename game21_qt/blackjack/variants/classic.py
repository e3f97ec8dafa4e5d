"""Classic blackjack."""

from game21_qt.blackjack.hand import Hand, Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Naturals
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
            return self._double_refusal(hand) or spot.funds_refusal(hand.bet)
        if move is Move.SPLIT:
            return self._split_refusal(spot, hand) or spot.funds_refusal(hand.bet)
        if move is Move.SURRENDER and (len(hand.cards) != 2 or hand.from_split):
            return Message("surrender must be the first decision on the first two cards")
        return None

    def outcome(self, spot: Spot, hand: Hand, dealer: Hand) -> Outcome:
        if hand.surrendered:
            return Outcome.SURRENDER
        if hand.is_bust:
            return Outcome.BUST
        if spot.has_natural:
            return Outcome.PUSH if dealer.is_two_card_21 else Outcome.BLACKJACK
        if dealer.is_two_card_21 and self.rules.naturals is Naturals.BOTH:
            return Outcome.LOSE
        if dealer.is_bust or hand.total > dealer.total:
            return Outcome.WIN
        return Outcome.PUSH if hand.total == dealer.total else Outcome.LOSE

    @property
    def payouts(self) -> Payouts:
        natural = Odds(*self.rules.natural_odds)
        return Payouts(natural, win=Odds(1), surrender=Odds(-1, 2))

    def _double_refusal(self, hand: Hand) -> Message | None:
        rules = self.rules
        if len(hand.cards) != 2:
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
