"""Says why nothing happens when the key of a disabled action is pressed."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow

from game21_qt.i18n.message import tr
from game21_qt.shell.actions import ActionRegistry
from game21_qt.shell.presenter import Presenter
from game21_qt.table.view import TableView


class RefusedKeys(QObject):
    """Watches the keys that reach the window, which no shortcut or widget has wanted."""

    def __init__(
        self, window: QMainWindow, view: TableView, actions: ActionRegistry, presenter: Presenter
    ) -> None:
        super().__init__(window)
        self._view, self._actions, self._presenter = view, actions, presenter
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and not event.isAutoRepeat():
            modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            self._explain(QKeySequence(event.key() | modifiers.value))
        return False

    def _explain(self, keys: QKeySequence) -> None:
        state = self._presenter.state
        if (reason := self._actions.refusal(keys, state)) is None:
            return
        if state.is_busy and state.is_on_view:  # It would be out of date before it could be read.
            self._view.announce(tr("Wait for the cards to land."))
        else:
            self._presenter.show_refusal(str(reason))
