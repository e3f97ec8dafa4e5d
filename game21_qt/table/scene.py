"""The felt and all that is on it, drawn from a snapshot of the game."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from game21_qt.core.events import Event, Happening, Snapshot
from game21_qt.table import lettering
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.betting import Betting
from game21_qt.table.captions import Captions
from game21_qt.table.card_images import CardArt, CardImages
from game21_qt.table.cards import Cards, Placement
from game21_qt.table.felt import paint_felt
from game21_qt.table.layout import Layout
from game21_qt.table.notice_item import Notice, NoticeItem
from game21_qt.table.notices import notice_for
from game21_qt.table.piece import Pose
from game21_qt.table.room import Room
from game21_qt.table.stakes import Stakes

# What these change is written only once the card has arrived.
_TOLD_ON_LANDING = (Happening.DEALT, Happening.HOLE_TURNED)
_LONGEST_FADE = 200  # Milliseconds.


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.snapshot: Snapshot | None = None
        self.room: Room | None = None
        self.is_furnished = False
        self.colour = "green"
        self._felt = self._add_picture(height=-2)
        self._rules = self._add_picture(height=-1)
        self._painted: dict[str, object] = {}
        self._is_waiting = False
        self.cards = Cards(self, CardImages(DrawnDeck()))
        self.stakes = Stakes(self)
        self.betting = Betting(self)
        self.captions = Captions(self)
        self.notice = NoticeItem()
        self.addItem(self.notice)

    def resize(self, room: Room, ratio: float) -> None:
        if ratio != self.cards.images.ratio:
            self.cards.images = CardImages(self.cards.images.art, ratio)
        self.room, self.stakes.ratio = room, ratio
        self.setSceneRect(0, 0, room.width, room.height)
        self._redraw()

    def furnish(self) -> None:
        """Until this is called there is only the cloth, so that the window opens sooner."""
        self.is_furnished = True
        self._redraw()

    def set_felt(self, colour: str) -> None:
        self.colour = colour
        self._redraw()

    def set_art(self, art: CardArt) -> None:
        self.cards.images = CardImages(art, self.cards.images.ratio)
        self._redraw()

    def choose_bettor(self, seat: int) -> None:
        self.betting.seat = seat
        self._redraw()

    def animate(self, event: Event, milliseconds: int, *, is_last: bool) -> None:
        """Set everything moving toward the event's snapshot. `show` ends the movement."""
        if not (self.is_furnished and self.room and self.snapshot):
            return
        snapshot = event.snapshot
        layout = Layout(self.room, snapshot)
        self.cards.arrange(_placements(snapshot, layout), milliseconds)
        self.captions.write(self.snapshot if event.kind in _TOLD_ON_LANDING else snapshot, layout)
        notice = None
        if event.kind is Happening.SETTLED:
            notice = notice_for(snapshot) if is_last else None
            self._pay(self.snapshot, snapshot, layout, milliseconds)
        else:
            self.stakes.arrange(snapshot, layout, milliseconds)
            self.betting.draw(snapshot, layout, is_open=False)
        if event.kind is Happening.DEALT:
            self._fill_piles(snapshot)
        elif event.kind is Happening.PEEKED:
            self.cards.tip(snapshot.dealer.keys[1], milliseconds)
        elif event.kind is Happening.SHUFFLED:
            self._shuffle(snapshot, layout, milliseconds)
        self._post(notice, layout, min(milliseconds, _LONGEST_FADE))

    def show(self, snapshot: Snapshot, *, is_last: bool = True) -> None:
        """Put everything where `snapshot` has it. Only the last of a run asks for an answer."""
        self.snapshot, self._is_waiting = snapshot, is_last
        self._redraw()

    def _redraw(self) -> None:
        snapshot, room, cards = self.snapshot, self.room, self.cards
        if room and self._is_stale("felt", room, self.colour, cards.images.ratio):
            self._felt.setPixmap(paint_felt(room, self.colour, cards.images.ratio))
        if not (self.is_furnished and room and snapshot):
            return
        self.layout = layout = Layout(room, snapshot)
        self._print_rules(snapshot, layout)
        cards.shoe.place(cards.images, room.shoe, 52 * snapshot.rules.decks)
        cards.tray.place(cards.images, room.tray, 52 * snapshot.rules.decks)
        self._fill_piles(snapshot)
        cards.arrange(_placements(snapshot, layout), 0)
        cards.land()
        self.stakes.arrange(snapshot, layout, 0)
        self.stakes.land()
        self.betting.draw(snapshot, layout, is_open=self._is_waiting)
        self.captions.write(snapshot, layout)
        self._post(notice_for(snapshot) if self._is_waiting else None, layout, 0)

    def _pay(self, before: Snapshot, after: Snapshot, layout: Layout, milliseconds: int) -> None:
        if after.rules.betting:
            seats = zip(after.seats, before.seats, strict=True)
            unpaid = tuple(seat._replace(bankroll=was.bankroll) for seat, was in seats)
            self.captions.write(after._replace(seats=unpaid), layout)
            self.captions.hide_amounts()
            self.stakes.pay(after, layout, milliseconds)

    def _shuffle(self, snapshot: Snapshot, layout: Layout, milliseconds: int) -> None:
        if snapshot.rules.penetration:
            middle = layout.room.middle, layout.room.y(layout.plan.notice - 0.16)
            self.cards.riffle(Pose(*middle, layout.dealer_card_width), milliseconds)
        else:
            self.cards.return_discards(milliseconds)
        self.cards.tray.fill(0)

    def _fill_piles(self, snapshot: Snapshot) -> None:
        rules = snapshot.rules
        cut = 52 * rules.decks - rules.cut_card if rules.penetration else None
        self.cards.shoe.fill(snapshot.shoe, cut)
        self.cards.tray.fill(snapshot.discards)

    def _post(self, notice: Notice | None, layout: Layout, milliseconds: int) -> None:
        self.notice.post(notice, layout.notice, layout.room.unit, milliseconds)
        covered = notice is not None and layout.notice.y() == layout.room.y(layout.plan.notice)
        self._rules.setVisible(not covered)

    def _print_rules(self, snapshot: Snapshot, layout: Layout) -> None:
        room, ratio = layout.room, self.cards.images.ratio
        if self._is_stale("rules", snapshot.rules, room.unit, ratio):
            self._rules.setPixmap(lettering.paint_rules(snapshot.rules, room.unit, ratio))
        top = room.y(layout.plan.lettering) - lettering.ABOVE * room.unit
        self._rules.setPos(round(room.middle - lettering.WIDTH * room.unit / 2), round(top))

    def _is_stale(self, picture: str, *inputs: object) -> bool:
        stale, self._painted[picture] = self._painted.get(picture) != inputs, inputs
        return stale

    def _add_picture(self, height: int) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setZValue(height)
        self.addItem(item)
        return item


def _placements(snapshot: Snapshot, layout: Layout) -> dict[int, Placement]:
    hands = [(snapshot.dealer, layout.dealer)]
    for seat, spot in zip(snapshot.seats, layout.seats, strict=True):
        hands += zip(seat.hands, spot.hands, strict=False)
    return {
        key: Placement(card, pose, height)
        for hand, spot in hands
        for height, (key, card, pose) in enumerate(
            zip(hand.keys, hand.cards, spot.cards, strict=True)
        )
    }
