"""A test-out: whole shoes at a full table, in which every bet, move and count is noted."""

import random
from collections.abc import Iterable

from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.count_keeper import RunningCount, start_count
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import MAX_SEATS, Player, buy_in_amount
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.questions import Question
from game21_qt.blackjack.ramp import MAX_COUNT
from game21_qt.blackjack.set_hands import BETS_IN_BANKROLL, position_for
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from game21_qt.features.drills.drill import computer_players
from game21_qt.features.drills.testout_grading import Answer, Grader
from game21_qt.features.drills.testout_marks import Part, Report
from game21_qt.i18n.message import Message

_SEAT = MAX_SEATS // 2
_ROUNDS_TO_A_QUESTION = (2, 3)


class _FullTable(Game21):
    """A game whose table and players cannot be changed."""

    def setup_refusal(self) -> Message:
        return Message("leave the test-out first")


class TestOut:
    """The player bets or sits out, plays, and gives the count now and then and as a shoe ends.

    Each command returns the events that it caused, or raises `GameError` and changes nothing.
    """

    def __init__(
        self,
        table: TableRules,
        strategy: Strategy,
        played: TableStrategy,
        shoes: int,
        rng: random.Random,
    ) -> None:
        self.game: Game21 = _FullTable(table, rng)
        self.shoes = shoes
        self.shoe, self.round = 1, 0  # The round is the last that was dealt from this shoe.
        self.answers: list[Answer] = []
        self.question: Question | None = None  # While it waits for the count.
        self.report: Report | None = None  # Once it is over.
        self._strategy, self._grader, self._rng = strategy, Grader(strategy, played), rng
        self._next_question = rng.randint(*_ROUNDS_TO_A_QUESTION)
        self._is_last_round = False
        counts = range(-MAX_COUNT, MAX_COUNT + 1)
        top_bet = max(strategy.bet_at(count, table.rules) for count in counts) * CHIP
        chips = buy_in_amount(table.rules, BETS_IN_BANKROLL * top_bet)
        self.game.players = computer_players(MAX_SEATS, table.rules)
        self.game.players[_SEAT] = Player(_SEAT + 1, bankroll=chips, colour=_SEAT)
        self.game.starting_bankroll = chips
        self.game.set_bet(_SEAT, strategy.unit_at(table.rules) * CHIP)
        self.start_count = start_count(strategy.counting.system, table.rules)

    def refusal(self) -> Message | None:
        """Return why the player cannot bet or deal now, or None if they can."""
        if self.report:
            return Message("the test-out is over")
        return Message("give the count first") if self.question else self.game.change_refusal()

    def deal(self) -> list[Event]:
        """Deal a round, with the bet as it stands."""
        if reason := self.refusal() or self.game.deal_refusal():
            raise GameError(Message("cannot deal: {reason}", reason=reason))
        self.round += 1
        self._note(Part.BET, self.game.stakes[_SEAT].bet // CHIP)
        return self.game.new_hand()

    def play(self, move: Move) -> list[Event]:
        self._note(Part.PLAY, move, position_for(self.game, move))
        return self.game.play(move)

    def answer(self, count: float) -> list[Event]:
        """Take the running count, without a mark. After a shoe's last round, shuffle or end."""
        if self.question is None:
            raise GameError(Message("cannot answer: no number has been asked for"))
        self._note(Part.COUNT, count)
        self.question = None
        if self._is_last_round and self.shoe == self.shoes:
            marks = self._grader.grade(self.answers)
            titles = (
                self.game.table.title,
                self._strategy.name,
                self._strategy.counting.system.title,
            )
            self.report = Report(*titles, self.shoes, *marks)
        events = self._shuffle() if self._is_last_round and not self.report else []
        self._next_question = self.round + self._rng.randint(*_ROUNDS_TO_A_QUESTION)
        return events or [Event(EventKind.CHANGED, self.game.snapshot())]

    def see(self, events: Iterable[Event]) -> None:
        """Follow the game. Pass every event once, whether the player or a computer caused it."""
        for event in events:
            if event.kind is EventKind.SHUFFLED and event.snapshot.in_play:
                self._is_last_round = True  # The cards ran out, so the cut card will never come.
            elif event.kind is EventKind.SETTLED:
                self._is_last_round |= event.snapshot.shuffle_due
                if self._is_last_round or self.round >= self._next_question:
                    self.question = self._count().question

    def _shuffle(self) -> list[Event]:
        """Shuffle before the bet, so that the player bets on the shoe that they will be dealt."""
        events = self.game.abandon_round()
        self.game.shoe.shuffle()
        self.shoe, self.round, self._is_last_round = self.shoe + 1, 0, False
        return [*events, Event(EventKind.SHUFFLED, self.game.snapshot())]

    def _count(self) -> RunningCount:
        return RunningCount(self._strategy.counting, self.game.snapshot())

    def _note(self, part: Part, given: Move | float, position: Position | None = None) -> None:
        count, shoe = self._count(), self.game.shoe
        state = self.shoe, self.round, count.running, count.cards_unseen
        on_felt = len(shoe.cards) - shoe.discards - count.cards_unseen
        self.answers.append(Answer(part, *state, given, position, on_felt))
