"""A mistake that is to be tried again on the felt."""

from typing import NamedTuple

from game21_qt.analysis.grades import Mistake
from game21_qt.storage.history import History
from game21_qt.storage.stored import StoredRound


class Retry(NamedTuple):
    """A round to deal again, as far as the decision that went wrong."""

    stored: StoredRound
    moves_before: int


def read_retry(mistake: Mistake, history: History) -> Retry:
    return Retry(history.round(mistake.round), mistake.moves_before)
