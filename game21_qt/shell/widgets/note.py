"""A label for a side remark, or for what is wrong with a form."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel, QWidget

from game21_qt.i18n.message import Message, as_sentence
from game21_qt.shell.widgets.announcing import announce
from game21_qt.shell.widgets.colours import tokens


class Note(QLabel):
    """A plain-text label in the colour of secondary text, or of an error."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self._is_problem = False
        self._update_colour()

    def show_remark(self, text: str) -> None:
        """Show `text` as secondary text."""
        self._show(text, is_problem=False)

    def show_error(self, text: str) -> None:
        """Show whole sentences in the colour of an error, and announce them if they are new."""
        if text != self.text() and (parent := self.parentWidget()):  # It may be shown only after.
            announce(parent, text)
        self._show(text, is_problem=True)

    def show_problem(self, problem: Message | str | None) -> None:
        """Show an error's clause as a sentence, or with None clear the label."""
        self.show_error(as_sentence(problem) if problem else "")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._update_colour()
        super().changeEvent(event)

    def _show(self, text: str, *, is_problem: bool) -> None:
        self._is_problem = is_problem
        self.setText(text)
        self._update_colour()

    def _update_colour(self) -> None:
        palette = self.palette()
        colours = tokens(palette)
        colour = colours.loss if self._is_problem else colours.muted
        if palette.color(QPalette.ColorRole.WindowText) != colour:
            palette.setColor(QPalette.ColorRole.WindowText, colour)
            self.setPalette(palette)
