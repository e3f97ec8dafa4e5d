"""Everything written on the felt during play: totals, bets and names."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.blackjack.commentary import total_text
from game21_qt.blackjack.events import SeenHand, SeenPlayer, Snapshot
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.labels import OUTCOME_NAMES
from game21_qt.blackjack.players import LOSSES, WINS
from game21_qt.cards.money import chips_text
from game21_qt.features.play.layout import Layout
from game21_qt.features.play.stakes import wagers
from game21_qt.table.badge_item import BadgeItem, Tone
from game21_qt.table.marker_item import MarkerItem

_Caption = tuple[str, QRectF, Tone]


class Captions:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.totals: list[BadgeItem] = []
        self.amounts: list[BadgeItem] = []
        self.names: list[BadgeItem] = []
        self.marker = MarkerItem()
        self._scene = scene
        scene.addItem(self.marker)

    def write(self, snapshot: Snapshot, layout: Layout) -> None:
        self._fill(self.totals, list(_totals(snapshot, layout)))
        self._fill(self.amounts, list(_amounts(snapshot, layout)))
        self._fill(self.names, list(_names(snapshot, layout)))
        turn = snapshot.turn if _is_crowded(snapshot) else None
        self.marker.mark(turn and layout.seats[turn.spot].hands[turn.hand].box, layout.room.unit)

    def hide_amounts(self) -> None:
        self._fill(self.amounts, [])

    def _fill(self, badges: list[BadgeItem], captions: list[_Caption]) -> None:
        while len(badges) > len(captions):
            self._scene.removeItem(badges.pop())
        while len(badges) < len(captions):
            badges.append(BadgeItem())
            self._scene.addItem(badges[-1])
        for badge, caption in zip(badges, captions, strict=True):
            badge.write(*caption)


def _is_crowded(snapshot: Snapshot) -> bool:
    return sum(len(seat.hands) for seat in snapshot.spots) > 1


def _totals(snapshot: Snapshot, layout: Layout) -> Iterator[_Caption]:
    if snapshot.dealer.cards:
        yield total_text(snapshot.dealer), layout.dealer.badge, _tone(snapshot.dealer)
    crowded, turn = _is_crowded(snapshot), snapshot.turn
    for number, (seat, spot) in enumerate(zip(snapshot.spots, layout.seats, strict=True)):
        for index, (hand, place) in enumerate(zip(seat.hands, spot.hands, strict=False)):
            if hand.cards:
                active = crowded and turn and turn[:2] == (number, index) and hand.total <= 21
                text = _with_result(hand, snapshot) if crowded else total_text(hand)
                yield text, place.badge, Tone.ACTIVE if active else _tone(hand)


def _with_result(hand: SeenHand, snapshot: Snapshot) -> str:
    total = "Surrender" if hand.surrendered else total_text(hand)
    if hand.outcome is None:
        return total
    if snapshot.rules.betting and hand.net:
        return f"{total} · {chips_text(hand.net, signed=True)}"
    said = hand.outcome in (Outcome.BLACKJACK, Outcome.BUST)
    return total if said else f"{total} · {OUTCOME_NAMES[hand.outcome]}"


def _tone(hand: SeenHand) -> Tone:
    if hand.outcome in WINS:
        return Tone.GOOD
    return Tone.BAD if hand.outcome in LOSSES or hand.total > 21 else Tone.PLAIN


def _amounts(snapshot: Snapshot, layout: Layout) -> Iterator[_Caption]:
    size, height = layout.circle_size, 0.034 * layout.room.unit
    for _, amount, _, pose in wagers(snapshot, layout):
        room = QRectF(pose.x - 0.7 * size, pose.y + 0.54 * size - height, 1.4 * size, height)
        yield chips_text(amount), room, Tone.PLAIN


def _names(snapshot: Snapshot, layout: Layout) -> Iterator[_Caption]:
    if len(snapshot.spots) > 1:
        for number, (seat, spot) in enumerate(zip(snapshot.spots, layout.seats, strict=True)):
            active = snapshot.turn and snapshot.turn.spot == number
            yield (
                _plate(snapshot.players[seat.player], snapshot),
                spot.plate,
                Tone.ACTIVE if active else Tone.PLAIN,
            )


def _plate(seat: SeenPlayer, snapshot: Snapshot) -> str:
    return f"{seat.name} · {chips_text(seat.bankroll)}" if snapshot.rules.betting else seat.name
