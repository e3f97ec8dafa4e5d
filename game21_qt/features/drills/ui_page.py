# Compiled from ui/features/drills/page.ui (6eea57c08c58) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QListView,
    QListWidget,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.heading import Heading
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.page_stack import PageStack
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_DrillsPage:
    def setupUi(self, DrillsPage: QWidget) -> None:
        if not DrillsPage.objectName():
            DrillsPage.setObjectName("DrillsPage")
        self.centred = QHBoxLayout(DrillsPage)
        self.centred.setObjectName("centred")
        self.centred.setContentsMargins(0, 0, 0, 0)
        self.content = QWidget(DrillsPage)
        self.content.setObjectName("content")
        self.content.setMaximumSize(QSize(1700, 16777215))
        self.columns = QHBoxLayout(self.content)
        self.columns.setSpacing(16)
        self.columns.setObjectName("columns")
        self.columns.setContentsMargins(16, 12, 16, 12)
        self.drills = QListWidget(self.content)
        self.drills.setObjectName("drills")
        self.drills.setResizeMode(QListView.ResizeMode.Adjust)
        self.drills.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.drills.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.columns.addWidget(self.drills)

        self.details = QVBoxLayout()
        self.details.setSpacing(6)
        self.details.setObjectName("details")
        self.titleRow = QHBoxLayout()
        self.titleRow.setSpacing(10)
        self.titleRow.setObjectName("titleRow")
        self.title = Heading(self.content)
        self.title.setObjectName("title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.title.setTextFormat(Qt.TextFormat.PlainText)

        self.titleRow.addWidget(self.title)

        self.strategyButton = QPushButton(self.content)
        self.strategyButton.setObjectName("strategyButton")

        self.titleRow.addWidget(self.strategyButton)

        self.titleRow.setStretch(0, 1)

        self.details.addLayout(self.titleRow)

        self.description = QLabel(self.content)
        self.description.setObjectName("description")
        self.description.setTextFormat(Qt.TextFormat.PlainText)
        self.description.setWordWrap(True)
        self.description.setMinimumSize(QSize(1, 0))

        self.details.addWidget(self.description)

        self.where = Note(self.content)
        self.where.setObjectName("where")
        self.where.setTextFormat(Qt.TextFormat.PlainText)
        self.where.setWordWrap(True)
        self.where.setMinimumSize(QSize(1, 0))

        self.details.addWidget(self.where)

        self.startRow = QHBoxLayout()
        self.startRow.setSpacing(10)
        self.startRow.setObjectName("startRow")
        self.startRow.setContentsMargins(0, 4, 0, 2)
        self.startButton = QPushButton(self.content)
        self.startButton.setObjectName("startButton")
        self.startButton.setMinimumSize(QSize(150, 0))

        self.startRow.addWidget(self.startButton)

        self.paceLabel = QLabel(self.content)
        self.paceLabel.setObjectName("paceLabel")

        self.startRow.addWidget(self.paceLabel)

        self.pace = QComboBox(self.content)
        self.pace.setObjectName("pace")

        self.startRow.addWidget(self.pace)

        self.shoesLabel = QLabel(self.content)
        self.shoesLabel.setObjectName("shoesLabel")

        self.startRow.addWidget(self.shoesLabel)

        self.shoes = QComboBox(self.content)
        self.shoes.setObjectName("shoes")

        self.startRow.addWidget(self.shoes)

        self.progress = QProgressBar(self.content)
        self.progress.setObjectName("progress")
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)
        self.progress.setMaximumSize(QSize(140, 16777215))

        self.startRow.addWidget(self.progress)

        self.cancelButton = QPushButton(self.content)
        self.cancelButton.setObjectName("cancelButton")

        self.startRow.addWidget(self.cancelButton)

        self.problem = Note(self.content)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)
        self.problem.setMinimumSize(QSize(1, 0))

        self.startRow.addWidget(self.problem)

        self.reportButton = QPushButton(self.content)
        self.reportButton.setObjectName("reportButton")

        self.startRow.addWidget(self.reportButton)

        self.startRow.setStretch(7, 1)

        self.details.addLayout(self.startRow)

        self.pages = PageStack(self.content)
        self.pages.setObjectName("pages")
        self.emptyPage = Placeholder()
        self.emptyPage.setObjectName("emptyPage")
        self.pages.addWidget(self.emptyPage)
        self.resultsPage = QWidget()
        self.resultsPage.setObjectName("resultsPage")
        self.results = QVBoxLayout(self.resultsPage)
        self.results.setSpacing(10)
        self.results.setObjectName("results")
        self.results.setContentsMargins(0, 6, 0, 0)
        self.tiles = StatTiles(self.resultsPage)
        self.tiles.setObjectName("tiles")

        self.results.addWidget(self.tiles)

        self.plots = QWidget(self.resultsPage)
        self.plots.setObjectName("plots")
        self.plotRow = QHBoxLayout(self.plots)
        self.plotRow.setSpacing(10)
        self.plotRow.setObjectName("plotRow")
        self.plotRow.setContentsMargins(0, 0, 0, 0)
        self.accuracyPlot = Plot(self.plots)
        self.accuracyPlot.setObjectName("accuracyPlot")

        self.plotRow.addWidget(self.accuracyPlot)

        self.speedPlot = Plot(self.plots)
        self.speedPlot.setObjectName("speedPlot")

        self.plotRow.addWidget(self.speedPlot)

        self.plotRow.setStretch(0, 1)
        self.plotRow.setStretch(1, 1)

        self.results.addWidget(self.plots)

        self.runs = QTableView(self.resultsPage)
        self.runs.setObjectName("runs")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.runs.sizePolicy().hasHeightForWidth())
        self.runs.setSizePolicy(sizePolicy)
        self.runs.setMinimumSize(QSize(0, 80))
        self.runs.setTabKeyNavigation(False)
        self.runs.setShowGrid(False)
        self.runs.setWordWrap(False)
        self.runs.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.runs.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.runs.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.runs.verticalHeader().setVisible(False)

        self.results.addWidget(self.runs)

        self.results.setStretch(1, 3)
        self.results.setStretch(2, 2)
        self.pages.addWidget(self.resultsPage)

        self.details.addWidget(self.pages)

        self.details.setStretch(4, 1)

        self.columns.addLayout(self.details)

        self.columns.setStretch(1, 1)

        self.centred.addWidget(self.content)
        self.paceLabel.setBuddy(self.pace)
        self.shoesLabel.setBuddy(self.shoes)
        QWidget.setTabOrder(self.drills, self.startButton)
        QWidget.setTabOrder(self.startButton, self.pace)
        QWidget.setTabOrder(self.pace, self.shoes)
        QWidget.setTabOrder(self.shoes, self.reportButton)
        QWidget.setTabOrder(self.reportButton, self.runs)
        QWidget.setTabOrder(self.runs, self.strategyButton)

        self.retranslateUi(DrillsPage)

        self.startButton.setDefault(True)

    def retranslateUi(self, DrillsPage: QWidget) -> None:
        self.drills.setAccessibleName(tr("Drills"))
        self.strategyButton.setText(tr("&Edit Strategy"))
        self.strategyButton.setToolTip(
            tr("Open My Strategy, to change the chart, count, indices and bets that are drilled")
        )
        self.startButton.setText(tr("&Start"))
        self.paceLabel.setText(tr("&Pace:"))
        self.shoesLabel.setText(tr("Sh&oes:"))
        self.progress.setAccessibleName(tr("Getting the drill ready"))
        self.cancelButton.setText(tr("Cancel"))
        self.reportButton.setText(tr("&Report"))
        self.reportButton.setToolTip(tr("Open the report of the test-out that is chosen below"))
        self.runs.setAccessibleName(tr("Past runs, the latest first"))
        pass
