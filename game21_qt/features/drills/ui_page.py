# Compiled from ui/features/drills/page.ui (eb08856c8568) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QProgressBar,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.heading import Heading
from game21_qt.shell.widgets.note import Note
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
        self.page = QVBoxLayout(self.content)
        self.page.setSpacing(12)
        self.page.setObjectName("page")
        self.page.setContentsMargins(16, 12, 16, 12)
        self.columns = QHBoxLayout()
        self.columns.setSpacing(16)
        self.columns.setObjectName("columns")
        self.drills = QListWidget(self.content)
        self.drills.setObjectName("drills")
        self.drills.setUniformItemSizes(True)
        self.drills.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.drills.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.columns.addWidget(self.drills)

        self.details = QVBoxLayout()
        self.details.setSpacing(6)
        self.details.setObjectName("details")
        self.title = Heading(self.content)
        self.title.setObjectName("title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.title.setTextFormat(Qt.TextFormat.PlainText)

        self.details.addWidget(self.title)

        self.description = QLabel(self.content)
        self.description.setObjectName("description")
        self.description.setTextFormat(Qt.TextFormat.PlainText)
        self.description.setWordWrap(True)

        self.details.addWidget(self.description)

        self.where = Note(self.content)
        self.where.setObjectName("where")
        self.where.setTextFormat(Qt.TextFormat.PlainText)
        self.where.setWordWrap(True)

        self.details.addWidget(self.where)

        self.startRow = QHBoxLayout()
        self.startRow.setSpacing(10)
        self.startRow.setObjectName("startRow")
        self.startRow.setContentsMargins(0, 4, 0, 2)
        self.startButton = QPushButton(self.content)
        self.startButton.setObjectName("startButton")
        self.startButton.setMinimumSize(QSize(200, 0))

        self.startRow.addWidget(self.startButton)

        self.paceLabel = QLabel(self.content)
        self.paceLabel.setObjectName("paceLabel")

        self.startRow.addWidget(self.paceLabel)

        self.pace = QComboBox(self.content)
        self.pace.setObjectName("pace")

        self.startRow.addWidget(self.pace)

        self.progress = QProgressBar(self.content)
        self.progress.setObjectName("progress")
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)
        self.progress.setMaximumSize(QSize(140, 16777215))

        self.startRow.addWidget(self.progress)

        self.problem = Note(self.content)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.startRow.addWidget(self.problem)

        self.startRow.setStretch(4, 1)

        self.details.addLayout(self.startRow)

        self.pages = QStackedWidget(self.content)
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

        self.plots = QHBoxLayout()
        self.plots.setSpacing(10)
        self.plots.setObjectName("plots")
        self.accuracyPlot = Plot(self.resultsPage)
        self.accuracyPlot.setObjectName("accuracyPlot")

        self.plots.addWidget(self.accuracyPlot)

        self.speedPlot = Plot(self.resultsPage)
        self.speedPlot.setObjectName("speedPlot")

        self.plots.addWidget(self.speedPlot)

        self.results.addLayout(self.plots)

        self.results.setStretch(1, 1)
        self.pages.addWidget(self.resultsPage)

        self.details.addWidget(self.pages)

        self.details.setStretch(4, 1)

        self.columns.addLayout(self.details)

        self.columns.setStretch(1, 1)

        self.page.addLayout(self.columns)

        self.centred.addWidget(self.content)
        self.paceLabel.setBuddy(self.pace)

        self.retranslateUi(DrillsPage)

        self.startButton.setDefault(True)

    def retranslateUi(self, DrillsPage: QWidget) -> None:
        self.drills.setAccessibleName(tr("Drills"))
        self.title.setText("")
        self.description.setText("")
        self.where.setText("")
        self.startButton.setText(tr("&Start"))
        self.paceLabel.setText(tr("&Pace:"))
        self.progress.setAccessibleName(tr("Getting the drill ready"))
        self.problem.setText("")
        pass
