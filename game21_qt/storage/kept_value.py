"""Keeps what a player's rounds add up to, so that only newer ones need be read."""

from typing import Any, Generic, NamedTuple, TypeVar

from game21_qt.storage.grade_file import GradeFile, digest
from game21_qt.storage.history import History
from game21_qt.storage.stored import RoundScope

_T = TypeVar("_T")


class Place(NamedTuple):
    """How far into the history a value reaches."""

    rounds: int = 0
    last_round: int = 0
    digest: str = ""  # Of that round's row, which tells this history from another.


class KeptValue(Generic[_T]):
    """The `value` of the first `done` of a scope's `total` rounds. Its size must not grow."""

    def __init__(
        self, history: History, file: GradeFile, scope: RoundScope, name: object, empty: _T
    ) -> None:
        self.scope, self.total, self.value = scope, history.count_rounds(scope), empty
        self.place = Place()
        self._history, self._file, self._key = history, file, (name, *scope)
        shape: Any = type(empty)
        kept = file.get(self._key, tuple[Place, shape])
        # They differ if rounds were lost, or have come back.
        if kept and kept[0] == self._place_of(kept[0].last_round):
            self.place, self.value = kept

    @property
    def done(self) -> int:
        return self.place.rounds

    def advance_to(self, round_id: int) -> None:
        """Count the rounds up to this one as done."""
        if round_id > self.place.last_round:
            self.place = self._place_of(round_id)

    def keep(self) -> None:
        self._file.put(self._key, (self.place, self.value))

    def _place_of(self, round_id: int) -> Place:
        rounds = self.total - self._history.count_rounds(self.scope, after=round_id)
        row = next(self._history.round_rows(*self.scope, after=round_id - 1), None)
        return Place(rounds, round_id, digest(row))
