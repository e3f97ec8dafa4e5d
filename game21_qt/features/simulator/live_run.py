"""Tends a simulation from the event loop."""

from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QObject, QTimer, Signal

from game21_qt.jobs.simulation import Simulation, SimulationError
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults

_POLL_MILLISECONDS = 40  # Often enough that no process runs out of work.
_NEWS_MILLISECONDS = 250  # Figures that change faster cannot be read.


class LiveRun(QObject):
    """One simulation at a time. Its processes never outlive this object or the application."""

    results_updated = Signal(object)  # The Results so far. The last come before `ended`.
    ended = Signal(str)  # Why it failed, or nothing if it finished or was cancelled.

    def __init__(self, cache_folder: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self._cache_folder = cache_folder
        self._simulation: Simulation | None = None
        self._told: SimulationResults | None = None
        self._since_news = QElapsedTimer()
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        self._processes = processes = ExitStack()
        self.destroyed.connect(lambda: processes.close())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.cancel)

    @property
    def busy(self) -> bool:
        return self._simulation is not None

    def start(self, plan: SimulationPlan) -> None:
        self._simulation = self._processes.enter_context(Simulation(plan, self._cache_folder))
        self._told = None
        self._timer.start()

    def cancel(self) -> None:
        self._end("")

    def _poll(self) -> None:
        simulation = self._simulation
        assert simulation, "the timer runs only while there is one"
        if simulation.is_done:  # Since the last poll, so its processes have had time to go.
            self._end("")
            return
        try:
            simulation.poll()
        except SimulationError as error:
            self._end(str(error))
            return
        if self._told is None or self._since_news.hasExpired(_NEWS_MILLISECONDS):
            self._tell(simulation.results)

    def _tell(self, results: SimulationResults | None) -> None:
        if results is not self._told:
            self._told = results
            self._since_news.start()
            self.results_updated.emit(results)

    def _end(self, failure: str) -> None:
        if simulation := self._simulation:
            self._timer.stop()
            self._processes.close()
            self._tell(simulation.results)
            self._simulation = None
            self.ended.emit(failure)
