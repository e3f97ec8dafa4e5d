"""How a spot's finished hands fare against the dealer's, and what they are paid."""

from typing import TYPE_CHECKING

from game21_qt.blackjack.hand import Hand, Outcome
from game21_qt.blackjack.rule_values import Naturals
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.spot import Spot


def settle_hands(spot: "Spot", dealer: Hand) -> None:
    """Set the outcome, the net and any note of each of the spot's hands."""
    is_natural = dealer.is_two_card_21 and spot.rules.naturals is Naturals.BOTH
    for hand in spot.hands:
        hand.outcome = _outcome(spot, hand, dealer, is_natural)
        hand.net = _gain(spot, hand)
        if hand.outcome is Outcome.WIN:
            hand.note = spot.variant.sure_win(hand.total, len(hand.cards))
            if hand.total == 21 and not hand.doubled and (bonus := spot.variant.bonus(hand.cards)):
                hand.net, (win, stake) = bonus.odds.of(hand.bet + hand.free), bonus.odds
                text = Message("{hand} pays {win} to {stake}")
                hand.note = text.with_values(hand=bonus.name, win=win, stake=stake)
    if is_natural and _has_added_bets_back(spot):
        for hand in spot.hands:
            hand.net = -spot.stake.bet if hand is spot.hands[0] else 0
            hand.note = Message("Only the first bet is lost")


def hands_need_dealer_card(spot: "Spot", dealer: Hand) -> bool:
    """Return whether another card for the dealer could change what the spot's hands are paid."""
    if spot.has_natural:
        return dealer.may_make_natural
    standing = [hand for hand in spot.hands if not (hand.is_bust or hand.surrendered)]
    if not all(spot.variant.sure_win(hand.total, len(hand.cards)) for hand in standing):
        return True
    if not (dealer.may_make_natural and spot.rules.naturals is Naturals.BOTH):
        return False
    is_late = any(_is_late_surrender(spot, hand, dealer) for hand in spot.hands)
    return bool(standing) or is_late or _has_added_bets_back(spot)


def _outcome(spot: "Spot", hand: Hand, dealer: Hand, is_natural: bool) -> Outcome:
    if hand.surrendered:
        is_lost = is_natural and _is_late_surrender(spot, hand, dealer)
        return Outcome.LOSE if is_lost else Outcome.SURRENDER
    if hand.is_bust:
        return Outcome.BUST
    if spot.has_natural:
        is_tie = dealer.is_two_card_21 and not spot.variant.natural_wins_tie
        return Outcome.PUSH if is_tie else Outcome.BLACKJACK
    return spot.variant.showdown(hand.total, len(hand.cards), dealer.total, is_natural=is_natural)


def _gain(spot: "Spot", hand: Hand) -> int:
    payouts = spot.variant.payouts
    match hand.outcome:
        case Outcome.BLACKJACK:
            return payouts.natural.of(hand.bet)
        case Outcome.WIN:
            return payouts.win.of(hand.bet + hand.free)
        case Outcome.SURRENDER:
            return payouts.surrender.of(hand.bet)
        case Outcome.PUSH:
            return 0
    return -hand.bet


def _is_late_surrender(spot: "Spot", hand: Hand, dealer: Hand) -> bool:
    """Return whether the hand was given up in a way that a natural overrules. A rescue is not."""
    is_early = spot.rules.is_surrender_early(dealer.cards[0].points)
    return hand.surrendered and not (hand.doubled or is_early)


def _has_added_bets_back(spot: "Spot") -> bool:
    """Return whether the spot has doubled or split with chips that a natural would not take."""
    return spot.rules.original_bets_only and sum(hand.bet for hand in spot.hands) > spot.stake.bet
