"""Why a hand won, lost or pushed, in words."""

from game21_qt.blackjack.events import SeenHand, SeenPlayer, Snapshot
from game21_qt.blackjack.hand import Outcome
from game21_qt.i18n.message import Message


def hand_result(player: SeenPlayer, hand: SeenHand, dealer: SeenHand) -> str:
    """Return the result of a round's only hand, with any rule that decided it."""
    you, named = _by_rule(hand, dealer) or _by_totals(hand, dealer)
    values = {"name": player.name, "total": hand.total, "dealer": dealer.total, "rule": hand.note}
    return str((you if player.is_unnamed else named).with_values(**values))


def deciding_rules(snapshot: Snapshot) -> list[str]:
    """Return the rules behind those results of several hands that the totals do not explain."""
    hands = [hand for spot in snapshot.spots for hand in spot.hands]
    rules = (_rule(hand, snapshot.dealer) for hand in hands if len(hands) > 1)
    return list(dict.fromkeys(str(rule) for rule in rules if rule))


def _rule(hand: SeenHand, dealer: SeenHand) -> Message | None:
    match hand.outcome:
        case Outcome.BLACKJACK if dealer.natural:
            return Message("A player's blackjack wins the tie")
        case Outcome.PUSH if dealer.pushes:
            return Message("The dealer's 22 is a push")
        case Outcome.LOSE if hand.surrendered:
            return Message("Surrender does not count against a blackjack")
        case Outcome.LOSE if hand.total == dealer.total and not dealer.natural:
            return Message("The dealer wins ties")
    return hand.note


def _by_rule(hand: SeenHand, dealer: SeenHand) -> tuple[Message, Message] | None:
    """Return the words for the default player and for a named one, if a rule was decisive."""
    match hand.outcome:
        case Outcome.BLACKJACK if dealer.natural:
            you = Message("Blackjack! Yours beats the dealer's")
            named = Message("Blackjack! {name} beats the dealer's")
        case Outcome.WIN if hand.note:
            you, named = Message("You win. {rule}"), Message("{name} wins. {rule}")
        case Outcome.PUSH if dealer.pushes:
            you = named = Message("Push, because the dealer has 22")
        case Outcome.SURRENDER if hand.doubled:
            you = Message("You surrender, and take the double back")
            named = Message("{name} surrenders, and takes the double back")
        case Outcome.LOSE if hand.surrendered:
            you = named = Message("Dealer's blackjack overrules the surrender")
        case Outcome.LOSE | Outcome.BUST if hand.note:
            you = named = Message("Dealer has blackjack. {rule}")
        case Outcome.LOSE if hand.total == dealer.total and not dealer.natural:
            you = named = Message("Dealer wins the tie at {total}")
        case _:
            return None
    return you, named


def _by_totals(hand: SeenHand, dealer: SeenHand) -> tuple[Message, Message]:
    match hand.outcome:
        case Outcome.BLACKJACK:
            you, named = Message("Blackjack! You win"), Message("Blackjack! {name} wins")
        case Outcome.WIN if dealer.total > 21:
            you = Message("You win, dealer busts with {dealer}")
            named = Message("{name} wins, dealer busts with {dealer}")
        case Outcome.WIN:
            you = Message("You win, {total} over {dealer}")
            named = Message("{name} wins, {total} over {dealer}")
        case Outcome.PUSH if hand.natural:
            you = named = Message("Push, both have blackjack")
        case Outcome.PUSH:
            you = named = Message("Push, both have {total}")
        case Outcome.BUST:
            you = Message("Dealer wins, you bust with {total}")
            named = Message("Dealer wins, {name} busts with {total}")
        case Outcome.SURRENDER:
            you = Message("You surrender half the bet")
            named = Message("{name} surrenders half the bet")
        case _ if dealer.natural:
            you = named = Message("Dealer wins with blackjack")
        case _:
            you = named = Message("Dealer wins, {dealer} over {total}")
    return you, named
