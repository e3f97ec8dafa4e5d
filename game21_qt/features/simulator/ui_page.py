# Compiled from ui/features/simulator/page.ui (4f511d37eabb) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from game21_qt.features.simulator.figure_table import FigureTable
from game21_qt.features.simulator.run_list import RunList
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_SimulatorPage:
    def setupUi(self, SimulatorPage: QWidget) -> None:
        if not SimulatorPage.objectName():
            SimulatorPage.setObjectName("SimulatorPage")
        self.windowLayout = QVBoxLayout(SimulatorPage)
        self.windowLayout.setSpacing(12)
        self.windowLayout.setObjectName("windowLayout")
        self.windowLayout.setContentsMargins(16, 10, 16, 10)
        self.bodyLayout = QHBoxLayout()
        self.bodyLayout.setSpacing(12)
        self.bodyLayout.setObjectName("bodyLayout")
        self.side = QWidget(SimulatorPage)
        self.side.setObjectName("side")
        self.sideLayout = QVBoxLayout(self.side)
        self.sideLayout.setSpacing(8)
        self.sideLayout.setObjectName("sideLayout")
        self.sideLayout.setContentsMargins(0, 0, 0, 0)
        self.formLayout = QGridLayout()
        self.formLayout.setObjectName("formLayout")
        self.formLayout.setHorizontalSpacing(8)
        self.formLayout.setVerticalSpacing(5)
        self.tableLabel = QLabel(self.side)
        self.tableLabel.setObjectName("tableLabel")

        self.formLayout.addWidget(self.tableLabel, 0, 0, 1, 1)

        self.table = QComboBox(self.side)
        self.table.setObjectName("table")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.table.sizePolicy().hasHeightForWidth())
        self.table.setSizePolicy(sizePolicy)
        self.table.setMaxVisibleItems(20)

        self.formLayout.addWidget(self.table, 0, 1, 1, 1)

        self.tableNoteLayout = QVBoxLayout()
        self.tableNoteLayout.setObjectName("tableNoteLayout")
        self.tableNoteLayout.setContentsMargins(0, 0, 0, 6)
        self.tableNote = Note(self.side)
        self.tableNote.setObjectName("tableNote")
        self.tableNote.setTextFormat(Qt.TextFormat.PlainText)
        self.tableNote.setWordWrap(True)

        self.tableNoteLayout.addWidget(self.tableNote)

        self.formLayout.addLayout(self.tableNoteLayout, 1, 0, 1, 2)

        self.countLabel = QLabel(self.side)
        self.countLabel.setObjectName("countLabel")

        self.formLayout.addWidget(self.countLabel, 2, 0, 1, 1)

        self.count = QComboBox(self.side)
        self.count.setObjectName("count")
        sizePolicy.setHeightForWidth(self.count.sizePolicy().hasHeightForWidth())
        self.count.setSizePolicy(sizePolicy)

        self.formLayout.addWidget(self.count, 2, 1, 1, 1)

        self.countNoteLayout = QVBoxLayout()
        self.countNoteLayout.setObjectName("countNoteLayout")
        self.countNoteLayout.setContentsMargins(0, 0, 0, 6)
        self.countNote = Note(self.side)
        self.countNote.setObjectName("countNote")
        self.countNote.setTextFormat(Qt.TextFormat.PlainText)
        self.countNote.setWordWrap(True)

        self.countNoteLayout.addWidget(self.countNote)

        self.formLayout.addLayout(self.countNoteLayout, 3, 0, 1, 2)

        self.rampLabel = QLabel(self.side)
        self.rampLabel.setObjectName("rampLabel")

        self.formLayout.addWidget(self.rampLabel, 4, 0, 1, 1)

        self.ramp = QLineEdit(self.side)
        self.ramp.setObjectName("ramp")
        self.ramp.setMaxLength(1000)

        self.formLayout.addWidget(self.ramp, 4, 1, 1, 1)

        self.rampNoteLayout = QVBoxLayout()
        self.rampNoteLayout.setObjectName("rampNoteLayout")
        self.rampNoteLayout.setContentsMargins(0, 0, 0, 6)
        self.rampNote = Note(self.side)
        self.rampNote.setObjectName("rampNote")
        self.rampNote.setTextFormat(Qt.TextFormat.PlainText)
        self.rampNote.setWordWrap(True)

        self.rampNoteLayout.addWidget(self.rampNote)

        self.formLayout.addLayout(self.rampNoteLayout, 5, 0, 1, 2)

        self.bankrollLabel = QLabel(self.side)
        self.bankrollLabel.setObjectName("bankrollLabel")

        self.formLayout.addWidget(self.bankrollLabel, 6, 0, 1, 1)

        self.bankrollLayout = QHBoxLayout()
        self.bankrollLayout.setSpacing(8)
        self.bankrollLayout.setObjectName("bankrollLayout")
        self.bankroll = QLineEdit(self.side)
        self.bankroll.setObjectName("bankroll")
        self.bankroll.setMaxLength(40)

        self.bankrollLayout.addWidget(self.bankroll)

        self.bankrollUnit = Note(self.side)
        self.bankrollUnit.setObjectName("bankrollUnit")
        self.bankrollUnit.setTextFormat(Qt.TextFormat.PlainText)

        self.bankrollLayout.addWidget(self.bankrollUnit)

        self.bankrollLayout.setStretch(0, 1)

        self.formLayout.addLayout(self.bankrollLayout, 6, 1, 1, 1)

        self.bankrollNoteLayout = QVBoxLayout()
        self.bankrollNoteLayout.setObjectName("bankrollNoteLayout")
        self.bankrollNoteLayout.setContentsMargins(0, 0, 0, 6)
        self.bankrollNote = Note(self.side)
        self.bankrollNote.setObjectName("bankrollNote")
        self.bankrollNote.setTextFormat(Qt.TextFormat.PlainText)
        self.bankrollNote.setWordWrap(True)

        self.bankrollNoteLayout.addWidget(self.bankrollNote)

        self.formLayout.addLayout(self.bankrollNoteLayout, 7, 0, 1, 2)

        self.roundsLabel = QLabel(self.side)
        self.roundsLabel.setObjectName("roundsLabel")

        self.formLayout.addWidget(self.roundsLabel, 8, 0, 1, 1)

        self.rounds = QComboBox(self.side)
        self.rounds.addItem("")
        self.rounds.addItem("")
        self.rounds.addItem("")
        self.rounds.addItem("")
        self.rounds.setObjectName("rounds")
        sizePolicy.setHeightForWidth(self.rounds.sizePolicy().hasHeightForWidth())
        self.rounds.setSizePolicy(sizePolicy)
        self.rounds.setEditable(True)
        self.rounds.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)

        self.formLayout.addWidget(self.rounds, 8, 1, 1, 1)

        self.seedLabel = QLabel(self.side)
        self.seedLabel.setObjectName("seedLabel")

        self.formLayout.addWidget(self.seedLabel, 9, 0, 1, 1)

        self.seed = QLineEdit(self.side)
        self.seed.setObjectName("seed")
        self.seed.setMaxLength(40)

        self.formLayout.addWidget(self.seed, 9, 1, 1, 1)

        self.numbersNote = Note(self.side)
        self.numbersNote.setObjectName("numbersNote")
        self.numbersNote.setTextFormat(Qt.TextFormat.PlainText)
        self.numbersNote.setWordWrap(True)

        self.formLayout.addWidget(self.numbersNote, 10, 0, 1, 2)

        self.sideLayout.addLayout(self.formLayout)

        self.runLayout = QHBoxLayout()
        self.runLayout.setSpacing(8)
        self.runLayout.setObjectName("runLayout")
        self.runButton = QPushButton(self.side)
        self.runButton.setObjectName("runButton")

        self.runLayout.addWidget(self.runButton)

        self.cancelButton = QPushButton(self.side)
        self.cancelButton.setObjectName("cancelButton")
        self.cancelButton.setEnabled(False)
        self.cancelButton.setAutoDefault(False)

        self.runLayout.addWidget(self.cancelButton)

        self.sideLayout.addLayout(self.runLayout)

        self.runs = RunList(self.side)
        self.runs.setObjectName("runs")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.runs.sizePolicy().hasHeightForWidth())
        self.runs.setSizePolicy(sizePolicy1)
        self.runs.setMinimumSize(QSize(0, 50))
        self.runs.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.runs.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.sideLayout.addWidget(self.runs)

        self.limitNote = Note(self.side)
        self.limitNote.setObjectName("limitNote")
        self.limitNote.setTextFormat(Qt.TextFormat.PlainText)
        self.limitNote.setWordWrap(True)

        self.sideLayout.addWidget(self.limitNote)

        self.sideLayout.setStretch(2, 1)

        self.bodyLayout.addWidget(self.side)

        self.pages = QStackedWidget(SimulatorPage)
        self.pages.setObjectName("pages")
        self.emptyPage = QWidget()
        self.emptyPage.setObjectName("emptyPage")
        self.emptyLayout = QVBoxLayout(self.emptyPage)
        self.emptyLayout.setSpacing(8)
        self.emptyLayout.setObjectName("emptyLayout")
        self.emptyLayout.setContentsMargins(40, 40, 40, 40)
        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.emptyLayout.addItem(self.spacer1)

        self.emptyHeadline = QLabel(self.emptyPage)
        self.emptyHeadline.setObjectName("emptyHeadline")
        self.emptyHeadline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.emptyHeadline.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setPointSize(16)
        font.setBold(True)
        self.emptyHeadline.setFont(font)

        self.emptyLayout.addWidget(self.emptyHeadline)

        self.emptyNote = Note(self.emptyPage)
        self.emptyNote.setObjectName("emptyNote")
        self.emptyNote.setTextFormat(Qt.TextFormat.PlainText)
        self.emptyNote.setWordWrap(True)
        self.emptyNote.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.emptyLayout.addWidget(self.emptyNote)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.emptyLayout.addItem(self.spacer2)

        self.pages.addWidget(self.emptyPage)
        self.fullPage = QWidget()
        self.fullPage.setObjectName("fullPage")
        self.fullLayout = QVBoxLayout(self.fullPage)
        self.fullLayout.setSpacing(10)
        self.fullLayout.setObjectName("fullLayout")
        self.fullLayout.setContentsMargins(0, 0, 0, 0)
        self.tiles = StatTiles(self.fullPage)
        self.tiles.setObjectName("tiles")

        self.fullLayout.addWidget(self.tiles)

        self.tabs = QTabWidget(self.fullPage)
        self.tabs.setObjectName("tabs")
        self.tabs.setDocumentMode(True)
        self.plotsTab = QWidget()
        self.plotsTab.setObjectName("plotsTab")
        self.plotsLayout = QVBoxLayout(self.plotsTab)
        self.plotsLayout.setSpacing(10)
        self.plotsLayout.setObjectName("plotsLayout")
        self.plotsLayout.setContentsMargins(0, 10, 0, 0)
        self.verdict = QLabel(self.plotsTab)
        self.verdict.setObjectName("verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setWordWrap(True)
        font1 = QFont()
        font1.setBold(True)
        self.verdict.setFont(font1)

        self.plotsLayout.addWidget(self.verdict)

        self.countPlots = QWidget(self.plotsTab)
        self.countPlots.setObjectName("countPlots")
        self.countPlotsLayout = QHBoxLayout(self.countPlots)
        self.countPlotsLayout.setSpacing(10)
        self.countPlotsLayout.setObjectName("countPlotsLayout")
        self.countPlotsLayout.setContentsMargins(0, 0, 0, 0)
        self.edgePlot = Plot(self.countPlots)
        self.edgePlot.setObjectName("edgePlot")
        self.edgePlot.setMinimumSize(QSize(0, 140))
        sizePolicy1.setHeightForWidth(self.edgePlot.sizePolicy().hasHeightForWidth())
        self.edgePlot.setSizePolicy(sizePolicy1)

        self.countPlotsLayout.addWidget(self.edgePlot)

        self.frequencyPlot = Plot(self.countPlots)
        self.frequencyPlot.setObjectName("frequencyPlot")
        self.frequencyPlot.setMinimumSize(QSize(0, 140))
        sizePolicy1.setHeightForWidth(self.frequencyPlot.sizePolicy().hasHeightForWidth())
        self.frequencyPlot.setSizePolicy(sizePolicy1)

        self.countPlotsLayout.addWidget(self.frequencyPlot)

        self.plotsLayout.addWidget(self.countPlots)

        self.bankrollPlot = Plot(self.plotsTab)
        self.bankrollPlot.setObjectName("bankrollPlot")
        self.bankrollPlot.setMinimumSize(QSize(0, 140))
        sizePolicy1.setHeightForWidth(self.bankrollPlot.sizePolicy().hasHeightForWidth())
        self.bankrollPlot.setSizePolicy(sizePolicy1)

        self.plotsLayout.addWidget(self.bankrollPlot)

        self.plotsLayout.setStretch(1, 1)
        self.plotsLayout.setStretch(2, 1)
        self.tabs.addTab(self.plotsTab, "")
        self.figuresTab = QWidget()
        self.figuresTab.setObjectName("figuresTab")
        self.figuresLayout = QVBoxLayout(self.figuresTab)
        self.figuresLayout.setObjectName("figuresLayout")
        self.figuresLayout.setContentsMargins(0, 10, 0, 0)
        self.figures = FigureTable(self.figuresTab)
        self.figures.setObjectName("figures")
        self.figures.setTabKeyNavigation(False)
        self.figures.setShowGrid(False)
        self.figures.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.figures.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.figures.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.figures.setMinimumSize(QSize(780, 0))
        self.figures.verticalHeader().setVisible(False)

        self.figuresLayout.addWidget(self.figures)

        self.tabs.addTab(self.figuresTab, "")

        self.fullLayout.addWidget(self.tabs)

        self.failure = Note(self.fullPage)
        self.failure.setObjectName("failure")
        self.failure.setTextFormat(Qt.TextFormat.PlainText)
        self.failure.setWordWrap(True)
        self.failure.setVisible(False)

        self.fullLayout.addWidget(self.failure)

        self.fullLayout.setStretch(1, 1)
        self.pages.addWidget(self.fullPage)

        self.bodyLayout.addWidget(self.pages)

        self.bodyLayout.setStretch(1, 1)

        self.windowLayout.addLayout(self.bodyLayout)

        self.buttonLayout = QHBoxLayout()
        self.buttonLayout.setSpacing(8)
        self.buttonLayout.setObjectName("buttonLayout")
        self.exportButton = QPushButton(SimulatorPage)
        self.exportButton.setObjectName("exportButton")
        self.exportButton.setAutoDefault(False)

        self.buttonLayout.addWidget(self.exportButton)

        self.removeButton = QPushButton(SimulatorPage)
        self.removeButton.setObjectName("removeButton")
        self.removeButton.setAutoDefault(False)

        self.buttonLayout.addWidget(self.removeButton)

        self.status = Note(SimulatorPage)
        self.status.setObjectName("status")
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        sizePolicy2 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy2.setHorizontalStretch(0)
        sizePolicy2.setVerticalStretch(0)
        sizePolicy2.setHeightForWidth(self.status.sizePolicy().hasHeightForWidth())
        self.status.setSizePolicy(sizePolicy2)
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.buttonLayout.addWidget(self.status)

        self.progress = QProgressBar(SimulatorPage)
        self.progress.setObjectName("progress")
        self.progress.setMinimumSize(QSize(200, 0))
        sizePolicy3 = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        sizePolicy3.setHorizontalStretch(0)
        sizePolicy3.setVerticalStretch(0)
        sizePolicy3.setHeightForWidth(self.progress.sizePolicy().hasHeightForWidth())
        self.progress.setSizePolicy(sizePolicy3)
        self.progress.setTextVisible(False)
        self.progress.setVisible(False)

        self.buttonLayout.addWidget(self.progress)

        self.buttonLayout.setStretch(2, 1)

        self.windowLayout.addLayout(self.buttonLayout)

        self.windowLayout.setStretch(0, 1)
        self.tableLabel.setBuddy(self.table)
        self.countLabel.setBuddy(self.count)
        self.rampLabel.setBuddy(self.ramp)
        self.bankrollLabel.setBuddy(self.bankroll)
        self.roundsLabel.setBuddy(self.rounds)
        self.seedLabel.setBuddy(self.seed)
        QWidget.setTabOrder(self.table, self.count)
        QWidget.setTabOrder(self.count, self.ramp)
        QWidget.setTabOrder(self.ramp, self.bankroll)
        QWidget.setTabOrder(self.bankroll, self.rounds)
        QWidget.setTabOrder(self.rounds, self.seed)
        QWidget.setTabOrder(self.seed, self.runButton)
        QWidget.setTabOrder(self.runButton, self.cancelButton)
        QWidget.setTabOrder(self.cancelButton, self.runs)
        QWidget.setTabOrder(self.runs, self.tabs)
        QWidget.setTabOrder(self.tabs, self.figures)
        QWidget.setTabOrder(self.figures, self.exportButton)
        QWidget.setTabOrder(self.exportButton, self.removeButton)

        self.retranslateUi(SimulatorPage)

        self.rounds.setCurrentIndex(1)
        self.runButton.setDefault(True)
        self.pages.setCurrentIndex(0)
        self.tabs.setCurrentIndex(0)

    def retranslateUi(self, SimulatorPage: QWidget) -> None:
        self.tableLabel.setText(tr("&Table:"))
        self.table.setAccessibleName(tr("Table"))
        self.countLabel.setText(tr("&Count:"))
        self.count.setAccessibleName(tr("Count"))
        self.rampLabel.setText(tr("Bet r&amp:"))
        self.ramp.setAccessibleName(tr("Bet ramp"))
        self.ramp.setPlaceholderText(tr("Flat bets"))
        self.ramp.setToolTip(tr("Steps of count:units. 3:4 bets 4 units from a count of 3 up"))
        self.bankrollLabel.setText(tr("&Bankroll:"))
        self.bankroll.setAccessibleName(tr("Bankroll, in units"))
        self.bankroll.setText(tr("1,000"))
        self.bankroll.setPlaceholderText(tr("None"))
        self.bankrollUnit.setText(tr("units"))
        self.roundsLabel.setText(tr("Rou&nds:"))
        self.rounds.setItemText(0, tr("10,000,000"))
        self.rounds.setItemText(1, tr("100,000,000"))
        self.rounds.setItemText(2, tr("1,000,000,000"))
        self.rounds.setItemText(3, tr("10,000,000,000"))
        self.rounds.setAccessibleName(tr("Rounds"))
        self.rounds.setToolTip(tr("A hundred times the rounds give a tenth of the error"))
        self.seedLabel.setText(tr("&Seed:"))
        self.seed.setAccessibleName(tr("Seed"))
        self.seed.setPlaceholderText(tr("Random"))
        self.seed.setToolTip(tr("The same seed repeats a run exactly"))
        self.runButton.setText(tr("&Run"))
        self.cancelButton.setText(tr("Cancel"))
        self.cancelButton.setToolTip(tr("Stop, and keep the figures so far"))
        self.runs.setAccessibleName(tr("Runs"))
        self.tabs.setAccessibleName(tr("Results"))
        self.tabs.setTabText(self.tabs.indexOf(self.plotsTab), tr("&Plots"))
        self.figures.setAccessibleName(tr("Figures, a column for each run"))
        self.tabs.setTabText(self.tabs.indexOf(self.figuresTab), tr("&Figures, Side by Side"))
        self.exportButton.setText(tr("&Export\u2026"))
        self.exportButton.setToolTip(tr("Save every run as CSV or JSON"))
        self.removeButton.setText(tr("Rem&ove Run"))
        self.removeButton.setToolTip(tr("Remove the chosen run"))
        self.progress.setAccessibleName(tr("Progress"))
        pass
