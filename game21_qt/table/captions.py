"""Everything written on the felt during play: totals, names and the notice."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.core.commentary import result_text, total_text
from game21_qt.core.events import SeenHand, Snapshot
from game21_qt.core.players import LOSSES, WINS
from game21_qt.table.badge_item import BadgeItem, Tone
from game21_qt.table.layout import Layout
from game21_qt.table.notice_item import Button, Notice, NoticeItem

DEAL = "deal"


class Captions:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.badges: list[BadgeItem] = []
        self.notice = NoticeItem()
        self._scene = scene
        scene.addItem(self.notice)

    def write(self, snapshot: Snapshot, layout: Layout) -> None:
        wanted = list(_badges(snapshot, layout))
        while len(self.badges) > len(wanted):
            self._scene.removeItem(self.badges.pop())
        while len(self.badges) < len(wanted):
            self.badges.append(BadgeItem())
            self._scene.addItem(self.badges[-1])
        for badge, (text, room, tone) in zip(self.badges, wanted, strict=True):
            badge.write(text, room, tone)


def notice_for(snapshot: Snapshot) -> Notice | None:
    """What the plaque says while the table waits in this state."""
    if snapshot.in_play:
        return None
    if snapshot.is_settled:
        won = all(seat.net > 0 for seat in snapshot.seats)
        return Notice(result_text(snapshot), "", (Button("Deal again", DEAL),), won)
    return Notice(snapshot.table.title, buttons=(Button("Deal", DEAL),))


def _badges(snapshot: Snapshot, layout: Layout) -> Iterator[tuple[str, QRectF, Tone]]:
    if snapshot.dealer.cards:
        yield total_text(snapshot.dealer), layout.dealer.badge, _tone(snapshot.dealer)
    for seat, spot in zip(snapshot.seats, layout.seats, strict=True):
        for hand, place in zip(seat.hands, spot.hands, strict=False):
            if hand.cards:
                yield total_text(hand), place.badge, _tone(hand)


def _tone(hand: SeenHand) -> Tone:
    if hand.outcome in WINS:
        return Tone.GOOD
    return Tone.BAD if hand.outcome in LOSSES or hand.total > 21 else Tone.PLAIN
