"""The felt and all that is on it, drawn from a snapshot of the game."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QPointF
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from game21_qt.blackjack.events import Event, EventKind, SeenHand, Snapshot
from game21_qt.blackjack.rules import Rules
from game21_qt.features.play import lettering
from game21_qt.features.play.betting import Betting
from game21_qt.features.play.captions import Captions
from game21_qt.features.play.layout import Layout
from game21_qt.features.play.notices import notice_for
from game21_qt.features.play.stakes import Stakes
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.card_images import CardArt, CardImages
from game21_qt.table.cards import Cards, Placement
from game21_qt.table.felt import paint_felt
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.notice_item import Notice, NoticeItem
from game21_qt.table.piece import Pose

if TYPE_CHECKING:
    from game21_qt.shell.quiz_items import ExhibitItem

# What these change is written only once the card has arrived.
_TOLD_ON_LANDING = (EventKind.DEALT, EventKind.HOLE_TURNED)
_LONGEST_FADE = 200  # Milliseconds.


class Prompt(NamedTuple):
    """A question or its answer. While there is one, the table's own notices are held back."""

    notice: Notice | None = None
    exhibit: "ExhibitItem | None" = None  # It takes the place of the hands.


class BlackjackScene(QGraphicsScene):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.snapshot: Snapshot | None = None
        self.room: TableGeometry | None = None
        self.is_populated = False
        self.colour = "green"
        self._felt = self._add_picture(height=-2)
        self._rules = self._add_picture(height=-1)
        self._painted: dict[str, object] = {}
        self._is_waiting = False
        self.aside: Prompt | None = None
        self.cards = Cards(self, CardImages(DrawnDeck()))
        self.stakes = Stakes(self)
        self.betting = Betting(self)
        self.captions = Captions(self)
        self.notice = NoticeItem()
        self.addItem(self.notice)

    def resize(self, room: TableGeometry, ratio: float) -> None:
        if ratio != self.cards.images.ratio:
            self.cards.images = CardImages(self.cards.images.art, ratio)
        self.room, self.stakes.ratio = room, ratio
        self.setSceneRect(0, 0, room.width, room.height)
        self._redraw()

    def populate(self) -> None:
        """Until this is called there is only the cloth, so that the window opens sooner."""
        self.is_populated = True
        self._redraw()

    def set_felt(self, colour: str) -> None:
        self.colour = colour
        self._redraw()

    def set_art(self, art: CardArt) -> None:
        self.cards.images = CardImages(art, self.cards.images.ratio)
        self._redraw()

    def set_prompt(self, aside: Prompt | None) -> None:
        old, self.aside = self._exhibit, aside
        if old is not self._exhibit:
            if old:
                self.removeItem(old)
            if self._exhibit:
                self.addItem(self._exhibit)
        self._redraw()

    def choose_bettor(self, seat: int) -> None:
        self.betting.seat = seat
        self._redraw()

    def animate(self, event: Event, milliseconds: int, *, is_last: bool) -> None:
        """Set everything moving toward the event's snapshot. `show` ends the movement."""
        if not (self.is_populated and self.room and self.snapshot):
            return
        snapshot = event.snapshot
        layout = Layout(self.room, snapshot)
        self.cards.arrange(_placements(snapshot, layout), milliseconds)
        self.captions.write(self.snapshot if event.kind in _TOLD_ON_LANDING else snapshot, layout)
        notice = None
        if event.kind is EventKind.SETTLED:
            notice = notice_for(snapshot) if is_last and not self.aside else None
            self._pay(self.snapshot, snapshot, layout, milliseconds)
        else:
            self.stakes.arrange(snapshot, layout, milliseconds)
            self.betting.draw(snapshot, layout, is_open=False)
        if event.kind is EventKind.DEALT:
            self._fill_piles(snapshot)
        elif event.kind is EventKind.PEEKED:
            self.cards.tip(snapshot.dealer.keys[1], milliseconds)
        elif event.kind is EventKind.SHUFFLED:
            self._shuffle(snapshot, layout, milliseconds)
        self._post(notice, layout, min(milliseconds, _LONGEST_FADE))

    def show(self, snapshot: Snapshot, *, is_last: bool = True) -> None:
        """Put everything where `snapshot` has it. Only the last of a run asks for an answer."""
        self.snapshot, self._is_waiting = snapshot, is_last
        self._redraw()

    @property
    def _exhibit(self) -> "ExhibitItem | None":
        return self.aside.exhibit if self.aside else None

    def _redraw(self) -> None:
        snapshot, room, cards = self.snapshot, self.room, self.cards
        if room and self._is_stale("felt", room, self.colour, cards.images.ratio):
            self._felt.setPixmap(paint_felt(room, self.colour, cards.images.ratio))
        if not (self.is_populated and room and snapshot):
            return
        self.layout = layout = Layout(room, snapshot)
        self._print_rules(snapshot, layout)
        if self._exhibit:
            self._exhibit.fit(room, cards.images)
            snapshot = _without_hands(snapshot)
            layout = Layout(room, snapshot)
        for pile in (cards.shoe, cards.tray):
            pile.setVisible(not self._exhibit)
        cards.shoe.place(cards.images, room.shoe, 52 * snapshot.rules.decks)
        cards.tray.place(cards.images, room.tray, 52 * snapshot.rules.decks)
        self._fill_piles(snapshot)
        cards.arrange(_placements(snapshot, layout), 0)
        cards.land()
        self.stakes.arrange(snapshot, layout, 0)
        self.stakes.land()
        self.betting.draw(snapshot, layout, is_open=self._is_waiting and not self.aside)
        self.captions.write(snapshot, layout)
        if self.aside:
            self._post(self.aside.notice, layout, 0)
        else:
            self._post(notice_for(snapshot) if self._is_waiting else None, layout, 0)

    def _pay(self, before: Snapshot, after: Snapshot, layout: Layout, milliseconds: int) -> None:
        if after.rules.betting:
            seats = zip(after.players, before.players, strict=True)
            unpaid = tuple(seat._replace(bankroll=was.bankroll) for seat, was in seats)
            self.captions.write(after._replace(players=unpaid), layout)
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
        room, has_exhibit = layout.room, self._exhibit is not None
        centre = QPointF(room.middle, room.y(0.83)) if has_exhibit else layout.notice
        self.notice.post(notice, centre, room.unit, milliseconds)
        covered = notice is not None and centre.y() == room.y(layout.plan.notice)
        self._rules.setVisible(not (covered or has_exhibit))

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


def _without_hands(snapshot: Snapshot) -> Snapshot:
    """Nor bets, circles or names."""
    table = snapshot.table._replace(rules=Rules(snapshot.rules.decks, snapshot.rules.penetration))
    seat = snapshot.spots[0]._replace(hands=(), wagers=())
    return snapshot._replace(
        table=table, players=snapshot.players[:1], spots=(seat,), dealer=SeenHand(), turn=None
    )


def _placements(snapshot: Snapshot, layout: Layout) -> dict[int, Placement]:
    hands = [(snapshot.dealer, layout.dealer)]
    for seat, spot in zip(snapshot.spots, layout.seats, strict=True):
        hands += zip(seat.hands, spot.hands, strict=False)
    return {
        key: Placement(card, pose, height)
        for hand, spot in hands
        for height, (key, card, pose) in enumerate(
            zip(hand.keys, hand.cards, spot.cards, strict=True)
        )
    }
