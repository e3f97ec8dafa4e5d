"""Where each hand, badge and bet goes."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from game21_qt.blackjack.events import SeenHand, SeenSpot, Snapshot
from game21_qt.blackjack.players import MAX_SEATS
from game21_qt.features.play.bet_row import (
    SIDE_PITCH,
    BetRow,
    SidePlace,
    bet_row,
    tallest_row,
)
from game21_qt.features.play.hand_sizes import (
    HAND_GAP,
    SIDEWAYS,
    SpotSize,
    hand_sizes,
    is_sideways,
)
from game21_qt.features.play.rows import Needs, Rows
from game21_qt.table.card_images import card_rect
from game21_qt.table.circle_item import OVAL, oval
from game21_qt.table.fan import fan, narrowest
from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.marker_item import MARGIN
from game21_qt.table.motion import Pose
from game21_qt.table.rail_layout import RailLayout

_SPOT_GAP = 0.02  # In units, like the next.
_FREE_CIRCLE_STEP = 0.4
# From card to card at the most, in card widths. The dealer and a lone hand show every face.
_FANNED, _SIDE_BY_SIDE = 0.62, 1.07
_FREE_CIRCLE = 0.8  # Its size, against one that is played.


class HandLayout(NamedTuple):
    """Where one hand's cards, total and bet go."""

    cards: list[Pose]
    box: QRectF  # Around the cards.
    badge: QRectF  # The most that the total may fill.
    ribbon: QRectF  # For the result: above the cards if there is room, or else below their indices.
    circle: QRectF
    marker_unit: float


class SpotLayout(NamedTuple):
    """Where one spot's hands, next bet and other wagers go."""

    hands: list[HandLayout]
    circle: QRectF
    wagers: list[QRectF]
    foot: QRectF  # The row for its name plate.
    sides: dict[str, SidePlace]  # By each side bet's key, beside this round's hands.
    next_sides: dict[str, SidePlace]  # The same, beside `circle`.

    def next_circle(self, side_bet: str | None) -> QRectF:
        """Return the circle of a side bet between rounds, or the main one for None."""
        return self.next_sides[side_bet].circle if side_bet else self.circle


