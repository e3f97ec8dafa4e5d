"""The box in which a bet is typed, on its circle, and the arrow keys that change one."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from game21_qt.i18n.message import tr
from game21_qt.table.style import CREAM, DEEP_GOLD, GOLD, INK, label_font

BET_ARROWS = {  # The step from circle to circle, and the step of the bet.
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_LONGEST = 24  # Characters.
_SMALLEST = 26  # Pixels high.
_MOVING_ON = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Up, Qt.Key.Key_Down)


class BetEntry(QLineEdit):
    """Takes the text of a bet. Whoever owns it decides whether that is one, and hides it."""

    entered = Signal()
    left = Signal()  # The focus has gone elsewhere in the window.
    cancelled = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, maxLength=_LONGEST, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setObjectName("betEntry")
        self.setAccessibleName(tr("Bet"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setStyleSheet(
            f"background: {CREAM.name()}; color: {INK.name()}; padding: 0; min-height: 0;"
            f"border: 2px solid {DEEP_GOLD.name()}; border-radius: 7px;"
            f"selection-background-color: {GOLD.name()}; selection-color: {INK.name()};"
        )
        self.hide()

    def place(self, circle: QRectF) -> None:
        height = max(_SMALLEST, round(0.56 * circle.height()))
        rect = QRect(0, 0, round(2.9 * height), height)
        rect.moveCenter(circle.center().toPoint())
        self.setFont(label_font(0.56 * height))
        self.setGeometry(rect)

    def event(self, event: QEvent) -> bool:
        # No amount has a letter in it but the e of 1e3, so N can deal straight from here.
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        letter = event.text().lower() if is_shortcut and isinstance(event, QKeyEvent) else ""
        return False if letter.isalpha() and letter != "e" else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        elif event.key() in _MOVING_ON:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        reasons = Qt.FocusReason
        if event.reason() not in (reasons.ActiveWindowFocusReason, reasons.PopupFocusReason):
            self.left.emit()
