"""The drills that ask for a count."""

import random

from game21_qt.blackjack.count_keeper import RunningCount
from game21_qt.blackjack.counting import ESTIMATES, ROUNDINGS, Counting, decks_text
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import Player
from game21_qt.blackjack.questions import Mark, Question, Tray, mark_count
from game21_qt.blackjack.round import Round
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import Card
from game21_qt.features.drills.drill import Drill
from game21_qt.i18n.numbers import signed

_SEATS = 3
_ROUNDS_TO_A_QUESTION = 2


class RunningCountDrill(Drill):
    """Computers play through the shoe, while the player watches and counts."""

    length = 10

    def __init__(self, table: TableRules, counting: Counting, rng: random.Random) -> None:
        super().__init__(table, rng)
        self.players = [Player(seat, f"Seat {seat}", True) for seat in range(1, _SEATS + 1)]
        self.keeper = RunningCount(counting, self.snapshot())
        self._rounds_unasked = 0

    def _deal(self) -> list[Event]:
        return Game21.new_hand(self)

    def _mark_number(self, number: int) -> Mark:
        return self.keeper.mark(number)

    def _finish_turn(self, round_: Round) -> list[Event]:
        self._rounds_unasked += round_.finished
        is_due = self._rounds_unasked == _ROUNDS_TO_A_QUESTION or self.snapshot().shuffle_due
        if round_.finished and is_due:
            self._rounds_unasked, self.question = 0, self.keeper.question
        return super()._finish_turn(round_)

    def _emit(
        self,
        kind: EventKind,
        seat: int | None = None,
        card: Card | None = None,
        move: Move | None = None,
    ) -> None:
        super()._emit(kind, seat, card, move)
        self.keeper.see(self._events[-1])


class TrueCountDrill(Drill):
    """The tray holds a round number of decks, so that a good eye always gets the answer."""

    length = 20

    def __init__(self, table: TableRules, counting: Counting, rng: random.Random) -> None:
        super().__init__(table, rng)
        self._counting = counting
        self._running = 0
        rules = table.rules
        step = max(ESTIMATES[counting.estimate], 13 if rules.decks <= 2 else 26)
        self._depths = range(step, rules.cut_card + 1, step) or range(13, 14)

    def _deal(self) -> list[Event]:
        last = self.shoe.top
        depth = self.rng.choice([each for each in self._depths if each != last] or [last])
        self.shoe.top = self.shoe.discards = depth
        true_count = self.rng.uniform(-3, 7) * self._counting.system.level
        self._running = round(true_count * len(self.shoe) / 52)
        decks = self.table.rules.decks
        self.question = Question(
            "What is the true count?",
            f"Running count {signed(self._running)}, shoe of {decks_text(decks)}",
            wants_number=True,
            exhibit=Tray(decks, depth),
        )
        return self._announce(EventKind.CHANGED)

    def _mark_number(self, number: int) -> Mark:
        counting, unseen = self._counting, len(self.shoe)
        count, left = counting.true_count(self._running, unseen), counting.decks_left(unseen)
        exact = signed(round(self._running / left, 2))
        working = f"{signed(self._running)} ÷ {decks_text(left)} left = {exact}"
        if count != self._running / left:
            working += f", {ROUNDINGS[counting.rounding]}"
        return mark_count(number, count, working, Tray(self.table.rules.decks, self.shoe.top, True))
