"""Insurance: half the bet that the dealer has blackjack, offered under an ace."""

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.offers import Offer
from game21_qt.blackjack.side_bets.base import Wager
from game21_qt.blackjack.spot import Spot
from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import Message


class Insurance(Wager):
    """Pays 2 to 1 on the dealer's blackjack. On a natural that pays 3 to 2, it is even money."""

    key = "insurance"
    name = Message("Insurance")
    pays = 2

    def payout(self, dealer: Hand) -> int:
        return self.pays * self.stake if dealer.is_two_card_21 else -self.stake

    @property
    def cost(self) -> int:
        """The stake, or 0 for even money, which is paid for out of the winnings."""
        return 0 if _is_even_money(self.spot) else self.stake

    def needs_dealer_card(self, dealer: Hand) -> bool:
        return len(dealer.cards) == 1

    def is_on_felt(self, *, peeked: bool) -> bool:
        return not peeked

    @property
    def result_note(self) -> Message:
        if _is_even_money(self.spot):
            return Message("{result} as even money")
        return Message("{result} with insurance")


def offer_insurance(spot: Spot, dealer: Hand) -> Offer | None:
    """Return the offer of insurance or of even money, where the table makes it."""
    if not (spot.rules.insurance and dealer.cards[0].face == "A") or spot.hands[0].surrendered:
        return None
    stake = spot.stake.bet // 2
    offer = Offer(
        Move.INSURE,
        cost=Insurance(spot, stake).cost,
        title=MOVE_NAMES[Move.INSURE],
        button=MOVE_NAMES[Move.INSURE],
        question=Message("Insurance for {cost}?", cost=chips_text(stake)),
        named_question=Message("{name}: insurance for {cost}?", cost=chips_text(stake)),
        detail=Message("Pays 2 to 1 if the dealer has blackjack"),
        reminder=Message("take or decline insurance first"),
        accept=_insure,
    )
    if not _is_even_money(spot):
        return offer
    return offer._replace(
        title=Message("Even Money"),
        button=Message("Take It"),
        question=Message("Even money?"),
        named_question=Message("{name}: even money?"),
        detail=Message("A sure 1 to 1, in place of a likely 3 to 2"),
    )


def _insure(spot: Spot) -> None:
    spot.wagers.append(Insurance(spot, spot.stake.bet // 2))


def _is_even_money(spot: Spot) -> bool:
    variant = spot.variant
    return spot.has_natural and variant.payouts.natural == (3, 2) and not variant.natural_wins_tie
