"""The blackjack felt, drawn from a snapshot of the game."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPixmap

from game21_qt.blackjack.events import Event, EventKind, SeenHand, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_text import felt_lines
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.blackjack.wager_words import pay_table
from game21_qt.features.play.bet_input import BetInput
from game21_qt.features.play.captions import Captions
from game21_qt.features.play.circles import BetPlace, Circles, side_places
from game21_qt.features.play.layout import BlackjackLayout, HandLayout
from game21_qt.features.play.notices import (
    broke_people,
    early_wins,
    notice_for,
    offer_to_person,
    wins_notice,
)
from game21_qt.features.play.results import APPEAR, Results
from game21_qt.features.play.sounds import sound_for
from game21_qt.features.play.stakes import Homes, round_stacks, visible_stacks
from game21_qt.features.play.timing import timing_for
from game21_qt.table import lettering
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.motion import Pose
from game21_qt.table.notice_item import Notice
from game21_qt.table.pay_table_item import PayTable, PayTableItem
from game21_qt.table.pile import Pile, PileCard, Piles
from game21_qt.table.scene import CONFIRM_KEYS, PictureItem, TableScene, Timing
from game21_qt.table.shoe_item import ShoeItem
from game21_qt.table.tray_item import TrayItem

GO_ON = "go on"  # The command of Space and Enter.
# The totals that these change are shown only once the card has arrived.
_CAPTIONED_ON_ARRIVAL = (EventKind.DEALT, EventKind.HOLE_TURNED)
_RESIZING = Timing(0, 220)  # As the turn passes, and another spot is enlarged.


class BlackjackScene(TableScene):
    """Shows blackjack's events. Its commands are Hit and Stand by a tap, and `GO_ON`."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.snapshot: Snapshot | None = None
        self.tap_to_play = False
        self.watching_note = ""  # Goes with the result of a round that is sat out.
        self.betting = BetInput(self)
        self.answers = QRectF()  # On the notice: the place for its buttons, when it has any.
        self.captions, self.circles, self.results = Captions(self), Circles(self), Results(self)
        self.shoe, self.tray = ShoeItem(self), TrayItem()
        self._lettering = PictureItem(z=-1)
        self.pay_table = PayTableItem()
        self._hovered: BetPlace | None = None
        self._awaits_input = False
        self._laid_out: tuple[Snapshot, BlackjackLayout] | None = None
        for item in (self.tray, self._lettering, self.pay_table):
            self.addItem(item)
        self.betting.changed.connect(self.redraw)
        self.betting.announced.connect(self.announced)
        self.results.counted.connect(self._show_bankrolls)
        self.results.chips_arrived.connect(partial(self.sounded.emit, "payout"))

    # Events

    def timing(self, event: Event, *, is_last: bool) -> Timing:
        timing = timing_for(event, is_last=is_last)
        is_sudden = event.kind is EventKind.TURN and not timing.duration
        return _RESIZING if is_sudden and self._resizes_cards(event.snapshot) else timing

    def is_instant(self, event: Event) -> bool:
        return event.kind is EventKind.CHANGED  # A bet can be raised as fast as the player likes.

    def restarts_table(self, event: Event) -> bool:
        return event.kind is EventKind.SEATED

    def sound_for(self, event: Event) -> str | None:
        return sound_for(event)

    def show_event(self, event: Event, *, is_last: bool) -> None:
        self.snapshot, self._awaits_input = event.snapshot, is_last
        if event.kind is not EventKind.CHANGED:  # The circles may move from under the pointer.
            self._hovered = None
        if event.kind is EventKind.CHANGED and event.spot is not None:
            self.betting.set_spot(event.snapshot, event.spot)
        self.redraw()

    def animate_event(self, event: Event, milliseconds: int, *, is_last: bool) -> None:
        if not (self.is_populated and self.snapshot):
            return
        before, snapshot, self._awaits_input = self.snapshot, event.snapshot, False
        self.layout = layout = self._layout_of(snapshot)
        piles = _piles(snapshot, layout)
        self.cards.arrange(piles, milliseconds, deal_from=self.shoe.top, discard_to=self.tray.top)
        self.betting.follow(snapshot, layout, is_open=False)
        self.captions.draw_hands(
            before if event.kind in _CAPTIONED_ON_ARRIVAL else snapshot, layout
        )
        self.results.draw(snapshot, layout, self.chips.ratio)
        notice = None
        if event.kind is EventKind.SETTLED:
            notice = notice_for(snapshot, self.watching_note) if is_last else None
            self._pay(before, snapshot, milliseconds)
        else:
            self._draw_bets(snapshot, milliseconds)
        if event.kind is EventKind.SIDE_BETS_PAID:
            notice = wins_notice(early_wins(snapshot.spots))
        elif event.kind is EventKind.DEALT:
            self._fill_holders(snapshot)
        elif event.kind is EventKind.PEEKED:
            self.cards.lift_edge(snapshot.dealer.keys[1], milliseconds)
        elif event.kind is EventKind.SHUFFLED:
            self._shuffle(snapshot, milliseconds)
        self._place_notice(notice, snapshot, min(milliseconds, APPEAR))
        self.drawn.emit()

    def _resizes_cards(self, snapshot: Snapshot) -> bool:
        if not (self.is_populated and self.snapshot and snapshot.spots[1:]):
            return False
        return self._layout_of(snapshot).card_widths != self.layout.card_widths

    def _layout_of(self, snapshot: Snapshot) -> BlackjackLayout:
        """Return the layout. The last is kept, since an event is timed, animated and then drawn."""
        last = self._laid_out
        if not (last and last[0] is snapshot and last[1].geometry == self.geometry):
            last = self._laid_out = snapshot, BlackjackLayout(self.geometry, snapshot)
        return last[1]

    # Drawing

    def draw(self) -> None:
        snapshot, geometry = self.snapshot, self.geometry
        if snapshot is None:
            super().draw()
            return
        rules = snapshot.rules
        for holder, box in ((self.shoe, geometry.shoe_box), (self.tray, geometry.tray_box)):
            holder.setVisible(not self.exhibit)
            holder.place(self.cards.images, box, _shoe_size(rules))
        self._fill_holders(snapshot)
        self._lettering.set_picture(_paint_rules, rules, geometry, self.chips.ratio)
        snapshot = _cleared(snapshot) if self.exhibit else snapshot
        self.layout = layout = self._layout_of(snapshot)
        is_waiting = self._awaits_input and not self.prompt
        self.betting.follow(snapshot, layout, is_open=is_waiting)
        self.cards.arrange(_piles(snapshot, layout))
        self._draw_bets(snapshot, 0)
        self.captions.draw_hands(snapshot, layout)
        self.results.draw(snapshot, layout, self.chips.ratio)
        problem = self.betting.problem
        notice = Notice(problem) if problem else notice_for(snapshot, self.watching_note)
        self._place_notice(notice if is_waiting else None, snapshot, 0)

    def _draw_players(self, snapshot: Snapshot) -> Homes:
        self.captions.draw_players(snapshot, self.layout, self.betting.player)
        return self.captions.homes(self.layout)

    def _draw_bets(self, snapshot: Snapshot, milliseconds: int) -> None:
        stacks = list(visible_stacks(snapshot, self.layout, self._draw_players(snapshot)))
        self.chips.arrange(stacks, milliseconds)
        self.captions.draw_amounts(snapshot, stacks, self.layout)
        self.circles.draw(
            snapshot, self.layout, self.betting.place if self.betting.is_open else None
        )

    def _pay(self, before: Snapshot, after: Snapshot, milliseconds: int) -> None:
        homes, layout = self._draw_players(after._replace(players=before.players)), self.layout
        self.results.animate(before, after, layout, milliseconds)
        if after.rules.betting:
            self.captions.draw_amounts(after, [], layout)
            next_bets = visible_stacks(after, layout, homes)
            self.chips.pay(round_stacks(after, layout, homes), next_bets, milliseconds)

    def _show_bankrolls(self, snapshot: Snapshot) -> None:
        self.captions.show_bankrolls(snapshot, self.layout)

    def _shuffle(self, snapshot: Snapshot, milliseconds: int) -> None:
        if snapshot.rules.penetration:
            centre = self.layout.dealer.box.center()
            middle = Pose(centre.x(), centre.y(), self.layout.rows.dealer_card_width)
            self.cards.riffle(self.tray.top, middle, self.shoe.top, milliseconds)
        else:
            self.cards.transfer(self.tray.top, self.shoe.top, milliseconds)
        self.tray.set_count(0)

    def _fill_holders(self, snapshot: Snapshot) -> None:
        rules = snapshot.rules
        cut = _shoe_size(rules) - variant_of(rules).cut_card if rules.penetration else None
        self.shoe.set_count(snapshot.shoe, cut)
        self.tray.set_count(snapshot.discards)

    def _place_notice(self, notice: Notice | None, snapshot: Snapshot, milliseconds: int) -> None:
        layout, shown = self.layout, self.prompt.notice if self.prompt else notice
        is_question = offer_to_person(snapshot) or (broke_people(snapshot) and not self.prompt)
        has_answers = shown and is_question and not shown.buttons
        self.answers = layout.answers if has_answers else QRectF()
        self.show_notice(notice, layout.notice.center().y(), milliseconds, self.answers.width())
        top = layout.band.bottom() - lettering.lettering_height(self.geometry)
        self._lettering.setPos(0, round(top))
        self._lettering.setVisible(not (self.exhibit or (shown and layout.notice == layout.band)))
        self._show_pay_table()

    def _side_places(self) -> dict[BetPlace, QRectF]:
        """Return the outline of each side bet's circle, while the table waits for the player."""
        if not (self.is_populated and self.snapshot and self._awaits_input) or self.exhibit:
            return {}
        return {place: side.outline for place, side in side_places(self.snapshot, self.layout)}

    def _show_pay_table(self) -> None:
        """Explain the side bet that is under the pointer, or else the one that is chosen."""
        betting, places, table = self.betting, self._side_places(), None
        place = self._hovered or (betting.place if betting.is_open else None)
        if place and place.side_bet and place in places and not betting.problem:
            assert self.snapshot
            side_bet = find_side_bet(place.side_bet)
            lines = tuple(pay_table(self.snapshot.rules, place.side_bet))
            table = PayTable(str(side_bet.name), str(side_bet.summary), lines)
        above = places[place] if place and table else QRectF()
        self.pay_table.show_table(table, above, self.geometry)
        # A notice that is half covered cannot be read, so one of them goes. A question stays.
        is_covered = self.pay_table.boundingRect().intersects(self.notice.sceneBoundingRect())
        is_question = bool(self.answers or (self.prompt and self.prompt.notice))
        self.notice.setVisible(is_question or not is_covered)
        self.pay_table.setVisible(not (is_question and is_covered))

    def _set_hovered(self, place: BetPlace | None) -> None:
        if place != self._hovered:
            self._hovered = place
            self._show_pay_table()

    # Input

    def hint_at(self, point: QPointF) -> str | None:
        return self.betting.hint_at(point) or super().hint_at(point)

    def mouse_moved(self, point: QPointF) -> None:
        super().mouse_moved(point)
        under = (place for place, rect in self._side_places().items() if rect.contains(point))
        self._set_hovered(next(under, None))

    def mouse_left(self) -> None:
        self._set_hovered(None)

    def mouse_pressed(self, point: QPointF, button: Qt.MouseButton) -> bool:
        if self.betting.click(point, button) or super().mouse_pressed(point, button):
            return True
        is_turn = self.snapshot is not None and self.snapshot.turn is not None
        if is_tap := self.tap_to_play and is_turn and button == Qt.MouseButton.LeftButton:
            self.commanded.emit(Move.HIT if point.y() < self.height() / 2 else Move.STAND)
        return is_tap

    def mouse_double_clicked(self, point: QPointF, button: Qt.MouseButton) -> bool:
        takes_back = button == Qt.MouseButton.RightButton and self.betting.click(point, button)
        return takes_back or super().mouse_double_clicked(point, button)

    def key_pressed(self, event: QKeyEvent) -> bool:
        self._set_hovered(None)
        if self.betting.press_key(event):
            return True
        if is_confirm := event.key() in CONFIRM_KEYS and not event.isAutoRepeat():
            self.commanded.emit(GO_ON)
        return is_confirm


