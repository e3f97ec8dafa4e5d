"""Asks the solver for charts and advice, without waiting for them."""

from PySide6.QtCore import QObject, Signal

from game21_qt.analysis.chart import Chart
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.rules import Rules
from game21_qt.jobs import analysis as jobs
from game21_qt.jobs.queue import JobQueue

_MAX_CHARTS = 32


class Solver(QObject):
    """Each answer names its question, so a listener can tell whether it still wants it."""

    charted = Signal(object)  # A Chart.
    advised = Signal(object)  # An Advice.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = JobQueue(self)
        self._charts: dict[Rules, Chart] = {}

    def chart(self, rules: Rules, topic: str) -> Chart | None:
        """The chart if it is known. Else `charted` brings it, unless `topic` asks again first."""
        if rules not in self._charts:
            self.worker.run(jobs.chart, rules, done=self._keep, topic=topic)
        return self._charts.get(rules)

    def advise(self, position: Position, counting: Counting | None, topic: str) -> None:
        self.worker.run(jobs.advice, position, counting, done=self.advised.emit, topic=topic)

    def _keep(self, chart: Chart) -> None:
        if len(self._charts) >= _MAX_CHARTS:
            del self._charts[next(iter(self._charts))]
        self._charts[chart.rules] = chart
        self.charted.emit(chart)
