"""Requests charts and advice from a worker process, without waiting for them."""

from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from game21_qt.analysis.chart import Chart
from game21_qt.analysis.side_bet_price import NextRound
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rules import Rules
from game21_qt.i18n.message import tr
from game21_qt.jobs import analysis as jobs
from game21_qt.jobs.queue import JobQueue
from game21_qt.storage.grade_file import GradeFile

_MAX_CHARTS = 32


class Solver(QObject):
    """The window's source of charts and advice.

    Each answer names its question, so a listener can check that it still wants it. A failure is
    not remembered: the next request tries again. Charts are kept with the grades in `folder`.
    """

    charted = Signal(object)  # A Chart.
    advised = Signal(object)  # An Advice.
    side_bets_priced = Signal(object, object)  # A NextRound, and its TablePrices.
    failed = Signal(str, str)  # The request's topic, and a sentence for the player.

    def __init__(self, parent: QObject | None = None, folder: Path | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self.queue = JobQueue(self)
        self._charts: dict[Rules, Chart] = {}

    def chart(self, rules: Rules, topic: str) -> Chart | None:
        """Return the chart if it is cached, or else request it for the `charted` signal.

        A later request with the same `topic` replaces this one if it has not started.
        """
        if rules not in self._charts and self._folder:
            with closing(GradeFile(self._folder)) as file:
                if kept := file.get(rules, Chart):
                    self._cache_chart(kept)
        if rules not in self._charts:
            failed = partial(self._chart_failed, topic)
            self.queue.run(jobs.chart, rules, done=self._take_chart, failed=failed, topic=topic)
        return self._charts.get(rules)

    def advise(self, position: Position, strategy: Strategy | None, topic: str) -> None:
        """Request advice on `position`, for the `advised` signal."""
        self.queue.run(
            jobs.advice,
            position,
            strategy,
            done=self.advised.emit,
            failed=partial(self._advice_failed, topic),
            topic=topic,
        )

    def price_side_bets(self, next_round: NextRound, topic: str) -> None:
        """Request the prices of the table's side bets, for the `side_bets_priced` signal."""
        self.queue.run(
            jobs.table_side_bets,
            next_round,
            done=partial(self.side_bets_priced.emit, next_round),
            failed=partial(self._pricing_failed, topic),
            topic=topic,
        )

    def _pricing_failed(self, topic: str, reason: str) -> None:
        self.failed.emit(topic, tr("The side bets could not be priced: {reason}.", reason=reason))

    def _chart_failed(self, topic: str, reason: str) -> None:
        self.failed.emit(topic, tr("The chart could not be worked out: {reason}.", reason=reason))

    def _advice_failed(self, topic: str, reason: str) -> None:
        self.failed.emit(
            topic, tr("The best move could not be worked out: {reason}.", reason=reason)
        )

    def _cache_chart(self, chart: Chart) -> None:
        if len(self._charts) >= _MAX_CHARTS:
            del self._charts[next(iter(self._charts))]
        self._charts[chart.rules] = chart

    def _take_chart(self, chart: Chart) -> None:
        if self._folder:
            with closing(GradeFile(self._folder)) as file:
                file.put(chart.rules, chart)
        self._cache_chart(chart)
        self.charted.emit(chart)
