"""The marks of a test-out, as they are stored and reported."""

from enum import StrEnum
from typing import NamedTuple

from game21_qt.analysis.chart import CellKey
from game21_qt.blackjack.moves import Move


class Part(StrEnum):
    """What a test-out grades."""

    PLAY = "play"
    COUNT = "count"
    BET = "bet"


PASS_MARKS = {Part.PLAY: 98, Part.COUNT: 90, Part.BET: 90}  # In percent.


class PartScore(NamedTuple):
    """How one part went. A part in which nothing was asked is passed."""

    part: Part
    right: int
    asked: int

    @property
    def is_passed(self) -> bool:
        return 100 * self.right >= PASS_MARKS[self.part] * self.asked


class Slip(NamedTuple):
    """A wrong move, count or bet. A bet is in chips, and 0 sits out."""

    part: Part
    shoe: int  # From 1, as is the round in that shoe.
    round: int
    running: float
    true_count: int | None  # None for an unbalanced system.
    place: CellKey | None  # Of a move.
    given: Move | float
    wanted: Move | float


class Report(NamedTuple):
    """The result of a test-out."""

    table: str  # Each of these three is a title, as it is stored.
    strategy: str  # Nothing for one with no name.
    system: str
    shoes: int
    scores: tuple[PartScore, ...]
    slips: tuple[Slip, ...]  # In the order of play. An old report no longer has them.

    @property
    def is_passed(self) -> bool:
        return all(score.is_passed for score in self.scores)

    @property
    def errors(self) -> int:
        return sum(score.asked - score.right for score in self.scores)
