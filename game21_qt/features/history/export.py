"""Export History: asks for a file, and writes it while the game goes on."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QLabel, QProgressDialog, QWidget

from game21_qt.blackjack.commentary import plural
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.widgets.file_choosers import choose_export, show_write_error
from game21_qt.storage.export import export_to_file


def export_history(parent: QWidget, database: Path) -> QFileDialog:
    owner = parent.window()  # Leaving the History page must not end the export.
    return choose_export(
        parent,
        "Export History",
        "game21-history",
        lambda output, form: ExportProgress(database, output, form, owner),
    )


class ExportProgress(QProgressDialog):
    """Shows at once, and ends by saying what was written."""

    ended = Signal()

    def __init__(self, database: Path, output: Path, form: str, parent: QWidget) -> None:
        super().__init__(parent, autoClose=False, autoReset=False, minimumDuration=0)
        self._output, self._parent = output, parent
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Export History")
        self.setLabel(QLabel(f"Writing {output.name}…", textFormat=Qt.TextFormat.PlainText))
        self.setMinimumWidth(380)
        self._background = ThreadQueue(self)
        self._background.progressed.connect(self._show_progress)
        self._background.finished.connect(self.ended)
        self.canceled.connect(self._dismiss)
        self.rejected.connect(self._dismiss)
        work = partial(export_to_file, database, output, form)
        self._background.run_with_progress(work, self._show_count, self._show_failure)
        self.show()

    def _show_progress(self, done: int, total: int) -> None:
        self.setValue(100 * done // total if total else 100)

    def _show_count(self, count: int) -> None:
        self.setLabelText(f"Wrote {plural(count, 'hand')} to {self._output.name}")
        self.setCancelButtonText("Close")

    def _show_failure(self, error: Exception) -> None:
        self._dismiss()
        show_write_error(self._parent, "The history was not exported.", self._output, error)

    def _dismiss(self) -> None:
        self._background.cancel()
        self.hide()
        self.deleteLater()
