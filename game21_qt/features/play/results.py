"""The end of a round on the felt: each hand's result, the winners, and the bankrolls rising."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QSizeF, QVariantAnimation, Signal

from game21_qt.blackjack.events import SeenHand, Snapshot
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.labels import OUTCOME_NAMES
from game21_qt.blackjack.mood import Mood, mood_of
from game21_qt.blackjack.players import LOSSES, WINS
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.features.play.layout import BlackjackLayout, HandLayout
from game21_qt.i18n.message import tr
from game21_qt.table.badge_item import Tone
from game21_qt.table.chip_layer import PAY_ARRIVAL
from game21_qt.table.marker_item import MarkerItem
from game21_qt.table.ribbon_item import Ribbon, RibbonItem
from game21_qt.table.scene import TableScene
from game21_qt.table.sparkles_item import SparklesItem

_COUNT_STEPS = 14
APPEAR = 520  # The most milliseconds that a result takes to come in.
_SPARKLES = {Mood.BLACKJACK: (0.95, 70), Mood.WIN: (0.6, 26)}  # Their reach in units, and number.
_SWELLS = {Outcome.BLACKJACK: 1.35, Outcome.WIN: 1.18}


class Results(QObject):
    """Shows the results of a settled snapshot, at once or as a moment."""

    counted = Signal(object)  # The settled snapshot, with the bankrolls as far as they have risen.
    chips_arrived = Signal()  # Some person has been paid.

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.ribbons: list[RibbonItem] = []
        self.winners: list[MarkerItem] = []
        self.sparkles: list[SparklesItem] = []
        self._scene = scene
        self._counting: tuple[Snapshot, Snapshot] | None = None
        self._step = 0
        self._count = QVariantAnimation(self)
        self._count.setKeyValues([(0, 0), (PAY_ARRIVAL, 0), (1, _COUNT_STEPS)])
        self._count.valueChanged.connect(self._count_up)

    def draw(self, snapshot: Snapshot, layout: BlackjackLayout, ratio: float) -> None:
        """Show the results, if there are any, and end all movement."""
        self._counting = None
        self._count.stop()
        while self.sparkles:
            self.sparkles[-1].stop()
            self._scene.removeItem(self.sparkles.pop())
        hands = list(_settled_hands(snapshot, layout))
        # The notice gives a lone hand's result, so nothing need cover its cards.
        ribbons = [_ribbon(hand, place, snapshot) for hand, place, _ in hands if len(hands) > 1]
        for item in self.ribbons:
            item.finish_move()
        if [(item.ribbon, item.ratio) for item in self.ribbons] != [(r, ratio) for r in ribbons]:
            for item in self.ribbons:
                self._scene.removeItem(item)
            self.ribbons = [RibbonItem(ribbon, ratio) for ribbon in ribbons]
            for item in self.ribbons:
                self._scene.addItem(item)
        winners = [place for hand, place, _ in hands if hand.outcome in WINS]
        has_beaten_all = hands and all(hand.outcome in LOSSES for hand, *_ in hands)
        if has_beaten_all and snapshot.dealer.total <= 21:  # A side bet can make the dealer draw.
            winners = [layout.dealer]
        self._mark(winners)
        losers = [hand for hand, *_ in hands if hand.outcome in LOSSES]
        if hands and all(hand.outcome in WINS for hand, *_ in hands):
            losers = [snapshot.dealer]
        dimmed = {key for hand in losers for key in hand.keys}
        for key, card in self._scene.cards.items.items():
            card.set_dimmed(key in dimmed)

    def animate(
        self, before: Snapshot, after: Snapshot, layout: BlackjackLayout, milliseconds: int
    ) -> None:
        """Bring in what `draw` has just shown, and count up from the bankrolls `before`."""
        for item, (hand, _, is_persons) in zip(
            self.ribbons, _settled_hands(after, layout), strict=False
        ):
            assert hand.outcome
            swell = _SWELLS.get(hand.outcome, 1) if is_persons else 1
            item.appear(min(milliseconds, APPEAR), swell)
        if (mood := mood_of(after)).is_good:
            reach, count = _SPARKLES[mood]
            size = QSizeF(2 * reach, 0.95 * reach) * layout.geometry.unit
            if len(after.spots) > 2:  # Or a whole table of cards would be painted in every frame.
                size, count = size.boundedTo(layout.band.size() * 1.3), count // 2
            time = min(milliseconds, 3 * APPEAR)
            self.sparkles.append(SparklesItem(layout.band.center(), size, count, time))
            self._scene.addItem(self.sparkles[-1])
        if after.rules.betting and milliseconds:
            self._count.setDuration(milliseconds)
            self._count.start()
            self._counting, self._step = (before, after), 0

    def _mark(self, winners: list[HandLayout]) -> None:
        while len(self.winners) > len(winners):
            self._scene.removeItem(self.winners.pop())
        while len(self.winners) < len(winners):
            self.winners.append(MarkerItem(has_pointer=False))
            self._scene.addItem(self.winners[-1])
        for marker, hand in zip(self.winners, winners, strict=True):
            marker.mark(hand.box, hand.marker_unit)

    def _count_up(self, step: int) -> None:
        if self._counting is None or step <= self._step:
            return
        before, after = self._counting
        if self._step == 0 and mood_of(after).is_good:
            self.chips_arrived.emit()
        self._step = step
        players = []
        for old, new in zip(before.players, after.players, strict=True):
            # In whole chips until the end, so that the number keeps its length.
            to_come = (new.bankroll - old.bankroll) * (_COUNT_STEPS - step) // _COUNT_STEPS
            players.append(new._replace(bankroll=new.bankroll - to_come // CHIP * CHIP))
        self.counted.emit(after._replace(players=tuple(players)))


def _settled_hands(
    snapshot: Snapshot, layout: BlackjackLayout
) -> Iterator[tuple[SeenHand, HandLayout, bool]]:
    """Yield each hand that has a result, its place, and whether a person played it."""
    for spot, places in zip(
        snapshot.spots if snapshot.is_settled else (), layout.spots, strict=False
    ):
        for hand, place in zip(spot.hands, places.hands, strict=False):
            yield hand, place, not snapshot.players[spot.player].computer


def _ribbon(hand: SeenHand, place: HandLayout, snapshot: Snapshot) -> Ribbon:
    assert hand.outcome
    name = str(OUTCOME_NAMES[hand.outcome])
    texts: tuple[str, ...] = (name,)
    if snapshot.rules.betting and hand.net:
        amount = chips_text(hand.net, signed=True)
        texts = (tr("{result} {amount}", result=name, amount=amount), amount)
    elif snapshot.rules.betting and hand.outcome in LOSSES:  # Nothing of the player's is lost.
        texts = (tr("Bet back") if hand.bet else tr("{result}, free", result=name), "0")
    # The last stands in where a hand is too small for words.
    if hand.outcome in WINS:
        tone = Tone.ROYAL if hand.outcome is Outcome.BLACKJACK else Tone.ACTIVE
        return Ribbon((*texts, "+"), place.ribbon, tone)
    if hand.outcome in LOSSES:
        return Ribbon((*texts, "−"), place.ribbon, Tone.DIM)
    return Ribbon((*texts, "="), place.ribbon, Tone.EVEN)
