# Compiled from ui/features/drills/page.ui (8c80f0ce6ea3) by: tools/dev.py forms
# ruff: noqa: E501
from PySide6.QtCore import (
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QFont,
)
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
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_DrillsPage:
    def setupUi(self, DrillsPage: QWidget) -> None:
        if not DrillsPage.objectName():
            DrillsPage.setObjectName("DrillsPage")
        self.layout7 = QVBoxLayout(DrillsPage)
        self.layout7.setSpacing(12)
        self.layout7.setObjectName("layout7")
        self.layout7.setContentsMargins(16, 10, 16, 10)
        self.layout5 = QHBoxLayout()
        self.layout5.setSpacing(16)
        self.layout5.setObjectName("layout5")
        self.drills = QListWidget(DrillsPage)
        self.drills.setObjectName("drills")
        self.drills.setUniformItemSizes(True)
        self.drills.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.drills.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.layout5.addWidget(self.drills)

        self.layout4 = QVBoxLayout()
        self.layout4.setSpacing(6)
        self.layout4.setObjectName("layout4")
        self.title = QLabel(DrillsPage)
        self.title.setObjectName("title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setPointSize(16)
        font.setBold(True)
        self.title.setFont(font)

        self.layout4.addWidget(self.title)

        self.description = QLabel(DrillsPage)
        self.description.setObjectName("description")
        self.description.setTextFormat(Qt.TextFormat.PlainText)
        self.description.setWordWrap(True)

        self.layout4.addWidget(self.description)

        self.where = Note(DrillsPage)
        self.where.setObjectName("where")
        self.where.setTextFormat(Qt.TextFormat.PlainText)
        self.where.setWordWrap(True)

        self.layout4.addWidget(self.where)

        self.pages = QStackedWidget(DrillsPage)
        self.pages.setObjectName("pages")
        self.emptyPage = QWidget()
        self.emptyPage.setObjectName("emptyPage")
        self.layout1 = QVBoxLayout(self.emptyPage)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(40, 40, 40, 40)
        self.emptyNote = Note(self.emptyPage)
        self.emptyNote.setObjectName("emptyNote")
        self.emptyNote.setTextFormat(Qt.TextFormat.PlainText)
        self.emptyNote.setWordWrap(True)
        self.emptyNote.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout1.addWidget(self.emptyNote)

        self.pages.addWidget(self.emptyPage)
        self.resultsPage = QWidget()
        self.resultsPage.setObjectName("resultsPage")
        self.layout3 = QVBoxLayout(self.resultsPage)
        self.layout3.setSpacing(10)
        self.layout3.setObjectName("layout3")
        self.layout3.setContentsMargins(0, 6, 0, 0)
        self.tiles = StatTiles(self.resultsPage)
        self.tiles.setObjectName("tiles")

        self.layout3.addWidget(self.tiles)

        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(10)
        self.layout2.setObjectName("layout2")
        self.accuracyPlot = Plot(self.resultsPage)
        self.accuracyPlot.setObjectName("accuracyPlot")

        self.layout2.addWidget(self.accuracyPlot)

        self.speedPlot = Plot(self.resultsPage)
        self.speedPlot.setObjectName("speedPlot")

        self.layout2.addWidget(self.speedPlot)

        self.layout3.addLayout(self.layout2)

        self.layout3.setStretch(1, 1)
        self.pages.addWidget(self.resultsPage)

        self.layout4.addWidget(self.pages)

        self.layout4.setStretch(3, 1)

        self.layout5.addLayout(self.layout4)

        self.layout5.setStretch(1, 1)

        self.layout7.addLayout(self.layout5)

        self.layout6 = QHBoxLayout()
        self.layout6.setSpacing(8)
        self.layout6.setObjectName("layout6")
        self.problem = Note(DrillsPage)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.layout6.addWidget(self.problem)

        self.progress = QProgressBar(DrillsPage)
        self.progress.setObjectName("progress")
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)
        self.progress.setMaximumSize(QSize(140, 16777215))

        self.layout6.addWidget(self.progress)

        self.paceLabel = QLabel(DrillsPage)
        self.paceLabel.setObjectName("paceLabel")

        self.layout6.addWidget(self.paceLabel)

        self.pace = QComboBox(DrillsPage)
        self.pace.setObjectName("pace")

        self.layout6.addWidget(self.pace)

        self.startButton = QPushButton(DrillsPage)
        self.startButton.setObjectName("startButton")

        self.layout6.addWidget(self.startButton)

        self.layout6.setStretch(0, 1)

        self.layout7.addLayout(self.layout6)
        self.paceLabel.setBuddy(self.pace)

        self.retranslateUi(DrillsPage)

        self.startButton.setDefault(True)

    def retranslateUi(self, DrillsPage: QWidget) -> None:
        self.drills.setAccessibleName(tr("Drills"))
        self.title.setText("")
        self.description.setText("")
        self.where.setText("")
        self.emptyNote.setText(
            tr(
                "Press Start. A drill takes a few minutes, and your accuracy and speed will be plotted here."
            )
        )
        self.problem.setText("")
        self.progress.setAccessibleName(tr("Getting the drill ready"))
        self.paceLabel.setText(tr("&Pace:"))
        self.startButton.setText(tr("&Start"))
        pass
