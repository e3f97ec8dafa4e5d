"""What one player has on the table during a round, and how it is paid."""

from typing import NamedTuple

from game21_qt.blackjack.hand import Hand, Outcome
from game21_qt.blackjack.rules import Rules


class Stake(NamedTuple):
    """A first bet, and the bankroll before it. Without betting, a hand plays for one chip."""

    bet: int
    funds: int


class Seat:
    def __init__(self, rules: Rules, stake: Stake) -> None:
        self.rules = rules
        self.stake = stake
        self.hands = [Hand(stake.bet)]
        self.insurance = 0
        self.insurance_net = 0

    @property
    def has_natural(self) -> bool:
        return self.rules.naturals != "none" and self.hands[0].is_two_card_21

    @property
    def is_offered_even_money(self) -> bool:
        return self.has_natural and self.rules.blackjack_pays == "3:2"

    @property
    def chips_in_hand(self) -> int:
        """The bankroll less what is at stake. Even money is paid for out of the winnings."""
        insurance = 0 if self.is_offered_even_money else self.insurance
        return self.stake.funds - sum(hand.bet for hand in self.hands) - insurance

    @property
    def awaits_dealer(self) -> bool:
        """Whether any hand has yet to be compared with the dealer's."""
        alive = any(not (hand.is_bust or hand.surrendered) for hand in self.hands)
        return alive and not self.has_natural

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands) + self.insurance_net

    def settle(self, dealer: Hand) -> None:
        self.insurance_net = 2 * self.insurance if dealer.is_two_card_21 else -self.insurance
        pays, per = self.rules.natural_odds
        for hand in self.hands:
            hand.outcome = self._outcome(hand, dealer)
            hand.net = {
                Outcome.BLACKJACK: hand.bet * pays // per,
                Outcome.WIN: hand.bet,
                Outcome.PUSH: 0,
                Outcome.SURRENDER: -hand.bet // 2,
            }.get(hand.outcome, -hand.bet)

    def void(self) -> None:
        for hand in self.hands:
            hand.outcome = Outcome.VOID

    def _outcome(self, hand: Hand, dealer: Hand) -> Outcome:
        if hand.surrendered:
            return Outcome.SURRENDER
        if hand.is_bust:
            return Outcome.BUST
        if self.has_natural:
            return Outcome.PUSH if dealer.is_two_card_21 else Outcome.BLACKJACK
        if dealer.is_two_card_21 and self.rules.naturals == "both":
            return Outcome.LOSE
        if dealer.is_bust or hand.total > dealer.total:
            return Outcome.WIN
        return Outcome.PUSH if hand.total == dealer.total else Outcome.LOSE
