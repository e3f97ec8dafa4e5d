"""Keeps the stacks of chips on the table, and animates them to and from player and dealer."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsScene

from game21_qt.table.chip_stack_item import ChipStackItem
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.motion import Pose


class ChipStack(NamedTuple):
    """An amount that lies on the table."""

    key: Hashable  # It follows the stack from one arrangement to the next.
    amount: int
    pose: Pose
    net: int = 0  # What it has won or lost, once it is settled.


class ChipLayer:
    """All the chips of one scene. The player is below the table, and the dealer above it."""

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
        for key, amount, pose, _ in wanted.values():
            if key not in self.items:
                self.items[key] = self._add(amount, self._player_pose(pose))
            item = self.items[key]
            if milliseconds and amount > item.amount:
                self._send(amount - item.amount, [self._player_pose(pose), pose], milliseconds)
            else:
                item.set_amount(amount, pose.width, self.ratio)
            item.move_along([pose], milliseconds)

    def pay(self, stacks: Iterable[ChipStack], milliseconds: int) -> None:
        """Clear the table, showing each stack being paid, returned or taken by its `net`."""
        self._temporary += self.items.values()
        self.items.clear()
        self.finish()
        for _, amount, pose, net in stacks:
            player, dealer = self._player_pose(pose), self._dealer_pose(pose)
            if net > 0:
                beside = pose._replace(x=pose.x + 1.05 * pose.width)
                self._send(net, [dealer, beside, self._player_pose(beside)], milliseconds)
            elif net < 0:
                self._send(-net, [pose, pose, dealer], milliseconds)
            if kept := amount + min(0, net):
                self._send(kept, [pose, pose, player], milliseconds)

    def finish(self) -> None:
        """Remove the chips that are on their way somewhere."""
        for item in self._temporary:
            item.finish_move()
            self._scene.removeItem(item)
        self._temporary.clear()

    def _add(self, amount: int, pose: Pose) -> ChipStackItem:
        item = ChipStackItem(amount, pose, self.ratio)
        self._scene.addItem(item)
        return item

    def _send(self, amount: int, route: list[Pose], milliseconds: int) -> None:
        self._temporary.append(self._add(amount, route[0]))
        self._temporary[-1].move_along(route[1:], milliseconds)

    def _player_pose(self, pose: Pose) -> Pose:
        return pose._replace(y=self.geometry.height + pose.width)

    def _dealer_pose(self, pose: Pose) -> Pose:
        return pose._replace(x=self.geometry.middle + 0.3 * self.geometry.unit, y=-pose.width)
