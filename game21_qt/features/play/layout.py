"""Where each hand, badge and bet goes."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from game21_qt.blackjack.events import SeenHand, Snapshot
from game21_qt.table.card_images import card_rect
from game21_qt.table.fan import ROW_STEP, fan, narrowest
from game21_qt.table.geometry import NOTICE_HEIGHT, NOTICE_WIDTH, TableGeometry, even
from game21_qt.table.piece import Pose

# Cards shrink in steps, so that a crowded table is not rendered anew for every card.
_SCALES = tuple(0.89**step for step in range(16))
_HAND_GAP = 0.2  # In card widths.
_SEAT_GAP = 0.03  # In units, like the rest.
_BADGE = 0.046


class RowHeights(NamedTuple):
    """Heights on the table, in the room's units."""

    card: float
    dealer_top: float
    lettering: float
    notice: float
    hands_top: float
    hands_depth: float
    circle: float = 0  # Its diameter.


_PLANS = {  # By whether there is company, and whether there is betting.
    (False, False): RowHeights(0.265, 0.04, 0.468, 0.465, 0.565, 0.265),
    (False, True): RowHeights(0.235, 0.025, 0.403, 0.405, 0.492, 0.235, circle=0.118),
    (True, False): RowHeights(0.22, 0.04, 0.425, 0.42, 0.53, 0.25),
    (True, True): RowHeights(0.19, 0.025, 0.361, 0.36, 0.462, 0.225, circle=0.096),
}


class HandSpot(NamedTuple):
    cards: list[Pose]
    box: QRectF  # Around the cards.
    badge: QRectF  # The most that the badge may fill.
    bet: QPointF


class SeatSpot(NamedTuple):
    hands: list[HandSpot]
    circle: QPointF
    plate: QRectF


class Layout:
    def __init__(self, room: TableGeometry, snapshot: Snapshot) -> None:
        self.room = room
        self.plan = plan = _PLANS[len(snapshot.spots) > 1, snapshot.rules.betting]
        self.circle_size = plan.circle * room.unit
        self.dealer_card_width = even(plan.card * room.unit / 1.4)
        self.dealer = self._hand_spot(
            snapshot.dealer,
            QPointF(room.middle, room.y(plan.dealer_top)),
            width=min(2 * room.reach - 0.56 * room.unit, 4.4 * self.dealer_card_width),
            card_width=self.dealer_card_width,
            step=1.07,
        )
        self.seats = self._seat_spots([seat.hands or (SeenHand(),) for seat in snapshot.spots])
        # With no cards out, a notice takes their place and leaves the printed rules in view.
        height = plan.notice if snapshot.dealer.cards else plan.hands_top + plan.hands_depth / 2
        self.notice = QPointF(room.middle, room.y(height))

    def _seat_spots(self, seats: list[tuple[SeenHand, ...]]) -> list[SeatSpot]:
        room = self.room
        seat_gap = _SEAT_GAP * room.unit
        span = 2 * room.reach - seat_gap * (len(seats) - 1)
        card_width, widths = self._share_out([hand for seat in seats for hand in seat], span)
        left = room.middle - (sum(widths) + seat_gap * (len(seats) - 1)) / 2
        spots = []
        for hands in seats:
            slots, widths = widths[: len(hands)], widths[len(hands) :]
            centre = left + sum(slots) / 2
            plate_width = min(sum(slots) + 0.6 * seat_gap, 0.3 * room.unit)
            hand_spots = []
            for hand, slot in zip(hands, slots, strict=True):
                hand_spots.append(self._player_spot(hand, left + slot / 2, slot, card_width))
                left += slot
            left += seat_gap
            circle = QPointF(centre, max(spot.bet.y() for spot in hand_spots))
            plate_top = circle.y() + self.circle_size / 2 + 0.009 * room.unit
            plate = QRectF(centre - plate_width / 2, plate_top, plate_width, 0.044 * room.unit)
            spots.append(SeatSpot(hand_spots, circle, plate))
        return spots

    def _player_spot(self, hand: SeenHand, x: float, slot: float, card_width: int) -> HandSpot:
        """Hands follow the curve of the rail, as far as that keeps them clear of the notice."""
        room, plan = self.room, self.plan

        def spot(lift: float) -> HandSpot:
            top = QPointF(x, room.y(plan.hands_top) - lift)
            width, depth = slot - _HAND_GAP * card_width, plan.hands_depth * room.unit
            return self._hand_spot(hand, top, width, card_width, 0.56, depth)

        lift, box = room.lift(x), spot(0).box
        if abs(x - room.middle) - box.width() / 2 < NOTICE_WIDTH * room.unit / 2:
            clear = room.y(plan.notice) + (NOTICE_HEIGHT / 2 + 0.012) * room.unit
            lift = min(lift, box.top() - clear)
        return spot(lift)

    def _share_out(self, hands: list[SeenHand], span: float) -> tuple[int, list[float]]:
        """The widest card with which all the hands fit, and the width that each hand gets."""
        depth = self.plan.hands_depth * self.room.unit
        for scale in _SCALES:
            card_width = even(self.dealer_card_width * scale)
            most_rows = 1 + max(0, int((depth / card_width - 1.4) / ROW_STEP))
            for rows in range(1, most_rows + 1):
                # Room for three cards from the start keeps the neighbours still on a first hit.
                counts = (max(3, len(hand.cards)) for hand in hands)
                needs = [card_width * (narrowest(count, rows) + _HAND_GAP) for count in counts]
                if sum(needs) <= span:
                    roomy = card_width * (6 if len(hands) == 1 else 2.9)
                    return card_width, _level_up(needs, span, roomy)
        return card_width, needs

    def _hand_spot(
        self,
        hand: SeenHand,
        top: QPointF,
        width: float,
        card_width: int,
        step: float,
        depth: float = 0,
    ) -> HandSpot:
        """Fan a hand below `top`. Given a `depth`, it sits at the bottom of that."""
        unit, card = self.room.unit, card_rect(card_width)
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
        return HandSpot(poses, box, badge, bet)


def _level_up(needs: list[float], span: float, roomy: float) -> list[float]:
    """Widen the narrowest first, until `span` is used up or all are `roomy`."""
    left, level = span, roomy
    for done, need in enumerate(sorted(needs, reverse=True)):
        level = left / (len(needs) - done)
        if need <= level:
            break
        left -= need
    return [max(need, min(level, roomy)) for need in needs]
