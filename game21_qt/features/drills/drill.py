"""The base class of the drills, and the catalogue entry that describes and builds one."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from game21_qt.analysis.grades import Decision
from game21_qt.analysis.mastery import DecisionLog
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.errors import GameError
from game21_qt.features.drills.progress import Misses
from game21_qt.i18n.message import Message


class Drill(ABC):
    """A run of questions, asked on a game of its own.

    Each command returns the events that it caused, or raises `GameError` and changes nothing.
    """

    length: int  # In questions.

    def __init__(self, table: TableRules, rng: random.Random) -> None:
        self.game = Game21(table, rng)
        self.rng = rng
        self.question: Question | None = None  # While it waits for an answer.
        self.mark: Mark | None = None  # From the answer until the next deal.
        self.decision: Decision | None = None  # The last answer, if it counts toward mastery.
        self.answered = self.right = 0

    @property
    def is_over(self) -> bool:
        return self.answered == self.length

    def deal_refusal(self) -> Message | None:
        """Return why the drill cannot go on to its next question now, or None if it can."""
        if self.is_over:
            return Message("the drill is over")
        return Message("answer first") if self.question or self.game.computer_to_play else None

    def deal(self) -> list[Event]:
        """Deal toward the next question. A drill may need several deals to reach one."""
        if reason := self.deal_refusal():
            raise GameError(Message("cannot deal: {reason}", reason=reason))
        self.mark = None
        return self._deal()

    def play(self, move: Move) -> list[Event]:
        """Answer a question that asks for a move."""
        raise GameError(move_refused(move, Message("no move has been asked for")))

    def answer(self, number: int) -> list[Event]:
        """Answer a question that asks for a number."""
        raise GameError(Message("cannot answer: no number has been asked for"))

    def see(self, events: Iterable[Event]) -> None:  # noqa: B027
        """Follow the game. Pass every event once, whether the drill or a computer caused it."""

    @abstractmethod
    def _deal(self) -> list[Event]:
        """Deal, and set `question` if one is due."""

    def _record(self, mark: Mark) -> list[Event]:
        """Close the question with its mark."""
        self.question, self.mark = None, mark
        self.answered += 1
        self.right += mark.is_right
        return [Event(EventKind.CHANGED, self.game.snapshot())]


class NumberDrill(Drill):
    """A drill whose answers are numbers."""

    def answer(self, number: int) -> list[Event]:
        return self._record(self._mark_number(number)) if self.question else super().answer(number)

    @abstractmethod
    def _mark_number(self, number: int) -> Mark:
        """Return the mark for this answer."""


class DrillSetup(NamedTuple):
    """What any drill is made from."""

    table: TableRules
    counting: Counting
    misses: Misses
    rng: random.Random
    database: Path | None = None  # The history, if one is kept.
    player: int = 1  # Whose history, by id.
    logs: tuple[DecisionLog, ...] = ()  # Of their earlier answers.


class DrillJob(NamedTuple):
    """A function to run in a worker process before a drill is built."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]


class DrillKind(NamedTuple):
    """A catalogue entry. To make the drill, run `jobs(setup)`, then `build(setup, *results)`."""

    title: Message
    description: Message
    build: Callable[..., Drill]
    jobs: Callable[[DrillSetup], list[DrillJob]] = lambda setup: []
    is_counted: bool = False  # It needs a shoe that is not shuffled after every round.
    needs_true_count: bool = False
    has_pace: bool = False  # The player chooses how fast its cards come.
    has_misses: bool = False  # Hands that were missed come back.

    def table_for(self, table: TableRules) -> TableRules:
        """Return the table to drill at: the player's own, unless it has nothing to count."""
        return TABLES["vegas-strip"] if self.is_counted and not table.rules.penetration else table

    def refusal(self, counting: Counting) -> Message | None:
        """Return why the drill cannot be done with this count, or None if it can."""
        if self.needs_true_count and not counting.system.is_balanced:
            return Message(
                "{system} has no true count: choose another system for this drill",
                system=counting.system.title,
            )
        return None
