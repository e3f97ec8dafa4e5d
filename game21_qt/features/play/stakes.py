"""The stacks of chips that a snapshot puts on the felt."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from game21_qt.blackjack.events import Snapshot
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.table.chip_layer import ChipStack
from game21_qt.table.motion import Pose


def round_stacks(snapshot: Snapshot, layout: BlackjackLayout) -> Iterator[ChipStack]:
    """Yield this round's bets and wagers, except those that the dealer has already taken."""
    for number, (spot, spot_layout) in enumerate(zip(snapshot.spots, layout.spots, strict=True)):
        for index, (hand, place) in enumerate(zip(spot.hands, spot_layout.hands, strict=False)):
            yield ChipStack((number, index), hand.bet, _pose(place.bet, layout), hand.net)
        for index, wager in enumerate(spot.wagers, 1):
            if wager.on_felt:
                beside = spot_layout.hands[0].bet - QPointF(index * layout.circle_size, 0)
                yield ChipStack((number, wager.key), wager.stake, _pose(beside, layout), wager.net)


def visible_stacks(snapshot: Snapshot, layout: BlackjackLayout) -> Iterator[ChipStack]:
    """Yield the stacks on view: the round's, or between rounds each spot's next bet."""
    if not snapshot.rules.betting:
        return
    if snapshot.in_play:
        yield from round_stacks(snapshot, layout)
        return
    for number, (spot, spot_layout) in enumerate(zip(snapshot.spots, layout.spots, strict=True)):
        if spot.next_bet:
            yield ChipStack((number, 0), spot.next_bet, _pose(spot_layout.circle, layout))


def _pose(point: QPointF, layout: BlackjackLayout) -> Pose:
    return Pose(round(point.x()), round(point.y()), round(0.68 * layout.circle_size))
