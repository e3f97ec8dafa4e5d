"""The drop-down list that chooses whose progress a page is about."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QWidget

from game21_qt.blackjack.players import shown_name
from game21_qt.i18n.message import tr
from game21_qt.shell.learner import Learner


class LearnerBox(QWidget):
    """A list of the people, filled as `page` is shown, and hidden while there is only one."""

    def __init__(self, learner: Learner, page: QWidget) -> None:
        super().__init__(page)
        self._learner = learner
        self.box = QComboBox(self, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.box.setObjectName("learnerBox")
        self.box.setMaximumWidth(12 * self.fontMetrics().height())
        label = QLabel(tr("Pla&yer"), self)
        label.setBuddy(self.box)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(label)
        row.addWidget(self.box, 1)
        self.box.activated.connect(self._choose)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._fill()
        return False

    def _fill(self) -> None:
        people = self._learner.people
        self.box.clear()
        for person in people:
            self.box.addItem(shown_name(person.name), person.id)
        self.box.setCurrentIndex(people.index(self._learner.player))
        self.setVisible(len(people) > 1)

    def _choose(self, index: int) -> None:
        self._learner.choose(self.box.itemData(index))