class BlackjackLayout:
    """The places of everything in one snapshot, on a table of one size."""

    def __init__(self, geometry: TableGeometry, snapshot: Snapshot) -> None:
        self.geometry, self.rail = geometry, RailLayout(geometry)
        betting, spots = snapshot.rules.betting, snapshot.spots
        hands = [spot.hands or (SeenHand(),) for spot in spots]
        has_plates = len(snapshot.players) > 1 or (betting and not self.rail.left_end)
        sides = snapshot.side_circles
        self._left_sides, self._right_sides = sides[::2], sides[1::2]
        needs = Needs(betting, has_plates, sum(map(len, hands)) > 1)
        self.rows = rows = Rows(geometry, needs)
        self._step = _FANNED if sum(map(len, hands)) > 1 else _SIDE_BY_SIDE
        self.dealer = self._dealer_layout(snapshot.dealer)
        self.band = QRectF(QPointF(), geometry.notice_size)  # For the lettering or a notice.
        self.band.moveCenter(QPointF(geometry.middle, rows.notice))
        span = 2 * geometry.reach - _SPOT_GAP * geometry.unit * (len(spots) - 1)
        self._bet_height = rows.circle
        if sides:  # A spot that splits keeps to its neighbours' size.
            self._bet_height = min(rows.circle, tallest_row(span / len(spots), len(sides)))
        depth = rows.floor - rows.foot - rows.ceiling
        in_play = snapshot.turn.spot if snapshot.turn else None
        for sizes in hand_sizes(hands, in_play, span, depth, rows.card_width):
            self.spots = list(self._spot_layouts(spots, sizes))
            if all(self._is_clear(hand.box) for spot in self.spots for hand in spot.hands):
                break
        self.card_widths = [size.card for size in sizes]
        self.plates = dict(self._plates(spots)) if has_plates else {}  # By player.
        self.free_circles = self._free_circles() if betting else []
        # With no cards out, a notice takes their place and leaves the printed rules in view.
        self.notice = QRectF(self.band)
        if not snapshot.dealer.cards:
            self.notice.translate(0, rows.ceiling + depth / 2 - rows.notice)
        # The buttons that answer a notice, at its right end.
        height, width = (
            self.rail.height,
            min(self.rail.slot(0, 2).width(), 0.42 * self.band.width()),
        )
        self.answers = QRectF(0, self.notice.center().y() - height / 2, width, height)
        self.answers.moveRight(self.notice.right() - (self.notice.height() - height) / 2 - 2)

    def _dealer_layout(self, hand: SeenHand) -> HandLayout:
        geometry, rows = self.geometry, self.rows
        count, width = max(2, len(hand.cards)), geometry.dealer_box.width() - 2
        card = min(rows.dealer_card_width, even(width / narrowest(count, 1) - 1))
        bottom = QPointF(geometry.middle, rows.dealer_bottom)
        poses, box = _fan_cards(hand, bottom, card, width, _SIDE_BY_SIDE)
        badge = _row(geometry.middle, bottom.y() + rows.gap, width, rows.badge)
        return HandLayout(poses, box, badge, QRectF(), QRectF(), geometry.unit)

    def _spot_layouts(
        self, spots: tuple[SeenSpot, ...], sizes: list[SpotSize]
    ) -> Iterator[SpotLayout]:
        geometry, rows = self.geometry, self.rows
        gap = _SPOT_GAP * geometry.unit
        left = geometry.middle - (sum(sum(size.hands) + gap for size in sizes) - gap) / 2
        for spot, (card, slots) in zip(spots, sizes, strict=True):
            width = sum(slots)
            middle = left + width / 2
            # A spot's hands stay level, as high as the rail's curve lifts its outer end.
            outer = abs(middle - geometry.middle) + (width - min(slots)) / 2 + rows.circle
            top = rows.floor - rows.foot - geometry.rail_rise(geometry.middle + outer)
            others = sum(wager.on_felt and not wager.is_side_bet for wager in spot.wagers)
            hands: list[HandLayout] = []
            bets: list[BetRow] = []
            for index, hand in enumerate(spot.hands or (SeenHand(),)):
                slot, is_first, is_last = slots[index], not index, index == len(slots) - 1
                bottom = QPointF(left + slot / 2, top)
                beside = self._left_sides * is_first, self._right_sides * is_last
                bets.append(bet_row(self._bet_slot(bottom, slot), *beside, others * is_first))
                hands.append(self._player_hand(hand, bottom, card, slot, bets[-1]))
                left += slot
            left += gap
            whole = self._bet_slot(QPointF(middle, top), width)
            next_bets = bet_row(whole, self._left_sides, self._right_sides)
            yield SpotLayout(
                hands,
                next_bets.circle,
                bets[0].wagers or _on_cards(hands[0], card, others),
                _row(middle, top + rows.foot - rows.plate, width + gap / 2, rows.plate),
                bets[0].sides | bets[-1].sides,
                next_bets.sides,
            )

    def _bet_slot(self, bottom: QPointF, width: float) -> QRectF:
        """Return the place for the bets of cards that stand on `bottom`."""
        rows = self.rows
        below = rows.gap if rows.is_badge_beside else rows.badge + 2 * rows.gap
        top = bottom.y() + below + (rows.circle - self._bet_height) / 2
        return _row(bottom.x(), top, width, self._bet_height)

    def _player_hand(
        self, hand: SeenHand, bottom: QPointF, card: int, slot: float, bets: BetRow
    ) -> HandLayout:
        rows, x, unit = self.rows, bottom.x(), self.geometry.unit
        width = slot - HAND_GAP * card - 1
        poses, box = _fan_cards(hand, bottom, card, width, self._step)
        badge = _row(x, bottom.y() + rows.gap, slot - 2, rows.badge)
        circle = bets.circle
        if rows.is_badge_beside:
            room = _FREE_CIRCLE_STEP * unit - circle.width() - 2 * rows.gap
            badge = QRectF(bets.right + rows.gap, 0, room, rows.badge)
            badge.moveTop(circle.center().y() - rows.badge / 2)
        height = min(0.56 * card, max(0.36 * card, 1.15 * rows.badge))
        # A frame must stay within half the gap to the next hand.
        marker_unit = min(unit, HAND_GAP / 2 * card / MARGIN)
        ribbon = _row(x, box.top() - MARGIN * marker_unit - height, slot - 2, height)
        if ribbon.top() <= self.band.bottom():
            ribbon.moveTop(bottom.y() - 0.38 * card - height / 2)
        return HandLayout(poses, box, badge, ribbon, circle, marker_unit)

    def _is_clear(self, box: QRectF) -> bool:
        """Return whether cards in `box` keep below the notice and the curve of the lettering."""
        geometry = self.geometry
        inner = abs(box.center().x() - geometry.middle) - box.width() / 2 - MARGIN * geometry.unit
        is_beside = inner > self.band.width() / 2
        rise = geometry.rail_rise(geometry.middle + inner) if is_beside else 0
        return box.top() >= self.rows.ceiling - rise - 1

    def _plates(self, spots: tuple[SeenSpot, ...]) -> Iterator[tuple[int, QRectF]]:
        """Yield each player's plate, which lies under all of their spots."""
        pairs = zip(spots, self.spots, strict=True)
        for player, group in groupby(pairs, lambda pair: pair[0].player):
            feet = [layout.foot for _, layout in group]
            left, right = feet[0].left(), feet[-1].right()
            nearest = min(feet, key=lambda foot: abs(foot.center().x() - (left + right) / 2))
            width = min(right - left, 0.5 * self.geometry.unit)
            top = max(foot.top() for foot in feet) if len(feet) > 1 else nearest.top()
            yield player, _row((left + right) / 2, top, width, nearest.height())

    def _free_circles(self) -> list[QRectF]:
        """Return a circle that nobody plays at either end, where there is room."""
        geometry, rows = self.geometry, self.rows
        ends = (self.spots[0], self.spots[-1])
        found = []
        for side, spot in zip((-1, 1), ends, strict=True):
            edge = spot.foot.right() if side > 0 else spot.foot.left()
            x = edge + side * rows.circle
            if rows.is_badge_beside:
                x = spot.circle.center().x() + side * self._free_circle_step
            if abs(x - geometry.middle) + rows.circle < geometry.reach:
                bottom = geometry.rail - rows.gap - geometry.rail_rise(x)
                size = _FREE_CIRCLE * rows.circle
                found.append(oval(QPointF(x, bottom - 0.55 * size), size))
        if found or len(self.spots) == MAX_SEATS:
            return found[: MAX_SEATS - len(self.spots)]
        # On a full table, a small one still fits beside the last bet.
        if self._left_sides:
            return self._free_circle_in_corner()
        last = max(ends[1].hands[-1].circle, ends[1].circle, key=QRectF.right)
        size = min(0.6 * last.height(), (ends[1].foot.right() - last.right()) / 1.4)
        return [oval(QPointF(ends[1].foot.right() - 0.62 * size, last.center().y()), size)]

    def _free_circle_in_corner(self) -> list[QRectF]:
        """Return one at the end of the last hand's total, since side bets fill the row below."""
        last = self.spots[-1].hands[-1]
        size = min(last.badge.height(), 0.2 * last.badge.width())
        circle = oval(QPointF(last.badge.right() - 0.6 * size, last.badge.center().y()), size)
        last.badge.adjust(circle.width(), 0, -circle.width(), 0)
        return [circle]

    @property
    def _free_circle_step(self) -> float:
        """How far a free circle is from a lone hand's own."""
        sides = SIDE_PITCH * OVAL * self.rows.circle * len(self._left_sides)
        return _FREE_CIRCLE_STEP * self.geometry.unit + sides


