# Compiled from ui/features/drills/report.ui (7c51d4e6e004) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHBoxLayout,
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
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_ReportView:
    def setupUi(self, ReportView: QWidget) -> None:
        if not ReportView.objectName():
            ReportView.setObjectName("ReportView")
        ReportView.setMaximumSize(QSize(1300, 16777215))
        self.column = QVBoxLayout(ReportView)
        self.column.setSpacing(8)
        self.column.setObjectName("column")
        self.column.setContentsMargins(16, 12, 16, 12)
        self.titleRow = QHBoxLayout()
        self.titleRow.setObjectName("titleRow")
        self.verdict = Heading(ReportView)
        self.verdict.setObjectName("verdict")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)

        self.titleRow.addWidget(self.verdict)

        self.doneButton = QPushButton(ReportView)
        self.doneButton.setObjectName("doneButton")

        self.titleRow.addWidget(self.doneButton)

        self.titleRow.setStretch(0, 1)

        self.column.addLayout(self.titleRow)

        self.about = Note(ReportView)
        self.about.setObjectName("about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setWordWrap(True)
        self.about.setMinimumSize(QSize(1, 0))

        self.column.addWidget(self.about)

        self.tiles = StatTiles(ReportView)
        self.tiles.setObjectName("tiles")

        self.column.addWidget(self.tiles)

        self.pages = PageStack(ReportView)
        self.pages.setObjectName("pages")
        self.errors = QTableView()
        self.errors.setObjectName("errors")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.errors.sizePolicy().hasHeightForWidth())
        self.errors.setSizePolicy(sizePolicy)
        self.errors.setMinimumSize(QSize(0, 80))
        self.errors.setTabKeyNavigation(False)
        self.errors.setShowGrid(False)
        self.errors.setWordWrap(False)
        self.errors.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.errors.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.errors.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.pages.addWidget(self.errors)
        self.errors.verticalHeader().setVisible(False)
        self.noErrors = Placeholder()
        self.noErrors.setObjectName("noErrors")
        self.pages.addWidget(self.noErrors)

        self.column.addWidget(self.pages)

        self.column.setStretch(3, 1)
        QWidget.setTabOrder(self.doneButton, self.errors)

        self.retranslateUi(ReportView)

        self.doneButton.setDefault(True)

    def retranslateUi(self, ReportView: QWidget) -> None:
        self.doneButton.setText(tr("&Back to Drills"))
        self.errors.setAccessibleName(tr("Errors, in the order of play"))
        pass
