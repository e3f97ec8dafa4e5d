"""The stacks of chips that a snapshot puts on the felt."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QPointF, QRectF

from game21_qt.blackjack.events import SeenHand, Snapshot
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.i18n.message import tr
from game21_qt.table.chip_layer import ChipStack
from game21_qt.table.circle_item import stack_pose

Homes = Mapping[int, QPointF]  # Where each player keeps their chips.


def round_stacks(snapshot: Snapshot, layout: BlackjackLayout, homes: Homes) -> Iterator[ChipStack]:
    """Yield this round's bets and wagers, except those that the dealer has already taken."""
    for number, (spot, places) in enumerate(zip(snapshot.spots, layout.spots, strict=True)):
        home = homes[spot.player]
        for index, (hand, place) in enumerate(zip(spot.hands, places.hands, strict=False)):
            yield from _hand_stacks((number, index), hand, spot.bet, place.circle, home)
        others = iter(places.wagers)
        for wager in (wager for wager in spot.wagers if wager.on_felt):
            circle = places.sides[wager.key].circle if wager.is_side_bet else next(others)
            pose = stack_pose(circle, is_side_bet=wager.is_side_bet)
            stack = ChipStack((number, wager.key), wager.stake, pose, home, wager.net)
            if wager.paid_early:  # The winnings lie on the bet until the round is over.
                stack = stack._replace(amount=wager.stake + wager.net, net=0, is_paid=True)
            yield stack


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
        for wager in spot.next_wagers:
            pose = stack_pose(places.next_circle(wager.key), is_side_bet=True)
            yield ChipStack((number, wager.key), wager.stake, pose, homes[spot.player])


def _hand_stacks(
    key: tuple[int, int], hand: SeenHand, first_bet: int, circle: QRectF, home: QPointF
) -> list[ChipStack]:
    """Return the player's chips on a hand, and a token for each bet that the house has made."""
    pose = stack_pose(circle)
    stacks = [ChipStack(key, hand.bet, pose, home)] if hand.bet else []
    for number in range(hand.free and hand.free // first_bet):
        stacks.append(ChipStack((*key, number), first_bet, pose, home, token=tr("FREE")))
    if len(stacks) > 1:  # Side by side, and small enough to keep to the circle.
        right, width = round(0.41 * pose.width), max(2, round(0.86 * pose.width))
        stacks = [
            each._replace(pose=pose._replace(x=pose.x + side * right, width=width))
            for side, each in zip((-1, 1), stacks, strict=True)
        ]
    return [stacks[0]._replace(net=hand.net), *stacks[1:]]
