"""A player's record of the rounds that they sat out, and of their count quizzes.

Neither is a hand, so neither is in the history. Each is matched to a sitting by table and time.
"""

import math
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter
from time import time
from typing import ClassVar, NamedTuple

from game21_qt.analysis.bet_grades import BetMoment, Quiz
from game21_qt.blackjack.composition import Counts
from game21_qt.blackjack.players import MAX_SEATS, Player
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TableRules
from game21_qt.storage.codec import MAX_NUMBER
from game21_qt.storage.history import History
from game21_qt.storage.recording import SITTING_GAP
from game21_qt.storage.rows import check_times
from game21_qt.storage.schema import DamagedError
from game21_qt.storage.stored import Sitting
from game21_qt.storage.typed_json import decoding, from_json

MAX_SAT_OUT, MAX_QUIZZES = 2000, 500  # The oldest are dropped.
_MAX_CARDS = 1000


@dataclass
class CountLog:
    """The latest rounds sat out and quizzes, each with the checksum of its table."""

    topic: ClassVar[str] = "counting"
    sat_out: list[tuple[int, BetMoment]] = field(default_factory=list)
    quizzes: list[tuple[int, Quiz]] = field(default_factory=list)

    def __post_init__(self) -> None:
        for _, entry in self.entries:
            when, shoe, spots, funds = _moment_of(entry)
            check_times(when)
            is_shoe = len(shoe) == 10 and min(shoe) >= 0 and 0 < sum(shoe) <= _MAX_CARDS
            if not (is_shoe and 1 <= spots <= MAX_SEATS and 0 <= funds <= MAX_NUMBER):
                raise ValueError("a shoe or a stake is impossible")
        if not all(math.isfinite(quiz.answer - quiz.running) for _, quiz in self.quizzes):
            raise ValueError("a count is not a number")

    @property
    def entries(self) -> list[tuple[int, BetMoment | Quiz]]:
        return [*self.sat_out, *self.quizzes]

    def add_sat_out(self, table: TableRules, moment: BetMoment) -> None:
        self.sat_out = [*self.sat_out, (_checksum(table), moment)][-MAX_SAT_OUT:]

    def add_quiz(self, table: TableRules, quiz: Quiz) -> None:
        self.quizzes = [*self.quizzes, (_checksum(table), quiz)][-MAX_QUIZZES:]


def moment_now(player: Player, shoe: Counts) -> BetMoment:
    """Return what a player has to go by, with the next round to come from `shoe`."""
    return BetMoment(int(time()), shoe, len(player.spots), player.bankroll)


class SittingLog(NamedTuple):
    """The part of a `CountLog` that goes with one sitting."""

    rules: Rules
    sat_out: list[BetMoment]
    quizzes: list[Quiz]


def logs_by_sitting(history: History, player: int) -> dict[int, SittingLog]:
    """Share a player's log among all their sittings, by id. A damaged log counts as empty."""
    log, logs = CountLog(), dict[int, SittingLog]()
    with suppress(DamagedError), decoding():
        log = from_json(history.progress_record(player, CountLog.topic) or "{}", CountLog)
    if not (times := [_moment_of(entry).time for _, entry in log.entries]):
        return logs
    sittings = history.sittings(player, since=min(times) - SITTING_GAP)
    in_order = sorted(sittings, key=attrgetter("started"))
    for table, entry in log.entries:
        if (sitting := _sitting_at(_moment_of(entry).time, table, in_order)) and sitting.table:
            own = logs.setdefault(sitting.id, SittingLog(sitting.table.rules, [], []))
            if isinstance(entry, Quiz):
                own.quizzes.append(entry)
            else:
                own.sat_out.append(entry)
    return logs


def _sitting_at(when: int, table: int, in_order: Sequence[Sitting]) -> Sitting | None:
    """Return the sitting at this table that had begun by then, or else that was about to."""
    place = bisect_right(in_order, when, key=attrgetter("started"))
    for sitting in in_order[max(0, place - 1) : place + 1]:
        is_near = sitting.started - SITTING_GAP < when < sitting.ended + SITTING_GAP
        if is_near and sitting.table and _checksum(sitting.table) == table:
            return sitting
    return None


def _moment_of(entry: BetMoment | Quiz) -> BetMoment:
    return entry.moment if isinstance(entry, Quiz) else entry


def _checksum(table: TableRules) -> int:
    """Return a number that stands for a table's title, and is shorter to store."""
    return zlib.crc32(table.title.encode(errors="replace"))
