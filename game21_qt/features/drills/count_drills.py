"""The drills that ask for a count."""

import random
from collections.abc import Iterable

from game21_qt.blackjack.count_keeper import RunningCount
from game21_qt.blackjack.counting import ESTIMATES, ROUNDINGS, Counting, decks_text
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.players import Player
from game21_qt.blackjack.questions import CountWalkthrough, Mark, Question, Tray, mark_count
from game21_qt.blackjack.tables import TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import DECK_SIZE
from game21_qt.features.drills.drill import DrillKind, NumberDrill
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.i18n.numbers import signed

_SEATS = 3
_ROUNDS_TO_A_QUESTION = 2


class RunningCountDrill(NumberDrill):
    """Computers play through the shoe, while the player watches and counts."""

    length = 10

    def __init__(self, table: TableRules, counting: Counting, rng: random.Random) -> None:
        super().__init__(table, rng)
        self.game.players = [
            Player(seat, tr("Seat {number}", number=seat), computer=True, colour=seat - 1)
            for seat in range(1, _SEATS + 1)
        ]
        self.keeper = RunningCount(counting, self.game.snapshot())
        self._rounds_unasked = 0

    def see(self, events: Iterable[Event]) -> None:
        for event in events:
            self.keeper.see(event)
            if event.kind is EventKind.SETTLED:
                self._rounds_unasked += 1
                if self._rounds_unasked == _ROUNDS_TO_A_QUESTION or event.snapshot.shuffle_due:
                    self._rounds_unasked, self.question = 0, self.keeper.question

    def _deal(self) -> list[Event]:
        return self.game.new_hand()

    def _mark_number(self, number: int) -> Mark:
        mark = self.keeper.mark(number)
        if not isinstance(mark.exhibit, CountWalkthrough):  # Only a wrong answer has one.
            return mark
        start, cards = mark.exhibit
        why = trn(
            "The count was {start}, and the {count} card since then adds {change}",
            "The count was {start}, and the {count} cards since then add up to {change}",
            len(cards),
            start=signed(start),
            change=signed(sum(card.tag for card in cards)),
        )
        return _with_reason(mark, why)


class TrueCountDrill(NumberDrill):
    """Shows a discard tray and a running count. The tray holds a round number of decks."""

    length = 20

    def __init__(self, table: TableRules, counting: Counting, rng: random.Random) -> None:
        super().__init__(table, rng)
        self._counting = counting
        self._running = 0
        rules, quarter, half = table.rules, DECK_SIZE // 4, DECK_SIZE // 2
        step = max(ESTIMATES[counting.estimate], quarter if rules.decks <= 2 else half)
        self._depths = list(range(step, variant_of(rules).cut_card + 1, step)) or [quarter]

    def _deal(self) -> list[Event]:
        shoe, decks = self.game.shoe, self.game.table.rules.decks
        depth = self.rng.choice([each for each in self._depths if each != shoe.top] or [shoe.top])
        shoe.top = shoe.discards = depth
        true_count = self.rng.uniform(-3, 7) * self._counting.system.level
        self._running = round(true_count * len(shoe) / DECK_SIZE)
        self.question = Question(
            tr("What is the true count?"),
            tr(
                "Running count {count}, shoe of {decks}",
                count=signed(self._running),
                decks=decks_text(decks),
            ),
            wants_number=True,
            exhibit=Tray(decks, depth),
        )
        return [Event(EventKind.CHANGED, self.game.snapshot())]

    def _mark_number(self, number: int) -> Mark:
        counting, shoe = self._counting, self.game.shoe
        count, left = counting.true_count(self._running, len(shoe)), counting.decks_left(len(shoe))
        if count == self._running / left:
            text = Message("{running} ÷ {decks} left = {exact}")
        else:
            text = Message("{running} ÷ {decks} left = {exact}, {rounded}")
        working = text.with_values(
            running=signed(self._running),
            decks=decks_text(left),
            exact=signed(round(self._running / left, 2)),
            rounded=ROUNDINGS[counting.rounding],
        )
        tray = Tray(self.game.table.rules.decks, shoe.top, is_ruled=True)
        mark = mark_count(number, count, str(working), tray)
        why = tr(
            "The tray holds {held} out of {decks}, so divide by {left}",
            held=decks_text(tray.cards / DECK_SIZE),
            decks=tray.decks,
            left=decks_text(left),
        )
        return mark if mark.is_right else _with_reason(mark, why)


def _with_reason(mark: Mark, why: str) -> Mark:
    return mark._replace(detail=f"{why}\n{mark.detail}".rstrip())


RUNNING_COUNT = DrillKind(
    Message("Running count"),
    Message("Watch three players go through the shoe, and give the count every second round."),
    build=lambda setup: RunningCountDrill(setup.table, setup.counting, setup.rng),
    is_counted=True,
    has_pace=True,
)
TRUE_COUNT = DrillKind(
    Message("True count"),
    Message("Judge the discard tray, and divide the running count by the decks that are left."),
    build=lambda setup: TrueCountDrill(setup.table, setup.counting, setup.rng),
    is_counted=True,
    needs_true_count=True,
)
