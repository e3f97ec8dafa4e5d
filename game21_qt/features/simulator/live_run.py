"""Runs a simulation for the window, and signals its results."""

from contextlib import ExitStack

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QObject, QTimer, Signal

from game21_qt.cache_folder import user_cache_folder
from game21_qt.jobs.garbage import collect_on_gui_thread
from game21_qt.jobs.simulation import Simulation, SimulationError
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults

_POLL_MILLISECONDS = 40
_UPDATE_MILLISECONDS = 250  # Figures that change faster cannot be read.


class LiveRun(QObject):
    """Runs one simulation at a time, and ends it with this object or the application."""

    results_updated = Signal(object)  # The SimulationResults so far. The last come before `ended`.
    ended = Signal(str)  # Why it failed, or nothing if it finished or was cancelled.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._simulation: Simulation | None = None
        self._emitted: SimulationResults | None = None
        self._since_update = QElapsedTimer()
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        self._cleanup = cleanup = ExitStack()
        self.destroyed.connect(lambda: cleanup.close())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.cancel)

    @property
    def busy(self) -> bool:
        return self._simulation is not None

    def start(self, plan: SimulationPlan) -> None:
        """Start a run, or raise a `GameError` if the plan is invalid."""
        simulation = Simulation(plan, user_cache_folder())
        self._cleanup.enter_context(collect_on_gui_thread())
        self._simulation = self._cleanup.enter_context(simulation)
        self._emitted = None
        self._timer.start()

    def cancel(self) -> None:
        """End the run, if there is one, and keep its results so far."""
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
        if self._emitted is None or self._since_update.hasExpired(_UPDATE_MILLISECONDS):
            self._emit_results(simulation.results)

    def _emit_results(self, results: SimulationResults | None) -> None:
        if results is not self._emitted:
            self._emitted = results
            self._since_update.start()
            self.results_updated.emit(results)

    def _end(self, failure: str) -> None:
        if simulation := self._simulation:
            self._timer.stop()
            self._cleanup.close()
            self._emit_results(simulation.results)
            self._simulation = None
            self.ended.emit(failure)
