"""What a player's recent mistakes cost, for the drill that deals those hands first."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game21_qt.analysis.chart import CellKey
from game21_qt.storage.grade_file import GradeFile
from game21_qt.storage.history import History, HistoryError
from game21_qt.storage.kept_grades import GradedRound, KeptGrades, open_grades
from game21_qt.storage.stored import RoundScope

RECENT_ROUNDS = 2000


class _Costs(NamedTuple):
    mistakes: list[tuple[int, CellKey, float]]  # The round, the cell and the cost of each.


class _RecentMistakes(KeptGrades[_Costs]):
    def __init__(self, history: History, file: GradeFile, player: int) -> None:
        super().__init__(history, file, RoundScope(player), "recent mistakes", _Costs([]))
        too_old = history.round_before_latest(player, RECENT_ROUNDS)
        self.value = _Costs([each for each in self.value.mistakes if each[0] > too_old])
        self.advance_to(too_old)

    def _add(self, graded: Sequence[GradedRound]) -> None:
        mistakes = (each for _, grade in graded if grade for each in grade.mistakes)
        self.value.mistakes.extend((each.round, each.cell, each.cost) for each in mistakes)


def recent_costs(
    database: Path, player: int
) -> Generator[tuple[int, int], None, dict[CellKey, float]]:
    """Return the costs by chart cell, or nothing if the history is unreadable.

    Meanwhile, yield how many of the recent rounds are graded, and of how many.
    """
    costs: defaultdict[CellKey, float] = defaultdict(float)
    with suppress(HistoryError), open_grades(database) as (history, file):
        kept = _RecentMistakes(history, file, player)
        rounds = min(RECENT_ROUNDS, kept.total)
        for _ in kept.grade():
            yield rounds - (kept.total - kept.done), rounds
        for _, cell, cost in kept.value.mistakes:
            costs[cell] += cost
    return dict(costs)
