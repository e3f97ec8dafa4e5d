# Compiled from ui/features/daily/page.ui (4261fde59917) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from game21_qt.features.daily.round_strip import RoundStrip
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.heading import Heading
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_DailyPage:
    def setupUi(self, DailyPage: QWidget) -> None:
        if not DailyPage.objectName():
            DailyPage.setObjectName("DailyPage")
        self.centred = QHBoxLayout(DailyPage)
        self.centred.setObjectName("centred")
        self.centred.setContentsMargins(0, 0, 0, 0)
        self.content = QWidget(DailyPage)
        self.content.setObjectName("content")
        self.content.setMaximumSize(QSize(1500, 16777215))
        self.columns = QHBoxLayout(self.content)
        self.columns.setSpacing(16)
        self.columns.setObjectName("columns")
        self.columns.setContentsMargins(16, 12, 16, 12)
        self.side = QWidget(self.content)
        self.side.setObjectName("side")
        self.sideLayout = QVBoxLayout(self.side)
        self.sideLayout.setSpacing(8)
        self.sideLayout.setObjectName("sideLayout")
        self.sideLayout.setContentsMargins(0, 0, 0, 0)
        self.days = QListWidget(self.side)
        self.days.setObjectName("days")
        self.days.setUniformItemSizes(True)
        self.days.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.days.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.sideLayout.addWidget(self.days)

        self.codeRow = QHBoxLayout()
        self.codeRow.setObjectName("codeRow")
        self.code = QLineEdit(self.side)
        self.code.setObjectName("code")

        self.codeRow.addWidget(self.code)

        self.codeButton = QPushButton(self.side)
        self.codeButton.setObjectName("codeButton")

        self.codeRow.addWidget(self.codeButton)

        self.codeRow.setStretch(0, 1)

        self.sideLayout.addLayout(self.codeRow)

        self.problem = Note(self.side)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.sideLayout.addWidget(self.problem)

        self.sideLayout.setStretch(0, 1)

        self.columns.addWidget(self.side)

        self.details = QVBoxLayout()
        self.details.setSpacing(8)
        self.details.setObjectName("details")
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

        self.againButton = QPushButton(self.content)
        self.againButton.setObjectName("againButton")

        self.startRow.addWidget(self.againButton)

        self.copied = Note(self.content)
        self.copied.setObjectName("copied")
        self.copied.setTextFormat(Qt.TextFormat.PlainText)
        self.copied.setWordWrap(True)

        self.startRow.addWidget(self.copied)

        self.startRow.setStretch(2, 1)

        self.details.addLayout(self.startRow)

        self.strip = RoundStrip(self.content)
        self.strip.setObjectName("strip")

        self.details.addWidget(self.strip)

        self.tiles = StatTiles(self.content)
        self.tiles.setObjectName("tiles")

        self.details.addWidget(self.tiles)

        self.mistakesLabel = Note(self.content)
        self.mistakesLabel.setObjectName("mistakesLabel")
        self.mistakesLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.mistakesLabel.setWordWrap(True)

        self.details.addWidget(self.mistakesLabel)

        self.mistakes = StatTiles(self.content)
        self.mistakes.setObjectName("mistakes")

        self.details.addWidget(self.mistakes)

        self.picture = Placeholder(self.content)
        self.picture.setObjectName("picture")

        self.details.addWidget(self.picture)

        self.details.setStretch(7, 1)

        self.columns.addLayout(self.details)

        self.columns.setStretch(1, 1)

        self.centred.addWidget(self.content)

        self.retranslateUi(DailyPage)

        self.startButton.setDefault(True)

    def retranslateUi(self, DailyPage: QWidget) -> None:
        self.days.setAccessibleName(tr("Challenges"))
        self.code.setPlaceholderText(tr("A friend's code"))
        self.code.setAccessibleName(tr("A friend's code"))
        self.codeButton.setText(tr("Open"))
        self.againButton.setText(tr("Play &Again"))
        self.mistakesLabel.setText(tr("Your costliest mistakes, with the better move"))
        pass
