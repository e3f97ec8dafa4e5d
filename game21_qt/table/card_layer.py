"""Keeps a `CardItem` for each card in the piles, and animates them from place to place."""

import math
import time
from collections.abc import Hashable, Mapping, Sequence

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.cards.card import Card
from game21_qt.table.card_images import CardImages
from game21_qt.table.card_item import CardItem
from game21_qt.table.motion import Pose
from game21_qt.table.pile import Pile, Piles, Place

_RESTING_Z, _FLYING_Z = 10, 100
_Z_STEP = 0.01  # From one card of a pile to the next.
UNDER_CARRIED_Z = _FLYING_Z - 1
_MAX_RENDERED_AT_ONCE = 8  # Cards that jump to a new size. Any more would hold up the frame.
_MAX_SCALED_SMOOTHLY = 10  # Cards that grow or shrink together.
_FRAME_MILLISECONDS = 16
_RENDER_SECONDS = 0.001  # In each frame, no picture of a new size is begun after this long.


def z_under(place: Place) -> float:
    """Return a z value between that of the resting card at `place` and the card before it."""
    return _RESTING_Z + _Z_STEP * (place.position - 0.5)


class CardLayer:
    """All the cards of one scene."""

    def __init__(self, scene: QGraphicsScene, images: CardImages) -> None:
        self.images = images
        self.piles: Piles = {}
        self.items: dict[Hashable, CardItem] = {}
        self._scene = scene
        self._temporary: list[CardItem] = []  # These are removed by `finish`.
        self._scaled: dict[Hashable, float] = {}  # Cards that await a picture, with its width.
        self._render_timer = QTimer(scene, interval=_FRAME_MILLISECONDS)
        self._render_timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._render_timer.timeout.connect(self._render_frame)

    def arrange(
        self,
        piles: Piles,
        milliseconds: int = 0,
        *,
        deal_from: Pose | None = None,
        discard_to: Pose | None = None,
        waits: Mapping[Hashable, int] | None = None,
    ) -> None:
        """Move the cards to their places in `piles`.

        A new key slides out of `deal_from`, and a missing one goes to `discard_to`. Without these,
        cards appear and vanish where they lie. `waits` has the milliseconds for which any cards
        wait first. Cards that change size are scaled at first, and rendered again a few to a frame.
        """
        old_piles = {card.key: name for name, pile in self.piles.items() for card in pile.cards}
        self.piles = piles
        wanted = {card.key for pile in piles.values() for card in pile.cards}
        gone = [self.items.pop(key) for key in list(self.items) if key not in wanted]
        self._scaled.clear()
        resized = []
        for number, item in enumerate(gone):
            if discard_to and milliseconds:
                item.is_smooth = False
                item.set_dimmed(False)
                item.move_along([discard_to], milliseconds, delay=0.3 * number / len(gone))
                self._temporary.append(item)
            else:
                self._remove(item)
        for name, pile in piles.items():
            covered = self._covered(pile, waits or {})
            for position, (key, card, pose) in enumerate(pile.cards):
                if is_new := key not in self.items:
                    self.items[key] = self._add(card, deal_from or pose, pose.width)
                item = self.items[key]
                if not is_new and item.pose.width != pose.width:
                    resized.append(item)
                item.resting_z = _RESTING_Z + _Z_STEP * position
                if old_piles.get(key) != name:
                    item.setZValue(_FLYING_Z + _Z_STEP * position)
                if self._lacks_only_size(item, card, pose.width):
                    self._scaled[key] = pose.width
                else:
                    item.set_card(self.images, card, pose.width)
                item.setVisible(position not in covered)
                item.set_buried(pose, is_buried=pile.is_buried(position))
                if is_new and deal_from:
                    item.deal_to(pose, milliseconds)
                elif wait := (waits or {}).get(key):
                    item.move_along([pose], wait + milliseconds, wait / (wait + milliseconds))
                elif not (milliseconds and item.is_bound_for(pose)):  # Or it might never land.
                    item.move_along([pose], milliseconds)
        if milliseconds and len(resized) > _MAX_SCALED_SMOOTHLY:
            for item in resized:
                item.is_smooth = False
        if not milliseconds and len(self._scaled) <= _MAX_RENDERED_AT_ONCE:
            self._render_scaled(math.inf)
        elif self._scaled and not self._render_timer.isActive():
            self._render_timer.start()

    def finish(self) -> None:
        """End every movement at once."""
        while self._temporary:
            self._remove(self._temporary.pop())
        for item in self.items.values():
            item.finish_move()

    @property
    def is_sharp(self) -> bool:
        """Whether every card has been rendered at its present size."""
        return not self._scaled

    def item(self, place: Place) -> CardItem:
        """Return the item of the card at `place`."""
        return self.items[self.piles[place.pile].cards[place.position].key]

    def place_at(self, point: QPointF) -> Place | None:
        """Return the top card whose place is under `point`, or else the empty pile there."""
        for name, pile in self.piles.items():
            for position in reversed(range(len(pile.cards))):
                if pile.outline(position).contains(point):
                    return Place(name, position)
            if not pile.cards and pile.area.contains(point):
                return Place(name, 0)
        return None

    def carry(self, first: Place, count: int, to: QPointF) -> None:
        """Hold a run of cards above all others, with the first one's centre at `to`."""
        run = self.piles[first.pile].cards[first.position : first.position + count]
        right, down = to.x() - run[0].pose.x, to.y() - run[0].pose.y
        for number, (key, _, pose) in enumerate(run):
            self.items[key].move_along([pose._replace(x=pose.x + right, y=pose.y + down)], 0)
            self.items[key].setZValue(_FLYING_Z + _Z_STEP * number)

    def nudge(self, first: Place, count: int, steps: Sequence[QPointF], milliseconds: int) -> None:
        """Move a run of cards by each of `steps` from where it lies, and then put it back."""
        run = self.piles[first.pile].cards[first.position : first.position + count]
        for number, (key, _, pose) in enumerate(run):
            route = [pose._replace(x=pose.x + step.x(), y=pose.y + step.y()) for step in steps]
            self.items[key].setZValue(_FLYING_Z + _Z_STEP * number)
            self.items[key].move_along([*route, pose], milliseconds)

    def lift_edge(self, key: Hashable, milliseconds: int) -> None:
        """Lift one edge of a card and put it back."""
        rest = self.items[key].destination
        lifted = rest._replace(y=rest.y - 0.06 * rest.width, turn=0.24, angle=3)
        self.items[key].move_along([lifted, rest], milliseconds)

    def transfer(self, start: Pose, end: Pose, milliseconds: int) -> None:
        """Show a few face-down cards flying from `start` to `end`."""
        for number in range(4):
            self._add_temporary(start, start.width).move_along(
                [end._replace(opacity=0)], milliseconds, delay=0.12 * number
            )

    def riffle(self, start: Pose, middle: Pose, end: Pose, milliseconds: int) -> None:
        """Show face-down cards going from `start` to `end`, with a shuffle at `middle`."""
        cards = 8
        for number in range(cards):
            side = 1 if number % 2 else -1
            squared = middle._replace(y=middle.y - 0.008 * middle.width * number)
            cut = squared._replace(x=middle.x + side * 0.72 * middle.width, angle=-12 * side)
            item = self._add_temporary(start, middle.width)
            route = [cut, squared, cut, squared, end._replace(opacity=0)]
            item.move_along(route, milliseconds, delay=0.16 * number / cards)

    def _covered(self, pile: Pile, waits: Mapping[Hashable, int]) -> set[int]:
        """Return the positions that two cards hide all the way. The top one may be picked up."""
        routes = [
            (self.items[key].pose, pose, waits.get(key)) if key in self.items else key
            for key, _, pose in pile.cards
        ]
        return {n for n in range(len(routes) - 2) if routes[n] == routes[n + 1] == routes[n + 2]}

    def _lacks_only_size(self, item: CardItem, card: Card | None, width: float) -> bool:
        is_resized = item.drawn_width != width and item.shows(self.images, card)
        return is_resized and not self.images.has_picture(card, width)

    def _render_frame(self) -> None:
        self._render_scaled(_RENDER_SECONDS)

    def _render_scaled(self, seconds: float) -> None:
        """Render scaled cards at their own size, the largest first, for about so long."""
        deadline = time.perf_counter() + seconds
        for key in sorted(self._scaled, key=self._scaled.__getitem__, reverse=True):
            item = self.items[key]
            item.set_card(self.images, item.card, self._scaled.pop(key))
            if time.perf_counter() > deadline:
                break
        if not self._scaled:
            self._render_timer.stop()

    def _add(self, card: Card | None, pose: Pose, width: float) -> CardItem:
        item = CardItem(self.images, card, pose, width)
        item.setZValue(_FLYING_Z)
        self._scene.addItem(item)
        return item

    def _add_temporary(self, pose: Pose, width: float) -> CardItem:
        self._temporary.append(self._add(None, pose, width))
        return self._temporary[-1]

    def _remove(self, item: CardItem) -> None:
        item.finish_move()
        self._scene.removeItem(item)
