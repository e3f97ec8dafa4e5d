# Compiled from ui/features/drills/page.ui (a5c77fe31f20) by: tools/dev.py forms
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
    QDialog,
    QDialogButtonBox,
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


class Ui_DrillsWindow:
    def setupUi(self, DrillsWindow: QDialog) -> None:
        if not DrillsWindow.objectName():
            DrillsWindow.setObjectName("DrillsWindow")
        DrillsWindow.resize(900, 500)
        DrillsWindow.setMinimumSize(QSize(820, 440))
        self.layout7 = QVBoxLayout(DrillsWindow)
        self.layout7.setSpacing(12)
        self.layout7.setObjectName("layout7")
        self.layout7.setContentsMargins(16, 16, 16, 16)
        self.layout5 = QHBoxLayout()
        self.layout5.setSpacing(16)
        self.layout5.setObjectName("layout5")
        self.drills = QListWidget(DrillsWindow)
        self.drills.setObjectName("drills")
        self.drills.setUniformItemSizes(True)
        self.drills.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.drills.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.layout5.addWidget(self.drills)

        self.layout4 = QVBoxLayout()
        self.layout4.setSpacing(6)
        self.layout4.setObjectName("layout4")
        self.title = QLabel(DrillsWindow)
        self.title.setObjectName("title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setPointSize(16)
        font.setBold(True)
        self.title.setFont(font)

        self.layout4.addWidget(self.title)

        self.description = QLabel(DrillsWindow)
        self.description.setObjectName("description")
        self.description.setTextFormat(Qt.TextFormat.PlainText)
        self.description.setWordWrap(True)

        self.layout4.addWidget(self.description)

        self.where = Note(DrillsWindow)
        self.where.setObjectName("where")
        self.where.setTextFormat(Qt.TextFormat.PlainText)
        self.where.setWordWrap(True)

        self.layout4.addWidget(self.where)

        self.pages = QStackedWidget(DrillsWindow)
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
        self.problem = Note(DrillsWindow)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.layout6.addWidget(self.problem)

        self.progress = QProgressBar(DrillsWindow)
        self.progress.setObjectName("progress")
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)
        self.progress.setMaximumSize(QSize(140, 16777215))

        self.layout6.addWidget(self.progress)

        self.paceLabel = QLabel(DrillsWindow)
        self.paceLabel.setObjectName("paceLabel")

        self.layout6.addWidget(self.paceLabel)

        self.pace = QComboBox(DrillsWindow)
        self.pace.setObjectName("pace")

        self.layout6.addWidget(self.pace)

        self.startButton = QPushButton(DrillsWindow)
        self.startButton.setObjectName("startButton")

        self.layout6.addWidget(self.startButton)

        self.buttons = QDialogButtonBox(DrillsWindow)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout6.addWidget(self.buttons)

        self.layout6.setStretch(0, 1)

        self.layout7.addLayout(self.layout6)
        self.paceLabel.setBuddy(self.pace)

        self.retranslateUi(DrillsWindow)
        self.buttons.rejected.connect(DrillsWindow.reject)

        self.startButton.setDefault(True)

    def retranslateUi(self, DrillsWindow: QDialog) -> None:
        DrillsWindow.setWindowTitle(tr("Drills"))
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
