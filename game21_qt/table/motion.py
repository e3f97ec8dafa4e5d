"""The base class of every item that is animated on the table."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QVariantAnimation
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsObject


class Pose(NamedTuple):
    """An item's centre, size, rotation and opacity."""

    x: float
    y: float
    width: float
    angle: float = 0
    turn: float = 0  # From 0, face down, to 1, face up.
    opacity: float = 1
    foreshortening: float = 1  # Its height on the screen, against that of one that faces the eye.

    def toward(self, other: "Pose", share: float) -> "Pose":
        """Return the eased pose that is `share` of the time from this one to `other`."""
        moved = 1 - (1 - share) ** 3
        turned = share * share * (3 - 2 * share)  # Evenly, or the flip is over before it is seen.
        shares = (moved, moved, moved, moved, turned, share, moved)
        return Pose(*(a + (b - a) * s for a, b, s in zip(self, other, shares, strict=True)))


class MovingItem(QGraphicsObject):
    """An item that is animated between poses. It paints `drawn_width` wide, around (0, 0)."""

    def __init__(self, pose: Pose) -> None:
        super().__init__()
        self.drawn_width = pose.width
        self._route = [pose]
        self._delay = 0.0
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._advance)
        self._animation.finished.connect(self.finish_move)
        self._set_pose(pose)

    @property
    def destination(self) -> Pose:
        return self._route[-1]

    def is_bound_for(self, pose: Pose) -> bool:
        """Return whether it is on its way to `pose`."""
        return len(self._route) > 1 and self.destination == pose

    def move_along(self, route: Sequence[Pose], milliseconds: int, delay: float = 0) -> None:
        """Animate through each pose in turn. `delay` is the share of the time spent waiting."""
        self._animation.stop()
        self._route, self._delay = [self.pose, *route], delay
        if milliseconds and any(pose != self.pose for pose in route):
            self._animation.setDuration(milliseconds)
            self._animation.start()
        else:
            self.finish_move()

    def finish_move(self) -> None:
        """Jump to the end of the route."""
        self._animation.stop()
        self._route = [self.destination]
        self._set_pose(self.destination)

    def set_drawn_width(self, width: float) -> None:
        """Set the width to paint at. A pose of any other width is scaled, and less sharp."""
        if width != self.drawn_width:
            self.prepareGeometryChange()
            self.drawn_width = width
            self._set_pose(self.pose)

    def _advance(self, time: float) -> None:
        is_running = self._animation.state() == QVariantAnimation.State.Running
        if is_running and len(self._route) > 1 and time >= self._delay:
            self._set_pose(self._pose_at((time - self._delay) / (1 - self._delay)))

    def _pose_at(self, time: float) -> Pose:
        """Return the pose on the route at a `time` from 0 to 1."""
        legs = len(self._route) - 1
        leg = min(int(time * legs), legs - 1)
        return self._route[leg].toward(self._route[leg + 1], time * legs - leg)

    def _set_pose(self, pose: Pose) -> None:
        self.pose = pose
        edge_on = math.sin(math.pi * pose.turn) if 0 < pose.turn < 1 else 0
        scale = pose.width / self.drawn_width * (1 + 0.07 * edge_on)  # It lifts as it turns.
        narrowed = max(0.02, abs(math.cos(math.pi * pose.turn)))
        transform = QTransform.fromScale(1, pose.foreshortening).rotate(pose.angle)
        self.setTransform(transform.scale(scale * narrowed, scale))
        self.setPos(pose.x, pose.y)
        self.setOpacity(pose.opacity)
