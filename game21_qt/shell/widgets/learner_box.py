"""The drop-down list that chooses whose progress a page is about."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QWidget

from game21_qt.blackjack.players import shown_name
from game21_qt.i18n.message import tr
from game21_qt.shell.learner import Learner


class LearnerBox(QWidget):
    """It is empty, and takes no room, while the game knows only one person."""

    def __init__(self, learner: Learner, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._learner = learner
        self.box = QComboBox(self, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.box.setObjectName("learnerBox")
        self.box.setMaximumWidth(12 * self.fontMetrics().height())
        self._label = QLabel(tr("Pla&yer"), self)
        self._label.setBuddy(self.box)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._label)
        row.addWidget(self.box, 1)
        self.box.activated.connect(self._choose)

    def showEvent(self, event: QShowEvent) -> None:
        people = self._learner.people
        self.box.clear()
        for person in people:
            self.box.addItem(shown_name(person.name), person.id)
        self.box.setCurrentIndex(people.index(self._learner.player))
        for widget in (self._label, self.box):
            widget.setVisible(len(people) > 1)

    def _choose(self, index: int) -> None:
        self._learner.choose(self.box.itemData(index))
