# Compiled from ui/features/history/page.ui (08dcb0e80221) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QListView,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QStackedWidget,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_HistoryPage:
    def setupUi(self, HistoryPage: QWidget) -> None:
        if not HistoryPage.objectName():
            HistoryPage.setObjectName("HistoryPage")
        self.windowLayout = QVBoxLayout(HistoryPage)
        self.windowLayout.setSpacing(12)
        self.windowLayout.setObjectName("windowLayout")
        self.windowLayout.setContentsMargins(16, 10, 16, 10)
        self.pages = QStackedWidget(HistoryPage)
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
        self.emptyNote.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.emptyNote.setTextFormat(Qt.TextFormat.PlainText)
        self.emptyNote.setWordWrap(True)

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

        self.detailLayout = QVBoxLayout()
        self.detailLayout.setSpacing(10)
        self.detailLayout.setObjectName("detailLayout")
        self.tiles = StatTiles(self.fullPage)
        self.tiles.setObjectName("tiles")

        self.detailLayout.addWidget(self.tiles)

        self.plot = Plot(self.fullPage)
        self.plot.setObjectName("plot")
        self.plot.setMinimumSize(QSize(0, 150))
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.plot.sizePolicy().hasHeightForWidth())
        self.plot.setSizePolicy(sizePolicy)

        self.detailLayout.addWidget(self.plot)

        self.hands = QTableView(self.fullPage)
        self.hands.setObjectName("hands")
        self.hands.setMinimumSize(QSize(620, 130))
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.hands.sizePolicy().hasHeightForWidth())
        self.hands.setSizePolicy(sizePolicy1)
        self.hands.setTabKeyNavigation(False)
        self.hands.setShowGrid(False)
        self.hands.setWordWrap(False)
        self.hands.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.hands.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.hands.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.hands.horizontalHeader().setHighlightSections(False)
        self.hands.verticalHeader().setVisible(False)

        self.detailLayout.addWidget(self.hands)

        self.detailLayout.setStretch(1, 2)
        self.detailLayout.setStretch(2, 3)

        self.fullLayout.addLayout(self.detailLayout)

        self.fullLayout.setStretch(1, 1)
        self.pages.addWidget(self.fullPage)

        self.windowLayout.addWidget(self.pages)

        self.buttonLayout = QHBoxLayout()
        self.buttonLayout.setSpacing(8)
        self.buttonLayout.setObjectName("buttonLayout")
        self.exportButton = QPushButton(HistoryPage)
        self.exportButton.setObjectName("exportButton")
        self.exportButton.setEnabled(False)

        self.buttonLayout.addWidget(self.exportButton)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttonLayout.addItem(self.spacer3)

        self.editButton = QPushButton(HistoryPage)
        self.editButton.setObjectName("editButton")

        self.buttonLayout.addWidget(self.editButton)

        self.replayButton = QPushButton(HistoryPage)
        self.replayButton.setObjectName("replayButton")
        self.replayButton.setEnabled(False)

        self.buttonLayout.addWidget(self.replayButton)

        self.windowLayout.addLayout(self.buttonLayout)

        self.retranslateUi(HistoryPage)

        self.pages.setCurrentIndex(0)

    def retranslateUi(self, HistoryPage: QWidget) -> None:
        self.emptyHeadline.setText("")
        self.emptyNote.setText("")
        self.player.setAccessibleName(tr("Player"))
        self.sittings.setAccessibleName(tr("Sittings"))
        self.hands.setAccessibleName(tr("Hands"))
        self.exportButton.setText(tr("&Export\u2026"))
        self.exportButton.setToolTip(tr("Save every hand as CSV or JSON"))
        self.editButton.setText(tr("&Open in Editor"))
        self.replayButton.setText(tr("&Replay Hand"))
        self.replayButton.setToolTip(tr("Watch the chosen hand on the felt"))
        pass
