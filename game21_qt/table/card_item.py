"""One card on the table."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.cards.card import Card
from game21_qt.table.art.deck import CORNER_RADIUS
from game21_qt.table.card_images import CardImages, card_rect, shadowed_rect
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.motion import MovingItem, Pose

SLIDING_Z = 1  # Of a card that is on its way out of the shoe, under the face plate.
_SLIDE_SHARE = 0.3  # Of the time that a deal takes.
_SLIDE_LENGTH = 1.1  # Card widths.
_ANTIALIASING = QPainter.RenderHint.Antialiasing  # A picture with a clear margin needs none.
_ANY_SMOOTHING = _ANTIALIASING | QPainter.RenderHint.SmoothPixmapTransform
_DIM = QColor(38, 24, 10, 66)


class CardItem(MovingItem):
    """One card. `card` is None if the player may not know what it is."""

    def __init__(self, images: CardImages, card: Card | None, pose: Pose, width: float) -> None:
        self._bounds = QRectF()
        self._flying_z: float | None = None  # Set while it is being dealt.
        self.is_smooth = True  # Turned off for one move, it makes a crowd of cards far quicker.
        self.is_dimmed = False
        self._buried_at: tuple[Pose, ...] = ()
        self._shown: tuple[CardImages, Card | None, float] | None = None
        super().__init__(pose)
        self.resting_z: float | None = None  # The z value that it takes when it stops moving.
        self.set_card(images, card, width)

    def set_card(self, images: CardImages, card: Card | None, width: float) -> None:
        """Show `card`. Both sides are rendered at once, so that no frame has to wait for one."""
        if self._shown == (images, card, width):
            return
        self._shown, self.card = (images, card, width), card
        self.set_drawn_width(width)
        self._corner = shadowed_rect(width).topLeft()
        self._bounds = shadowed_rect(width).adjusted(-1, -1, 1, 1)  # Aligning moves it a little.
        self._back = images.picture(None, width)
        self._face = images.picture(card, width)
        self.update()

    def set_dimmed(self, is_dimmed: bool) -> None:
        """Put the card in shadow, as a loser's is, or bring it out."""
        if is_dimmed != self.is_dimmed:
            self.is_dimmed = is_dimmed
            self.update()

    def set_buried(self, end: Pose, *, is_buried: bool) -> None:
        """Say whether it will lie inside a squared stack at `end`. Call this before it moves."""
        leaves_stack = self.pose in self._buried_at and self.pose != end
        if (poses := (self.pose,) * leaves_stack + (end,) * is_buried) != self._buried_at:
            self._buried_at = poses
            self.update()

    def shows(self, images: CardImages, card: Card | None) -> bool:
        """Return whether it has these pictures, at whatever size."""
        return self._shown is not None and self._shown[:2] == (images, card)

    def deal_to(self, end: Pose, milliseconds: int) -> None:
        """Slide out of a shoe toward the card's own left, and then turn and grow to `end`."""
        start, angle = self.pose, math.radians(self.pose.angle)
        length = _SLIDE_LENGTH * start.width
        out = start._replace(
            x=start.x - length * math.cos(angle), y=start.y - length * math.sin(angle)
        )
        self.move_along([out, end], milliseconds)
        if milliseconds:
            self._flying_z = self.zValue()
            self.setZValue(SLIDING_Z)

    def move_along(self, route: Sequence[Pose], milliseconds: int, delay: float = 0) -> None:
        self._end_deal()
        super().move_along(route, milliseconds, delay)

    def finish_move(self) -> None:
        self._end_deal()
        super().finish_move()
        if not self.is_smooth:
            self.is_smooth = True
            self.update()
        if self.resting_z is not None:
            self.setZValue(self.resting_z)

    @property
    def is_face_up(self) -> bool:
        return self.card is not None and self.pose.turn > 0.5

    @property
    def outline(self) -> QRectF:
        """The card's place in the scene, without its shadow."""
        return self.mapRectToScene(card_rect(self.drawn_width))

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        # Smoothing a quarter turn only costs time, and changes the colours by its rounding.
        is_sideways = self.pose.angle % 180 == 90 and self.pose.width == self.drawn_width
        is_smooth = self.is_smooth and not is_sideways
        painter.setRenderHints(_ANTIALIASING if is_smooth else _ANY_SMOOTHING, False)
        if self.pose in self._buried_at:  # A stack's shadows would add up to a black rim.
            corner = CORNER_RADIUS * self.drawn_width
            painter.setClipRect(card_rect(self.drawn_width).adjusted(corner, 1, -corner, -1))
        draw_aligned(painter, self._corner, self._face if self.is_face_up else self._back)
        if self.is_dimmed:
            radius = CORNER_RADIUS * self.drawn_width
            painter.setRenderHint(_ANTIALIASING)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_DIM)
            painter.drawRoundedRect(card_rect(self.drawn_width), radius, radius)

    def _pose_at(self, time: float) -> Pose:
        if self._flying_z is None:
            return super()._pose_at(time)
        start, out, end = self._route
        if time < _SLIDE_SHARE:
            share = (time / _SLIDE_SHARE) ** 1.5
            return start._replace(
                x=start.x + (out.x - start.x) * share, y=start.y + (out.y - start.y) * share
            )
        self.setZValue(self._flying_z)
        # The power softens the start, so that the flight takes up the speed of the slide.
        return out.toward(end, ((time - _SLIDE_SHARE) / (1 - _SLIDE_SHARE)) ** 1.3)

    def _end_deal(self) -> None:
        if self._flying_z is not None:
            self.setZValue(self._flying_z)
            self._flying_z = None
