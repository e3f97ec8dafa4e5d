"""A betting spot during a round: its hands and wagers, and their settlement."""

from typing import NamedTuple

from game21_qt.blackjack.hand import Hand, Outcome
from game21_qt.blackjack.moves import NOT_AT_THIS_TABLE, NOT_ON_OFFER, Move, is_offered
from game21_qt.blackjack.offers import Offer
from game21_qt.blackjack.rule_values import Naturals
from game21_qt.blackjack.settlement import hands_need_dealer_card, settle_hands
from game21_qt.blackjack.side_bets.base import Wager
from game21_qt.blackjack.variants.base import Variant
from game21_qt.cards.card import Card
from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import Message

SideBets = tuple[tuple[str, int], ...]
"""The key and the amount of each wager that is placed before the deal."""


_RESCUE_MOVES = (Move.STAND, Move.SURRENDER)


class Stake(NamedTuple):
    """What is put on one spot before the deal. Without betting, a hand plays for one chip."""

    bet: int  # 0 on an empty spot, which is dealt no cards.
    funds: int  # The player's bankroll before the round, the same on each of their spots.
    player: int = 0  # An index among the table's players.
    side_bets: SideBets = ()
    # See `Player`. The history needs these two to tell a buy-in.
    fresh_bankroll: int = 0
    elsewhere: int = 0


class Bankroll:
    """One player's chips during a round, which all of their spots share."""

    def __init__(self, funds: int) -> None:
        self.funds = funds
        self.spots: list[Spot] = []

    @property
    def available(self) -> int:
        """The funds less all that is at stake."""
        return self.funds - sum(spot.cost for spot in self.spots)


class Spot:
    """The hands and wagers on one betting spot."""

    def __init__(self, variant: Variant, stake: Stake, bankroll: Bankroll, dealer: Hand) -> None:
        self.variant = variant
        self.rules = variant.rules
        self.stake = stake
        self.bankroll = bankroll
        self.dealer = dealer
        self.hands = [Hand(stake.bet)] if stake.bet else []
        self.wagers: list[Wager] = []
        bankroll.spots.append(self)

    @property
    def first_cards(self) -> list[Card]:
        """The two cards that the spot was dealt, even after a split."""
        by_key = {
            key: card
            for hand in self.hands
            for key, card in zip(hand.keys, hand.cards, strict=True)
        }
        return [by_key[key] for key in sorted(by_key)[:2]]

    @property
    def has_natural(self) -> bool:
        is_21 = bool(self.hands) and self.hands[0].is_two_card_21
        return is_21 and self.rules.naturals is not Naturals.NONE

    @property
    def cost(self) -> int:
        """What the hands and wagers hold of the bankroll."""
        return sum(hand.bet for hand in self.hands) + sum(wager.cost for wager in self.wagers)

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands) + sum(wager.net for wager in self.wagers)

    def refusal(self, move: Move, hand: Hand, offer: Offer | None = None) -> Message | None:
        """Return why `move` cannot be made on the hand whose turn it is, or None if it can."""
        if offer and move in offer.answers:
            return self.funds_refusal(offer.cost) if move is offer.move else None
        if hand.doubled and self.variant.has_rescue:
            return None if move in _RESCUE_MOVES else Message("a doubled hand gets only one card")
        if not is_offered(move, self.rules):
            return NOT_AT_THIS_TABLE[move]
        if offer:
            return offer.reminder
        return NOT_ON_OFFER.get(move) or self.variant.refusal(move, self, hand)

    def stop_reason(self, hand: Hand) -> Message | None:
        """Return the rule by which `hand` stands without being asked, or None if there is none."""
        if len(hand.cards) < 2 or hand.is_bust or self.has_natural:
            return None
        if self.rules.is_charlie(len(hand.cards)):
            return Message("A hand of {count} cards stands by itself", count=len(hand.cards))
        others = (move for move in Move if move is not Move.STAND)
        if hand.is_split_ace and all(self.refusal(move, hand) for move in others):
            if hand.cards[1].face == "A":
                return Message("A split ace gets only one card, and this pair cannot be split")
            return Message("A split ace gets only one card")
        if hand.doubled and not (self.variant.has_rescue and hand.total < 21):
            return Message("A doubled hand gets only one card")
        if hand.total == 21 and self.rules.stands_on_21(hand.soft, len(hand.cards)):
            return Message("A total of 21 stands by itself")
        return None

    def cost_of(self, move: Move, hand: Hand) -> int:
        """Return what a double or a split of `hand` takes from the bankroll."""
        return 0 if self.variant.is_free(move, hand.points) else self.stake.bet

    def double(self, hand: Hand) -> None:
        self._add_bet(hand, self.cost_of(Move.DOUBLE, hand))
        hand.doubled = hand.awaits_card = True

    def split(self, index: int) -> None:
        cost = self.cost_of(Move.SPLIT, self.hands[index])
        self.hands.insert(index + 1, self.hands[index].split())
        self._add_bet(self.hands[index + 1], cost)

    def funds_refusal(self, cost: int) -> Message | None:
        """Return why the player cannot put up `cost` more, or None if they can."""
        if (available := self.bankroll.available) >= cost or not cost:
            return None
        return Message(
            "it costs {cost}, and the bankroll has {available}",
            cost=chips_text(cost),
            available=chips_text(available),
        )

    def needs_dealer_card(self) -> bool:
        """Return whether another card for the dealer could change what this spot is paid."""
        for_wager = any(wager.needs_dealer_card(self.dealer) for wager in self.wagers)
        return for_wager or hands_need_dealer_card(self, self.dealer)

    def settle(self) -> None:
        """Set the outcome and the net of each hand, and the net of each wager."""
        settle_hands(self, self.dealer)
        for wager in self.wagers:
            wager.settle(self.dealer)

    def void(self) -> None:
        """End the round with nothing won or lost, but for side bets that are already paid."""
        for hand in self.hands:
            hand.outcome = Outcome.VOID

    def _add_bet(self, hand: Hand, cost: int) -> None:
        """Put one more first bet on `hand`. The house stakes what the player does not."""
        hand.bet += cost
        hand.free += self.stake.bet - cost
