# Compiled from ui/features/lobby/rules_dialog.ui (3e80c7342997) by: tools/dev.py forms
# ruff: noqa: E501
from PySide6.QtCore import (
    Qt,
)
from PySide6.QtGui import (
    QFont,
)
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
)

from game21_qt.features.lobby.rule_controls import RuleControls
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note


class Ui_RulesDialog:
    def setupUi(self, RulesDialog: QDialog) -> None:
        if not RulesDialog.objectName():
            RulesDialog.setObjectName("RulesDialog")
        RulesDialog.resize(780, 540)
        self.layout8 = QVBoxLayout(RulesDialog)
        self.layout8.setSpacing(12)
        self.layout8.setObjectName("layout8")
        self.layout8.setContentsMargins(16, 16, 16, 16)
        self.layout1 = QHBoxLayout()
        self.layout1.setObjectName("layout1")
        self.presetLabel = QLabel(RulesDialog)
        self.presetLabel.setObjectName("presetLabel")

        self.layout1.addWidget(self.presetLabel)

        self.preset = QComboBox(RulesDialog)
        self.preset.setObjectName("preset")

        self.layout1.addWidget(self.preset)

        self.deleteButton = QPushButton(RulesDialog)
        self.deleteButton.setObjectName("deleteButton")
        self.deleteButton.setAutoDefault(False)

        self.layout1.addWidget(self.deleteButton)

        self.layout1.setStretch(1, 1)

        self.layout8.addLayout(self.layout1)

        self.scrollArea = QScrollArea(RulesDialog)
        self.scrollArea.setObjectName("scrollArea")
        self.scrollArea.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scrollArea.setSizeAdjustPolicy(QAbstractScrollArea.SizeAdjustPolicy.AdjustToContents)
        self.scrollArea.setWidgetResizable(True)
        self.rules = RuleControls()
        self.rules.setObjectName("rules")
        self.scrollArea.setWidget(self.rules)

        self.layout8.addWidget(self.scrollArea)

        self.layout6 = QHBoxLayout()
        self.layout6.setObjectName("layout6")
        self.nameLabel = QLabel(RulesDialog)
        self.nameLabel.setObjectName("nameLabel")

        self.layout6.addWidget(self.nameLabel)

        self.name = QLineEdit(RulesDialog)
        self.name.setObjectName("name")

        self.layout6.addWidget(self.name)

        self.layout8.addLayout(self.layout6)

        self.problem = Note(RulesDialog)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.layout8.addWidget(self.problem)

        self.layout7 = QHBoxLayout()
        self.layout7.setObjectName("layout7")
        self.edge = QLabel(RulesDialog)
        self.edge.setObjectName("edge")
        self.edge.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setBold(True)
        self.edge.setFont(font)

        self.layout7.addWidget(self.edge)

        self.buttons = QDialogButtonBox(RulesDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.layout7.addWidget(self.buttons)

        self.layout7.setStretch(0, 1)

        self.layout8.addLayout(self.layout7)
        self.presetLabel.setBuddy(self.preset)
        self.nameLabel.setBuddy(self.name)

        self.retranslateUi(RulesDialog)
        self.buttons.rejected.connect(RulesDialog.reject)
        self.buttons.accepted.connect(RulesDialog.accept)

    def retranslateUi(self, RulesDialog: QDialog) -> None:
        RulesDialog.setWindowTitle(tr("Change the Rules"))
        self.presetLabel.setText(tr("Start &from:"))
        self.deleteButton.setText(tr("Delete"))
        self.nameLabel.setText(tr("Keep u&nder the name:"))
        self.name.setPlaceholderText(tr("Optional"))
        self.problem.setText("")
        self.edge.setText("")
        self.edge.setToolTip(
            tr(
                "The share of each first bet that is lost on average, with the best play off a fresh shoe"
            )
        )
