# Compiled from ui/features/puzzles/page.ui (fe3dfebd19df) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.heading import Heading
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_PuzzlesPage:
    def setupUi(self, PuzzlesPage: QWidget) -> None:
        if not PuzzlesPage.objectName():
            PuzzlesPage.setObjectName("PuzzlesPage")
        self.centred = QHBoxLayout(PuzzlesPage)
        self.centred.setObjectName("centred")
        self.centred.setContentsMargins(0, 0, 0, 0)
        self.content = QWidget(PuzzlesPage)
        self.content.setObjectName("content")
        self.content.setMaximumSize(QSize(1300, 16777215))
        self.details = QVBoxLayout(self.content)
        self.details.setSpacing(8)
        self.details.setObjectName("details")
        self.details.setContentsMargins(16, 12, 16, 12)
        self.titleRow = QHBoxLayout()
        self.titleRow.setObjectName("titleRow")
        self.title = Heading(self.content)
        self.title.setObjectName("title")

        self.titleRow.addWidget(self.title)

        self.titleRow.setStretch(0, 1)

        self.details.addLayout(self.titleRow)

        self.description = QLabel(self.content)
        self.description.setObjectName("description")
        self.description.setTextFormat(Qt.TextFormat.PlainText)
        self.description.setWordWrap(True)

        self.details.addWidget(self.description)

        self.startRow = QHBoxLayout()
        self.startRow.setSpacing(10)
        self.startRow.setObjectName("startRow")
        self.startRow.setContentsMargins(0, 2, 0, 2)
        self.startButton = QPushButton(self.content)
        self.startButton.setObjectName("startButton")
        self.startButton.setMinimumSize(QSize(200, 0))

        self.startRow.addWidget(self.startButton)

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

        self.startRow.setStretch(2, 1)

        self.details.addLayout(self.startRow)

        self.tiles = StatTiles(self.content)
        self.tiles.setObjectName("tiles")

        self.details.addWidget(self.tiles)

        self.missesLabel = Note(self.content)
        self.missesLabel.setObjectName("missesLabel")
        self.missesLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.missesLabel.setWordWrap(True)

        self.details.addWidget(self.missesLabel)

        self.misses = StatTiles(self.content)
        self.misses.setObjectName("misses")

        self.details.addWidget(self.misses)

        self.picture = Placeholder(self.content)
        self.picture.setObjectName("picture")

        self.details.addWidget(self.picture)

        self.details.setStretch(6, 1)

        self.centred.addWidget(self.content)

        self.retranslateUi(PuzzlesPage)

        self.startButton.setDefault(True)

    def retranslateUi(self, PuzzlesPage: QWidget) -> None:
        self.title.setText(tr("Puzzle run"))
        self.startButton.setText(tr("&Start"))
        self.progress.setAccessibleName(tr("Getting the puzzles ready"))
        self.missesLabel.setText(tr("Missed in the last run, with the right move"))
        pass
