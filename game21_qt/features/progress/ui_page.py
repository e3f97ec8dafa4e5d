# Compiled from ui/features/progress/page.ui (5f20a1eebf56) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from game21_qt.features.progress.badge_shelf import BadgeShelf
from game21_qt.features.progress.mastery_grid import MasteryGrid
from game21_qt.features.progress.suggestion_card import SuggestionCard
from game21_qt.shell.widgets.grading_strip import GradingStrip
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import StatTiles


class Ui_ProgressPage:
    def setupUi(self, ProgressPage: QWidget) -> None:
        if not ProgressPage.objectName():
            ProgressPage.setObjectName("ProgressPage")
        self.centred = QHBoxLayout(ProgressPage)
        self.centred.setObjectName("centred")
        self.centred.setContentsMargins(0, 0, 0, 0)
        self.content = QWidget(ProgressPage)
        self.content.setObjectName("content")
        self.content.setMaximumSize(QSize(2100, 16777215))
        self.page = QVBoxLayout(self.content)
        self.page.setSpacing(10)
        self.page.setObjectName("page")
        self.page.setContentsMargins(16, 8, 16, 12)
        self.topRow = QHBoxLayout()
        self.topRow.setSpacing(12)
        self.topRow.setObjectName("topRow")
        self.suggestion = SuggestionCard(self.content)
        self.suggestion.setObjectName("suggestion")

        self.topRow.addWidget(self.suggestion)

        self.topRow.setStretch(0, 1)

        self.page.addLayout(self.topRow)

        self.grading = GradingStrip(self.content)
        self.grading.setObjectName("grading")

        self.page.addWidget(self.grading)

        self.problem = Note(self.content)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.page.addWidget(self.problem)

        self.tiles = StatTiles(self.content)
        self.tiles.setObjectName("tiles")

        self.page.addWidget(self.tiles)

        self.middle = QHBoxLayout()
        self.middle.setSpacing(10)
        self.middle.setObjectName("middle")
        self.chartColumn = QVBoxLayout()
        self.chartColumn.setSpacing(4)
        self.chartColumn.setObjectName("chartColumn")
        self.chart = MasteryGrid(self.content)
        self.chart.setObjectName("chart")

        self.chartColumn.addWidget(self.chart)

        self.chartNote = Note(self.content)
        self.chartNote.setObjectName("chartNote")
        self.chartNote.setTextFormat(Qt.TextFormat.PlainText)
        self.chartNote.setWordWrap(True)

        self.chartColumn.addWidget(self.chartNote)

        self.chartColumn.setStretch(0, 1)

        self.middle.addLayout(self.chartColumn)

        self.plots = QVBoxLayout()
        self.plots.setSpacing(10)
        self.plots.setObjectName("plots")
        self.accuracyPlot = Plot(self.content)
        self.accuracyPlot.setObjectName("accuracyPlot")
        self.accuracyPlot.setMinimumSize(QSize(0, 150))

        self.plots.addWidget(self.accuracyPlot)

        self.costPlot = Plot(self.content)
        self.costPlot.setObjectName("costPlot")
        self.costPlot.setMinimumSize(QSize(0, 150))

        self.plots.addWidget(self.costPlot)

        self.plots.setStretch(0, 1)
        self.plots.setStretch(1, 1)

        self.middle.addLayout(self.plots)

        self.middle.setStretch(0, 3)
        self.middle.setStretch(1, 2)

        self.page.addLayout(self.middle)

        self.badges = BadgeShelf(self.content)
        self.badges.setObjectName("badges")

        self.page.addWidget(self.badges)

        self.page.setStretch(4, 1)

        self.centred.addWidget(self.content)

        self.retranslateUi(ProgressPage)

    def retranslateUi(self, ProgressPage: QWidget) -> None:
        pass
