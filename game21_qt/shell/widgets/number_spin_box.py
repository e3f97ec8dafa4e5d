"""A spin box that reads numbers as the rest of the game does."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSpinBox, QWidget

from game21_qt.cards.number_parser import parse_whole, without_currency
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.i18n.numbers import format_number


class NumberSpinBox(QSpinBox):
    """Takes every key, and keeps text that it cannot read on view, with a `problem`.

    A plain `QSpinBox` drops the keys that it does not expect, so 12,50 becomes 1250 and 1e3
    becomes 13. While there is a `problem`, `value` is not what was typed, and must not be used.
    """

    problem_changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.name = Message("the number")  # What a problem calls it.
        self.problem: Message | None = None
        self._typed = ""
        self.lineEdit().textEdited.connect(self._check_typed)

    def parse(self, text: str) -> int:
        """Return the value that `text` stands for, or raise `GameError`."""
        return parse_whole(without_currency(text), self.name, self.minimum(), self.maximum())

    def value_text(self, value: int) -> str:
        """Return a value as `parse` reads it."""
        return format_number(value)

    def setValue(self, value: int) -> None:
        problem, self.problem = self.problem, None
        super().setValue(value)
        if problem:
            self.setAccessibleDescription("")
            self.problem_changed.emit()

    def stepBy(self, steps: int) -> None:
        if self.problem:
            self.setValue(self.value())
        super().stepBy(steps)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange and self.problem:
            self.setValue(self.value())  # Or it could not be put right.
        super().changeEvent(event)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = (
            QValidator.State.Intermediate if self._refusal(text) else QValidator.State.Acceptable
        )
        return state, text, position

    def fixup(self, text: str) -> str:
        return text  # Qt's own would take the locale's thousands marks out.

    def valueFromText(self, text: str) -> int:
        return self.value() if self._refusal(text) else self.parse(text)

    def textFromValue(self, value: int) -> str:
        # Qt rewrites the text from the value when editing ends.
        return self._typed if self.problem and value == self.value() else self.value_text(value)

    def _refusal(self, text: str) -> Message | None:
        try:
            self.parse(text)
        except GameError as error:
            return error.message
        return None

    def _check_typed(self, text: str) -> None:
        before, self.problem, self._typed = self.problem, self._refusal(text), text
        self.setAccessibleDescription(str(self.problem or ""))
        if self.problem != before:
            self.problem_changed.emit()
