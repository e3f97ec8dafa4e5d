# Compiled from ui/features/chart/panel.ui (335dac6df3b7) by: tools/dev.py forms
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.chart_grid import ChartGrid
from game21_qt.shell.widgets.note import Note


class Ui_ChartPanel:
    def setupUi(self, ChartPanel: QWidget) -> None:
        if not ChartPanel.objectName():
            ChartPanel.setObjectName("ChartPanel")
        self.layout9 = QVBoxLayout(ChartPanel)
        self.layout9.setSpacing(10)
        self.layout9.setObjectName("layout9")
        self.layout9.setContentsMargins(16, 10, 16, 10)
        self.layout7 = QVBoxLayout()
        self.layout7.setSpacing(2)
        self.layout7.setObjectName("layout7")
        self.layout6 = QHBoxLayout()
        self.layout6.setObjectName("layout6")
        self.title = QLabel(ChartPanel)
        self.title.setObjectName("title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setBold(True)
        self.title.setFont(font)

        self.layout6.addWidget(self.title)

        self.spacer5 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout6.addItem(self.spacer5)

        self.edge = QLabel(ChartPanel)
        self.edge.setObjectName("edge")
        self.edge.setTextFormat(Qt.TextFormat.PlainText)
        self.edge.setFont(font)

        self.layout6.addWidget(self.edge)

        self.layout7.addLayout(self.layout6)

        self.rules = Note(ChartPanel)
        self.rules.setObjectName("rules")
        self.rules.setTextFormat(Qt.TextFormat.PlainText)
        self.rules.setWordWrap(True)

        self.layout7.addWidget(self.rules)

        self.layout9.addLayout(self.layout7)

        self.grid = ChartGrid(ChartPanel)
        self.grid.setObjectName("grid")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.grid.sizePolicy().hasHeightForWidth())
        self.grid.setSizePolicy(sizePolicy)

        self.layout9.addWidget(self.grid)

        self.values = QLabel(ChartPanel)
        self.values.setObjectName("values")
        self.values.setTextFormat(Qt.TextFormat.PlainText)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.values.sizePolicy().hasHeightForWidth())
        self.values.setSizePolicy(sizePolicy1)

        self.layout9.addWidget(self.values)

        self.layout8 = QHBoxLayout()
        self.layout8.setObjectName("layout8")
        self.pdfButton = QPushButton(ChartPanel)
        self.pdfButton.setObjectName("pdfButton")
        self.pdfButton.setAutoDefault(False)

        self.layout8.addWidget(self.pdfButton)

        self.layout9.addLayout(self.layout8)

        self.retranslateUi(ChartPanel)

    def retranslateUi(self, ChartPanel: QWidget) -> None:
        self.title.setText("")
        self.edge.setText("")
        self.rules.setText("")
        self.values.setText("")
        self.pdfButton.setText(tr("Save as &PDF\u2026"))
        pass
