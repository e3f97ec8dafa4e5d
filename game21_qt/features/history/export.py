"""Export History: the bar that shows an export's progress and result."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import tr, trn
from game21_qt.jobs.threads import Report, ThreadQueue
from game21_qt.shell.widgets.announcing import announce
from game21_qt.shell.widgets.progress_strip import ProgressStrip
from game21_qt.storage.history import DamagedHistoryError, read_history

if TYPE_CHECKING:
    from game21_qt.storage.export import Exported


class ExportBar(ProgressStrip):
    """Runs one export at a time on a worker thread, whether or not its page is on view."""

    running_changed = Signal()
    damage_found = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.is_running = False
        self._thread = ThreadQueue(self)
        self._thread.progressed.connect(self._show_progress)
        self.button.clicked.connect(self._dismiss)
        self.hide()

    def start(self, database: Path, output: Path, form: str) -> None:
        """Export every hand to `output`, in the format with this suffix."""
        self.status.show_remark(tr("Writing {name}…", name=output.name))
        self.progress.setValue(0)
        self._set_running(True)
        self.show()
        self.button.setFocus()
        self._thread.run_with_progress(
            partial(_export, database, output, form),
            partial(self._show_count, output),
            partial(self._show_failure, output),
        )

    def _set_running(self, is_running: bool) -> None:
        self.is_running = is_running
        self.progress.setVisible(is_running)
        self.button.setText(tr("&Cancel") if is_running else tr("&Close"))
        self.running_changed.emit()

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setValue(100 * done // total if total else 100)

    def _show_count(self, output: Path, exported: "Exported") -> None:
        count, skipped = exported
        wrote = trn(
            "Wrote {count} hand to {name}", "Wrote {count} hands to {name}", count, name=output.name
        )
        if skipped:
            self.status.show_error(
                trn(
                    "{wrote}, and left out {count} damaged hand.",
                    "{wrote}, and left out {count} damaged hands.",
                    skipped,
                    wrote=wrote,
                )
            )
        else:
            self.status.show_remark(wrote)
            announce(self, wrote)
        self._set_running(False)

    def _show_failure(self, output: Path, error: Exception) -> None:
        from game21_qt.shell.widgets.file_choosers import write_error_text  # Slow to import.

        self.status.show_error(headline := tr("The history was not exported."))
        self._set_running(False)  # First, since an error that is a bug is raised again.
        if isinstance(error, DamagedHistoryError):
            detail = tr("Its file is damaged. Export it again once it has been recovered.")
            self.damage_found.emit()
        else:
            detail = write_error_text(output, error)
        self.status.show_error(f"{headline} {detail}")

    def _dismiss(self) -> None:
        self._thread.cancel()
        self._set_running(False)
        self.hide()


def _export(database: Path, output: Path, form: str, report: Report) -> "Exported":
    from game21_qt.storage.export import open_export, write_export  # Kept out of opening the page.

    with read_history(database) as history, open_export(output, form, database) as file:
        history.check()
        return write_export(history, file, form, report)
