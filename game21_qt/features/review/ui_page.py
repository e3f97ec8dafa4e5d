# Compiled from ui/features/review/page.ui (18c298afc6ef) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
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
    QTabBar,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.chart_grid import ChartGrid
from game21_qt.shell.widgets.grading_strip import GradingStrip
from game21_qt.shell.widgets.heading import ElidedHeading
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.page_stack import PageStack
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_ReviewPage:
    def setupUi(self, ReviewPage: QWidget) -> None:
        if not ReviewPage.objectName():
            ReviewPage.setObjectName("ReviewPage")
        self.pageLayout = QHBoxLayout(ReviewPage)
        self.pageLayout.setSpacing(8)
        self.pageLayout.setObjectName("pageLayout")
        self.pageLayout.setContentsMargins(16, 8, 16, 8)
        self.content = QWidget(ReviewPage)
        self.content.setObjectName("content")
        self.content.setMaximumSize(QSize(1440, 16777215))
        self.contentLayout = QVBoxLayout(self.content)
        self.contentLayout.setSpacing(8)
        self.contentLayout.setObjectName("contentLayout")
        self.contentLayout.setContentsMargins(0, 0, 0, 0)
        self.pages = PageStack(self.content)
        self.pages.setObjectName("pages")
        self.emptyPage = Placeholder()
        self.emptyPage.setObjectName("emptyPage")
        self.pages.addWidget(self.emptyPage)
        self.fullPage = QWidget()
        self.fullPage.setObjectName("fullPage")
        self.fullLayout = QHBoxLayout(self.fullPage)
        self.fullLayout.setSpacing(12)
        self.fullLayout.setObjectName("fullLayout")
        self.fullLayout.setContentsMargins(0, 0, 0, 0)
        self.sittings = QListView(self.fullPage)
        self.sittings.setObjectName("sittings")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.sittings.sizePolicy().hasHeightForWidth())
        self.sittings.setSizePolicy(sizePolicy)
        self.sittings.setUniformItemSizes(True)
        self.sittings.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.sittings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.fullLayout.addWidget(self.sittings)

        self.detailLayout = QVBoxLayout()
        self.detailLayout.setSpacing(8)
        self.detailLayout.setObjectName("detailLayout")
        self.headerLayout = QHBoxLayout()
        self.headerLayout.setSpacing(10)
        self.headerLayout.setObjectName("headerLayout")
        self.sittingTitle = ElidedHeading(self.fullPage)
        self.sittingTitle.setObjectName("sittingTitle")
        self.sittingTitle.setTextFormat(Qt.TextFormat.PlainText)
        self.sittingTitle.setMinimumSize(QSize(1, 0))

        self.headerLayout.addWidget(self.sittingTitle)

        self.sittingBox = QComboBox(self.fullPage)
        self.sittingBox.setObjectName("sittingBox")
        self.sittingBox.setMinimumSize(QSize(160, 0))
        self.sittingBox.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.sittingBox.setMinimumContentsLength(22)
        self.sittingBox.setMaxVisibleItems(6)

        self.headerLayout.addWidget(self.sittingBox)

        self.player = QComboBox(self.fullPage)
        self.player.setObjectName("player")
        self.player.setMinimumSize(QSize(100, 0))
        self.player.setMaximumSize(QSize(220, 16777215))
        self.player.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

        self.headerLayout.addWidget(self.player)

        self.headerSpacer = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.headerLayout.addItem(self.headerSpacer)

        self.tabs = QTabBar(self.fullPage)
        self.tabs.setObjectName("tabs")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.headerLayout.addWidget(self.tabs)

        self.detailLayout.addLayout(self.headerLayout)

        self.details = PageStack(self.fullPage)
        self.details.setObjectName("details")
        self.waitPage = QWidget()
        self.waitPage.setObjectName("waitPage")
        self.waitLayout = QVBoxLayout(self.waitPage)
        self.waitLayout.setSpacing(8)
        self.waitLayout.setObjectName("waitLayout")
        self.aboveWait = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.waitLayout.addItem(self.aboveWait)

        self.waitMessage = Placeholder(self.waitPage)
        self.waitMessage.setObjectName("waitMessage")

        self.waitLayout.addWidget(self.waitMessage)

        self.progressLayout = QHBoxLayout()
        self.progressLayout.setSpacing(12)
        self.progressLayout.setObjectName("progressLayout")
        self.beforeProgress = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.progressLayout.addItem(self.beforeProgress)

        self.progress = QProgressBar(self.waitPage)
        self.progress.setObjectName("progress")
        self.progress.setMinimumSize(QSize(280, 0))
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.progress.sizePolicy().hasHeightForWidth())
        self.progress.setSizePolicy(sizePolicy1)
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)

        self.progressLayout.addWidget(self.progress)

        self.cancelButton = QPushButton(self.waitPage)
        self.cancelButton.setObjectName("cancelButton")

        self.progressLayout.addWidget(self.cancelButton)

        self.againButton = QPushButton(self.waitPage)
        self.againButton.setObjectName("againButton")

        self.progressLayout.addWidget(self.againButton)

        self.afterProgress = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.progressLayout.addItem(self.afterProgress)

        self.waitLayout.addLayout(self.progressLayout)

        self.belowWait = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.waitLayout.addItem(self.belowWait)

        self.waitLayout.setStretch(0, 1)
        self.waitLayout.setStretch(3, 1)
        self.details.addWidget(self.waitPage)
        self.reviewPage = QWidget()
        self.reviewPage.setObjectName("reviewPage")
        self.reviewLayout = QVBoxLayout(self.reviewPage)
        self.reviewLayout.setSpacing(8)
        self.reviewLayout.setObjectName("reviewLayout")
        self.reviewLayout.setContentsMargins(0, 0, 0, 0)
        self.grading = GradingStrip(self.reviewPage)
        self.grading.setObjectName("grading")

        self.reviewLayout.addWidget(self.grading)

        self.tiles = StatTiles(self.reviewPage)
        self.tiles.setObjectName("tiles")

        self.reviewLayout.addWidget(self.tiles)

        self.verdict = QLabel(self.reviewPage)
        self.verdict.setObjectName("verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setWordWrap(True)
        font = QFont()
        font.setBold(True)
        self.verdict.setFont(font)

        self.reviewLayout.addWidget(self.verdict)

        self.plot = Plot(self.reviewPage)
        self.plot.setObjectName("plot")
        self.plot.setMinimumSize(QSize(0, 110))
        sizePolicy2 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy2.setHorizontalStretch(0)
        sizePolicy2.setVerticalStretch(0)
        sizePolicy2.setHeightForWidth(self.plot.sizePolicy().hasHeightForWidth())
        self.plot.setSizePolicy(sizePolicy2)

        self.reviewLayout.addWidget(self.plot)

        self.listHeadline = QLabel(self.reviewPage)
        self.listHeadline.setObjectName("listHeadline")
        self.listHeadline.setTextFormat(Qt.TextFormat.PlainText)
        self.listHeadline.setWordWrap(True)
        self.listHeadline.setFont(font)

        self.reviewLayout.addWidget(self.listHeadline)

        self.lists = PageStack(self.reviewPage)
        self.lists.setObjectName("lists")
        self.lists.setMinimumSize(QSize(0, 110))
        sizePolicy3 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy3.setHorizontalStretch(0)
        sizePolicy3.setVerticalStretch(0)
        sizePolicy3.setHeightForWidth(self.lists.sizePolicy().hasHeightForWidth())
        self.lists.setSizePolicy(sizePolicy3)
        self.mistakes = QTableView()
        self.mistakes.setObjectName("mistakes")
        self.mistakes.setTabKeyNavigation(False)
        self.mistakes.setShowGrid(False)
        self.mistakes.setWordWrap(False)
        self.mistakes.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.mistakes.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.mistakes.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.lists.addWidget(self.mistakes)
        self.mistakes.verticalHeader().setVisible(False)
        self.bets = QTableView()
        self.bets.setObjectName("bets")
        self.bets.setTabKeyNavigation(False)
        self.bets.setShowGrid(False)
        self.bets.setWordWrap(False)
        self.bets.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.bets.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.bets.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.lists.addWidget(self.bets)
        self.bets.verticalHeader().setVisible(False)
        self.quizzes = QTableView()
        self.quizzes.setObjectName("quizzes")
        self.quizzes.setTabKeyNavigation(False)
        self.quizzes.setShowGrid(False)
        self.quizzes.setWordWrap(False)
        self.quizzes.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.quizzes.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.quizzes.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.lists.addWidget(self.quizzes)
        self.quizzes.verticalHeader().setVisible(False)
        self.noMistakes = Placeholder()
        self.noMistakes.setObjectName("noMistakes")
        self.lists.addWidget(self.noMistakes)

        self.reviewLayout.addWidget(self.lists)

        self.listNote = Note(self.reviewPage)
        self.listNote.setObjectName("listNote")
        self.listNote.setWordWrap(True)

        self.reviewLayout.addWidget(self.listNote)

        self.chart = ChartGrid(self.reviewPage)
        self.chart.setObjectName("chart")
        sizePolicy4 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sizePolicy4.setHorizontalStretch(0)
        sizePolicy4.setVerticalStretch(0)
        sizePolicy4.setHeightForWidth(self.chart.sizePolicy().hasHeightForWidth())
        self.chart.setSizePolicy(sizePolicy4)

        self.reviewLayout.addWidget(self.chart)

        self.chartNote = Note(self.reviewPage)
        self.chartNote.setObjectName("chartNote")
        self.chartNote.setWordWrap(True)

        self.reviewLayout.addWidget(self.chartNote)

        self.scopeNote = Note(self.reviewPage)
        self.scopeNote.setObjectName("scopeNote")
        self.scopeNote.setWordWrap(True)

        self.reviewLayout.addWidget(self.scopeNote)

        self.reviewLayout.setStretch(3, 1)
        self.reviewLayout.setStretch(5, 1)
        self.reviewLayout.setStretch(7, 1)
        self.details.addWidget(self.reviewPage)

        self.detailLayout.addWidget(self.details)

        self.detailLayout.setStretch(1, 1)

        self.fullLayout.addLayout(self.detailLayout)

        self.fullLayout.setStretch(1, 1)
        self.pages.addWidget(self.fullPage)

        self.contentLayout.addWidget(self.pages)

        self.buttonLayout = QHBoxLayout()
        self.buttonLayout.setSpacing(8)
        self.buttonLayout.setObjectName("buttonLayout")
        self.standardLabel = QLabel(self.content)
        self.standardLabel.setObjectName("standardLabel")

        self.buttonLayout.addWidget(self.standardLabel)

        self.standard = QComboBox(self.content)
        self.standard.setObjectName("standard")

        self.buttonLayout.addWidget(self.standard)

        self.countedButton = QPushButton(self.content)
        self.countedButton.setObjectName("countedButton")

        self.buttonLayout.addWidget(self.countedButton)

        self.buttonSpacer = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttonLayout.addItem(self.buttonSpacer)

        self.showAnswers = QCheckBox(self.content)
        self.showAnswers.setObjectName("showAnswers")

        self.buttonLayout.addWidget(self.showAnswers)

        self.drillButton = QPushButton(self.content)
        self.drillButton.setObjectName("drillButton")

        self.buttonLayout.addWidget(self.drillButton)

        self.retryButton = QPushButton(self.content)
        self.retryButton.setObjectName("retryButton")
        self.retryButton.setProperty("primary", True)

        self.buttonLayout.addWidget(self.retryButton)

        self.contentLayout.addLayout(self.buttonLayout)

        self.contentLayout.setStretch(0, 1)

        self.pageLayout.addWidget(self.content)
        self.standardLabel.setBuddy(self.standard)
        QWidget.setTabOrder(self.sittings, self.sittingBox)
        QWidget.setTabOrder(self.sittingBox, self.player)
        QWidget.setTabOrder(self.player, self.tabs)
        QWidget.setTabOrder(self.tabs, self.cancelButton)
        QWidget.setTabOrder(self.cancelButton, self.againButton)
        QWidget.setTabOrder(self.againButton, self.mistakes)
        QWidget.setTabOrder(self.mistakes, self.bets)
        QWidget.setTabOrder(self.bets, self.quizzes)
        QWidget.setTabOrder(self.quizzes, self.chart)
        QWidget.setTabOrder(self.chart, self.standard)
        QWidget.setTabOrder(self.standard, self.countedButton)
        QWidget.setTabOrder(self.countedButton, self.showAnswers)
        QWidget.setTabOrder(self.showAnswers, self.drillButton)
        QWidget.setTabOrder(self.drillButton, self.retryButton)

        self.retranslateUi(ReviewPage)

        self.pages.setCurrentIndex(0)
        self.details.setCurrentIndex(0)
        self.lists.setCurrentIndex(0)

    def retranslateUi(self, ReviewPage: QWidget) -> None:
        self.sittings.setAccessibleName(tr("Sittings"))
        self.sittingBox.setAccessibleName(tr("Sitting"))
        self.player.setAccessibleName(tr("Player"))
        self.tabs.setAccessibleName(tr("View"))
        self.progress.setAccessibleName(tr("Progress"))
        self.cancelButton.setText(tr("&Cancel"))
        self.againButton.setText(tr("&Start Again"))
        self.mistakes.setAccessibleName(tr("Mistakes, the costliest first"))
        self.bets.setAccessibleName(tr("Bets off the ramp, the costliest first"))
        self.quizzes.setAccessibleName(tr("Failed quizzes, the costliest first"))
        self.standardLabel.setText(tr("Grade &by:"))
        self.standard.setToolTip(
            tr("Perfect play takes account of every card seen since the shuffle")
        )
        self.countedButton.setText(tr("Review My Cou&nting"))
        self.countedButton.setToolTip(
            tr("Grade by My strategy: your bets, your index plays and your quizzes")
        )
        self.showAnswers.setText(tr("Show &answers"))
        self.showAnswers.setToolTip(tr("Show the right move for each mistake"))
        self.drillButton.setText(tr("Dr&ill Mistakes"))
        self.drillButton.setToolTip(
            tr("Start the basic strategy drill, with the hands that have cost you most")
        )
        self.retryButton.setText(tr("&Retry Hand"))
        self.retryButton.setToolTip(tr("Face the chosen decision again on the felt, as practice"))
        pass
