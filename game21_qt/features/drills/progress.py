"""What the drills remember: how each run went, and which hands are to come back."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game21_qt.blackjack.counting import CountSystem, tags_text
from game21_qt.features.drills.testout_marks import Report

# A missed hand comes back after this many questions. Each right answer moves it on to the next
# interval, and after the last it is taken as learnt.
INTERVALS = (3, 8, 20, 50, 120)
MAX_RUNS = 3000  # For a player.
MAX_FULL_REPORTS = 10  # Earlier test-outs keep their scores, and not their lists of errors.


class DrillHand(NamedTuple):
    """A hand to ask about."""

    row: str
    up: int  # A column of the chart.
    after_hit: bool = False
    at_count: int | None = None  # Which of a cell's index plays it is about.
    before_peek: bool = False  # The question is to surrender early, or decline.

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
    system: str = ""  # Its `system_key`, if the drill has results for each system.
    report: Report | None = None  # Of a test-out.

    @property
    def accuracy(self) -> float:
        return self.right / self.answered


def system_key(system: CountSystem) -> str:
    """Return what a system's results are kept under: its tags, since its title may be shared."""
    return tags_text(system)


def best_run(runs: Iterable[DrillRun]) -> DrillRun:
    """Return the most accurate run: of equals the longest, and then the fastest."""
    return max(runs, key=lambda run: (run.accuracy, run.answered, -run.seconds))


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
    misses: dict[str, Misses] = field(default_factory=dict)  # By drill, and any system.

    def runs_of(self, drill: str, system: str) -> list[DrillRun]:
        """Return the runs of a drill with a system, the oldest first."""
        return [run for run in self.runs if (run.drill, run.system) == (drill, system)]

    def misses_of(self, drill: str, system: str) -> Misses:
        return self.misses.setdefault(f"{drill} {system}".strip(), Misses())

    def add(self, run: DrillRun, replacing: DrillRun | None = None) -> None:
        """Add a run. Past the limit, the drill that has the most loses its oldest but its best."""
        self.runs = [*(each for each in self.runs if each is not replacing), run]
        while len(self.runs) > MAX_RUNS:
            ((most, _),) = Counter((each.drill, each.system) for each in self.runs).most_common(1)
            best = best_run(runs := self.runs_of(*most))
            self.runs.remove(next((each for each in runs if each is not best), best))
        reports = [(n, each.report) for n, each in enumerate(self.runs) if each.report]
        for place, report in reports[:-MAX_FULL_REPORTS]:
            self.runs[place] = self.runs[place]._replace(report=report._replace(slips=()))

    def adopt(self, drills: Container[str], system: str) -> None:
        """Give `system` the results of `drills` that were stored before systems were recorded."""
        self.runs = [
            run._replace(system=system) if run.drill in drills and not run.system else run
            for run in self.runs
        ]
        for drill in [each for each in self.misses if each in drills]:
            self.misses_of(drill, system).update(self.misses.pop(drill))
