"""Everything written on the felt during play: totals, bets, names and the bankroll."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.blackjack.commentary import total_text
from game21_qt.blackjack.events import SeenHand, Snapshot
from game21_qt.cards.money import chips_text
from game21_qt.features.play.circles import player_colour
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.features.play.stakes import Homes
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number
from game21_qt.table.amount_badges import amount_badges
from game21_qt.table.badge_item import Badge, BadgeGroup, Tone
from game21_qt.table.bankroll_item import BankrollItem
from game21_qt.table.chip_layer import ChipStack
from game21_qt.table.marker_item import MarkerItem


class Captions:
    """The badges of a blackjack scene, the bankroll, and the marker on the hand in play."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.hides_totals = False  # Until the round is over.
        self.labels_hands = False
        self.totals = BadgeGroup(scene)
        self.amounts = BadgeGroup(scene)
        self.names = BadgeGroup(scene)
        self.bankroll = BankrollItem()
        self.marker = MarkerItem()
        self._rail_player = 0
        self.bankroll.hide()
        scene.addItem(self.bankroll)
        scene.addItem(self.marker)

    def draw_hands(self, snapshot: Snapshot, layout: BlackjackLayout) -> None:
        """Show each hand's total, and mark the one in play if there are several."""
        is_hidden = self.hides_totals and snapshot.in_play
        self.totals.set_badges(() if is_hidden else _totals(snapshot, layout, self.labels_hands))
        turn = snapshot.turn if _has_several_hands(snapshot) else None
        hand = layout.spots[turn.spot].hands[turn.hand] if turn else None
        self.marker.mark(hand.box if hand else None, hand.marker_unit if hand else 0)

    def draw_amounts(
        self, snapshot: Snapshot, stacks: Sequence[ChipStack], layout: BlackjackLayout
    ) -> None:
        """Show the amount at the foot of each stack that needs it, and mark the empty spots."""
        stacks = [stack for stack in stacks if not (stack.token or stack.is_paid)]
        amounts = amount_badges(stacks, layout.geometry, is_crowded=bool(snapshot.side_circles))
        self.amounts.set_badges([*amounts, *_empty_spots(snapshot, layout)])

    def draw_players(self, snapshot: Snapshot, layout: BlackjackLayout, rail_player: int) -> None:
        """Show the name plates, and on the rail the bankroll of one player."""
        self._rail_player = rail_player
        self.names.set_badges(_plates(snapshot, layout))
        self.bankroll.setVisible(snapshot.rules.betting and bool(layout.rail.left_end))
        if self.bankroll.isVisible():
            player, colour = snapshot.players[rail_player], player_colour(snapshot, rail_player)
            caption = player.name if colour else tr("Bankroll")
            box = QRectF(layout.rail.left_end)
            self.bankroll.place(box, caption, colour, player.bankroll)

    def show_bankrolls(self, snapshot: Snapshot, layout: BlackjackLayout) -> None:
        """Change the players' numbers alone, as they count up."""
        self.names.set_badges(_plates(snapshot, layout))
        self.bankroll.show_number(snapshot.players[self._rail_player].bankroll)

    def homes(self, layout: BlackjackLayout) -> Homes:
        """Return where each player's chips come from and go to, after `draw_players`."""
        homes: dict[int, QPointF] = {n: plate.center() for n, plate in layout.plates.items()}
        if self.bankroll.isVisible():
            homes[self._rail_player] = self.bankroll.chips_centre
        return homes


def _has_several_hands(snapshot: Snapshot) -> bool:
    return sum(len(spot.hands) for spot in snapshot.spots) > 1


def _totals(snapshot: Snapshot, layout: BlackjackLayout, is_labelled: bool) -> Iterator[Badge]:
    if snapshot.dealer.cards:
        yield _total(snapshot.dealer, layout.dealer.badge, label=tr("Dealer") * is_labelled)
    label = tr("You") * (is_labelled and not layout.plates and not _has_several_hands(snapshot))
    turn = snapshot.turn if _has_several_hands(snapshot) else None
    for number, (spot, places) in enumerate(zip(snapshot.spots, layout.spots, strict=True)):
        for index, (hand, place) in enumerate(zip(spot.hands, places.hands, strict=False)):
            if hand.cards:
                is_active = bool(turn and turn[:2] == (number, index))
                yield _total(hand, place.badge, Tone.ACTIVE if is_active else Tone.PLAIN, label)


def _total(hand: SeenHand, bounds: QRectF, tone: Tone = Tone.PLAIN, label: str = "") -> Badge:
    tone = Tone.BAD if hand.is_bust else Tone.EVEN if hand.pushes else tone
    return Badge(total_text(hand), bounds, tone, label, short=format_number(hand.total))


def _empty_spots(snapshot: Snapshot, layout: BlackjackLayout) -> Iterator[Badge]:
    for spot, places in zip(snapshot.spots, layout.spots, strict=True):
        if snapshot.rules.betting and not (spot.hands if snapshot.in_play else spot.next_bet):
            bounds = QRectF(0, 0, places.circle.width(), 0.038 * layout.geometry.text_unit)
            bounds.moveCenter(places.circle.center())
            yield Badge(tr("No bet"), bounds, short="")


def _plates(snapshot: Snapshot, layout: BlackjackLayout) -> Iterator[Badge]:
    playing = snapshot.spots[snapshot.turn.spot].player if snapshot.turn else None
    for number, plate in layout.plates.items():
        player, colour = snapshot.players[number], player_colour(snapshot, number)
        bankroll = chips_text(player.bankroll) if snapshot.rules.betting else ""
        tone = Tone.ACTIVE if colour and number == playing else Tone.PLAIN
        words = tr("Bankroll") if bankroll and len(snapshot.players) == 1 else player.name
        yield Badge(bankroll, plate, tone, words=words, colour=colour)
