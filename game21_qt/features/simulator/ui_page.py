# Compiled from ui/features/simulator/page.ui (726149036eb5) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListView,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from game21_qt.features.simulator.figure_table import FigureTable
from game21_qt.features.simulator.run_list import RunList
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_SimulatorPage:
    def setupUi(self, SimulatorPage: QWidget) -> None:
        if not SimulatorPage.objectName():
            SimulatorPage.setObjectName("SimulatorPage")
        self.pageLayout = QGridLayout(SimulatorPage)
        self.pageLayout.setObjectName("pageLayout")
        self.pageLayout.setHorizontalSpacing(16)
        self.pageLayout.setVerticalSpacing(8)
        self.pageLayout.setContentsMargins(16, 10, 16, 10)
        self.form = QWidget(SimulatorPage)
        self.form.setObjectName("form")
        self.formLayout = QGridLayout(self.form)
        self.formLayout.setObjectName("formLayout")
        self.formLayout.setHorizontalSpacing(8)
        self.formLayout.setVerticalSpacing(5)
        self.formLayout.setContentsMargins(0, 0, 0, 0)
        self.tableLabel = QLabel(self.form)
        self.tableLabel.setObjectName("tableLabel")

        self.formLayout.addWidget(self.tableLabel, 0, 0, 1, 1)

        self.table = QComboBox(self.form)
        self.table.setObjectName("table")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.table.sizePolicy().hasHeightForWidth())
        self.table.setSizePolicy(sizePolicy)
        self.table.setMaxVisibleItems(20)

        self.formLayout.addWidget(self.table, 0, 1, 1, 1)

        self.tableNote = Note(self.form)
        self.tableNote.setObjectName("tableNote")
        self.tableNote.setTextFormat(Qt.TextFormat.PlainText)
        self.tableNote.setWordWrap(True)
        self.tableNote.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

        self.formLayout.addWidget(self.tableNote, 1, 0, 1, 2)

        self.countLabel = QLabel(self.form)
        self.countLabel.setObjectName("countLabel")

        self.formLayout.addWidget(self.countLabel, 2, 0, 1, 1)

        self.count = QComboBox(self.form)
        self.count.setObjectName("count")
        sizePolicy.setHeightForWidth(self.count.sizePolicy().hasHeightForWidth())
        self.count.setSizePolicy(sizePolicy)

        self.formLayout.addWidget(self.count, 2, 1, 1, 1)

        self.countNote = Note(self.form)
        self.countNote.setObjectName("countNote")
        self.countNote.setTextFormat(Qt.TextFormat.PlainText)
        self.countNote.setWordWrap(True)
        self.countNote.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

        self.formLayout.addWidget(self.countNote, 3, 0, 1, 2)

        self.rampLabel = QLabel(self.form)
        self.rampLabel.setObjectName("rampLabel")

        self.formLayout.addWidget(self.rampLabel, 4, 0, 1, 1)

        self.ramp = QLineEdit(self.form)
        self.ramp.setObjectName("ramp")
        self.ramp.setMaxLength(1000)

        self.formLayout.addWidget(self.ramp, 4, 1, 1, 1)

        self.rampNote = Note(self.form)
        self.rampNote.setObjectName("rampNote")
        self.rampNote.setTextFormat(Qt.TextFormat.PlainText)
        self.rampNote.setWordWrap(True)
        self.rampNote.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

        self.formLayout.addWidget(self.rampNote, 5, 0, 1, 2)

        self.bankrollLabel = QLabel(self.form)
        self.bankrollLabel.setObjectName("bankrollLabel")

        self.formLayout.addWidget(self.bankrollLabel, 6, 0, 1, 1)

        self.bankrollField = QWidget(self.form)
        self.bankrollField.setObjectName("bankrollField")
        self.bankrollFieldLayout = QHBoxLayout(self.bankrollField)
        self.bankrollFieldLayout.setSpacing(8)
        self.bankrollFieldLayout.setObjectName("bankrollFieldLayout")
        self.bankrollFieldLayout.setContentsMargins(0, 0, 0, 0)
        self.bankroll = QLineEdit(self.bankrollField)
        self.bankroll.setObjectName("bankroll")
        self.bankroll.setMaxLength(40)

        self.bankrollFieldLayout.addWidget(self.bankroll)

        self.bankrollUnit = Note(self.bankrollField)
        self.bankrollUnit.setObjectName("bankrollUnit")
        self.bankrollUnit.setTextFormat(Qt.TextFormat.PlainText)

        self.bankrollFieldLayout.addWidget(self.bankrollUnit)

        self.bankrollFieldLayout.setStretch(0, 1)

        self.formLayout.addWidget(self.bankrollField, 6, 1, 1, 1)

        self.bankrollNote = Note(self.form)
        self.bankrollNote.setObjectName("bankrollNote")
        self.bankrollNote.setTextFormat(Qt.TextFormat.PlainText)
        self.bankrollNote.setWordWrap(True)
        self.bankrollNote.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

        self.formLayout.addWidget(self.bankrollNote, 7, 0, 1, 2)

        self.roundsLabel = QLabel(self.form)
        self.roundsLabel.setObjectName("roundsLabel")

        self.formLayout.addWidget(self.roundsLabel, 8, 0, 1, 1)

        self.rounds = QComboBox(self.form)
        self.rounds.setObjectName("rounds")
        sizePolicy.setHeightForWidth(self.rounds.sizePolicy().hasHeightForWidth())
        self.rounds.setSizePolicy(sizePolicy)
        self.rounds.setEditable(True)
        self.rounds.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)

        self.formLayout.addWidget(self.rounds, 8, 1, 1, 1)

        self.roundsNote = Note(self.form)
        self.roundsNote.setObjectName("roundsNote")
        self.roundsNote.setWordWrap(True)
        self.roundsNote.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

        self.formLayout.addWidget(self.roundsNote, 9, 0, 1, 2)

        self.seedLabel = QLabel(self.form)
        self.seedLabel.setObjectName("seedLabel")

        self.formLayout.addWidget(self.seedLabel, 10, 0, 1, 1)

        self.seed = QLineEdit(self.form)
        self.seed.setObjectName("seed")
        self.seed.setMaxLength(40)

        self.formLayout.addWidget(self.seed, 10, 1, 1, 1)

        self.seedNote = Note(self.form)
        self.seedNote.setObjectName("seedNote")
        self.seedNote.setWordWrap(True)
        self.seedNote.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

        self.formLayout.addWidget(self.seedNote, 11, 0, 1, 2)

        self.pageLayout.addWidget(self.form, 0, 0, 1, 1)

        self.runButtons = QWidget(SimulatorPage)
        self.runButtons.setObjectName("runButtons")
        self.runButtonsLayout = QHBoxLayout(self.runButtons)
        self.runButtonsLayout.setSpacing(8)
        self.runButtonsLayout.setObjectName("runButtonsLayout")
        self.runButtonsLayout.setContentsMargins(0, 0, 0, 0)
        self.runButton = QPushButton(self.runButtons)
        self.runButton.setObjectName("runButton")

        self.runButtonsLayout.addWidget(self.runButton)

        self.cancelButton = QPushButton(self.runButtons)
        self.cancelButton.setObjectName("cancelButton")
        self.cancelButton.setEnabled(False)
        self.cancelButton.setAutoDefault(False)

        self.runButtonsLayout.addWidget(self.cancelButton)

        self.pageLayout.addWidget(self.runButtons, 1, 0, 1, 1)

        self.keptRuns = QWidget(SimulatorPage)
        self.keptRuns.setObjectName("keptRuns")
        self.keptRunsLayout = QVBoxLayout(self.keptRuns)
        self.keptRunsLayout.setSpacing(6)
        self.keptRunsLayout.setObjectName("keptRunsLayout")
        self.keptRunsLayout.setContentsMargins(0, 0, 0, 0)
        self.runs = RunList(self.keptRuns)
        self.runs.setObjectName("runs")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.runs.sizePolicy().hasHeightForWidth())
        self.runs.setSizePolicy(sizePolicy1)
        self.runs.setMinimumSize(QSize(0, 50))
        self.runs.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.runs.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.runs.setResizeMode(QListView.ResizeMode.Adjust)
        self.runs.setWordWrap(True)

        self.keptRunsLayout.addWidget(self.runs)

        self.limitNote = Note(self.keptRuns)
        self.limitNote.setObjectName("limitNote")
        self.limitNote.setTextFormat(Qt.TextFormat.PlainText)
        self.limitNote.setWordWrap(True)

        self.keptRunsLayout.addWidget(self.limitNote)

        self.keptButtonsLayout = QHBoxLayout()
        self.keptButtonsLayout.setSpacing(8)
        self.keptButtonsLayout.setObjectName("keptButtonsLayout")
        self.keptButtonsLayout.setContentsMargins(0, 0, 0, 0)
        self.exportButton = QPushButton(self.keptRuns)
        self.exportButton.setObjectName("exportButton")
        self.exportButton.setAutoDefault(False)

        self.keptButtonsLayout.addWidget(self.exportButton)

        self.removeButton = QPushButton(self.keptRuns)
        self.removeButton.setObjectName("removeButton")
        self.removeButton.setAutoDefault(False)

        self.keptButtonsLayout.addWidget(self.removeButton)

        self.keptRunsLayout.addLayout(self.keptButtonsLayout)

        self.keptRunsLayout.setStretch(0, 1)

        self.pageLayout.addWidget(self.keptRuns, 2, 0, 2, 1)

        self.results = QWidget(SimulatorPage)
        self.results.setObjectName("results")
        self.resultsLayout = QVBoxLayout(self.results)
        self.resultsLayout.setSpacing(8)
        self.resultsLayout.setObjectName("resultsLayout")
        self.resultsLayout.setContentsMargins(0, 0, 0, 0)
        self.emptyPage = Placeholder(self.results)
        self.emptyPage.setObjectName("emptyPage")

        self.resultsLayout.addWidget(self.emptyPage)

        self.fullPage = QWidget(self.results)
        self.fullPage.setObjectName("fullPage")
        self.fullPage.setVisible(False)
        self.fullLayout = QVBoxLayout(self.fullPage)
        self.fullLayout.setSpacing(10)
        self.fullLayout.setObjectName("fullLayout")
        self.fullLayout.setContentsMargins(0, 0, 0, 0)
        self.failure = Note(self.fullPage)
        self.failure.setObjectName("failure")
        self.failure.setTextFormat(Qt.TextFormat.PlainText)
        self.failure.setWordWrap(True)
        self.failure.setVisible(False)

        self.fullLayout.addWidget(self.failure)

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
        font = QFont()
        font.setBold(True)
        self.verdict.setFont(font)

        self.plotsLayout.addWidget(self.verdict)

        self.countPlots = QWidget(self.plotsTab)
        self.countPlots.setObjectName("countPlots")
        self.countPlotsLayout = QHBoxLayout(self.countPlots)
        self.countPlotsLayout.setSpacing(10)
        self.countPlotsLayout.setObjectName("countPlotsLayout")
        self.countPlotsLayout.setContentsMargins(0, 0, 0, 0)
        self.edgePlot = Plot(self.countPlots)
        self.edgePlot.setObjectName("edgePlot")
        sizePolicy2 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy2.setHorizontalStretch(0)
        sizePolicy2.setVerticalStretch(0)
        sizePolicy2.setHeightForWidth(self.edgePlot.sizePolicy().hasHeightForWidth())
        self.edgePlot.setSizePolicy(sizePolicy2)
        self.edgePlot.setMinimumSize(QSize(0, 155))

        self.countPlotsLayout.addWidget(self.edgePlot)

        self.frequencyPlot = Plot(self.countPlots)
        self.frequencyPlot.setObjectName("frequencyPlot")
        sizePolicy2.setHeightForWidth(self.frequencyPlot.sizePolicy().hasHeightForWidth())
        self.frequencyPlot.setSizePolicy(sizePolicy2)
        self.frequencyPlot.setMinimumSize(QSize(0, 155))

        self.countPlotsLayout.addWidget(self.frequencyPlot)

        self.plotsLayout.addWidget(self.countPlots)

        self.bankrollPlot = Plot(self.plotsTab)
        self.bankrollPlot.setObjectName("bankrollPlot")
        sizePolicy2.setHeightForWidth(self.bankrollPlot.sizePolicy().hasHeightForWidth())
        self.bankrollPlot.setSizePolicy(sizePolicy2)
        self.bankrollPlot.setMinimumSize(QSize(0, 155))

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
        self.figures.setMinimumSize(QSize(0, 300))
        self.figures.verticalHeader().setVisible(False)

        self.figuresLayout.addWidget(self.figures)

        self.tabs.addTab(self.figuresTab, "")

        self.fullLayout.addWidget(self.tabs)

        self.fullLayout.setStretch(2, 1)

        self.resultsLayout.addWidget(self.fullPage)

        self.pageLayout.addWidget(self.results, 0, 1, 3, 1)

        self.statusRow = QWidget(SimulatorPage)
        self.statusRow.setObjectName("statusRow")
        self.statusRowLayout = QHBoxLayout(self.statusRow)
        self.statusRowLayout.setSpacing(8)
        self.statusRowLayout.setObjectName("statusRowLayout")
        self.statusRowLayout.setContentsMargins(0, 0, 0, 0)
        self.status = Note(self.statusRow)
        self.status.setObjectName("status")
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.status.setWordWrap(True)

        self.statusRowLayout.addWidget(self.status)

        self.progress = QProgressBar(self.statusRow)
        self.progress.setObjectName("progress")
        sizePolicy3 = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        sizePolicy3.setHorizontalStretch(0)
        sizePolicy3.setVerticalStretch(0)
        sizePolicy3.setHeightForWidth(self.progress.sizePolicy().hasHeightForWidth())
        self.progress.setSizePolicy(sizePolicy3)
        self.progress.setTextVisible(False)
        self.progress.setVisible(False)
        self.progress.setMinimumSize(QSize(120, 0))

        self.statusRowLayout.addWidget(self.progress)

        self.statusRowLayout.setStretch(0, 1)

        self.pageLayout.addWidget(self.statusRow, 3, 1, 1, 1)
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

        self.runButton.setDefault(True)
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
        self.bankroll.setPlaceholderText(tr("None"))
        self.bankrollUnit.setText(tr("units"))
        self.roundsLabel.setText(tr("Rou&nds:"))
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
        self.exportButton.setText(tr("&Export\u2026"))
        self.exportButton.setToolTip(tr("Save every run as CSV or JSON"))
        self.removeButton.setText(tr("Rem&ove Run"))
        self.removeButton.setToolTip(tr("Remove the chosen run"))
        self.tabs.setAccessibleName(tr("Results"))
        self.tabs.setTabText(self.tabs.indexOf(self.plotsTab), tr("&Plots"))
        self.figures.setAccessibleName(tr("Figures, a column for each run"))
        self.tabs.setTabText(self.tabs.indexOf(self.figuresTab), tr("&Figures, Side by Side"))
        self.progress.setAccessibleName(tr("Progress"))
        pass
