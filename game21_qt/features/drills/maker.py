"""Gets a drill ready. What it needs from the solver and the history comes from a worker."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.tables import TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.drills.drill import DrillSetup
from game21_qt.features.drills.progress import Misses


class DrillMaker(QObject):
    made = Signal(object)  # A Drill.
    failed = Signal(str)

    def __init__(self, engine: GameEngine, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._order = 0  # An answer to an earlier order is dropped.

    def make(self, kind: str, table: TableRules, counting: Counting, misses: Misses) -> None:
        self.cancel()
        person = next(player for player in self._engine.own_game.players if not player.computer)
        database = self._engine.store.path if self._engine.store else None
        setup = DrillSetup(table, counting, misses, random.Random(), database, person.id)
        jobs = KINDS[kind].jobs(setup)

        def go_on(*results: Any) -> None:
            if len(results) == len(jobs):
                self.made.emit(KINDS[kind].build(setup, *results))
            else:
                function, arguments = jobs[len(results)]
                self._ask(partial(go_on, *results), function, *arguments)

        go_on()

    def cancel(self) -> None:
        self._order += 1

    def _ask(self, then: Callable[[Any], object], job: Callable[..., Any], *arguments: Any) -> None:
        order = self._order

        def if_wanted(receiver: Callable[[Any], object], answer: Any) -> None:
            if order == self._order:
                receiver(answer)

        self._engine.solver.worker.run(
            job,
            *arguments,
            done=partial(if_wanted, then),
            failed=partial(if_wanted, self.failed.emit),
            topic="drill",
        )
