"""Builds a drill, once a worker has got what it needs from the solver and the history."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from game21_qt.errors import GameError
from game21_qt.features.drills.kind import DrillKind, DrillSetup
from game21_qt.jobs.queue import JobQueue

_TOPIC = "drill"


class DrillMaker(QObject):
    """Makes one drill at a time, without holding up the window."""

    made = Signal(object)  # What the kind's `build` returned.
    progressed = Signal(object)  # How much of a job is done, and of how much.
    failed = Signal(str)

    def __init__(self, queue: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._queue = queue

    def make(self, kind: DrillKind, setup: DrillSetup) -> None:
        """Run the drill's jobs in turn, and then emit `made`."""
        jobs = kind.jobs(setup)

        def run_next(*results: Any) -> None:
            if len(results) == len(jobs):
                self._build(kind, setup, results)
                return
            function, arguments = jobs[len(results)]
            done = partial(run_next, *results)
            self._queue.run(
                function,
                *arguments,
                done=done,
                progress=self.progressed.emit,
                failed=self.failed.emit,
                topic=_TOPIC,
            )

        self.cancel()
        run_next()

    def cancel(self) -> None:
        self._queue.cancel(_TOPIC)

    def _build(self, kind: DrillKind, setup: DrillSetup, results: tuple[Any, ...]) -> None:
        try:
            drill = kind.build(setup, *results)
        except GameError as error:
            self.failed.emit(str(error))
        else:
            self.made.emit(drill)
