"""Keeps the stacks of chips on the table, and animates them to and from player and dealer."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.table.chip_stack_item import ChipStackItem
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.motion import Pose

# Shares of the time that paying takes: when the chips start to move, and when they reach home.
PAY_START, PAY_ARRIVAL = 0.25, 0.64


class ChipStack(NamedTuple):
    """An amount that lies on the table."""

    key: Hashable  # It follows the stack from one arrangement to the next.
    amount: int
    pose: Pose
    home: QPointF  # Where its owner keeps their chips.
    net: int = 0  # What it has won or lost, once it is settled.
    is_paid: bool = False  # It has won, and the winnings are part of `amount`.
    token: str = ""  # The word on the house's token, which lies there in place of chips.


class ChipLayer:
    """All the chips of one scene. The dealer is above the table."""

    def __init__(self, scene: QGraphicsScene, geometry: TableGeometry) -> None:
        self.items: dict[Hashable, ChipStackItem] = {}
        self.geometry, self.ratio = geometry, 1.0
        self._scene = scene
        self._temporary: list[ChipStackItem] = []  # These are removed by `finish`.

    def arrange(self, stacks: Iterable[ChipStack], milliseconds: int = 0) -> None:
        """Move to `stacks`. New chips come from the player, and missing ones go to the dealer."""
        wanted = {stack.key: stack for stack in stacks}
        for key in [key for key in self.items if key not in wanted]:
            item = self.items.pop(key)
            item.move_along([self._dealer_pose(item.pose)], milliseconds)
            self._temporary.append(item)
        for stack in wanted.values():
            key, amount, pose, *_ = stack
            source = self._dealer_pose(pose) if stack.is_paid or stack.token else _home_pose(stack)
            if key not in self.items:
                self.items[key] = self._add(amount, source, stack.token)
            item = self.items[key]
            if milliseconds and amount > item.amount:
                self._send(
                    amount - item.amount, [source, pose, *[pose] * stack.is_paid], milliseconds
                )
            else:
                item.set_amount(amount, pose.width, self.ratio)
            item.move_along([pose], milliseconds)

    def pay(
        self, stacks: Iterable[ChipStack], next_bets: Iterable[ChipStack], milliseconds: int
    ) -> None:
        """Show each stack being paid, returned or taken by its `net`, and then `next_bets`."""
        self._temporary += self.items.values()
        self.items.clear()
        self.finish()
        coming = {stack.key: stack for stack in next_bets}
        for stack in stacks:
            key, amount, pose, _, net, _, token = stack
            home, dealer = _home_pose(stack), self._dealer_pose(pose)
            if net > 0:
                beside = pose._replace(x=pose.x - 1.05 * pose.width)
                self._send(net, [dealer, beside, home, home], milliseconds, PAY_START)
            elif net < 0:
                self._send(-net, [pose, dealer, dealer], milliseconds, PAY_START)
            kept = amount + min(0, net)
            if token:
                self._send(amount, [pose, dealer, dealer], milliseconds, PAY_START, token)
            elif key in coming and (coming[key].amount, coming[key].pose) == (kept, pose):
                self._send(coming.pop(key).amount, [pose, pose], 0)  # It rides again.
            elif kept:
                self._send(kept, [pose, pose, home, home], milliseconds, PAY_START)
        for stack in coming.values():
            self._send(stack.amount, [_home_pose(stack), stack.pose], milliseconds, 0.82)

    def toss(self, amount: int, start: Pose, end: Pose, milliseconds: int) -> None:
        """Show chips flying to a stack that already counts them."""
        if milliseconds:
            self._send(amount, [start, end, end._replace(opacity=0)], milliseconds)

    def finish(self) -> None:
        """Remove the chips that are on their way somewhere."""
        for item in self._temporary:
            item.finish_move()
            self._scene.removeItem(item)
        self._temporary.clear()

    def _add(self, amount: int, pose: Pose, token: str = "") -> ChipStackItem:
        item = ChipStackItem(amount, pose, self.ratio, token)
        self._scene.addItem(item)
        return item

    def _send(
        self, amount: int, route: list[Pose], milliseconds: int, delay: float = 0, token: str = ""
    ) -> None:
        self._temporary.append(self._add(amount, route[0], token))
        self._temporary[-1].move_along(route[1:], milliseconds, delay)

    def _dealer_pose(self, pose: Pose) -> Pose:
        return pose._replace(x=self.geometry.dealer_box.right(), y=-pose.width)


def _home_pose(stack: ChipStack) -> Pose:
    return stack.pose._replace(x=stack.home.x(), y=stack.home.y(), opacity=0)
