"""The blackjack felt, drawn from a snapshot of the game."""

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from game21_qt.blackjack.events import Event, EventKind, SeenHand, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.money import CHIP
from game21_qt.features.play import lettering
from game21_qt.features.play.betting import BetChange, Betting
from game21_qt.features.play.captions import Captions
from game21_qt.features.play.layout import BlackjackLayout, HandLayout
from game21_qt.features.play.notices import BUY_IN, DEAL, notice_for
from game21_qt.features.play.sounds import sound_for
from game21_qt.features.play.stakes import round_stacks, visible_stacks
from game21_qt.features.play.timing import timing_for
from game21_qt.i18n.message import tr
from game21_qt.table.holder_item import CardHolderItem
from game21_qt.table.motion import Pose
from game21_qt.table.notice_item import Notice
from game21_qt.table.pile import Pile, PileCard, Piles
from game21_qt.table.scene import CONFIRM_KEYS, PictureItem, TableScene, Timing

# The totals that these change are shown only once the card has arrived.
_CAPTIONED_ON_ARRIVAL = (EventKind.DEALT, EventKind.HOLE_TURNED)
_LONGEST_FADE = 200  # Milliseconds.
_BET_ARROWS = {  # The step from spot to spot, and the step of the bet.
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class BlackjackScene(TableScene):
    """Shows blackjack's events. Its commands are the moves, `DEAL` and `BUY_IN`."""

    bet_changed = Signal(object)  # A BetChange.
    bet_typed = Signal(str)  # The first digit of a bet for `betting.spot`.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.snapshot: Snapshot | None = None
        self.tap_to_play = False
        self.betting = Betting(self)
        self.captions = Captions(self)
        self.shoe, self.tray = CardHolderItem(), CardHolderItem()
        self._lettering = PictureItem(z=-1)
        self._awaits_input = False
        for item in (self.shoe, self.tray, self._lettering):
            self.addItem(item)

    # Events

    def timing(self, event: Event, *, is_last: bool) -> Timing:
        return timing_for(event, is_last=is_last)

    def is_instant(self, event: Event) -> bool:
        return event.kind is EventKind.CHANGED  # A bet can be raised as fast as the player likes.

    def restarts_table(self, event: Event) -> bool:
        return event.kind is EventKind.SEATED

    def sound_for(self, event: Event) -> str | None:
        return sound_for(event)

    def show_event(self, event: Event, *, is_last: bool) -> None:
        self.snapshot, self._awaits_input = event.snapshot, is_last
        self.redraw()

    def animate_event(self, event: Event, milliseconds: int, *, is_last: bool) -> None:
        if not (self.is_populated and self.snapshot):
            return
        snapshot = event.snapshot
        layout = BlackjackLayout(self.geometry, snapshot)
        piles = _piles(snapshot, layout)
        self.cards.arrange(piles, milliseconds, deal_from=self.shoe.top, discard_to=self.tray.top)
        captioned = self.snapshot if event.kind in _CAPTIONED_ON_ARRIVAL else snapshot
        self.captions.draw(captioned, layout)
        notice = None
        if event.kind is EventKind.SETTLED:
            notice = notice_for(snapshot) if is_last else None
            self._pay(self.snapshot, snapshot, layout, milliseconds)
        else:
            self.chips.arrange(visible_stacks(snapshot, layout), milliseconds)
            self.betting.draw(snapshot, layout, is_open=False)
        if event.kind is EventKind.DEALT:
            self._fill_holders(snapshot)
        elif event.kind is EventKind.PEEKED:
            self.cards.lift_edge(snapshot.dealer.keys[1], milliseconds)
        elif event.kind is EventKind.SHUFFLED:
            self._shuffle(snapshot, layout, milliseconds)
        self._place_notice(notice, layout, min(milliseconds, _LONGEST_FADE))

    # Drawing

    def draw(self) -> None:
        snapshot, geometry = self.snapshot, self.geometry
        if snapshot is None:
            super().draw()
            return
        self.layout = layout = BlackjackLayout(geometry, snapshot)
        self._draw_lettering(snapshot.rules, layout)
        for holder, pose in ((self.shoe, geometry.shoe), (self.tray, geometry.tray)):
            holder.setVisible(not self.exhibit)
            holder.place(self.cards.images, pose, _shoe_size(snapshot.rules))
        self._fill_holders(snapshot)
        if self.exhibit:
            snapshot = _cleared(snapshot)
            layout = BlackjackLayout(geometry, snapshot)
        self.cards.arrange(_piles(snapshot, layout))
        self.chips.arrange(visible_stacks(snapshot, layout))
        self.betting.draw(snapshot, layout, is_open=self._awaits_input and not self.prompt)
        self.captions.draw(snapshot, layout)
        has_notice = self._awaits_input and not self.prompt
        self._place_notice(notice_for(snapshot) if has_notice else None, layout, 0)

    def _pay(
        self, before: Snapshot, after: Snapshot, layout: BlackjackLayout, milliseconds: int
    ) -> None:
        if after.rules.betting:
            players = zip(after.players, before.players, strict=True)
            unpaid = tuple(player._replace(bankroll=old.bankroll) for player, old in players)
            self.captions.draw(after._replace(players=unpaid), layout)
            self.captions.amounts.set_badges([])
            self.chips.pay(round_stacks(after, layout), milliseconds)

    def _shuffle(self, snapshot: Snapshot, layout: BlackjackLayout, milliseconds: int) -> None:
        if snapshot.rules.penetration:
            y = self.geometry.y(layout.heights.notice - 0.16)
            middle = Pose(self.geometry.middle, y, layout.dealer_card_width)
            self.cards.riffle(self.tray.top, middle, self.shoe.top, milliseconds)
        else:
            self.cards.transfer(self.tray.top, self.shoe.top, milliseconds)
        self.tray.set_count(0)

    def _fill_holders(self, snapshot: Snapshot) -> None:
        rules = snapshot.rules
        cut = _shoe_size(rules) - variant_of(rules).cut_card if rules.penetration else None
        self.shoe.set_count(snapshot.shoe, cut)
        self.tray.set_count(snapshot.discards)

    def _place_notice(
        self, notice: Notice | None, layout: BlackjackLayout, milliseconds: int
    ) -> None:
        y = layout.notice.y()
        self.show_notice(notice, y, milliseconds)
        covers_lettering = self.notice.notice and y == self.geometry.y(layout.heights.notice)
        self._lettering.setVisible(not (covers_lettering or self.exhibit))

    def _draw_lettering(self, rules: Rules, layout: BlackjackLayout) -> None:
        geometry, unit = self.geometry, self.geometry.unit
        self._lettering.set_picture(lettering.paint_rules, rules, unit, self.cards.images.ratio)
        top = geometry.y(layout.heights.lettering) - lettering.ABOVE * unit
        self._lettering.setPos(round(geometry.middle - lettering.WIDTH * unit / 2), round(top))

    # Input

    def hint_at(self, point: QPointF) -> str | None:
        if self.betting.change_at(point, taking_back=False):
            return tr("Click to raise the bet, right-click to take back")
        return super().hint_at(point)

    def mouse_pressed(self, point: QPointF, button: Qt.MouseButton) -> bool:
        if self._click_chips(point, button) or super().mouse_pressed(point, button):
            return True
        is_turn = self.snapshot is not None and self.snapshot.turn is not None
        if is_tap := self.tap_to_play and is_turn and button == Qt.MouseButton.LeftButton:
            self.commanded.emit(Move.HIT if point.y() < self.height() / 2 else Move.STAND)
        return is_tap

    def mouse_double_clicked(self, point: QPointF, button: Qt.MouseButton) -> bool:
        return super().mouse_double_clicked(point, button) or self._click_chips(point, button)

    def key_pressed(self, event: QKeyEvent) -> bool:
        if self.betting.rack.isVisible() and self._press_bet_key(event):
            return True
        if is_confirm := event.key() in CONFIRM_KEYS and not event.isAutoRepeat():
            offered = [button.command for button in self.notice.buttons]
            self.commanded.emit(BUY_IN if BUY_IN in offered else DEAL)
        return is_confirm

    def _click_chips(self, point: QPointF, button: Qt.MouseButton) -> bool:
        """Change a bet if the click was on the rack or a circle, and return whether it was."""
        taking_back = button == Qt.MouseButton.RightButton
        if change := self.betting.change_at(point, taking_back=taking_back):
            self._change_bet(change)
        return change is not None

    def _press_bet_key(self, event: QKeyEvent) -> bool:
        """Change a bet if the key is a digit or an arrow, and return whether it is."""
        if event.text().isdecimal():
            self.bet_typed.emit(event.text())
        elif self.snapshot and event.key() in _BET_ARROWS:
            along, up = _BET_ARROWS[Qt.Key(event.key())]
            spots = self.betting.human_spots
            spot = spots[(spots.index(self.betting.spot) + along) % len(spots)]
            self._change_bet(BetChange(spot, up * self.snapshot.rules.min_bet * CHIP))
        else:
            return False
        return True

    def _change_bet(self, change: BetChange) -> None:
        self.betting.spot = change.spot
        self.redraw()
        self.bet_changed.emit(change)


def _shoe_size(rules: Rules) -> int:
    return sum(variant_of(rules).shoe_counts)


def _cleared(snapshot: Snapshot) -> Snapshot:
    """Return `snapshot` with no hands, bets, circles or names, to make way for an exhibit."""
    return snapshot._replace(
        table=snapshot.table._replace(rules=Rules()),
        players=snapshot.players[:1],
        spots=(snapshot.spots[0]._replace(hands=(), wagers=()),),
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
