"""Which bet is chosen, and what clicks and keys on the felt ask of the bets."""

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from game21_qt.blackjack.commentary import next_bet_text
from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.wager_words import side_bet_description
from game21_qt.cards.money import CHIP
from game21_qt.features.play.circles import BetPlace
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.i18n.message import tr
from game21_qt.table.bet_entry import BET_ARROWS
from game21_qt.table.chips import chips_for


class BetInput(QObject):
    """Keeps the chosen bet of a blackjack scene. Every request is about that bet."""

    changed = Signal()  # `place` or `problem` is different.
    announced = Signal(str)
    raise_requested = Signal(object)  # The amount to add, which may be negative.
    typing_requested = Signal(str)  # What has been typed so far, which may be nothing.
    spot_requested = Signal(bool)  # One more for the same player, and whether it is at the left.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.spot = 0
        self.side_bet: str | None = None  # The key of the chosen one, or None for the main bet.
        self.player = 0  # The person whose bankroll is on the rail.
        self.is_open = False  # Whether bets can be changed.
        self.problem = ""  # Why the last change to the chosen bet was refused.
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
        if self.side_bet not in snapshot.side_circles:
            self.side_bet = None
        if not snapshot.turn:
            self.player = snapshot.spots[self.spot].player
        self.player = min(self.player, len(snapshot.players) - 1)

    def set_spot(self, snapshot: Snapshot, spot: int) -> None:
        """Make this the chosen spot, from the next drawing of the felt."""
        player = snapshot.spots[spot].player
        place = sum(each.player == player for each in snapshot.spots[:spot])
        self.spot, self._chosen = spot, (snapshot.players[player].id, place)

    @property
    def place(self) -> BetPlace:
        return BetPlace(self.spot, self.side_bet)

    def choose(self, place: BetPlace) -> None:
        snapshot, (spot, self.side_bet) = self._snapshot, place
        self.set_spot(snapshot, spot)
        self.problem = ""
        self.changed.emit()
        text = next_bet_text(snapshot, spot)
        if key := self.side_bet:
            name, about = find_side_bet(key).name, side_bet_description(snapshot.rules, key)
            text = tr("Side bet {name}. {bets}. {about}", name=name, bets=text, about=about)
        self.announced.emit(text)

    def set_problem(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            self.changed.emit()

    def hint_at(self, point: QPointF) -> str | None:
        """Return the tool tip for `point`, if a click there does something to a bet."""
        if self._is_free_circle(point):
            return tr("Click to play another spot")
        if (place := self._place_at(point)) is None:
            return None
        if place == self.place:
            return tr("Click to type the bet, or right-click to take a chip back")
        return tr("Click to choose this bet")

    def click(self, point: QPointF, button: Qt.MouseButton) -> bool:
        """Handle a click, and return whether it was on a circle or a name plate."""
        if self._is_free_circle(point):
            if button == Qt.MouseButton.LeftButton:
                self.spot_requested.emit(point.x() < self._layout.geometry.middle)
            return True
        if (place := self._place_at(point)) is None:
            return False
        if not (was_chosen := place == self.place):
            self.choose(place)
        spot, side_bet = place
        if button == Qt.MouseButton.RightButton:
            chips = chips_for(self._snapshot.spots[spot].next_amount(side_bet))
            self.raise_requested.emit(-(chips or [0])[-1])
        elif was_chosen and self._layout.spots[spot].next_circle(side_bet).contains(point):
            self.typing_requested.emit("")
        return True

    def press_key(self, event: QKeyEvent) -> bool:
        """Handle a digit or an arrow, and return whether the key was one."""
        if self.is_open and event.text().isdecimal():
            self.typing_requested.emit(event.text())
        elif self.is_open and event.key() in BET_ARROWS:
            along, up = BET_ARROWS[Qt.Key(event.key())]
            if up:
                self.raise_requested.emit(up * self._snapshot.rules.min_bet * CHIP)
            else:
                places = self._places()
                self.choose(places[(places.index(self.place) + along) % len(places)])
        else:
            return False
        return True

    def _is_free_circle(self, point: QPointF) -> bool:
        return self.is_open and any(rect.contains(point) for rect in self._layout.free_circles)

    def _places(self) -> list[BetPlace]:
        """Return the bets that people can set, from left to right."""
        spots = self._layout.spots
        places = (BetPlace(n, key) for n in self._people for key in (None, *spots[n].next_sides))
        return sorted(places, key=lambda each: spots[each.spot].next_circle(each.side_bet).x())

    def _place_at(self, point: QPointF) -> BetPlace | None:
        """Return the person's bet whose circle is at `point`, or the nearest above a plate."""
        if not self.is_open:
            return None
        places, under = self._layout.spots, []
        for spot in self._people:
            for key, side in places[spot].next_sides.items():
                if side.outline.contains(point):
                    return BetPlace(spot, key)
            plate = self._layout.plates.get(self._snapshot.spots[spot].player)
            if places[spot].circle.contains(point) or (plate and plate.contains(point)):
                under.append(BetPlace(spot))
        return min(
            under,
            key=lambda each: abs(places[each.spot].circle.center().x() - point.x()),
            default=None,
        )
