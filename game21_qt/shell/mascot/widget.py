"""The fox's widget, which lies in the felt's `coach_box`."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.mascot.bubble import Bubble, BubbleButton
from game21_qt.shell.mascot.face import Expression, Face
from game21_qt.shell.mascot.layout import Speech, face_side, lay_out
from game21_qt.table.view import TableView

_MOUTH = 0.66  # How far down the face's square it is.


class Mascot(QWidget):
    """The fox, and what he is saying. Clicks beside his face and bubble go to the felt."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.setObjectName("mascot")
        self.face, self.bubble, self.button = Face(self), Bubble(self), BubbleButton(self)
        self.speech: Speech | None = None
        self._view, self._is_small = view, True
        self._action: QAction | None = None
        view.geometry_changed.connect(self._arrange)
        self._arrange()

    def rest(self) -> None:
        """Be a small, calm face."""
        self._show(Expression.RESTING, is_small=True)

    def watch(self, expression: Expression) -> None:
        """Show the face at full size, with no bubble."""
        self._show(expression)

    def say(self, speech: Speech, expression: Expression, action: QAction | None = None) -> None:
        """Show a sentence, with a button for `action`. A screen reader hears it if it is new."""
        is_new = speech != self.speech
        self._show(expression, speech, action)
        if is_new and self._view.isVisible():
            self._view.announce(tr("Coach: {words}", words=self.bubble.text()))

    def _show(
        self,
        expression: Expression,
        speech: Speech | None = None,
        action: QAction | None = None,
        *,
        is_small: bool = False,
    ) -> None:
        self.face.set_expression(expression)
        if (speech, action, is_small) == (self.speech, self._action, self._is_small):
            return
        self.speech, self._action, self._is_small = speech, action, is_small
        self.bubble.setText(
            ". ".join(filter(None, (speech.caption, speech.sentence))) if speech else ""
        )
        if action and action is not self.button.defaultAction():
            for earlier in self.button.actions():  # Or the button would offer them as a menu.
                self.button.removeAction(earlier)
            self.button.setDefaultAction(action)
        self._arrange()

    def _arrange(self) -> None:
        box = self._view.table.geometry.coach_box.toRect()
        side = face_side(box.size(), is_small=self._is_small)
        self.setGeometry(box)
        self.face.setGeometry(0, 0, side, side)
        if self.speech:
            layout = lay_out(box.size(), self.speech, self.button.text() if self._action else "")
            self.bubble.set_layout(layout, _MOUTH * side)
            self.button.setFont(layout.button_font)
            self.button.setGeometry(layout.button)
        if self.button.hasFocus() and not self._action:
            self._view.setFocus()  # Or it would pass to whatever is next in the tab order.
        self.bubble.setVisible(self.speech is not None)
        self.button.setVisible(self._action is not None)
        self.setMask(self.childrenRegion())
