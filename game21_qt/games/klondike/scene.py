"""The felt of Klondike. A move never makes the player wait: the cards catch up."""

from collections.abc import Hashable, Mapping
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from game21_qt.cards.card import card_title
from game21_qt.games.klondike import wording
from game21_qt.games.klondike.game import EventKind, KlondikeEvent, KlondikeSnapshot
from game21_qt.games.klondike.layout import RING, KlondikeLayout
from game21_qt.games.klondike.position import COLUMNS, FOUNDATIONS, PILES, STOCK, WASTE, Move
from game21_qt.games.klondike.slot_item import SlotItem
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.table.badge_item import Badge, BadgeGroup
from game21_qt.table.card_images import card_rect
from game21_qt.table.marker_item import MarkerItem
from game21_qt.table.motion import Pose
from game21_qt.table.notice_item import Button, Notice
from game21_qt.table.pile import Place
from game21_qt.table.pile_scene import PileScene
from game21_qt.table.plaque import Finish
from game21_qt.table.scene import CONFIRM_KEYS, Timing
from game21_qt.table.sparkles_item import SparklesItem

_MOVE, _FLIGHT, _NUDGE = 240, 420, 520  # Milliseconds.
_STAGGERS = {EventKind.DEALT: 28, EventKind.WON: 36}  # From one card's start to the next.
_TIMINGS = {
    EventKind.GATHERED: Timing(0, 320),
    EventKind.DEALT: Timing(60, _FLIGHT + 28 * _STAGGERS[EventKind.DEALT]),
    EventKind.FINISHING: Timing(0, 75),
    EventKind.WON: Timing(_MOVE, _FLIGHT + 52 * _STAGGERS[EventKind.WON]),
}
_SOUNDS = {EventKind.GATHERED: "sweep", EventKind.DEALT: "shuffle", EventKind.WON: "blackjack"}
_PILE_KEYS = {Qt.Key.Key_0 + number: pile for number, pile in enumerate((WASTE, *COLUMNS))}


