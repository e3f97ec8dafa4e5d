"""A player's first try at each challenge."""

from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar, NamedTuple

from game21_qt.analysis.chart import INSURANCE, ROW_HANDS, CellKey
from game21_qt.blackjack.moves import Move
from game21_qt.features.daily.rounds import ROUNDS


class WrongMove(NamedTuple):
    """A move that was worth less than the fox's."""

    cell: CellKey
    played: Move
    wanted: Move
    cost: int  # In hundredths, like all amounts here. It is at least 1.


class RoundResult(NamedTuple):
    """How one round went, for the player and for the fox."""

    net: int
    fox_net: int
    mistakes: tuple[WrongMove, ...] = ()

    @property
    def cost(self) -> int:
        return sum(mistake.cost for mistake in self.mistakes)


@dataclass
class Attempt:
    """The rounds that are graded, and the moves made in the one after them."""

    results: list[RoundResult] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)

    def __post_init__(self) -> None:
        rows = {mistake.cell[0] for result in self.results for mistake in result.mistakes}
        if len(self.results) > ROUNDS or rows - {*ROW_HANDS, INSURANCE[0]}:
            raise ValueError("a challenge has impossible rounds")

    @property
    def is_finished(self) -> bool:
        return len(self.results) == ROUNDS

    @property
    def cost(self) -> int:
        return sum(result.cost for result in self.results)

    @property
    def right_rounds(self) -> int:
        return sum(not result.mistakes for result in self.results)

    @property
    def net(self) -> int:
        return sum(result.net for result in self.results)

    @property
    def fox_net(self) -> int:
        return sum(result.fox_net for result in self.results)


@dataclass
class ChallengeRecord:
    topic: ClassVar[str] = "challenges"
    attempts: dict[str, Attempt] = field(default_factory=dict)  # By code. Each has had a move.

    def __post_init__(self) -> None:
        for code in self.attempts:
            date.fromisoformat(code)

    @property
    def finished(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts.values() if attempt.is_finished]
