# Compiled from ui/features/chart/panel.ui (5c327dd61eb4) by: tools/dev.py forms
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.chart_grid import ChartGrid
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.page_stack import PageStack


class Ui_ChartPanel:
    def setupUi(self, ChartPanel: QWidget) -> None:
        if not ChartPanel.objectName():
            ChartPanel.setObjectName("ChartPanel")
        self.column = QVBoxLayout(ChartPanel)
        self.column.setSpacing(8)
        self.column.setObjectName("column")
        self.column.setContentsMargins(6, 4, 6, 8)
        self.heading = QVBoxLayout()
        self.heading.setSpacing(2)
        self.heading.setObjectName("heading")
        self.heading.setContentsMargins(7, 0, 7, 0)
        self.titleRow = QHBoxLayout()
        self.titleRow.setObjectName("titleRow")
        self.titles = QVBoxLayout()
        self.titles.setSpacing(0)
        self.titles.setObjectName("titles")
        self.title = QLabel(ChartPanel)
        self.title.setObjectName("title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setBold(True)
        self.title.setFont(font)
        self.title.setWordWrap(True)

        self.titles.addWidget(self.title)

        self.edge = QLabel(ChartPanel)
        self.edge.setObjectName("edge")
        self.edge.setTextFormat(Qt.TextFormat.PlainText)
        self.edge.setFont(font)

        self.titles.addWidget(self.edge)

        self.titleRow.addLayout(self.titles)

        self.pdfButton = QPushButton(ChartPanel)
        self.pdfButton.setObjectName("pdfButton")
        self.pdfButton.setAutoDefault(False)

        self.titleRow.addWidget(self.pdfButton)

        self.titleRow.setStretch(0, 1)

        self.heading.addLayout(self.titleRow)

        self.rules = Note(ChartPanel)
        self.rules.setObjectName("rules")
        self.rules.setTextFormat(Qt.TextFormat.PlainText)
        self.rules.setWordWrap(True)

        self.heading.addWidget(self.rules)

        self.column.addLayout(self.heading)

        self.grid = ChartGrid(ChartPanel)
        self.grid.setObjectName("grid")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.grid.sizePolicy().hasHeightForWidth())
        self.grid.setSizePolicy(sizePolicy)

        self.column.addWidget(self.grid)

        self.footer = QVBoxLayout()
        self.footer.setSpacing(4)
        self.footer.setObjectName("footer")
        self.footer.setContentsMargins(7, 0, 2, 0)
        self.captions = PageStack(ChartPanel)
        self.captions.setObjectName("captions")
        self.hint = Note()
        self.hint.setObjectName("hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setWordWrap(True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.captions.addWidget(self.hint)
        self.values = QLabel()
        self.values.setObjectName("values")
        self.values.setTextFormat(Qt.TextFormat.PlainText)
        self.values.setWordWrap(True)
        self.values.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.captions.addWidget(self.values)

        self.footer.addWidget(self.captions)

        self.column.addLayout(self.footer)

        self.column.setStretch(1, 1)

        self.retranslateUi(ChartPanel)

    def retranslateUi(self, ChartPanel: QWidget) -> None:
        self.title.setText("")
        self.edge.setText("")
        self.pdfButton.setText(tr("Save as &PDF\u2026"))
        self.rules.setText("")
        pass
