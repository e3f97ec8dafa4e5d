"""A table whose cards can be chosen, dragged and dropped, with the mouse or the keys."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from game21_qt.i18n.message import tr
from game21_qt.table.card_layer import UNDER_CARRIED_Z, z_under
from game21_qt.table.marker_item import MarkerItem
from game21_qt.table.motion import Pose
from game21_qt.table.pile import Piles, Place
from game21_qt.table.scene import TableScene

ARROW_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_VERTICAL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down)
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_RETURN_MILLISECONDS = 180


class _Press(NamedTuple):
    place: Place
    point: QPointF
    is_drag: bool = False


class _KeyCarry(NamedTuple):
    source: Place
    target: Place


class PileScene(TableScene):
    """Turns input into selections, clicks and drops. The hooks say what the game allows.

    The arrow keys that run along a pile go from card to card, and the others from pile to pile.
    Space activates the selected card. Enter picks it up, the arrows then go through the places
    that would take it, and Enter drops it.
    """

    pile_direction = Qt.Orientation.Horizontal  # The way in which the piles are fanned.
    clicks_select = True  # If not, only the keys leave a card selected.
    announces_moves = False  # Whether the game does, so that a drop need not be described.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.selected: Place | None = None
        self.marker = MarkerItem()
        self._press: _Press | None = None
        self._key_carry: _KeyCarry | None = None
        self.addItem(self.marker)

    # Hooks for the game

    def describe(self, place: Place) -> str:
        """Return the words for a card or an empty pile, for a screen reader."""
        raise NotImplementedError

    def describe_target(self, target: Place) -> str:
        """Return the words for a place where cards could be dropped."""
        raise NotImplementedError

    def can_select(self, place: Place) -> bool:
        """Return whether a card or an empty pile can be selected and clicked."""
        return True

    def run_length(self, source: Place) -> int:
        """Return how many cards are picked up, from the one at `source`. 0 if it cannot move."""
        return 0

    def drop_poses(self, source: Place, pile: Any) -> Mapping[int, Pose]:
        """Return the positions in `pile` that take the run at `source`, with where each is."""
        return {}

    def drop_target(self, source: Place, pointer: QPointF, centre: QPointF) -> Place | None:
        """Return the place that takes a dragged run, whose first card is now at `centre`."""
        return self._target_at(source, pointer) or self._target_at(source, centre)

    def outline(self, place: Place) -> QRectF:
        """Return what is framed when `place` is selected."""
        return self.cards.piles[place.pile].outline(place.position)

    def target_outline(self, target: Place) -> QRectF | None:
        """Return what is framed while a drag would end at `target`, if anything is."""
        return None

    def card_selected(self, place: Place | None) -> None:
        """Respond to the player's selecting a card, or none."""

    def card_clicked(self, place: Place) -> None:
        """Respond to a click that did not become a drag."""

    def card_activated(self, place: Place) -> None:
        """Respond to Space."""
        self.card_clicked(place)

    def card_double_clicked(self, place: Place) -> None:
        """Respond to the second click of a double click."""
        self.card_activated(place)

    def cards_dropped(self, source: Place, target: Place) -> None:
        """Make the move to one of `drop_poses`. Unless this moves the cards, they go back."""

    def drop_refused(self, source: Place) -> None:
        """Respond to a drop where no pile takes the cards."""

    def click_slack(self) -> float:
        """Return how far a drag that ends on no pile may go, and still count as a click."""
        return 0

    # Selection

    def select(self, place: Place | None) -> None:
        """Select `place` as the player would."""
        self.selected = place
        self.card_selected(place)
        self._mark_selection()

    def redraw(self) -> None:
        self._press = self._key_carry = None  # The cards that they refer to may have changed.
        super().redraw()
        self._mark_selection()

    def move_cards(
        self, piles: Piles, milliseconds: int, waits: Mapping[Hashable, int] | None = None
    ) -> None:
        """Send the cards to new places. The player need not wait for them to land."""
        self._press = self._key_carry = None
        self.cards.arrange(piles, milliseconds, waits=waits)
        self._mark_selection()

    def _selectable(self) -> list[Place]:
        return [
            Place(name, position)
            for name, pile in self.cards.piles.items()
            for position in range(max(1, len(pile.cards)))
            if self.can_select(Place(name, position))
        ]

    def _mark_selection(self) -> None:
        if not self.is_populated:
            return
        if self.selected and self.selected not in (places := self._selectable()):
            in_pile = [place for place in places if place.pile == self.selected.pile]
            self.selected = in_pile[-1] if in_pile else None
        place, outline = self.selected, None
        if place and not self._is_dragging:
            outline = self.outline(place)
            self.marker.setZValue(z_under(place))
        self.marker.mark(outline, self.geometry.unit)

    # Carrying

    @property
    def is_carrying(self) -> bool:
        return self._is_dragging or self._key_carry is not None

    @property
    def _is_dragging(self) -> bool:
        return self._press is not None and self._press.is_drag

    def cancel_carry(self) -> None:
        was_carrying = self.is_carrying
        self._press = self._key_carry = None
        if was_carrying:
            self.cards.arrange(self.cards.piles, round(_RETURN_MILLISECONDS * self.pace()))
            self._mark_selection()

    def _run_length(self, source: Place) -> int:
        return self.run_length(source) if self.cards.piles[source.pile].cards else 0

    def _resting_point(self, place: Place) -> QPointF:
        pose = self.cards.piles[place.pile].cards[place.position].pose
        return QPointF(pose.x, pose.y)

    # The mouse

    def mouse_pressed(self, point: QPointF, button: Qt.MouseButton) -> bool:
        self.cancel_carry()
        if super().mouse_pressed(point, button):
            return True
        if button != Qt.MouseButton.LeftButton:
            return False
        place = self._selectable_at(point)
        self.select(place if self.clicks_select else None)
        self._press = _Press(place, point) if place else None
        return place is not None

    def mouse_double_clicked(self, point: QPointF, button: Qt.MouseButton) -> bool:
        self.cancel_carry()
        if super().mouse_double_clicked(point, button):
            return True
        place = self._selectable_at(point) if button == Qt.MouseButton.LeftButton else None
        if place:
            self.card_double_clicked(place)
        return place is not None

    def mouse_moved(self, point: QPointF) -> None:
        super().mouse_moved(point)
        if (press := self._press) is None or not (count := self._run_length(press.place)):
            return
        moved = point - press.point
        if press.is_drag or moved.manhattanLength() >= QApplication.startDragDistance():
            self._press = press._replace(is_drag=True)
            centre = self._resting_point(press.place) + moved
            self.cards.carry(press.place, count, centre)
            target = self.drop_target(press.place, point, centre)
            self.marker.mark(self.target_outline(target) if target else None, self.geometry.unit)
            self.marker.setZValue(UNDER_CARRIED_Z)

    def mouse_released(self, point: QPointF) -> None:
        if (press := self._press) is None:
            return
        self.cancel_carry()
        if not press.is_drag:
            if self.cards.place_at(point) == press.place:
                self.card_clicked(press.place)
            return
        centre = self._resting_point(press.place) + point - press.point
        if target := self.drop_target(press.place, point, centre):
            self.cards_dropped(press.place, target)
        elif (point - press.point).manhattanLength() < self.click_slack():
            self.card_clicked(press.place)
        else:
            self.drop_refused(press.place)

    def _selectable_at(self, point: QPointF) -> Place | None:
        place = self.cards.place_at(point)
        return place if place and self.can_select(place) else None

    def _target_at(self, source: Place, point: QPointF) -> Place | None:
        # Height counts for more, so that in a wrapped pile the row is chosen first.
        distances = {
            Place(name, position): abs(pose.x - point.x()) + 3 * abs(pose.y - point.y())
            for name, pile in self.cards.piles.items()
            if pile.area.contains(point)
            for position, pose in self.drop_poses(source, name).items()
        }
        return min(distances, key=distances.__getitem__, default=None)

    # The keys

    def key_pressed(self, event: QKeyEvent) -> bool:
        key, selected, carry = Qt.Key(event.key()), self.selected, self._key_carry
        if self._is_dragging:
            return False
        if key in ARROW_STEPS and carry:
            targets = self._targets(carry.source)
            self._carry_to(carry.source, self._neighbour(list(targets), carry.target, key))
        elif key in ARROW_STEPS and (places := self._selectable()):
            place = self._neighbour(places, selected, key) if selected in places else places[0]
            self.select(place)
            self.announced.emit(self.describe(place))
        elif event.isAutoRepeat() or selected is None:
            return False
        elif carry and key in (*_ENTER_KEYS, Qt.Key.Key_Space):
            self._drop_by_key(carry)
        elif key in _ENTER_KEYS and self._run_length(selected):
            self._carry_to(selected, selected)
        elif key == Qt.Key.Key_Space:
            self.card_activated(selected)
        else:
            return False
        return True

    def go_to_pile(self, pile: Any) -> bool:
        """Drop the cards that the keys carry on `pile`, or select its top card, and then the next.

        Return whether there was anything to do.
        """
        if carry := self._key_carry:
            targets = [each for each in self._targets(carry.source) if each.pile == pile]
            if targets:
                self._drop_by_key(carry._replace(target=targets[0]))
            else:
                self.drop_refused(carry.source)
            return True
        places = [place for place in self._selectable() if place.pile == pile]
        if self._is_dragging or not places:
            return False
        place = places[places.index(self.selected) - 1 if self.selected in places else -1]
        self.select(place)
        self.announced.emit(self.describe(place))
        return True

    def _targets(self, source: Place) -> dict[Place, QPointF]:
        """Return the places that take the run at `source`, with `source` itself, in order."""
        targets: dict[Place, QPointF] = {}
        for name in self.cards.piles:
            points = {
                n: QPointF(pose.x, pose.y) for n, pose in self.drop_poses(source, name).items()
            }
            if name == source.pile:
                points[source.position] = self._resting_point(source)
            targets |= {Place(name, position): points[position] for position in sorted(points)}
        return targets

    def _carry_to(self, source: Place, target: Place) -> None:
        is_pick_up, self._key_carry = self._key_carry is None, _KeyCarry(source, target)
        lift = 0.014 * self.geometry.unit
        point = self._targets(source)[target] + QPointF(lift, -lift)
        self.cards.carry(source, self._run_length(source), point)
        last = source._replace(position=source.position + self._run_length(source) - 1)
        outline = self.cards.item(source).outline | self.cards.item(last).outline
        self.marker.mark(outline, self.geometry.unit)
        self.marker.setZValue(UNDER_CARRIED_Z)
        picked_up = tr("Picked up. Arrows choose a place, Enter drops, Esc puts back.")
        self.announced.emit(picked_up if is_pick_up else self.describe_target(target))

    def _drop_by_key(self, carry: _KeyCarry) -> None:
        self.cancel_carry()
        if carry.target != carry.source:
            self.selected = carry.target
            self.cards_dropped(*carry)
        is_told = self.announces_moves and carry.target != carry.source
        if not is_told and self.selected in self._selectable():
            self.announced.emit(self.describe(self.selected))

    def _neighbour(self, places: list[Place], start: Place, key: Qt.Key) -> Place:
        """Return the place that an arrow key leads to: the next card, or the next pile's top."""
        step = ARROW_STEPS[key]
        if (key in _VERTICAL_KEYS) == (self.pile_direction == Qt.Orientation.Vertical):
            return places[(places.index(start) + step) % len(places)]
        tops = {place.pile: place for place in places}
        return list(tops.values())[(list(tops).index(start.pile) + step) % len(tops)]