class KlondikeScene(PileScene):
    """Shows `KlondikeEvent`s. Its commands are `Draw`, `Collect`, `Finish` and `NewDeal`."""

    moved = Signal(object)  # A Move that the player asks for.
    refused = Signal(str)  # Why a card has not moved.

    pile_direction = Qt.Orientation.Vertical
    clicks_select, announces_moves = False, True

    def __init__(self) -> None:
        super().__init__()
        self.snapshot: KlondikeSnapshot | None = None
        self.hint_markers = [MarkerItem(has_pointer=False) for _ in ("from", "to")]
        self._slots = {pile: SlotItem(pile) for pile in PILES if pile != WASTE}
        self._badges, self.numbers = BadgeGroup(self), BadgeGroup(self)
        self._animated: KlondikeEvent | None = None
        self._hinted: tuple[KlondikeSnapshot | None, Move | None] | None = None
        self._sparkles: SparklesItem | None = None
        for item in (*self._slots.values(), *self.hint_markers):
            self.addItem(item)
        for marker in self.hint_markers:
            marker.setZValue(50)  # Over the resting cards, and under the columns' numbers.

    # Events

    def timing(self, event: KlondikeEvent, *, is_last: bool) -> Timing:
        is_first_deal = event.kind is EventKind.GATHERED and not self.cards.items
        return Timing() if is_first_deal else _TIMINGS.get(event.kind, Timing())

    def is_instant(self, event: KlondikeEvent) -> bool:
        return event.kind not in _TIMINGS

    def restarts_table(self, event: KlondikeEvent) -> bool:
        return event.kind in (EventKind.SEATED, EventKind.GATHERED)

    def sound_for(self, event: KlondikeEvent) -> str | None:
        if event.move:
            is_redeal = event.move.target == STOCK
            return "sweep" if is_redeal else "flip" if event.move.turns_stock else "deal"
        return _SOUNDS.get(event.kind)

    def animate_event(self, event: KlondikeEvent, milliseconds: int, *, is_last: bool) -> None:
        self._animated, seen = event, event.snapshot
        order: list[int] = []
        if event.kind is EventKind.DEALT:
            order = sorted(each.key for column in COLUMNS for each in seen.piles[column])
        elif event.kind is EventKind.WON:
            order = [each.key for pile in FOUNDATIONS for each in seen.piles[pile]][::-1]
        step = round(_STAGGERS.get(event.kind, 0) * self.pace())
        self._move_to(seen, _FLIGHT if order else _MOVE, {k: n * step for n, k in enumerate(order)})
        if event.kind is EventKind.WON and self.is_populated:
            size = QSizeF(1.3 * self.geometry.reach, 0.45 * self.geometry.rail)  # Within the ring.
            self._sparkles = SparklesItem(self.layout.centre, size, 90, milliseconds)
            self.addItem(self._sparkles)

    def show_event(self, event: KlondikeEvent, *, is_last: bool) -> None:
        if event is self._animated and not is_last:
            return  # Its cards fly on while the next event starts.
        if event.kind in (EventKind.MOVED, EventKind.UNDONE):
            self._move_to(event.snapshot, _MOVE)
        else:
            self.snapshot = event.snapshot
            self.redraw()

    # Drawing

    def draw(self) -> None:
        hinted = self._hinted
        self._move_to(self.snapshot, 0)
        if hinted and hinted[0] is self.snapshot:  # Only the felt's size or look has changed.
            self._draw_hint(hinted[1], 0)

    def show_hint(self, move: Move | None) -> None:
        """Frame a move's cards and where they go, or say that there is no move to make."""
        if not self.is_populated:
            return
        if move and self.selected:  # The keys go on from the hinted card.
            self.select(self._first_card(move))
        self._draw_hint(move, _MOVE)
        if move and not move.turns_stock:
            source, target = self.hint_markers
            way = target.rect.topLeft() - source.rect.topLeft()
            step = way * (0.45 * self.layout.card_width / way.manhattanLength())
            milliseconds = round(_NUDGE * self.pace())
            self.cards.nudge(self._first_card(move), move.cards, [step], milliseconds)

    def _first_card(self, move: Move) -> Place:
        pile, count = (STOCK, 1) if move.turns_stock else (move.source, move.cards)
        return Place(pile, max(0, len(self.cards.piles[pile].cards) - count))

    def _draw_hint(self, move: Move | None, milliseconds: int) -> None:
        self._hinted = self.snapshot, move
        if move is None:
            notice = Notice(
                tr("The hint finds no useful move"), tr("Undo some moves, or take a new deal")
            )
            y = self.geometry.rail - 0.7 * self.geometry.notice_size.height()
            self.show_notice(notice, y, milliseconds)
            return
        source, target = self.hint_markers
        self._number_columns(is_wanted=True)
        source.mark(self.outline(self._first_card(move)), self.geometry.unit)
        if not move.turns_stock:
            target.mark(self.target_outline(Place(move.target, 0)), self.geometry.unit)

    def _move_to(
        self,
        seen: KlondikeSnapshot | None,
        milliseconds: int,
        waits: Mapping[Hashable, int] | None = None,
    ) -> None:
        self.snapshot = seen
        if not (self.is_populated and seen):
            return
        if self._sparkles:
            self._sparkles.stop()
            self.removeItem(self._sparkles)
            self._sparkles = None
        self.layout = layout = KlondikeLayout(self.geometry, seen)
        for pile, slot in self._slots.items():
            slot.place(layout.slot(pile))
            slot.setVisible(not seen.is_won)
        milliseconds = round(milliseconds * self.pace())
        self.move_cards(layout.piles(), milliseconds, waits)
        self._badges.set_badges(self._stock_badge(seen))
        self._clear_hint()
        if seen.is_won:
            moves = trn("{count} move", "{count} moves", seen.made)
            notice = Notice(
                tr("You won"), moves, (Button(tr("New Deal"), "NewDeal"),), Finish.ROYAL
            )
            self.show_notice(notice, layout.centre.y(), milliseconds)

    def _stock_badge(self, seen: KlondikeSnapshot) -> list[Badge]:
        if not (seen.piles[STOCK] and any(seen.piles[STOCK + 1 :])):
            return []
        slot, height = self.layout.slot(STOCK), max(15, 0.2 * self.layout.card_width)
        bounds = QRectF(slot.left(), slot.bottom() - 1.45 * height, slot.width(), height)
        return [Badge(format_number(len(seen.piles[STOCK])), bounds)]

    def _clear_hint(self) -> None:
        self._hinted = None
        for marker in self.hint_markers:
            marker.mark(None, self.geometry.unit)
        self._number_columns(is_wanted=self.selected is not None)
        if not (self.snapshot and self.snapshot.is_won):
            self.show_notice(None, 0)

    def _number_columns(self, *, is_wanted: bool) -> None:
        """Show each column's number, for the keys and the hint's words, or hide them all."""
        badges = []
        for number, column in enumerate(COLUMNS if is_wanted else (), 1):
            slot, height = self.layout.slot(column), max(13, 0.16 * self.layout.card_width)
            bounds = QRectF(slot.left(), slot.top() - height, 1.4 * height, height)
            badges.append(Badge(format_number(number), bounds))
        self.numbers.set_badges(badges)

    # What the piles allow

    def describe(self, place: Place) -> str:
        assert self.snapshot
        return wording.place_text(self.snapshot, *place)

    def describe_target(self, target: Place) -> str:
        return self.describe(target._replace(position=-1))

    def can_select(self, place: Place) -> bool:
        cards = self.cards.piles[place.pile].cards
        if place.pile == RING or not cards:
            return place.pile in (STOCK, WASTE, *COLUMNS)
        if place.pile in COLUMNS:
            return cards[place.position].card is not None
        return place.position == len(cards) - 1

    def run_length(self, source: Place) -> int:
        return len(self.cards.piles[source.pile].cards) - source.position if source.pile else 0

    def outline(self, place: Place) -> QRectF:
        return super().outline(place) | self.cards.piles[place.pile].outline(-1)

    def target_outline(self, target: Place) -> QRectF:
        return self.cards.piles[target.pile].outline(-1)

    def drop_poses(self, source: Place, pile: Any) -> Mapping[int, Pose]:
        if all(move.target != pile for move in self._moves_from(source)):
            return {}
        return {len(self.cards.piles[pile].cards): self.layout.next_pose(pile)}

    def drop_target(self, source: Place, pointer: QPointF, centre: QPointF) -> Place | None:
        """Return the legal pile that the card overlaps most, however little that is."""
        card, overlaps = card_rect(self.layout.card_width).translated(centre), {}
        for move in self._moves_from(source):
            if overlap := card & self.layout.drop_area(move.target):
                overlaps[move.target] = overlap.width() * overlap.height()
        pile = max(overlaps, key=overlaps.__getitem__, default=None)
        return None if pile is None else Place(pile, len(self.cards.piles[pile].cards))

    def _moves_from(self, source: Place) -> list[Move]:
        assert self.snapshot
        wanted = source.pile, self.run_length(source)
        return [move for move in self.snapshot.moves if (move.source, move.cards) == wanted]

    # Input

    def card_clicked(self, place: Place) -> None:
        if place.pile == STOCK:
            self.commanded.emit("Draw")
        elif moves := self._moves_from(place):
            self.moved.emit(moves[0])
        elif count := self.run_length(place):
            step = QPointF(0.06 * self.layout.card_width, 0)
            self.cards.nudge(place, count, [step, -step], round(_MOVE * self.pace()))
            self.refused.emit(tr("the {card} has nowhere to go", card=self._card_name(place)))

    def drop_refused(self, source: Place) -> None:
        self.refused.emit(tr("the {card} cannot go there", card=self._card_name(source)))

    def click_slack(self) -> float:
        return 0.4 * self.layout.card_width

    def mouse_pressed(self, point: QPointF, button: Qt.MouseButton) -> bool:
        if button != Qt.MouseButton.RightButton or self.is_carrying:
            return super().mouse_pressed(point, button)
        self.commanded.emit("Finish" if self.snapshot and self.snapshot.can_finish else "Collect")
        return True

    def card_selected(self, place: Place | None) -> None:
        self._clear_hint()

    def _card_name(self, place: Place) -> Message:
        card = self.cards.piles[place.pile].cards[place.position].card
        assert card
        return card_title(card)

    def card_double_clicked(self, place: Place) -> None:
        if place.pile == STOCK:  # Elsewhere, the first click has moved the card that was meant.
            self.card_clicked(place)

    def cards_dropped(self, source: Place, target: Place) -> None:
        self.moved.emit(Move(source.pile, target.pile, self.run_length(source)))

    def hint_at(self, point: QPointF) -> str | None:
        place = self.cards.place_at(point)
        is_live = (
            place and self.can_select(place) and (place.pile == STOCK or self.run_length(place))
        )
        return "" if is_live else super().hint_at(point)

    def key_pressed(self, event: QKeyEvent) -> bool:
        """A digit goes to a column, or 0 to the waste. With nothing selected, Space draws."""
        if self.snapshot is None or self.snapshot.is_won:
            return False
        pile, selected = _PILE_KEYS.get(event.key()), self.selected
        if selected and event.key() == Qt.Key.Key_Escape:
            self.select(None)
            return True
        if pile is not None:
            return self.go_to_pile(pile)
        is_draw = selected is None or (selected.pile == STOCK and event.key() != Qt.Key.Key_Space)
        if event.key() in CONFIRM_KEYS and is_draw and not event.isAutoRepeat():
            self.commanded.emit("Draw")
            return True
        return super().key_pressed(event)
