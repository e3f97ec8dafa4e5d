# Compiled from ui/features/review/page.ui (bd5101703f50) by: tools/dev.py forms
from PySide6.QtCore import (
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QFont,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QListView,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QStackedWidget,
    QTableView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.chart_grid import ChartGrid
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_ReviewPage:
    def setupUi(self, ReviewPage: QWidget) -> None:
        if not ReviewPage.objectName():
            ReviewPage.setObjectName("ReviewPage")
        self.windowLayout = QVBoxLayout(ReviewPage)
        self.windowLayout.setSpacing(12)
        self.windowLayout.setObjectName("windowLayout")
        self.windowLayout.setContentsMargins(16, 10, 16, 10)
        self.pages = QStackedWidget(ReviewPage)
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
        self.fullLayout = QHBoxLayout(self.fullPage)
        self.fullLayout.setSpacing(12)
        self.fullLayout.setObjectName("fullLayout")
        self.fullLayout.setContentsMargins(0, 0, 0, 0)
        self.choiceLayout = QVBoxLayout()
        self.choiceLayout.setSpacing(10)
        self.choiceLayout.setObjectName("choiceLayout")
        self.player = QComboBox(self.fullPage)
        self.player.setObjectName("player")

        self.choiceLayout.addWidget(self.player)

        self.sittings = QListView(self.fullPage)
        self.sittings.setObjectName("sittings")
        self.sittings.setUniformItemSizes(True)
        self.sittings.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.sittings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.choiceLayout.addWidget(self.sittings)

        self.fullLayout.addLayout(self.choiceLayout)

        self.details = QStackedWidget(self.fullPage)
        self.details.setObjectName("details")
        self.waitPage = QWidget()
        self.waitPage.setObjectName("waitPage")
        self.waitLayout = QVBoxLayout(self.waitPage)
        self.waitLayout.setSpacing(8)
        self.waitLayout.setObjectName("waitLayout")
        self.waitLayout.setContentsMargins(40, 40, 40, 40)
        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.waitLayout.addItem(self.spacer3)

        self.waitHeadline = QLabel(self.waitPage)
        self.waitHeadline.setObjectName("waitHeadline")
        self.waitHeadline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.waitHeadline.setTextFormat(Qt.TextFormat.PlainText)
        self.waitHeadline.setFont(font)

        self.waitLayout.addWidget(self.waitHeadline)

        self.waitNote = Note(self.waitPage)
        self.waitNote.setObjectName("waitNote")
        self.waitNote.setTextFormat(Qt.TextFormat.PlainText)
        self.waitNote.setWordWrap(True)
        self.waitNote.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.waitLayout.addWidget(self.waitNote)

        self.progressLayout = QHBoxLayout()
        self.progressLayout.setSpacing(8)
        self.progressLayout.setObjectName("progressLayout")
        self.spacer4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.progressLayout.addItem(self.spacer4)

        self.progress = QProgressBar(self.waitPage)
        self.progress.setObjectName("progress")
        self.progress.setMinimumSize(QSize(280, 0))
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.progress.sizePolicy().hasHeightForWidth())
        self.progress.setSizePolicy(sizePolicy)
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)

        self.progressLayout.addWidget(self.progress)

        self.cancelButton = QPushButton(self.waitPage)
        self.cancelButton.setObjectName("cancelButton")

        self.progressLayout.addWidget(self.cancelButton)

        self.againButton = QPushButton(self.waitPage)
        self.againButton.setObjectName("againButton")

        self.progressLayout.addWidget(self.againButton)

        self.spacer5 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.progressLayout.addItem(self.spacer5)

        self.waitLayout.addLayout(self.progressLayout)

        self.spacer6 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.waitLayout.addItem(self.spacer6)

        self.details.addWidget(self.waitPage)
        self.reviewPage = QWidget()
        self.reviewPage.setObjectName("reviewPage")
        self.reviewLayout = QVBoxLayout(self.reviewPage)
        self.reviewLayout.setSpacing(10)
        self.reviewLayout.setObjectName("reviewLayout")
        self.reviewLayout.setContentsMargins(0, 0, 0, 0)
        self.tiles = StatTiles(self.reviewPage)
        self.tiles.setObjectName("tiles")

        self.reviewLayout.addWidget(self.tiles)

        self.tabs = QTabWidget(self.reviewPage)
        self.tabs.setObjectName("tabs")
        self.tabs.setDocumentMode(True)
        self.runTab = QWidget()
        self.runTab.setObjectName("runTab")
        self.runLayout = QVBoxLayout(self.runTab)
        self.runLayout.setSpacing(10)
        self.runLayout.setObjectName("runLayout")
        self.runLayout.setContentsMargins(0, 10, 0, 0)
        self.verdict = QLabel(self.runTab)
        self.verdict.setObjectName("verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setWordWrap(True)
        font1 = QFont()
        font1.setBold(True)
        self.verdict.setFont(font1)

        self.runLayout.addWidget(self.verdict)

        self.plot = Plot(self.runTab)
        self.plot.setObjectName("plot")
        self.plot.setMinimumSize(QSize(0, 150))
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.plot.sizePolicy().hasHeightForWidth())
        self.plot.setSizePolicy(sizePolicy1)

        self.runLayout.addWidget(self.plot)

        self.lists = QStackedWidget(self.runTab)
        self.lists.setObjectName("lists")
        self.lists.setMinimumSize(QSize(680, 130))
        sizePolicy2 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy2.setHorizontalStretch(0)
        sizePolicy2.setVerticalStretch(0)
        sizePolicy2.setHeightForWidth(self.lists.sizePolicy().hasHeightForWidth())
        self.lists.setSizePolicy(sizePolicy2)
        self.listPage = QWidget()
        self.listPage.setObjectName("listPage")
        self.listLayout = QVBoxLayout(self.listPage)
        self.listLayout.setObjectName("listLayout")
        self.listLayout.setContentsMargins(0, 0, 0, 0)
        self.mistakes = QTableView(self.listPage)
        self.mistakes.setObjectName("mistakes")
        self.mistakes.setTabKeyNavigation(False)
        self.mistakes.setShowGrid(False)
        self.mistakes.setWordWrap(False)
        self.mistakes.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.mistakes.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.mistakes.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.mistakes.horizontalHeader().setHighlightSections(False)
        self.mistakes.verticalHeader().setVisible(False)

        self.listLayout.addWidget(self.mistakes)

        self.lists.addWidget(self.listPage)
        self.praisePage = QWidget()
        self.praisePage.setObjectName("praisePage")
        self.praiseLayout = QVBoxLayout(self.praisePage)
        self.praiseLayout.setSpacing(6)
        self.praiseLayout.setObjectName("praiseLayout")
        self.spacer7 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.praiseLayout.addItem(self.spacer7)

        self.praiseHeadline = QLabel(self.praisePage)
        self.praiseHeadline.setObjectName("praiseHeadline")
        self.praiseHeadline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.praiseHeadline.setTextFormat(Qt.TextFormat.PlainText)
        font2 = QFont()
        font2.setPointSize(14)
        font2.setBold(True)
        self.praiseHeadline.setFont(font2)

        self.praiseLayout.addWidget(self.praiseHeadline)

        self.praiseNote = Note(self.praisePage)
        self.praiseNote.setObjectName("praiseNote")
        self.praiseNote.setTextFormat(Qt.TextFormat.PlainText)
        self.praiseNote.setWordWrap(True)
        self.praiseNote.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.praiseLayout.addWidget(self.praiseNote)

        self.spacer8 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.praiseLayout.addItem(self.spacer8)

        self.lists.addWidget(self.praisePage)

        self.runLayout.addWidget(self.lists)

        self.runLayout.setStretch(1, 1)
        self.runLayout.setStretch(2, 1)
        self.tabs.addTab(self.runTab, "")
        self.chartTab = QWidget()
        self.chartTab.setObjectName("chartTab")
        self.chartLayout = QVBoxLayout(self.chartTab)
        self.chartLayout.setSpacing(6)
        self.chartLayout.setObjectName("chartLayout")
        self.chartLayout.setContentsMargins(0, 10, 0, 0)
        self.chart = ChartGrid(self.chartTab)
        self.chart.setObjectName("chart")
        self.chart.setMinimumSize(QSize(620, 380))
        sizePolicy1.setHeightForWidth(self.chart.sizePolicy().hasHeightForWidth())
        self.chart.setSizePolicy(sizePolicy1)

        self.chartLayout.addWidget(self.chart)

        self.chartNote = Note(self.chartTab)
        self.chartNote.setObjectName("chartNote")
        self.chartNote.setTextFormat(Qt.TextFormat.PlainText)
        self.chartNote.setWordWrap(True)

        self.chartLayout.addWidget(self.chartNote)

        self.chartLayout.setStretch(0, 1)
        self.tabs.addTab(self.chartTab, "")

        self.reviewLayout.addWidget(self.tabs)

        self.scopeNote = Note(self.reviewPage)
        self.scopeNote.setObjectName("scopeNote")
        self.scopeNote.setTextFormat(Qt.TextFormat.PlainText)
        self.scopeNote.setWordWrap(True)

        self.reviewLayout.addWidget(self.scopeNote)

        self.reviewLayout.setStretch(1, 1)
        self.details.addWidget(self.reviewPage)

        self.fullLayout.addWidget(self.details)

        self.fullLayout.setStretch(1, 1)
        self.pages.addWidget(self.fullPage)

        self.windowLayout.addWidget(self.pages)

        self.buttonLayout = QHBoxLayout()
        self.buttonLayout.setSpacing(8)
        self.buttonLayout.setObjectName("buttonLayout")
        self.standardLabel = QLabel(ReviewPage)
        self.standardLabel.setObjectName("standardLabel")

        self.buttonLayout.addWidget(self.standardLabel)

        self.standard = QComboBox(ReviewPage)
        self.standard.setObjectName("standard")

        self.buttonLayout.addWidget(self.standard)

        self.spacer9 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttonLayout.addItem(self.spacer9)

        self.showAnswers = QCheckBox(ReviewPage)
        self.showAnswers.setObjectName("showAnswers")
        self.showAnswers.setEnabled(False)

        self.buttonLayout.addWidget(self.showAnswers)

        self.retryButton = QPushButton(ReviewPage)
        self.retryButton.setObjectName("retryButton")
        self.retryButton.setEnabled(False)

        self.buttonLayout.addWidget(self.retryButton)

        self.drillButton = QPushButton(ReviewPage)
        self.drillButton.setObjectName("drillButton")

        self.buttonLayout.addWidget(self.drillButton)

        self.windowLayout.addLayout(self.buttonLayout)
        self.standardLabel.setBuddy(self.standard)

        self.retranslateUi(ReviewPage)

        self.pages.setCurrentIndex(0)
        self.details.setCurrentIndex(0)
        self.tabs.setCurrentIndex(0)
        self.lists.setCurrentIndex(0)

    def retranslateUi(self, ReviewPage: QWidget) -> None:
        self.emptyHeadline.setText("")
        self.emptyNote.setText("")
        self.player.setAccessibleName(tr("Player"))
        self.sittings.setAccessibleName(tr("Sittings"))
        self.waitHeadline.setText("")
        self.waitNote.setText("")
        self.progress.setAccessibleName(tr("Progress"))
        self.cancelButton.setText(tr("&Cancel"))
        self.againButton.setText(tr("&Start Again"))
        self.verdict.setText("")
        self.mistakes.setAccessibleName(tr("Mistakes, the costliest first"))
        self.praiseHeadline.setText("")
        self.praiseNote.setText("")
        self.tabs.setTabText(self.tabs.indexOf(self.runTab), tr("L&uck and Mistakes"))
        self.chartNote.setText("")
        self.tabs.setTabText(self.tabs.indexOf(self.chartTab), tr("&On the Chart"))
        self.scopeNote.setText("")
        self.standardLabel.setText(tr("Grade &by:"))
        self.standard.setToolTip(
            tr("Perfect play takes account of every card seen since the shuffle")
        )
        self.showAnswers.setText(tr("Show &answers"))
        self.showAnswers.setToolTip(tr("Show the right move for each mistake"))
        self.retryButton.setText(tr("&Retry Hand"))
        self.retryButton.setToolTip(tr("Face the chosen decision again on the felt, as practice"))
        self.drillButton.setText(tr("Dr&ill Mistakes"))
        self.drillButton.setToolTip(
            tr("Start the basic strategy drill, with the hands that have cost you most")
        )
        pass
