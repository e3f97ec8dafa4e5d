"""What the drills remember: how each run went, and which hands are to come back."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

# A missed hand comes back after this many questions. Each right answer moves it on to the next
# interval, and after the last it is taken as learnt.
INTERVALS = (3, 8, 20, 50, 120)


class DrillHand(NamedTuple):
    """A hand to ask about."""

    row: str
    up: int
    after_hit: bool = False
    true_count: int | None = None  # Which of a cell's index plays it is about.

    @property
    def place(self) -> tuple[str, int]:
        return self.row, self.up


class Lapse(NamedTuple):
    """When a missed hand is to be asked again."""

    step: int  # In `INTERVALS`.
    wait: int  # Questions until it is due.


class DrillRun(NamedTuple):
    """The result of one run of a drill."""

    drill: str
    time: int
    answered: int
    right: int
    seconds: float  # The median for an answer.


class Misses(dict[DrillHand, Lapse]):
    """The hands that were missed, scheduled by spaced repetition."""

    def due(self, askable: Container[DrillHand]) -> DrillHand | None:
        """Return the most overdue hand among `askable`, if any is due."""
        due = (hand for hand, lapse in self.items() if lapse.wait <= 0 and hand in askable)
        return min(due, key=lambda hand: self[hand].wait, default=None)

    def note(self, asked: DrillHand, *, is_right: bool) -> None:
        """Record an answer, and bring every other hand one question nearer."""
        self.update({hand: Lapse(step, wait - 1) for hand, (step, wait) in self.items()})
        lapse = self.pop(asked, None)
        if not is_right:
            self[asked] = Lapse(0, INTERVALS[0])
        elif lapse and (step := lapse.step + 1) < len(INTERVALS):
            self[asked] = Lapse(step, INTERVALS[step])


@dataclass
class DrillProgress:
    """All that is stored about one player's drills."""

    runs: list[DrillRun] = field(default_factory=list)
    misses: dict[str, Misses] = field(default_factory=dict)  # By drill.
