"""The betting circles of a blackjack table."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsScene

from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.cards.money import chips_text
from game21_qt.features.play.bet_row import SidePlace
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.i18n.message import tr
from game21_qt.table.badge_item import Badge, BadgeGroup, Tone
from game21_qt.table.circle_item import Circle, CircleGroup
from game21_qt.table.style import GOLD, PLAYER_COLOURS


class BetPlace(NamedTuple):
    """One of a spot's bets."""

    spot: int
    side_bet: str | None = None  # Its key, or None for the main bet.


class Circles(CircleGroup):
    """All the circles of a blackjack scene, and what the side bets' circles have won."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.wins = BadgeGroup(scene)

    def draw(self, snapshot: Snapshot, layout: BlackjackLayout, chosen: BetPlace | None) -> None:
        """Show the circles. `chosen` is the bet that can be changed now, if any can."""
        circles = list(_circles(snapshot, layout, chosen)) if snapshot.rules.betting else []
        self.set_circles(circles)
        self.wins.set_badges(
            Badge(chips_text(net, signed=True), side.label, Tone.ACTIVE, short=tr("Win"))
            for place, side in side_places(snapshot, layout)
            if (net := _winnings(snapshot, place, chosen))
        )


def side_places(
    snapshot: Snapshot, layout: BlackjackLayout
) -> Iterator[tuple[BetPlace, SidePlace]]:
    """Yield each side bet's circle that is on view."""
    for number, places in enumerate(layout.spots):
        for key, side in (places.sides if snapshot.in_play else places.next_sides).items():
            yield BetPlace(number, key), side


def player_colour(snapshot: Snapshot, player: int) -> str:
    """Return a player's colour, or nothing for one who has the table alone."""
    return PLAYER_COLOURS[snapshot.players[player].colour] if snapshot.players[1:] else ""


def _circles(
    snapshot: Snapshot, layout: BlackjackLayout, chosen: BetPlace | None
) -> Iterator[Circle]:
    colours = [player_colour(snapshot, spot.player) or GOLD.name() for spot in snapshot.spots]
    for number, places in enumerate(layout.spots):
        rects = [hand.circle for hand in places.hands] if snapshot.in_play else [places.circle]
        yield from (Circle(rect, colours[number], BetPlace(number) == chosen) for rect in rects)
    for place, side in side_places(snapshot, layout):
        assert place.side_bet
        label = "" if _winnings(snapshot, place, chosen) else find_side_bet(place.side_bet).label
        yield Circle(side.circle, colours[place.spot], place == chosen, str(label), side.label)
    if chosen is not None:
        yield from map(Circle, layout.free_circles)


def _winnings(snapshot: Snapshot, place: BetPlace, chosen: BetPlace | None) -> int:
    """Return the win that is shown in place of a side bet's name, until that bet is chosen."""
    wagers = () if place == chosen else snapshot.spots[place.spot].wagers
    return sum(max(0, wager.net) for wager in wagers if wager.key == place.side_bet)
