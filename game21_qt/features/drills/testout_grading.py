"""Grades what a player did in a test-out, once it is over."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game21_qt.analysis.chart import cell_key_of
from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.features.drills.estimates import eye_margin, fair_counts
from game21_qt.features.drills.testout_marks import Part, PartScore, Slip

_MAX_DRIFT = 3  # In the system's largest tags. A count that is further out has been lost.


class Answer(NamedTuple):
    """A move, a count or a bet in chips, with the true state of the shoe when it was given."""

    part: Part
    shoe: int
    round: int
    running: float
    unseen: int
    given: Move | float
    position: Position | None = None
    on_felt: int = 0  # The cards that have been seen, and are not yet in the tray.


class Grader:
    """Holds a player to their own strategy, and charges a slip in the count only once.

    Nobody is corrected during a test-out, so a count that has drifted stays out until the
    shuffle. The counts, bets and moves that follow from it are therefore right.
    """

    def __init__(self, strategy: Strategy, played: TableStrategy) -> None:
        self._strategy, self._played, self._counting = strategy, played, strategy.counting
        self._rules = played.chart.rules
        self._margin = 2 * eye_margin(self._rules.decks)  # The tray on the felt is a small one.

    def grade(self, answers: Sequence[Answer]) -> tuple[tuple[PartScore, ...], tuple[Slip, ...]]:
        """Return the score of each part, and the slips."""
        shoes = (list(shoe) for _, shoe in groupby(answers, attrgetter("shoe")))
        slips = tuple(slip for shoe in shoes for slip in self._slips_in(shoe))
        scores = []
        for part in Part:
            asked = sum(answer.part is part for answer in answers)
            scores.append(PartScore(part, asked - sum(slip.part is part for slip in slips), asked))
        return tuple(scores), slips

    def _slips_in(self, shoe: list[Answer]) -> Iterator[Slip]:
        # How far out the player was at the shuffle, and then at each question.
        drifts = [0, *(self._drift(answer) for answer in shoe if answer.part is Part.COUNT)]
        asked = 0
        for answer in shoe:
            if answer.part is Part.COUNT:
                is_right = answer.given in (answer.running, answer.running + drifts[asked])
                asked += 1
            else:  # A new slip came at some time between the questions on either side.
                is_right = answer.given in self._fair(answer, {0, *drifts[asked : asked + 2]})
            if not is_right:
                yield self._slip(answer)

    def _drift(self, answer: Answer) -> float:
        drift = float(answer.given) - answer.running
        return drift if abs(drift) <= _MAX_DRIFT * self._counting.system.level else 0

    def _fair(self, answer: Answer, drifts: set[float]) -> set[Move | float]:
        # One who goes by the tray alone leaves out the cards on the felt.
        readings = (
            (answer.unseen, self._margin),
            (answer.unseen + answer.on_felt, self._margin // 2),
        )
        return {
            self._wanted(answer, count)
            for drift in drifts
            for reading in readings
            for count in fair_counts(self._counting, answer.running + drift, *reading)
        }

    def _wanted(self, answer: Answer, count: int) -> Move | float:
        if answer.position:
            return self._played.move(answer.position, count)
        if answer.part is Part.BET:
            return self._strategy.bet_at(count, self._rules)
        return answer.running

    def _slip(self, answer: Answer) -> Slip:
        count = self._counting.count_for(answer.running, answer.unseen)
        return Slip(
            answer.part,
            answer.shoe,
            answer.round,
            answer.running,
            count if self._counting.system.is_balanced else None,
            cell_key_of(answer.position) if answer.position else None,
            answer.given,
            self._wanted(answer, count),
        )
