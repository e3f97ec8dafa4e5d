"""How well a player knows each cell of a chart. This does not import NumPy."""

import time as clock
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from game21_qt.analysis.chart import CellKey, Chart
from game21_qt.analysis.chart_hands import dealable_cells
from game21_qt.analysis.grades import Decision
from game21_qt.blackjack.moves import Move

TO_MASTER = 3  # Right answers in a row.
BLOCK_DECISIONS = 20
_MAX_BLOCKS = 400  # Older ones are then joined, so that a log stays small.


class Mastery(Enum):
    """How well a cell is known."""

    MASTERED = auto()
    LEARNING = auto()
    MISSED = auto()  # The last time that it came up.
    UNSEEN = auto()


class Answer(NamedTuple):
    time: int
    is_right: bool


class Block(NamedTuple):
    """Some decisions that were made one after another."""

    time: int  # Of the first.
    decisions: int = 0
    mistakes: int = 0
    cost: float = 0  # In first bets.

    def plus(self, other: "Block") -> "Block":
        return Block(self.time, self[1] + other[1], self[2] + other[2], self[3] + other[3])


@dataclass
class DecisionLog:
    """What is kept of any number of decisions."""

    # The last few answers, by cell and right move: what one table teaches may be wrong at another.
    answers: dict[str, list[Answer]] = field(default_factory=dict)
    blocks: list[Block] = field(default_factory=list)
    run: int = 0  # Right decisions since the last mistake.
    best_run: int = 0

    def __post_init__(self) -> None:
        if not all(0 <= b.mistakes <= b.decisions > 0 and 0 <= b.cost < 1e6 for b in self.blocks):
            raise ValueError("a run of decisions has an impossible score")

    def add(self, decision: Decision, time: int) -> None:
        is_right = not decision.cost
        answers = self.answers.setdefault(_key(decision.cell, decision.wanted), [])
        # No stamp stays later than this one, or a clock that was once ahead would outrank it.
        earlier = [Answer(min(time, each.time), each.is_right) for each in answers]
        answers[:] = [*earlier, Answer(time, is_right)][-TO_MASTER:]
        if not self.blocks or self.blocks[-1].decisions >= BLOCK_DECISIONS:
            if len(self.blocks) >= _MAX_BLOCKS:
                kept = _MAX_BLOCKS // 4
                self.blocks[:-kept] = trend(self.blocks[:-kept], 2 * kept)
            self.blocks.append(Block(time))
        self.blocks[-1] = self.blocks[-1].plus(Block(time, 1, int(not is_right), decision.cost))
        self.run = self.run + 1 if is_right else 0
        self.best_run = max(self.best_run, self.run)


def right_in_a_row(chart: Chart, logs: Iterable[DecisionLog]) -> dict[CellKey, int | None]:
    """Return each cell's latest run of right answers, up to `TO_MASTER`, or None if it has none."""
    logs, runs = list(logs), dict[CellKey, int | None]()
    dealable = {place for place, _ in dealable_cells(chart.rules)}
    for place, cell in chart.cells.items():
        if place in dealable:
            key, declined = _key(place, cell.moves[0]), _key(place, Move.DECLINE)
            answers = [each for log in logs for each in log.answers.get(key, ())]
            # To decline an early surrender is half of the answer, but to take it is a whole miss.
            answers += [a for log in logs for a in log.answers.get(declined, ()) if not a.is_right]
            latest = sorted(answers, key=_age_order)[::-1][:TO_MASTER]
            run = list(takewhile(lambda each: each.is_right, latest))
            runs[place] = len(run) if answers else None
    return runs


def mastery_of(run: int | None) -> Mastery:
    """Return what a value from `right_in_a_row` amounts to."""
    if run is None:
        return Mastery.UNSEEN
    return Mastery.MASTERED if run >= TO_MASTER else Mastery.LEARNING if run else Mastery.MISSED


def in_order(logs: Iterable[DecisionLog]) -> list[Block]:
    """Return the blocks of all these logs, the oldest first."""
    return sorted((block for log in logs for block in log.blocks), key=_age_order)


def trend(blocks: Sequence[Block], most: int) -> list[Block]:
    """Return the same decisions in at most `most` blocks of about one size."""
    size = max(BLOCK_DECISIONS, sum(block.decisions for block in blocks) / most)
    joined: list[Block] = []
    for block in blocks:
        if joined and joined[-1].decisions < size:
            joined[-1] = joined[-1].plus(block)
        else:
            joined.append(block)
    if len(joined) > 1 and joined[-1].decisions < size / 2:  # So few would make a wild point.
        joined[-2:] = [joined[-2].plus(joined[-1])]
    return joined


def _age_order(stamped: Answer | Block) -> tuple[bool, int]:
    """Sort the oldest first. A stamp in the future is from a wrong clock, and counts as old."""
    return stamped.time <= clock.time(), stamped.time


def _key(cell: CellKey, wanted: Move) -> str:
    return f"{cell[0]}/{cell[1]}/{wanted.value}"
