"""The stacks of chips that a snapshot puts on the felt."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QPointF, QRectF

from game21_qt.blackjack.events import Snapshot
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.table.chip_layer import ChipStack
from game21_qt.table.motion import Pose

Homes = Mapping[int, QPointF]  # Where each player keeps their chips.


def round_stacks(snapshot: Snapshot, layout: BlackjackLayout, homes: Homes) -> Iterator[ChipStack]:
    """Yield this round's bets and wagers, except those that the dealer has already taken."""
    for number, (spot, places) in enumerate(zip(snapshot.spots, layout.spots, strict=True)):
        home = homes[spot.player]
        for index, (hand, place) in enumerate(zip(spot.hands, places.hands, strict=False)):
            yield ChipStack((number, index), hand.bet, stack_pose(place.circle), home, hand.net)
        wagers = (wager for wager in spot.wagers if wager.on_felt)
        for wager, circle in zip(wagers, places.wagers, strict=True):
            yield ChipStack((number, wager.key), wager.stake, stack_pose(circle), home, wager.net)


def visible_stacks(
    snapshot: Snapshot, layout: BlackjackLayout, homes: Homes
) -> Iterator[ChipStack]:
    """Yield the stacks on view: the round's, or between rounds each spot's next bet."""
    if not snapshot.rules.betting:
        return
    if snapshot.in_play:
        yield from round_stacks(snapshot, layout, homes)
        return
    for number, (spot, places) in enumerate(zip(snapshot.spots, layout.spots, strict=True)):
        if spot.next_bet:
            pose = stack_pose(places.circle)
            yield ChipStack((number, 0), spot.next_bet, pose, homes[spot.player])


def stack_pose(circle: QRectF) -> Pose:
    """Return the pose of the chips in `circle`."""
    centre = circle.center() - QPointF(0, 0.06 * circle.height())
    return Pose(round(centre.x()), round(centre.y()), max(2, round(0.72 * circle.height())))