def card_outline(pose: Pose) -> QRectF:
    """Return the rectangle that a card covers, upright or on its side."""
    rect = card_rect(pose.width)
    if pose.angle:
        rect = QRectF(rect.top(), rect.left(), rect.height(), rect.width())
    return rect.translated(pose.x, pose.y)


def _fan_cards(
    hand: SeenHand, bottom: QPointF, card: int, width: float, step: float
) -> tuple[list[Pose], QRectF]:
    """Return the poses of a hand that stands on `bottom`, and the box around them."""
    extra = SIDEWAYS * card * is_sideways(hand)
    offsets = fan(max(2, len(hand.cards)), card, width - extra, step)
    first_row = bottom - QPointF(extra / 2, 0.7 * card + offsets[-1].y())
    centres = [(first_row + offset).toPoint() for offset in offsets]
    poses = [Pose(centre.x(), centre.y(), card, turn=1) for centre in centres]
    if extra:
        last = poses[-1]
        poses[-1] = last._replace(x=round(last.x + extra / 2), angle=90)
    box = QRectF()
    for pose in poses:
        box |= card_outline(pose)
    seen = zip(poses, hand.cards, strict=False)
    return [pose if card else pose._replace(turn=0) for pose, card in seen], box


def _on_cards(hand: HandLayout, card: int, wagers: int) -> list[QRectF]:
    """Return places for wagers on the foot of a hand's cards, below the indices."""
    height = 0.54 * card
    first = QPointF(hand.box.left() + OVAL * height / 2, hand.box.bottom() - 0.65 * height)
    return [oval(first + QPointF(n * OVAL * height, 0), height) for n in range(wagers)]


def _row(middle: float, top: float, width: float, height: float) -> QRectF:
    return QRectF(middle - width / 2, top, width, height)
