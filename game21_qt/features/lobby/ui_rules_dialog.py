# Compiled from ui/features/lobby/rules_dialog.ui (c2aff7198542) by: tools/dev.py forms
# ruff: noqa: E501
from PySide6.QtCore import (
    Qt,
)
from PySide6.QtGui import (
    QFont,
)
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
)

from game21_qt.features.lobby.rule_controls import RuleControls
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note


class Ui_RulesDialog:
    def setupUi(self, RulesDialog: QDialog) -> None:
        if not RulesDialog.objectName():
            RulesDialog.setObjectName("RulesDialog")
        RulesDialog.resize(860, 510)
        self.layout8 = QVBoxLayout(RulesDialog)
        self.layout8.setSpacing(8)
        self.layout8.setObjectName("layout8")
        self.layout8.setContentsMargins(16, 12, 16, 12)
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

        self.rules = RuleControls(RulesDialog)
        self.rules.setObjectName("rules")

        self.layout8.addWidget(self.rules)

        self.legend = Note(RulesDialog)
        self.legend.setObjectName("legend")
        self.legend.setWordWrap(True)

        self.layout8.addWidget(self.legend)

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

        self.nameLabel = QLabel(RulesDialog)
        self.nameLabel.setObjectName("nameLabel")

        self.layout7.addWidget(self.nameLabel)

        self.name = QLineEdit(RulesDialog)
        self.name.setObjectName("name")

        self.layout7.addWidget(self.name)

        self.buttons = QDialogButtonBox(RulesDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.layout7.addWidget(self.buttons)

        self.layout7.setStretch(0, 1)
        self.layout7.setStretch(2, 1)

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
        self.problem.setText("")
        self.edge.setText("")
        self.edge.setToolTip(
            tr(
                "The share of each first bet that is lost on average, with the best play off a fresh shoe"
            )
        )
        self.nameLabel.setText(tr("Keep u&nder the name:"))
        self.name.setPlaceholderText(tr("Optional"))
