"""The fox's widget, which lies in the felt's `coach_box`."""

from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.mascot.bubble import Bubble, BubbleButton
from game21_qt.shell.mascot.face import Expression, Face
from game21_qt.shell.mascot.layout import Speech, face_side, lay_out
from game21_qt.table.view import TableView

_MOUTH = 0.66  # How far down the face's square it is.


class Remark(NamedTuple):
    """The fox's face, with any sentence and the action of its button."""

    expression: Expression
    speech: Speech | None = None
    action: QAction | None = None
    is_small: bool = False


class Mascot(QWidget):
    """The fox, and what he is saying. Clicks beside his face and bubble go to the felt.

    The coach calls `say`, `watch`, `rest` and `leave`. While he has no sentence, whatever was
    given to `narrate` is shown.
    """

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.setObjectName("mascot")
        self.face, self.bubble, self.button = Face(self), Bubble(self), BubbleButton(self)
        self._view = view
        self._remark = Remark(Expression.RESTING, is_small=True)
        self._coaching: Remark | None = None
        self._narration: Remark | None = None
        self._unspoken: list[str] = []
        view.geometry_changed.connect(self._arrange)
        view.playback.busy_changed.connect(self._speak)
        self._arrange()

    @property
    def speech(self) -> Speech | None:
        return self._remark.speech

    @property
    def words(self) -> str:
        """What is in the bubble, for a screen reader."""
        return tr("Coach: {words}", words=self.bubble.text())

    def rest(self) -> None:
        """Be a small, calm face."""
        self._coach(Remark(Expression.RESTING, is_small=True))

    def watch(self, expression: Expression) -> None:
        """Show the face at full size, with no bubble."""
        self._coach(Remark(expression))

    def say(self, speech: Speech, expression: Expression, action: QAction | None = None) -> None:
        """Show a sentence, with a button for `action`. A screen reader hears it if it is new."""
        self._coach(Remark(expression, speech, action))

    def leave(self) -> None:
        """Stop coaching."""
        self._coach(None)

    def narrate(self, remark: Remark | None) -> None:
        """Speak for a lesson, a challenge or a tip, or with None stop."""
        self._narration = remark
        self._update()

    def _coach(self, remark: Remark | None) -> None:
        self._coaching = remark
        self._update()

    def _update(self) -> None:
        coaching = self._coaching
        remark = coaching if coaching and coaching.speech else self._narration or coaching
        self.setVisible(remark is not None)
        if remark is None:
            remark = Remark(Expression.RESTING, is_small=True)
        self.face.set_expression(remark.expression)
        old, self._remark = self._remark, remark
        if old._replace(expression=remark.expression) == remark:  # Nothing else has changed.
            return
        speech, action = remark.speech, remark.action
        self.bubble.setText(
            ". ".join(filter(None, (speech.caption, speech.sentence))) if speech else ""
        )
        if action and action is not self.button.defaultAction():
            for earlier in self.button.actions():  # Or the button would offer them as a menu.
                self.button.removeAction(earlier)
            self.button.setDefaultAction(action)
        self._arrange()
        if speech and speech != old.speech and self._view.isVisible():
            self._unspoken.append(self.words)
            self._speak()

    def _speak(self) -> None:
        """Announce what he has said once the cards are still, so a verdict follows its card."""
        if not self._view.playback.busy:
            unspoken, self._unspoken = self._unspoken, []
            for words in unspoken:
                self._view.announce(words)

    def _arrange(self) -> None:
        box = self._view.table.geometry.coach_box.toRect()
        side = face_side(box.size(), is_small=self._remark.is_small)
        self.setGeometry(box)
        self.face.setGeometry(0, 0, side, side)
        if self.speech:
            layout = lay_out(
                box.size(), self.speech, self.button.text() if self._remark.action else ""
            )
            self.bubble.set_layout(layout, _MOUTH * side)
            self.button.setFont(layout.button_font)
            self.button.setGeometry(layout.button)
        is_bubble_going = self.bubble.hasFocus() and not self.speech
        if is_bubble_going or (self.button.hasFocus() and not self._remark.action):
            self._view.setFocus()  # Or it would pass to whatever is next in the tab order.
        self.bubble.setVisible(self.speech is not None)
        self.button.setVisible(self._remark.action is not None)
        self.setMask(self.childrenRegion())
