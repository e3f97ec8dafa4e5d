"""The chips at stake, and their journeys to and from the players and the dealer."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.blackjack.events import Snapshot
from game21_qt.features.play.layout import Layout
from game21_qt.table.piece import Pose
from game21_qt.table.stack_item import StackItem


class Wager(NamedTuple):
    key: tuple[int, int]  # The spot, and the hand or, below 0, the wager.
    amount: int
    net: int
    pose: Pose


def staked(snapshot: Snapshot, layout: Layout) -> Iterator[Wager]:
    """What was put up in this round and has not been lost to a peek."""
    for number, (seat, spot) in enumerate(zip(snapshot.spots, layout.seats, strict=True)):
        for index, (hand, place) in enumerate(zip(seat.hands, spot.hands, strict=False)):
            yield Wager((number, index), hand.bet, hand.net, _pose(place.bet, layout))
        for index, wager in enumerate(seat.wagers, 1):
            if wager.on_felt:
                beside = spot.hands[0].bet - QPointF(index * layout.circle_size, 0)
                yield Wager((number, -index), wager.stake, wager.net, _pose(beside, layout))


def wagers(snapshot: Snapshot, layout: Layout) -> Iterator[Wager]:
    """The stacks on view: between rounds, each seat's next bet."""
    if not snapshot.rules.betting:
        return
    if snapshot.in_play:
        yield from staked(snapshot, layout)
        return
    for number, (seat, spot) in enumerate(zip(snapshot.spots, layout.seats, strict=True)):
        if seat.next_bet:
            yield Wager((number, 0), seat.next_bet, 0, _pose(spot.circle, layout))


def _pose(point: QPointF, layout: Layout) -> Pose:
    return Pose(round(point.x()), round(point.y()), round(0.68 * layout.circle_size))


class Stakes:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.stacks: dict[tuple[int, int], StackItem] = {}
        self.ratio = 1.0
        self._scene = scene
        self._passing: list[StackItem] = []

    def arrange(self, snapshot: Snapshot, layout: Layout, milliseconds: int) -> None:
        """New chips come from their player, and chips that have gone go to the dealer."""
        wanted = {wager.key: wager for wager in wagers(snapshot, layout)}
        for key in [key for key in self.stacks if key not in wanted]:
            self._passing.append(self.stacks.pop(key))
            self._passing[-1].travel([_dealer(self._passing[-1].pose, layout)], milliseconds)
        for key, (_, amount, _, pose) in wanted.items():
            if key not in self.stacks:
                self.stacks[key] = self._new_stack(amount, _player(pose, layout))
            stack = self.stacks[key]
            if milliseconds and amount > stack.amount:
                self._send(amount - stack.amount, [_player(pose, layout), pose], milliseconds)
            else:
                stack.hold(amount, pose.width, self.ratio)
            stack.travel([pose], milliseconds)

    def pay(self, snapshot: Snapshot, layout: Layout, milliseconds: int) -> None:
        """Move the chips of a round that has just been settled."""
        self._passing += self.stacks.values()
        self.stacks.clear()
        self.land()
        for _, amount, net, pose in staked(snapshot, layout):
            player, dealer = _player(pose, layout), _dealer(pose, layout)
            if net > 0:
                beside = pose._replace(x=pose.x + 1.05 * pose.width)
                route = [dealer._replace(opacity=1), beside, _player(beside, layout)]
                self._send(net, route, milliseconds)
            elif net < 0:
                self._send(-net, [pose, pose, dealer], milliseconds)
            if kept := amount + min(0, net):
                self._send(kept, [pose, pose, player], milliseconds)

    def land(self) -> None:
        for stack in self._passing:
            stack.land()
            self._scene.removeItem(stack)
        self._passing.clear()

    def _new_stack(self, amount: int, pose: Pose) -> StackItem:
        stack = StackItem(amount, pose, self.ratio)
        self._scene.addItem(stack)
        return stack

    def _send(self, amount: int, route: list[Pose], milliseconds: int) -> None:
        self._passing.append(self._new_stack(amount, route[0]))
        self._passing[-1].travel(route[1:], milliseconds)


def _player(pose: Pose, layout: Layout) -> Pose:
    return pose._replace(y=layout.room.height + pose.width)


def _dealer(pose: Pose, layout: Layout) -> Pose:
    return pose._replace(x=layout.room.middle + 0.3 * layout.room.unit, y=-pose.width)
