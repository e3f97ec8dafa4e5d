"""The dialog that asks for a deal's number."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from game21_qt.games.klondike.game import DEAL_NUMBER
from game21_qt.games.klondike.position import MAX_DEAL
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.number_spin_box import NumberSpinBox


class _DealBox(NumberSpinBox):
    def value_text(self, value: int) -> str:
        return str(value)  # It is a name, so its digits are not grouped.


class DealDialog(QDialog):
    """Its `number` holds the answer. `loses_play` adds a warning."""

    def __init__(self, number: int, parent: QWidget, *, loses_play: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Choose a Deal"))
        self.number = _DealBox(self)
        self.number.name = DEAL_NUMBER
        self.number.setRange(1, MAX_DEAL)
        self.number.setValue(number)
        self.number.selectAll()
        self.number.problem_changed.connect(self._show_problem)
        self._remark = tr("A number always gives the same cards, to you or to a friend.")
        if loses_play:
            self._remark += " " + tr("The moves that you have made will be lost.")
        self.note = Note(self)
        self.note.setWordWrap(True)
        self.note.setMinimumSize(320, 2 * self.fontMetrics().lineSpacing())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self.deal_button = buttons.addButton(tr("Deal"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.deal_button.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow(tr("Deal &number:"), self.number)
        form.addRow(self.note)
        form.addRow(buttons)
        self._show_problem()

    def _show_problem(self) -> None:
        self.deal_button.setEnabled(self.number.problem is None)
        if self.number.problem:
            self.note.show_problem(self.number.problem)
        else:
            self.note.show_remark(self._remark)
