"""The ideas that are explained once, and the moment at which each comes up."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.i18n.message import Message, tr

_HANDS_BEFORE_HINT, _HANDS_BEFORE_COURSE = 3, 6


class Tip(NamedTuple):
    key: str  # One of `shell.settings.TIPS`.
    sentence: str
    term: str  # The words of it that are in bold.
    can_wait: bool = False  # It will do as well at a later moment.


def tips_for(snapshot: Snapshot, told: Container[str]) -> list[Tip]:
    """Return what to say now: one tip, or two if both are about these very cards."""
    due = [tip for tip in _tips(snapshot) if tip.key not in told]
    return [tip for tip in due if not tip.can_wait][:2] or due[:1]


def _tips(snapshot: Snapshot) -> Iterator[Tip]:
    spots = (spot for spot in snapshot.spots if not snapshot.players[spot.player].computer)
    hands, dealer = [hand for spot in spots for hand in spot.hands], snapshot.dealer
    if not hands:
        return
    term = tr("closer to 21")
    goal = Message("Get {term} than the dealer, without going over. Hit draws, Stand stops.")
    yield _tip("goal", goal, term)
    if any(hand.total == 21 and len(hand.cards) == 2 for hand in (*hands, dealer)):
        text = Message("An ace, as 11, and a card worth 10 are called {term}, the best hand.")
        if not any(hand.natural for hand in (*hands, dealer)):
            text = Message(
                "An ace, as 11, and a card worth 10 are called {term}. Here it is just 21."
            )
        yield _tip("blackjack", text, tr("blackjack"))
    if any(hand.soft and hand.total < 21 and all(hand.cards) for hand in (*hands, dealer)):
        text = Message("{term} means that an ace counts 11, and drops to 1 if it must.")
        yield _tip("soft", text, tr("Soft"))
    if any(hand.total > 21 for hand in hands):
        text = Message("Going over 21 is a {term}, and it loses at once.")
        yield _tip("bust", text, tr("bust"))
    elif dealer.is_bust:
        text = Message("The dealer went over 21. That is a {term}, and it loses.")
        yield _tip("bust", text, tr("bust"))
    if any(hand.outcome is Outcome.PUSH and not dealer.pushes for hand in hands):
        yield _tip("push", Message("A tie is called a {term}. Nobody wins."), tr("push"))
    if any(card and card.face in ("J", "Q", "K") for hand in hands for card in hand.cards):
        text = Message("A jack, a queen and a king {term}. An ace counts 1 or 11.")
        yield _tip("face-cards", text, tr("each count 10"), can_wait=True)
    if None in dealer.cards:
        text = Message("The dealer's hidden card is the {term}. It is turned after your turn.")
        yield _tip("hole-card", text, tr("hole card"), can_wait=True)
    elif len(dealer.cards) > 1 and _hides_a_card(snapshot.rules):
        text = Message("The dealer turns the hidden {term}, and draws until reaching 17.")
        yield _tip("hole-card", text, tr("hole card"), can_wait=True)
    if snapshot.position and sum(snapshot.players[0].score) >= _HANDS_BEFORE_HINT:
        text = Message("Not sure what to do? Click my face for a {term}, at any table.")
        yield _tip("hint", text, tr("hint"), can_wait=True)
    if snapshot.is_settled and sum(snapshot.players[0].score) >= _HANDS_BEFORE_COURSE:
        text = Message("To play better, open {term} at the left. It has a short course.")
        yield _tip("course", text, tr("Learn"), can_wait=True)


def _hides_a_card(rules: Rules) -> bool:
    return rules.hole_card is not HoleCard.NONE and not variant_of(rules).shows_hole_card


def _tip(key: str, text: Message, term: str, *, can_wait: bool = False) -> Tip:
    return Tip(key, str(text.with_values(term=term)), term, can_wait)
