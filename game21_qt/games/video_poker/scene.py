"""The felt of Jacks or Better: the pay table, the session, the five cards and the deck."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt

from game21_qt.cards.money import chips_text
from game21_qt.games.common.betting import BettingEvent, EventKind
from game21_qt.games.common.betting_scene import BettingScene, bet_notice
from game21_qt.games.video_poker import wording
from game21_qt.games.video_poker.game import PokerRecord, PokerSnapshot
from game21_qt.games.video_poker.hands import HAND_SIZE, LINE_NAMES, Line, matched
from game21_qt.games.video_poker.holds import POSITIONS
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.table.badge_item import Badge, BadgeGroup, Tone
from game21_qt.table.board_item import Board, BoardItem, board_rows
from game21_qt.table.circle_item import Circle, oval
from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.marker_item import MarkerItem
from game21_qt.table.motion import Pose
from game21_qt.table.notice_item import SEPARATOR, Notice
from game21_qt.table.pile import Pile, PileCard
from game21_qt.table.plaque import Finish
from game21_qt.table.scene import Timing
from game21_qt.table.style import GOLD

_DECK = "deck"
_DECK_DEPTH = 4  # The cards that stand for it.
_FLIGHT, _STAGGER = 330, 75  # Milliseconds.
_PITCH, _END = 1.12, 0.82  # In card widths: from card to card, and at each end of the row.
_ONE_SUIT_OR_RUN = (Line.ROYAL_FLUSH, Line.STRAIGHT_FLUSH, Line.FLUSH, Line.STRAIGHT)


class _Layout(NamedTuple):
    pay_table: QRectF
    session: QRectF
    notice: float
    cards: list[Pose]
    deck: Pose
    circle: QRectF


@lru_cache(maxsize=1)
def _layout(geometry: TableGeometry) -> _Layout:
    """Share the height: the pay table, the notice and the cards. The circle and deck flank them."""
    unit, middle, top = geometry.unit, geometry.middle, geometry.top
    gap, notice = 0.02 * unit, geometry.notice_size.height()
    bottom = geometry.rail - geometry.rail_rise(middle + 0.6 * unit) - 1.3 * gap
    room = bottom - top - notice - 2.6 * gap
    width = even(min(0.44 * room / 1.4, 2 * geometry.reach / (HAND_SIZE * _PITCH + 2 * _END)))
    pay_table = QRectF(geometry.dealer_box)
    pay_table.setHeight(min(room - 1.4 * width, 0.56 * unit))
    spare = (room - 1.4 * width - pay_table.height()) / 3
    y = round(bottom - 0.7 * width - spare)
    cards = [Pose(round(middle + (n - 2) * _PITCH * width), y, width) for n in range(HAND_SIZE)]
    row = min(pay_table.height() / board_rows(len(Line)), 0.042 * unit)
    session_width = min(0.4 * unit, middle + geometry.reach - pay_table.right() - gap / 2)
    session = QRectF(0, top, session_width, row * board_rows(4))
    session.moveRight(min(middle + geometry.reach, pay_table.right() + 0.06 * unit + session_width))
    edge = HAND_SIZE * _PITCH * width / 2
    end = min(1.1 * width, geometry.reach - edge)  # The room at each end.
    return _Layout(
        pay_table,
        session,
        pay_table.bottom() + gap + spare + notice / 2,
        cards,
        Pose(round(middle + edge + 0.56 * end), y, even(0.66 * end)),
        oval(QPointF(middle - edge - 0.54 * end, y), min(0.125 * unit, 0.72 * end)),
    )


class PokerScene(BettingScene):
    """Its commands are `Hold1` to `Hold5`, and `PayTable`."""

    def __init__(self) -> None:
        super().__init__()
        self.returns: wording.Returns = None
        self._is_advising = False
        self.pay_table, self.session, self.badges = BoardItem(), BoardItem(), BadgeGroup(self)
        self.markers = [MarkerItem(has_pointer=False) for _ in range(HAND_SIZE)]
        for item in (self.pay_table, self.session, *self.markers):
            self.addItem(item)

    def timing(self, event: BettingEvent, *, is_last: bool) -> Timing:
        if event.kind is EventKind.DEALT:
            seen: PokerSnapshot = event.snapshot
            return Timing(0, _FLIGHT + _STAGGER * (HAND_SIZE - 1 - seen.hold.bit_count()))
        return super().timing(event, is_last=is_last)

    def sound_for(self, event: BettingEvent) -> str | None:
        is_hold = event.kind is EventKind.CHANGED and event.snapshot.is_deciding
        return "flip" if is_hold else super().sound_for(event)

    def set_advising(self, *, is_advising: bool) -> None:
        """Label the cards of the best hold, or stop."""
        if is_advising != self._is_advising:
            self._is_advising = is_advising
            if self.is_populated and self.snapshot:
                self._mark_holds(self.snapshot)

    def circles(self) -> list[Circle]:
        rect = _layout(self.geometry).circle
        label = QRectF(0, 0, rect.width(), 0.3 * rect.height())
        label.moveBottomLeft(rect.topLeft() - QPointF(0, 0.08 * rect.height()))
        return [Circle(rect, GOLD.name(), label=tr("BET"), label_rect=label)]

    def notice_y(self) -> float:
        return _layout(self.geometry).notice

    def notice_for(self, snapshot: PokerSnapshot) -> Notice:
        if snapshot.money.in_play:
            return Notice(tr("Hold any cards, then draw"), tr("Click them, or press 1 to 5"))
        if not snapshot.money.is_settled:
            return bet_notice(PokerRecord.limits)
        (text, detail), net = wording.result_text(snapshot), snapshot.money.nets[0]
        amount = chips_text(net, signed=True)
        if net <= 0:
            return Notice(text, SEPARATOR.join(filter(None, (detail, amount if net else ""))))
        is_rare = snapshot.line is not None and snapshot.line <= Line.FULL_HOUSE
        return Notice(text, detail, finish=Finish.ROYAL if is_rare else Finish.GOLD, figure=amount)

    def draw_cards(
        self, snapshot: PokerSnapshot, kind: EventKind | None, milliseconds: int
    ) -> None:
        layout = _layout(self.geometry)
        new = [n for n, card in enumerate(snapshot.cards) if card and card not in self.cards.items]
        waits: dict[Hashable, int] = {}
        if kind is EventKind.DEALT:  # The new cards start on the deck, and leave it one by one.
            self.cards.arrange(self._piles(snapshot, on_deck=new))
            step = round(_STAGGER * self.pace())
            waits = {snapshot.cards[position]: n * step for n, position in enumerate(new)}
            milliseconds = round(_FLIGHT * self.pace())
        gone = layout.deck._replace(opacity=0)
        self.cards.arrange(self._piles(snapshot), milliseconds, discard_to=gone, waits=waits)
        self._draw_boards(snapshot, is_lit=kind in (None, EventKind.SETTLED))
        self._dim_unused(snapshot)
        self._mark_holds(snapshot._replace(is_deciding=False) if kind else snapshot)

    def _piles(self, seen: PokerSnapshot, on_deck: Sequence[int] = ()) -> dict[object, Pile]:
        """Return the deck, and a pile for each place in the hand."""
        layout, lift = _layout(self.geometry), round(0.018 * self.geometry.unit)
        deck, step = layout.deck, max(1, round(0.012 * layout.deck.width))
        backs = [
            PileCard((_DECK, n), None, deck._replace(y=deck.y + step * (_DECK_DEPTH - 1 - n)))
            for n in range(_DECK_DEPTH)
        ]
        piles: dict[object, Pile] = {}
        for position, card in enumerate(seen.cards):
            if card and position in on_deck:
                backs.append(PileCard(card, card, deck))
            elif card:
                pose = layout.cards[position]
                is_raised = seen.is_deciding and seen.is_held(position)
                pose = pose._replace(y=pose.y - lift * is_raised, turn=1)
                piles[position] = Pile([PileCard(card, card, pose)], QRectF())
        return piles | {_DECK: Pile(backs, QRectF())}

    def _draw_boards(self, seen: PokerSnapshot, *, is_lit: bool) -> None:
        layout, unit = _layout(self.geometry), self.geometry.text_unit
        share = wording.return_text(seen.table, self.returns)
        pay_table = Board(
            (tr("Pays for 1"), tr("returns {share}", share=share)),
            tuple((str(LINE_NAMES[line]), format_number(seen.pays[line])) for line in Line),
            seen.line if is_lit and (seen.is_deciding or seen.money.is_settled) else None,
            seen.money.is_settled,
        )
        self.pay_table.set_board(pay_table, layout.pay_table, unit)
        hands = trn("{count} hand", "{count} hands", seen.session.hands)
        lines = wording.session_lines(seen.session, self.returns)
        session = Board((tr("Session"), hands), lines, len(lines) - 1, is_bright=False)
        self.session.set_board(session if seen.session.hands else None, layout.session, unit)

    def _dim_unused(self, seen: PokerSnapshot) -> None:
        is_sets = seen.money.is_settled and seen.line not in _ONE_SUIT_OR_RUN
        used = matched(seen.hand) if is_sets else seen.hand
        for card in seen.hand:
            self.cards.items[card].set_dimmed(card not in used)

    def _mark_holds(self, seen: PokerSnapshot) -> None:
        """Frame and label the holds, and give each other card its key."""
        advised = POSITIONS[seen.holds[0].hold] if seen.is_deciding and self._is_advising else ()
        height, badges = 0.046 * self.geometry.text_unit, []
        for position, (x, y, width, *_) in enumerate(_layout(self.geometry).cards):
            bounds = QRectF(x - width / 2, y + 0.7 * width - 0.6 * height, width, height)
            is_held, key = seen.is_held(position), format_number(position + 1)
            outline = (
                self.cards.piles[position].outline(0) if is_held and seen.is_deciding else None
            )
            self.markers[position].mark(outline, self.geometry.unit)
            if is_held:
                badges.append(Badge(tr("HELD"), bounds, Tone.ACTIVE if outline else Tone.PLAIN))
            elif position in advised:
                badges.append(Badge(tr("Hold ({key})", key=key), bounds, Tone.ROYAL, short=key))
            elif seen.is_deciding:
                badges.append(Badge(key, bounds))
        self.badges.set_badges(badges)

    def hint_at(self, point: QPointF) -> str | None:
        command = self._command_at(point)
        if command == "PayTable":
            return tr("Click to choose another pay table")
        return "" if command else super().hint_at(point)

    def mouse_pressed(self, point: QPointF, button: Qt.MouseButton) -> bool:
        if button == Qt.MouseButton.LeftButton and (command := self._command_at(point)):
            self.commanded.emit(command)
            return True
        return super().mouse_pressed(point, button)

    def _command_at(self, point: QPointF) -> str | None:
        if not (self.is_populated and self.snapshot):
            return None
        layout = _layout(self.geometry)
        if self.is_open and layout.pay_table.contains(point):
            return "PayTable"
        for position, (x, y, width, *_) in enumerate(layout.cards):
            is_near = abs(point.x() - x) <= width / 2 and abs(point.y() - y) <= 0.8 * width
            if is_near and self.snapshot.is_deciding:
                return f"Hold{position + 1}"
        return None
