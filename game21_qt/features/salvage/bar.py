"""The bar along the foot of the window that runs a salvage and shows its progress."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QWidget

from game21_qt.engine import GameEngine
from game21_qt.i18n.message import tr
from game21_qt.jobs.queue import JobQueue
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.progress_strip import ProgressStrip
from game21_qt.storage.salvage import SalvageBatch, SalvageReport, salvage


class SalvageBar(QDockWidget):
    """A worker reads the damaged files, and the store commits each batch as it comes."""

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(tr("Recovery"), shell.window)
        assert engine.store
        self._engine, self._store = engine, engine.store
        self._queue = JobQueue(self)
        self.setObjectName("salvageBar")
        self.strip = ProgressStrip(self)
        self.strip.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # The keys stay with the felt.
        self.setWidget(self.strip)
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(QWidget(self))
        self.setFixedHeight(self.strip.sizeHint().height())
        shell.window.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self)
        self.strip.button.clicked.connect(self._pause_or_resume)
        shell.closing.connect(self._queue.stop)

    def restart(self) -> None:
        """Salvage whatever the store is waiting for, or else hide."""
        self._queue.stop()
        files = self._store.salvage_files
        self.setVisible(bool(files))
        if files:
            self.strip.status.show_remark(
                tr("Recovering your history from a damaged file. You can play on meanwhile.")
            )
            self.strip.progress.setValue(0)
            self.strip.button.setText(tr("Pause"))
            self._queue.run(
                salvage, files, done=self._finish, progress=self._add, failed=self._fail
            )

    def _add(self, batch: SalvageBatch) -> None:
        if self._store.add_salvaged(batch):
            self.strip.progress.setValue(round(100 * batch.share))
        else:
            self._fail(tr("the rounds could not be saved"))
        self._engine.follow_store()

    def _finish(self, report: SalvageReport) -> None:
        self._store.finish_salvage(report)
        self._engine.follow_store()

    def _fail(self, reason: str) -> None:
        self._pause()
        self.strip.status.show_error(tr("The recovery has stopped: {reason}.", reason=reason))

    def _pause_or_resume(self) -> None:
        if self._queue.busy:
            self._pause()
        else:
            self.restart()

    def _pause(self) -> None:
        self._queue.stop()
        self.strip.status.show_remark(
            tr("The recovery is paused. It goes on when you resume, or next start Game 21.")
        )
        self.strip.button.setText(tr("Resume"))
