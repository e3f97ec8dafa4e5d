"""The catalogue entry that describes a drill, and says how to build and run it."""

import random
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from game21_qt.analysis.mastery import DecisionLog
from game21_qt.analysis.strategy import Strategy, has_index_plays
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.features.drills.mode import DrillMode
from game21_qt.features.drills.progress import Misses
from game21_qt.i18n.message import Message
from game21_qt.shell.mode import Mode


class Group(Enum):
    """A heading in the list of drills."""

    PLAY = Message("Playing")
    COUNT = Message("Counting")
    BET = Message("Betting")
    ALL = Message("All together")


class Score(Enum):
    """What a run of a drill is judged by."""

    ACCURACY = "accuracy"
    TIME = "time"  # It has one answer, and the time counts only if that is right.
    REPORT = "report"  # It has a pass mark for each part.


class DrillSetup(NamedTuple):
    """What any drill is made from."""

    table: TableRules
    strategy: Strategy
    misses: Misses
    rng: random.Random
    database: Path | None = None  # The history, if one is kept.
    player: int = 1  # Whose history, by id.
    logs: tuple[DecisionLog, ...] = ()  # Of their earlier answers.
    shoes: int = 1


class DrillJob(NamedTuple):
    """A function to run in a worker process before a drill is built."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]


class DrillKind(NamedTuple):
    """A catalogue entry. To make the drill, run `jobs(setup)`, then `build(setup, *results)`."""

    title: Message
    group: Group
    description: Message
    build: Callable[..., Any]  # It may raise `GameError`.
    jobs: Callable[[DrillSetup], list[DrillJob]] = lambda setup: []
    # Why it cannot be done with a strategy, or None if it can.
    refusal: Callable[[Strategy], Message | None] = lambda strategy: None
    # It is given the engine, the shell, the drill and a `Recorder`.
    mode: Callable[..., Mode] = DrillMode
    score: Score = Score.ACCURACY
    is_by_system: bool = True  # Each counting system has its own results.
    needs_shoe: bool = False  # One that is not shuffled after every round.
    needs_betting: bool = False
    needs_indices: bool = False
    asks_moves: bool = False
    has_pace: bool = False  # The player chooses how fast its cards come.
    has_shoes: bool = False  # The player chooses how many shoes it lasts.
    has_misses: bool = False  # Hands that were missed come back.

    def table_refusal(self, table: TableRules) -> Message | None:
        """Return why the drill cannot be done at `table`, or None if it can."""
        if self.needs_shoe and not table.rules.penetration:
            text = Message("{table} shuffles after every round")
        elif self.needs_betting and not table.rules.betting:
            text = Message("{table} has no betting")
        elif self.needs_indices and not has_index_plays(table.rules):
            text = Message("{table} has no index plays")
        else:
            return None
        return text.with_values(table=table.shown_title)

    def table_for(self, table: TableRules) -> TableRules:
        """Return the table to drill at: the player's own if it will do, or else a casino's."""
        return TABLES["vegas-strip"] if self.table_refusal(table) else table
