# Compiled from ui/features/counting/page.ui (6cfb221471a6) by: tools/dev.py forms
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QStackedWidget,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_CountingPage:
    def setupUi(self, CountingPage: QWidget) -> None:
        if not CountingPage.objectName():
            CountingPage.setObjectName("CountingPage")
        self.layout15 = QVBoxLayout(CountingPage)
        self.layout15.setSpacing(12)
        self.layout15.setObjectName("layout15")
        self.layout15.setContentsMargins(16, 10, 16, 10)
        self.layout14 = QHBoxLayout()
        self.layout14.setSpacing(20)
        self.layout14.setObjectName("layout14")
        self.layout10 = QVBoxLayout()
        self.layout10.setSpacing(12)
        self.layout10.setObjectName("layout10")
        self.layout8 = QFormLayout()
        self.layout8.setObjectName("layout8")
        self.layout8.setVerticalSpacing(9)
        self.layout8.setHorizontalSpacing(12)
        self.systemLabel = QLabel(CountingPage)
        self.systemLabel.setObjectName("systemLabel")

        self.layout8.setWidget(0, QFormLayout.ItemRole.LabelRole, self.systemLabel)

        self.system = QComboBox(CountingPage)
        self.system.setObjectName("system")

        self.layout8.setWidget(0, QFormLayout.ItemRole.FieldRole, self.system)

        self.shownLabel = QLabel(CountingPage)
        self.shownLabel.setObjectName("shownLabel")

        self.layout8.setWidget(1, QFormLayout.ItemRole.LabelRole, self.shownLabel)

        self.shown = QComboBox(CountingPage)
        self.shown.setObjectName("shown")

        self.layout8.setWidget(1, QFormLayout.ItemRole.FieldRole, self.shown)

        self.roundingLabel = QLabel(CountingPage)
        self.roundingLabel.setObjectName("roundingLabel")

        self.layout8.setWidget(2, QFormLayout.ItemRole.LabelRole, self.roundingLabel)

        self.rounding = QComboBox(CountingPage)
        self.rounding.setObjectName("rounding")

        self.layout8.setWidget(2, QFormLayout.ItemRole.FieldRole, self.rounding)

        self.estimateLabel = QLabel(CountingPage)
        self.estimateLabel.setObjectName("estimateLabel")

        self.layout8.setWidget(3, QFormLayout.ItemRole.LabelRole, self.estimateLabel)

        self.estimate = QComboBox(CountingPage)
        self.estimate.setObjectName("estimate")

        self.layout8.setWidget(3, QFormLayout.ItemRole.FieldRole, self.estimate)

        self.standardLabel = QLabel(CountingPage)
        self.standardLabel.setObjectName("standardLabel")

        self.layout8.setWidget(4, QFormLayout.ItemRole.LabelRole, self.standardLabel)

        self.standard = QComboBox(CountingPage)
        self.standard.setObjectName("standard")

        self.layout8.setWidget(4, QFormLayout.ItemRole.FieldRole, self.standard)

        self.layout10.addLayout(self.layout8)

        self.tags = StatTiles(CountingPage)
        self.tags.setObjectName("tags")

        self.layout10.addWidget(self.tags)

        self.method = QLabel(CountingPage)
        self.method.setObjectName("method")
        self.method.setTextFormat(Qt.TextFormat.PlainText)
        self.method.setWordWrap(True)

        self.layout10.addWidget(self.method)

        self.spacer9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout10.addItem(self.spacer9)

        self.layout14.addLayout(self.layout10)

        self.layout13 = QVBoxLayout()
        self.layout13.setSpacing(6)
        self.layout13.setObjectName("layout13")
        self.playsTitle = Note(CountingPage)
        self.playsTitle.setObjectName("playsTitle")
        self.playsTitle.setTextFormat(Qt.TextFormat.PlainText)
        self.playsTitle.setWordWrap(True)

        self.layout13.addWidget(self.playsTitle)

        self.pages = QStackedWidget(CountingPage)
        self.pages.setObjectName("pages")
        self.notePage = QWidget()
        self.notePage.setObjectName("notePage")
        self.layout11 = QVBoxLayout(self.notePage)
        self.layout11.setObjectName("layout11")
        self.layout11.setContentsMargins(30, 30, 30, 30)
        self.note = Note(self.notePage)
        self.note.setObjectName("note")
        self.note.setTextFormat(Qt.TextFormat.PlainText)
        self.note.setWordWrap(True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout11.addWidget(self.note)

        self.pages.addWidget(self.notePage)
        self.playsPage = QWidget()
        self.playsPage.setObjectName("playsPage")
        self.layout12 = QVBoxLayout(self.playsPage)
        self.layout12.setObjectName("layout12")
        self.layout12.setContentsMargins(0, 0, 0, 0)
        self.plays = QTableView(self.playsPage)
        self.plays.setObjectName("plays")
        self.plays.setTabKeyNavigation(False)
        self.plays.setShowGrid(False)
        self.plays.setWordWrap(False)
        self.plays.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.plays.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.plays.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.plays.horizontalHeader().setHighlightSections(False)
        self.plays.verticalHeader().setVisible(False)

        self.layout12.addWidget(self.plays)

        self.pages.addWidget(self.playsPage)

        self.layout13.addWidget(self.pages)

        self.layout13.setStretch(1, 1)

        self.layout14.addLayout(self.layout13)

        self.layout14.setStretch(0, 5)
        self.layout14.setStretch(1, 6)

        self.layout15.addLayout(self.layout14)
        self.systemLabel.setBuddy(self.system)
        self.shownLabel.setBuddy(self.shown)
        self.roundingLabel.setBuddy(self.rounding)
        self.estimateLabel.setBuddy(self.estimate)
        self.standardLabel.setBuddy(self.standard)

        self.retranslateUi(CountingPage)

    def retranslateUi(self, CountingPage: QWidget) -> None:
        self.systemLabel.setText(tr("&System:"))
        self.shownLabel.setText(tr("Show the &count:"))
        self.roundingLabel.setText(tr("&Round it:"))
        self.rounding.setToolTip(tr("How the true count is made a whole number"))
        self.estimateLabel.setText(tr("&Judge decks left:"))
        self.standardLabel.setText(tr("Grade &by:"))
        self.standard.setToolTip(tr("What the coach and the review take to be right"))
        self.method.setText("")
        self.playsTitle.setText("")
        self.note.setText("")
        self.plays.setAccessibleName(tr("Index plays"))
        pass
