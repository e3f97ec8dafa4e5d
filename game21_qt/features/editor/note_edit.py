"""The field for a deal's note."""

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from game21_qt.blackjack.deal import MAX_NOTE_LENGTH


class NoteEdit(QPlainTextEdit):
    """Acts as a `QLineEdit`, but wraps its text and grows to show all of it."""

    editingFinished = Signal()
    inputRejected = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self.clear()  # Or the margin would count as an edit.
        self.textChanged.connect(self._limit_length)
        self.textChanged.connect(self._fit_height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.editingFinished.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:  # Its own context menu.
            self.editingFinished.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def _fit_height(self) -> None:
        document, margins = self.document(), self.contentsMargins()
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        text = sum(self.blockBoundingRect(block).height() for block in blocks)
        text = max(text, 2 * self.fontMetrics().lineSpacing())  # Room for the placeholder.
        inner = ceil(text + 2 * document.documentMargin())
        self.setFixedHeight(margins.top() + inner + margins.bottom())

    def _limit_length(self) -> None:
        """Take back the end of what was just typed or pasted, if the note is too long."""
        if (excess := len(self.toPlainText()) - MAX_NOTE_LENGTH) > 0:
            cursor = self.textCursor()
            cursor.joinPreviousEditBlock()
            cursor.movePosition(
                QTextCursor.MoveOperation.PreviousCharacter, QTextCursor.MoveMode.KeepAnchor, excess
            )
            cursor.removeSelectedText()
            cursor.endEditBlock()
            self.inputRejected.emit()
