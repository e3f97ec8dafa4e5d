"""Which bet is chosen, and what clicks and keys on the felt ask of the bets."""

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from game21_qt.blackjack.commentary import next_bet_text
from game21_qt.blackjack.events import Snapshot
from game21_qt.cards.money import CHIP
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.i18n.message import tr
from game21_qt.table.chips import chips_for

_ARROWS = {  # The step from spot to spot, and the step of the bet.
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class BetInput(QObject):
    """Keeps the chosen spot of a blackjack scene. Every request is about that spot."""

    changed = Signal()  # `spot` or `problem` is different.
    announced = Signal(str)
    raise_requested = Signal(object)  # The amount to add, which may be negative.
    typing_requested = Signal(str)  # What has been typed so far, which may be nothing.
    spot_requested = Signal(bool)  # One more for the same player, and whether it is at the left.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.spot = 0
        self.player = 0  # The person whose bankroll is on the rail.
        self.is_open = False  # Whether bets can be changed.
        self.problem = ""  # Why the bet that is being typed was refused.
        self._chosen = (0, 0)  # Its player's id, and its place among their spots.
        self._people: list[int] = []  # The spots whose bets a person sets.

    def follow(self, snapshot: Snapshot, layout: BlackjackLayout, *, is_open: bool) -> None:
        """Take what is on the felt. With `is_open`, bets can be changed between rounds."""
        self._snapshot, self._layout = snapshot, layout
        self.is_open = is_open and snapshot.rules.betting and not snapshot.in_play
        spots = range(len(snapshot.spots))
        self._people = [n for n in spots if not snapshot.player_at(n).computer] or [0]
        if snapshot.turn and snapshot.turn.spot in self._people:
            self.player = snapshot.spots[snapshot.turn.spot].player
        owner, place = self._chosen  # Spots come and go, so an index would slip to another's.
        own = [n for n in self._people if snapshot.player_at(n).id == owner] or self._people[:1]
        self.spot = own[min(place, len(own) - 1)]
        if not snapshot.turn:
            self.player = snapshot.spots[self.spot].player
        self.player = min(self.player, len(snapshot.players) - 1)

    def set_spot(self, snapshot: Snapshot, spot: int) -> None:
        """Make this the chosen spot, from the next drawing of the felt."""
        player = snapshot.spots[spot].player
        place = sum(each.player == player for each in snapshot.spots[:spot])
        self.spot, self._chosen = spot, (snapshot.players[player].id, place)

    def choose(self, spot: int) -> None:
        self.set_spot(self._snapshot, spot)
        self.changed.emit()
        self.announced.emit(next_bet_text(self._snapshot, spot))

    def set_problem(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            self.changed.emit()

    def hint_at(self, point: QPointF) -> str | None:
        """Return the tool tip for `point`, if a click there does something to a bet."""
        if self._is_free_circle(point):
            return tr("Click to play another spot")
        if (spot := self._spot_at(point)) is None:
            return None
        if spot == self.spot:
            return tr("Click to type the bet, or right-click to take a chip back")
        return tr("Click to choose this bet")

    def click(self, point: QPointF, button: Qt.MouseButton) -> bool:
        """Handle a click, and return whether it was on a circle or a name plate."""
        if self._is_free_circle(point):
            if button == Qt.MouseButton.LeftButton:
                self.spot_requested.emit(point.x() < self._layout.geometry.middle)
            return True
        if (spot := self._spot_at(point)) is None:
            return False
        if not (was_chosen := spot == self.spot):
            self.choose(spot)
        if button == Qt.MouseButton.RightButton:
            self.raise_requested.emit(-(chips_for(self._snapshot.spots[spot].next_bet) or [0])[-1])
        elif was_chosen and self._layout.spots[spot].circle.contains(point):
            self.typing_requested.emit("")
        return True

    def press_key(self, event: QKeyEvent) -> bool:
        """Handle a digit or an arrow, and return whether the key was one."""
        if self.is_open and event.text().isdecimal():
            self.typing_requested.emit(event.text())
        elif self.is_open and event.key() in _ARROWS:
            along, up = _ARROWS[Qt.Key(event.key())]
            if up:
                self.raise_requested.emit(up * self._snapshot.rules.min_bet * CHIP)
            else:
                spots = self._people
                self.choose(spots[(spots.index(self.spot) + along) % len(spots)])
        else:
            return False
        return True

    def _is_free_circle(self, point: QPointF) -> bool:
        return self.is_open and any(rect.contains(point) for rect in self._layout.free_circles)

    def _spot_at(self, point: QPointF) -> int | None:
        """Return the person's spot whose circle is at `point`, or the nearest above a plate."""
        if not self.is_open:
            return None
        places, under = self._layout.spots, []
        for spot in self._people:
            plate = self._layout.plates.get(self._snapshot.spots[spot].player)
            if places[spot].circle.contains(point) or (plate and plate.contains(point)):
                under.append(spot)
        return min(
            under, key=lambda n: abs(places[n].circle.center().x() - point.x()), default=None
        )
