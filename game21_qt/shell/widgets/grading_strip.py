"""The strip that says a page's figures are partial, while the rest of the rounds are graded."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import tr, trn
from game21_qt.shell.widgets.heading import bold_font
from game21_qt.shell.widgets.progress_strip import ProgressStrip

QUICK_ROUNDS = 200  # So few are graded before the strip could be read.


def partial_text(graded: int, rounds: int) -> str:
    return trn(
        "Partial figures: they cover the first {graded} of {count} round.",
        "Partial figures: they cover the first {graded} of {count} rounds.",
        rounds,
        graded=graded,
    )


class GradingStrip(ProgressStrip):
    """Shows how far a grading is, with a button to pause it or go on."""

    paused = Signal()
    resumed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._is_paused = False
        self.status.setFont(bold_font(self.status.font()))
        self.button.setToolTip(tr("What is graded is kept, even if you leave or quit"))
        self.button.clicked.connect(self._toggle)
        self.hide()

    def show_progress(self, graded: int, rounds: int) -> None:
        """Follow a grading that is under way, and hide once it is over."""
        if rounds - graded > QUICK_ROUNDS or graded >= rounds:
            self.setVisible(graded < rounds)
        self.progress.setRange(0, rounds)
        self.progress.setValue(graded)
        self.status.setText(partial_text(graded, rounds))
        self._set_paused(False)

    def _toggle(self) -> None:
        self._set_paused(not self._is_paused)
        (self.paused if self._is_paused else self.resumed).emit()

    def _set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        self.button.setText(tr("Go On") if is_paused else tr("Pause"))
