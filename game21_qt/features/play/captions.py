"""Everything written on the felt during play: totals, bets and names."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.blackjack.commentary import total_text
from game21_qt.blackjack.events import SeenHand, Snapshot
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.labels import OUTCOME_NAMES
from game21_qt.blackjack.players import LOSSES, WINS
from game21_qt.cards.money import chips_text
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.features.play.stakes import visible_stacks
from game21_qt.table.badge_item import Badge, BadgeGroup, Tone
from game21_qt.table.marker_item import MarkerItem


class Captions:
    """The badges of a blackjack scene, and the marker on the hand in play."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.totals = BadgeGroup(scene)
        self.amounts = BadgeGroup(scene)
        self.names = BadgeGroup(scene)
        self.marker = MarkerItem()
        scene.addItem(self.marker)

    def draw(self, snapshot: Snapshot, layout: BlackjackLayout) -> None:
        """Show the captions of `snapshot`."""
        self.totals.set_badges(_totals(snapshot, layout))
        self.amounts.set_badges(_amounts(snapshot, layout))
        self.names.set_badges(_names(snapshot, layout))
        turn = snapshot.turn if _has_several_hands(snapshot) else None
        box = layout.spots[turn.spot].hands[turn.hand].box if turn else None
        self.marker.mark(box, layout.geometry.unit)


def _has_several_hands(snapshot: Snapshot) -> bool:
    return sum(len(spot.hands) for spot in snapshot.spots) > 1


def _totals(snapshot: Snapshot, layout: BlackjackLayout) -> Iterator[Badge]:
    if snapshot.dealer.cards:
        yield Badge(total_text(snapshot.dealer), layout.dealer.badge, _tone(snapshot.dealer))
    several, turn = _has_several_hands(snapshot), snapshot.turn
    for number, (spot, spot_layout) in enumerate(zip(snapshot.spots, layout.spots, strict=True)):
        for index, (hand, place) in enumerate(zip(spot.hands, spot_layout.hands, strict=False)):
            if hand.cards:
                active = several and turn and turn[:2] == (number, index) and hand.total <= 21
                text = _with_result(hand, snapshot) if several else total_text(hand)
                yield Badge(text, place.badge, Tone.ACTIVE if active else _tone(hand))


def _with_result(hand: SeenHand, snapshot: Snapshot) -> str:
    total = str(OUTCOME_NAMES[Outcome.SURRENDER]) if hand.surrendered else total_text(hand)
    if hand.outcome is None:
        return total
    if snapshot.rules.betting and hand.net:
        return f"{total} · {chips_text(hand.net, signed=True)}"
    is_in_total = hand.outcome in (Outcome.BLACKJACK, Outcome.BUST)
    return total if is_in_total else f"{total} · {OUTCOME_NAMES[hand.outcome]}"


def _tone(hand: SeenHand) -> Tone:
    if hand.outcome in WINS:
        return Tone.GOOD
    return Tone.BAD if hand.outcome in LOSSES or hand.total > 21 else Tone.PLAIN


def _amounts(snapshot: Snapshot, layout: BlackjackLayout) -> Iterator[Badge]:
    size, height = layout.circle_size, 0.034 * layout.geometry.unit
    for _, amount, pose, _ in visible_stacks(snapshot, layout):
        bounds = QRectF(pose.x - 0.7 * size, pose.y + 0.54 * size - height, 1.4 * size, height)
        yield Badge(chips_text(amount), bounds)


def _names(snapshot: Snapshot, layout: BlackjackLayout) -> Iterator[Badge]:
    for number, spot_layout in enumerate(layout.spots if len(snapshot.spots) > 1 else ()):
        player = snapshot.player_at(number)
        bankroll = chips_text(player.bankroll) if snapshot.rules.betting else ""
        tone = Tone.ACTIVE if snapshot.turn and snapshot.turn.spot == number else Tone.PLAIN
        yield Badge(bankroll, spot_layout.plate, tone, words=player.name)
