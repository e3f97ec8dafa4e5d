"""Where each hand, badge and bet goes."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from game21_qt.blackjack.events import SeenHand, Snapshot
from game21_qt.table.card_images import card_rect
from game21_qt.table.fan import ROW_STEP, fan, narrowest
from game21_qt.table.geometry import TableGeometry, even
from game21_qt.table.motion import Pose

# Cards shrink in steps, so that a crowded table is not rendered anew for every card.
_SCALES = tuple(0.89**step for step in range(16))
_HAND_GAP = 0.2  # In card widths.
_SPOT_GAP = 0.03  # In units, like the rest.
_BADGE = 0.046


class RowHeights(NamedTuple):
    """Heights on the table, in `TableGeometry`'s units."""

    card: float
    dealer_top: float
    lettering: float
    notice: float
    hands_top: float
    hands_depth: float
    circle: float = 0  # Its diameter.


_HEIGHTS = {  # By whether there are several spots, and whether there is betting.
    (False, False): RowHeights(0.265, 0.04, 0.468, 0.465, 0.565, 0.265),
    (False, True): RowHeights(0.235, 0.025, 0.403, 0.405, 0.492, 0.235, circle=0.118),
    (True, False): RowHeights(0.22, 0.04, 0.425, 0.42, 0.53, 0.25),
    (True, True): RowHeights(0.19, 0.025, 0.361, 0.36, 0.462, 0.225, circle=0.096),
}


class HandLayout(NamedTuple):
    """Where one hand's cards, total and bet go."""

    cards: list[Pose]
    box: QRectF  # Around the cards.
    badge: QRectF  # The most that the badge may fill.
    bet: QPointF


class SpotLayout(NamedTuple):
    """Where one spot's hands, betting circle and name plate go."""

    hands: list[HandLayout]
    circle: QPointF
    plate: QRectF


class BlackjackLayout:
    """The places of everything in one snapshot, on a table of one size."""

    def __init__(self, geometry: TableGeometry, snapshot: Snapshot) -> None:
        self.geometry = geometry
        self.heights = heights = _HEIGHTS[len(snapshot.spots) > 1, snapshot.rules.betting]
        self.circle_size = heights.circle * geometry.unit
        self.dealer_card_width = even(heights.card * geometry.unit / 1.4)
        self.dealer = self._hand_layout(
            snapshot.dealer,
            QPointF(geometry.middle, geometry.y(heights.dealer_top)),
            width=min(2 * geometry.reach - 0.56 * geometry.unit, 4.4 * self.dealer_card_width),
            card_width=self.dealer_card_width,
            step=1.07,
        )
        self.spots = self._spot_layouts([spot.hands or (SeenHand(),) for spot in snapshot.spots])
        # With no cards out, a notice takes their place and leaves the printed rules in view.
        height = (
            heights.notice if snapshot.dealer.cards else heights.hands_top + heights.hands_depth / 2
        )
        self.notice = QPointF(geometry.middle, geometry.y(height))

    def _spot_layouts(self, spots: list[tuple[SeenHand, ...]]) -> list[SpotLayout]:
        geometry = self.geometry
        spot_gap = _SPOT_GAP * geometry.unit
        span = 2 * geometry.reach - spot_gap * (len(spots) - 1)
        card_width, widths = self._fit_hands([hand for spot in spots for hand in spot], span)
        left = geometry.middle - (sum(widths) + spot_gap * (len(spots) - 1)) / 2
        layouts = []
        for hands in spots:
            slots, widths = widths[: len(hands)], widths[len(hands) :]
            centre = left + sum(slots) / 2
            plate_width = min(sum(slots) + 0.6 * spot_gap, 0.44 * geometry.unit)
            hand_layouts = []
            for hand, slot in zip(hands, slots, strict=True):
                hand_layouts.append(self._player_hand(hand, left + slot / 2, slot, card_width))
                left += slot
            left += spot_gap
            circle = QPointF(centre, max(each.bet.y() for each in hand_layouts))
            plate_top = circle.y() + self.circle_size / 2 + 0.009 * geometry.unit
            plate = QRectF(centre - plate_width / 2, plate_top, plate_width, 0.044 * geometry.unit)
            layouts.append(SpotLayout(hand_layouts, circle, plate))
        return layouts

    def _player_hand(self, hand: SeenHand, x: float, slot: float, card_width: int) -> HandLayout:
        """Lay out a hand, following the rail's curve as far as that keeps clear of the notice."""
        geometry, heights = self.geometry, self.heights

        def raised_by(lift: float) -> HandLayout:
            top = QPointF(x, geometry.y(heights.hands_top) - lift)
            width, depth = slot - _HAND_GAP * card_width, heights.hands_depth * geometry.unit
            return self._hand_layout(hand, top, width, card_width, 0.56, depth)

        lift, box = geometry.rail_rise(x), raised_by(0).box
        if abs(x - geometry.middle) - box.width() / 2 < geometry.notice_size.width() / 2:
            clear = (
                geometry.y(heights.notice)
                + geometry.notice_size.height() / 2
                + 0.012 * geometry.unit
            )
            lift = min(lift, box.top() - clear)
        return raised_by(lift)

    def _fit_hands(self, hands: list[SeenHand], span: float) -> tuple[int, list[float]]:
        """Return the widest card with which all the hands fit, and each hand's width."""
        depth = self.heights.hands_depth * self.geometry.unit
        for scale in _SCALES:
            card_width = even(self.dealer_card_width * scale)
            most_rows = 1 + max(0, int((depth / card_width - 1.4) / ROW_STEP))
            for rows in range(1, most_rows + 1):
                # Room for three cards from the start keeps the neighbours still on a first hit.
                counts = (max(3, len(hand.cards)) for hand in hands)
                needs = [card_width * (narrowest(count, rows) + _HAND_GAP) for count in counts]
                if sum(needs) <= span:
                    widest = card_width * (6 if len(hands) == 1 else 2.9)
                    return card_width, _share_width(needs, span, widest)
        return card_width, needs

    def _hand_layout(
        self,
        hand: SeenHand,
        top: QPointF,
        width: float,
        card_width: int,
        step: float,
        depth: float = 0,
    ) -> HandLayout:
        """Fan a hand below `top`. Given a `depth`, it sits at the bottom of that."""
        unit, card = self.geometry.unit, card_rect(card_width)
        offsets = fan(max(2, len(hand.cards)), card_width, width, step)
        bottom = top.y() + (depth or card.height() + offsets[-1].y())
        first_row = QPointF(top.x(), bottom - card.height() / 2 - offsets[-1].y())
        centres = [(first_row + offset).toPoint() for offset in offsets]
        box = QRectF()
        for centre in centres:
            box |= card.translated(centre)
        poses = [
            Pose(centre.x(), centre.y(), card_width, turn=1 if seen else 0)
            for centre, seen in zip(centres, hand.cards, strict=False)
        ]
        badge_width = width + 0.7 * _HAND_GAP * card_width
        badge = QRectF(top.x() - badge_width / 2, bottom + 0.013 * unit, badge_width, _BADGE * unit)
        bet = QPointF(top.x(), badge.bottom() + 0.01 * unit + self.circle_size / 2)
        return HandLayout(poses, box, badge, bet)


def _share_width(needs: list[float], span: float, widest: float) -> list[float]:
    """Widen the narrowest first, until `span` is used up or all are `widest`."""
    left, level = span, widest
    for done, need in enumerate(sorted(needs, reverse=True)):
        level = left / (len(needs) - done)
        if need <= level:
            break
        left -= need
    return [max(need, min(level, widest)) for need in needs]
