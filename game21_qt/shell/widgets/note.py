"""A label for a side remark, or for what is wrong with a form."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel, QWidget

from game21_qt.i18n.message import as_sentence
from game21_qt.shell.widgets.colours import tokens


class Note(QLabel):
    """Its text is always plain, and its ink follows the palette."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self._is_problem = False
        self._tint()

    def show_remark(self, text: str) -> None:
        self._show(text, is_problem=False)

    def show_problem(self, problem: str | None) -> None:
        self._show(as_sentence(problem) if problem else "", is_problem=True)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._tint()
        super().changeEvent(event)

    def _show(self, text: str, *, is_problem: bool) -> None:
        self._is_problem = is_problem
        self.setText(text)
        self._tint()

    def _tint(self) -> None:
        palette = self.palette()
        colour = tokens(palette).loss if self._is_problem else tokens(palette).muted
        if palette.color(QPalette.ColorRole.WindowText) != colour:
            palette.setColor(QPalette.ColorRole.WindowText, colour)
            self.setPalette(palette)