def _paint_rules(rules: Rules, geometry: TableGeometry, ratio: float) -> QPixmap:
    return lettering.paint_rules(felt_lines(rules), geometry, ratio)


def _shoe_size(rules: Rules) -> int:
    return sum(variant_of(rules).shoe_counts)


def _cleared(snapshot: Snapshot) -> Snapshot:
    """Return `snapshot` with no hands, bets, circles or names, to make way for an exhibit."""
    return snapshot._replace(
        table=snapshot.table._replace(rules=Rules()),
        players=snapshot.players[:1],
        spots=(snapshot.spots[0]._replace(hands=(), wagers=(), next_wagers=()),),
        dealer=SeenHand(),
        turn=None,
    )


def _piles(snapshot: Snapshot, layout: BlackjackLayout) -> Piles:
    """Return a pile for each hand, by (spot, hand), and the dealer's by None."""
    hands = {
        (number, index): _pile(hand, hand_layout)
        for number, (spot, spot_layout) in enumerate(zip(snapshot.spots, layout.spots, strict=True))
        for index, (hand, hand_layout) in enumerate(
            zip(spot.hands, spot_layout.hands, strict=False)
        )
    }
    return {None: _pile(snapshot.dealer, layout.dealer)} | hands


def _pile(hand: SeenHand, layout: HandLayout) -> Pile:
    return Pile(list(map(PileCard, hand.keys, hand.cards, layout.cards)), layout.box)
