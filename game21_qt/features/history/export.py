"""Export History: the bar that shows an export's progress and result."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QWidget

from game21_qt.i18n.message import tr, trn
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.widgets.colours import paint_panel
from game21_qt.shell.widgets.note import Note


class ExportBar(QWidget):
    """Runs one export at a time on a worker thread, whether or not its page is on view."""

    running_changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.is_running = False
        self.status = Note(self)
        self.status.setWordWrap(True)
        self.status.setMinimumWidth(1)
        self.progress = QProgressBar(self, textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.progress.setFixedWidth(240)
        self.button = QPushButton(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 4, 4)
        row.setSpacing(12)
        row.addWidget(self.status, 1)
        row.addWidget(self.progress)
        row.addWidget(self.button)

        self._thread = ThreadQueue(self)
        self._thread.progressed.connect(self._show_progress)
        self.button.clicked.connect(self._dismiss)
        self.hide()

    def start(self, database: Path, output: Path, form: str) -> None:
        """Export every hand to `output`, as "csv" or "json"."""
        from game21_qt.storage.export import export_to_file  # Kept out of opening the page.

        self.status.show_remark(tr("Writing {name}…", name=output.name))
        self.progress.setValue(0)
        self._set_running(True)
        self.show()
        self.button.setFocus()
        self._thread.run_with_progress(
            partial(export_to_file, database, output, form),
            partial(self._show_count, output),
            partial(self._show_failure, output),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(self, painter)

    def _set_running(self, is_running: bool) -> None:
        self.is_running = is_running
        self.progress.setVisible(is_running)
        self.button.setText(tr("&Cancel") if is_running else tr("&Close"))
        self.running_changed.emit()

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setValue(100 * done // total if total else 100)

    def _show_count(self, output: Path, count: int) -> None:
        name = output.name
        self.status.show_remark(
            trn("Wrote {count} hand to {name}", "Wrote {count} hands to {name}", count, name=name)
        )
        self._set_running(False)

    def _show_failure(self, output: Path, error: Exception) -> None:
        from game21_qt.shell.widgets.file_choosers import write_error_text  # Slow to import.

        self.status.show_error(headline := tr("The history was not exported."))
        self._set_running(False)  # First, since an error that is a bug is raised again.
        self.status.show_error(f"{headline} {write_error_text(output, error)}")

    def _dismiss(self) -> None:
        self._thread.cancel()
        self._set_running(False)
        self.hide()
