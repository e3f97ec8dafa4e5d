"""Gets a drill ready. What it needs from the solver and the history comes from a worker."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from game21_qt.analysis.chart import Chart
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.tables import TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.drills.count_drills import RunningCountDrill, TrueCountDrill
from game21_qt.features.drills.hand_drills import IndexDrill, StrategyDrill
from game21_qt.features.drills.progress import Misses
from game21_qt.jobs import analysis as jobs
from game21_qt.storage.review import recent_costs


class DrillMaker(QObject):
    made = Signal(object)  # A Drill.
    failed = Signal(str)

    def __init__(self, engine: GameEngine, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._order = 0  # An answer to an earlier order is dropped.

    def make(self, kind: str, table: TableRules, counting: Counting, misses: Misses) -> None:
        self.cancel()
        rng = random.Random()
        match kind:
            case "strategy":
                self._ask(
                    lambda chart: self._add_costs(table, chart, misses), jobs.chart, table.rules
                )
            case "running":
                self.made.emit(RunningCountDrill(table, counting, rng))
            case "true":
                self.made.emit(TrueCountDrill(table, counting, rng))
            case "index":
                self._ask(
                    lambda indices: self.made.emit(IndexDrill(table, indices, misses, rng)),
                    jobs.indices,
                    table.rules,
                    counting.system,
                )

    def cancel(self) -> None:
        self._order += 1

    def _add_costs(self, table: TableRules, chart: Chart, misses: Misses) -> None:
        def finish(costs: Any) -> None:
            self.made.emit(StrategyDrill(table, chart, costs, misses, random.Random()))

        person = next(player for player in self._engine.own_game.players if not player.computer)
        if store := self._engine.store:
            self._ask(finish, recent_costs, store.path, person.id)
        else:
            finish({})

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
