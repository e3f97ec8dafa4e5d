# Compiled from ui/features/counting/page.ui (0ac898692767) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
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
from game21_qt.shell.widgets.heading import Heading
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_CountingPage:
    def setupUi(self, CountingPage: QWidget) -> None:
        if not CountingPage.objectName():
            CountingPage.setObjectName("CountingPage")
        self.centred = QHBoxLayout(CountingPage)
        self.centred.setObjectName("centred")
        self.centred.setContentsMargins(0, 0, 0, 0)
        self.content = QWidget(CountingPage)
        self.content.setObjectName("content")
        self.content.setMaximumSize(QSize(1060, 16777215))
        self.page = QVBoxLayout(self.content)
        self.page.setSpacing(12)
        self.page.setObjectName("page")
        self.page.setContentsMargins(16, 12, 16, 12)
        self.columns = QHBoxLayout()
        self.columns.setSpacing(14)
        self.columns.setObjectName("columns")
        self.settingsColumn = QVBoxLayout()
        self.settingsColumn.setSpacing(12)
        self.settingsColumn.setObjectName("settingsColumn")
        self.form = QFormLayout()
        self.form.setObjectName("form")
        self.form.setVerticalSpacing(9)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.form.setHorizontalSpacing(8)
        self.systemLabel = QLabel(self.content)
        self.systemLabel.setObjectName("systemLabel")

        self.form.setWidget(0, QFormLayout.ItemRole.LabelRole, self.systemLabel)

        self.system = QComboBox(self.content)
        self.system.setObjectName("system")

        self.form.setWidget(0, QFormLayout.ItemRole.FieldRole, self.system)

        self.shownLabel = QLabel(self.content)
        self.shownLabel.setObjectName("shownLabel")

        self.form.setWidget(1, QFormLayout.ItemRole.LabelRole, self.shownLabel)

        self.shown = QComboBox(self.content)
        self.shown.setObjectName("shown")

        self.form.setWidget(1, QFormLayout.ItemRole.FieldRole, self.shown)

        self.roundingLabel = QLabel(self.content)
        self.roundingLabel.setObjectName("roundingLabel")

        self.form.setWidget(2, QFormLayout.ItemRole.LabelRole, self.roundingLabel)

        self.rounding = QComboBox(self.content)
        self.rounding.setObjectName("rounding")

        self.form.setWidget(2, QFormLayout.ItemRole.FieldRole, self.rounding)

        self.estimateLabel = QLabel(self.content)
        self.estimateLabel.setObjectName("estimateLabel")

        self.form.setWidget(3, QFormLayout.ItemRole.LabelRole, self.estimateLabel)

        self.estimate = QComboBox(self.content)
        self.estimate.setObjectName("estimate")

        self.form.setWidget(3, QFormLayout.ItemRole.FieldRole, self.estimate)

        self.standardLabel = QLabel(self.content)
        self.standardLabel.setObjectName("standardLabel")

        self.form.setWidget(4, QFormLayout.ItemRole.LabelRole, self.standardLabel)

        self.standard = QComboBox(self.content)
        self.standard.setObjectName("standard")

        self.form.setWidget(4, QFormLayout.ItemRole.FieldRole, self.standard)

        self.settingsColumn.addLayout(self.form)

        self.tags = StatTiles(self.content)
        self.tags.setObjectName("tags")

        self.settingsColumn.addWidget(self.tags)

        self.method = QLabel(self.content)
        self.method.setObjectName("method")
        self.method.setTextFormat(Qt.TextFormat.PlainText)
        self.method.setWordWrap(True)

        self.settingsColumn.addWidget(self.method)

        self.spacer = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.settingsColumn.addItem(self.spacer)

        self.columns.addLayout(self.settingsColumn)

        self.playsColumn = QVBoxLayout()
        self.playsColumn.setSpacing(6)
        self.playsColumn.setObjectName("playsColumn")
        self.playsTitle = Heading(self.content)
        self.playsTitle.setObjectName("playsTitle")
        self.playsTitle.setTextFormat(Qt.TextFormat.PlainText)
        self.playsTitle.setWordWrap(True)

        self.playsColumn.addWidget(self.playsTitle)

        self.pages = QStackedWidget(self.content)
        self.pages.setObjectName("pages")
        self.notePage = Placeholder()
        self.notePage.setObjectName("notePage")
        self.pages.addWidget(self.notePage)
        self.playsPage = QWidget()
        self.playsPage.setObjectName("playsPage")
        self.playsLayout = QVBoxLayout(self.playsPage)
        self.playsLayout.setObjectName("playsLayout")
        self.playsLayout.setContentsMargins(0, 0, 0, 0)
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

        self.playsLayout.addWidget(self.plays)

        self.pages.addWidget(self.playsPage)

        self.playsColumn.addWidget(self.pages)

        self.playsColumn.setStretch(1, 1)

        self.columns.addLayout(self.playsColumn)

        self.columns.setStretch(0, 2)
        self.columns.setStretch(1, 3)

        self.page.addLayout(self.columns)

        self.centred.addWidget(self.content)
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
        self.plays.setAccessibleName(tr("Index plays"))
        pass
