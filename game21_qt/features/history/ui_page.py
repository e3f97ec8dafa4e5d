# Compiled from ui/features/history/page.ui (86fdd47c3cbb) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHBoxLayout,
    QListView,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QTabBar,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from game21_qt.features.history.export import ExportBar
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.heading import ElidedHeading
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.page_stack import PageStack
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_HistoryPage:
    def setupUi(self, HistoryPage: QWidget) -> None:
        if not HistoryPage.objectName():
            HistoryPage.setObjectName("HistoryPage")
        self.pageLayout = QHBoxLayout(HistoryPage)
        self.pageLayout.setSpacing(8)
        self.pageLayout.setObjectName("pageLayout")
        self.pageLayout.setContentsMargins(16, 8, 16, 8)
        self.content = QWidget(HistoryPage)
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

        self.figuresLayout = QVBoxLayout()
        self.figuresLayout.setSpacing(8)
        self.figuresLayout.setObjectName("figuresLayout")
        self.tiles = StatTiles(self.fullPage)
        self.tiles.setObjectName("tiles")

        self.figuresLayout.addWidget(self.tiles)

        self.plot = Plot(self.fullPage)
        self.plot.setObjectName("plot")
        self.plot.setMinimumSize(QSize(0, 110))
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.plot.sizePolicy().hasHeightForWidth())
        self.plot.setSizePolicy(sizePolicy1)

        self.figuresLayout.addWidget(self.plot)

        self.hands = QTableView(self.fullPage)
        self.hands.setObjectName("hands")
        self.hands.setMinimumSize(QSize(0, 110))
        sizePolicy2 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy2.setHorizontalStretch(0)
        sizePolicy2.setVerticalStretch(0)
        sizePolicy2.setHeightForWidth(self.hands.sizePolicy().hasHeightForWidth())
        self.hands.setSizePolicy(sizePolicy2)
        self.hands.setTabKeyNavigation(False)
        self.hands.setShowGrid(False)
        self.hands.setWordWrap(False)
        self.hands.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.hands.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.hands.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.hands.verticalHeader().setVisible(False)

        self.figuresLayout.addWidget(self.hands)

        self.figuresLayout.setStretch(1, 2)
        self.figuresLayout.setStretch(2, 3)

        self.detailLayout.addLayout(self.figuresLayout)

        self.detailLayout.setStretch(1, 1)

        self.fullLayout.addLayout(self.detailLayout)

        self.fullLayout.setStretch(1, 1)
        self.pages.addWidget(self.fullPage)

        self.contentLayout.addWidget(self.pages)

        self.exportBar = ExportBar(self.content)
        self.exportBar.setObjectName("exportBar")

        self.contentLayout.addWidget(self.exportBar)

        self.buttonLayout = QHBoxLayout()
        self.buttonLayout.setSpacing(8)
        self.buttonLayout.setObjectName("buttonLayout")
        self.exportButton = QPushButton(self.content)
        self.exportButton.setObjectName("exportButton")

        self.buttonLayout.addWidget(self.exportButton)

        self.skippedNote = Note(self.content)
        self.skippedNote.setObjectName("skippedNote")

        self.buttonLayout.addWidget(self.skippedNote)

        self.buttonSpacer = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttonLayout.addItem(self.buttonSpacer)

        self.editButton = QPushButton(self.content)
        self.editButton.setObjectName("editButton")

        self.buttonLayout.addWidget(self.editButton)

        self.replayButton = QPushButton(self.content)
        self.replayButton.setObjectName("replayButton")
        self.replayButton.setProperty("primary", True)

        self.buttonLayout.addWidget(self.replayButton)

        self.contentLayout.addLayout(self.buttonLayout)

        self.contentLayout.setStretch(0, 1)

        self.pageLayout.addWidget(self.content)

        QWidget.setTabOrder(self.sittings, self.sittingBox)
        QWidget.setTabOrder(self.sittingBox, self.player)
        QWidget.setTabOrder(self.player, self.tabs)
        QWidget.setTabOrder(self.tabs, self.hands)
        QWidget.setTabOrder(self.hands, self.exportButton)
        QWidget.setTabOrder(self.exportButton, self.editButton)
        QWidget.setTabOrder(self.editButton, self.replayButton)

        self.retranslateUi(HistoryPage)

        self.pages.setCurrentIndex(0)

    def retranslateUi(self, HistoryPage: QWidget) -> None:
        self.sittings.setAccessibleName(tr("Sittings"))
        self.sittingBox.setAccessibleName(tr("Sitting"))
        self.player.setAccessibleName(tr("Player"))
        self.tabs.setAccessibleName(tr("View"))
        self.hands.setAccessibleName(tr("Hands"))
        self.exportButton.setText(tr("&Export\u2026"))
        self.exportButton.setToolTip(tr("Save every hand as a spreadsheet, CSV or JSON"))
        self.editButton.setText(tr("&Open in Editor"))
        self.replayButton.setText(tr("&Replay Hand"))
        self.replayButton.setToolTip(tr("Watch the chosen hand on the felt"))
        pass
