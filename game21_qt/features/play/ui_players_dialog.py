# Compiled from ui/features/play/players_dialog.ui (154bf62fbc94) by: tools/dev.py forms
# ruff: noqa: E501
from PySide6.QtCore import (
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note


class Ui_PlayersDialog:
    def setupUi(self, PlayersDialog: QDialog) -> None:
        if not PlayersDialog.objectName():
            PlayersDialog.setObjectName("PlayersDialog")
        PlayersDialog.setMinimumSize(QSize(480, 320))
        PlayersDialog.resize(480, 320)
        self.layout11 = QVBoxLayout(PlayersDialog)
        self.layout11.setSpacing(12)
        self.layout11.setObjectName("layout11")
        self.layout11.setContentsMargins(16, 16, 16, 16)
        self.intro = Note(PlayersDialog)
        self.intro.setObjectName("intro")
        self.intro.setTextFormat(Qt.TextFormat.PlainText)
        self.intro.setWordWrap(True)

        self.layout11.addWidget(self.intro)

        self.layout9 = QGridLayout()
        self.layout9.setObjectName("layout9")
        self.layout9.setHorizontalSpacing(10)
        self.layout9.setVerticalSpacing(8)
        self.label1 = QLabel(PlayersDialog)
        self.label1.setObjectName("label1")

        self.layout9.addWidget(self.label1, 0, 0, 1, 1)

        self.name1 = QLineEdit(PlayersDialog)
        self.name1.setObjectName("name1")
        self.name1.setClearButtonEnabled(True)

        self.layout9.addWidget(self.name1, 0, 1, 1, 1)

        self.computer1 = QCheckBox(PlayersDialog)
        self.computer1.setObjectName("computer1")

        self.layout9.addWidget(self.computer1, 0, 2, 1, 1)

        self.label2 = QLabel(PlayersDialog)
        self.label2.setObjectName("label2")

        self.layout9.addWidget(self.label2, 1, 0, 1, 1)

        self.name2 = QLineEdit(PlayersDialog)
        self.name2.setObjectName("name2")
        self.name2.setClearButtonEnabled(True)

        self.layout9.addWidget(self.name2, 1, 1, 1, 1)

        self.computer2 = QCheckBox(PlayersDialog)
        self.computer2.setObjectName("computer2")

        self.layout9.addWidget(self.computer2, 1, 2, 1, 1)

        self.label3 = QLabel(PlayersDialog)
        self.label3.setObjectName("label3")

        self.layout9.addWidget(self.label3, 2, 0, 1, 1)

        self.name3 = QLineEdit(PlayersDialog)
        self.name3.setObjectName("name3")
        self.name3.setClearButtonEnabled(True)

        self.layout9.addWidget(self.name3, 2, 1, 1, 1)

        self.computer3 = QCheckBox(PlayersDialog)
        self.computer3.setObjectName("computer3")

        self.layout9.addWidget(self.computer3, 2, 2, 1, 1)

        self.label4 = QLabel(PlayersDialog)
        self.label4.setObjectName("label4")

        self.layout9.addWidget(self.label4, 3, 0, 1, 1)

        self.name4 = QLineEdit(PlayersDialog)
        self.name4.setObjectName("name4")
        self.name4.setClearButtonEnabled(True)

        self.layout9.addWidget(self.name4, 3, 1, 1, 1)

        self.computer4 = QCheckBox(PlayersDialog)
        self.computer4.setObjectName("computer4")

        self.layout9.addWidget(self.computer4, 3, 2, 1, 1)

        self.label5 = QLabel(PlayersDialog)
        self.label5.setObjectName("label5")

        self.layout9.addWidget(self.label5, 4, 0, 1, 1)

        self.name5 = QLineEdit(PlayersDialog)
        self.name5.setObjectName("name5")
        self.name5.setClearButtonEnabled(True)

        self.layout9.addWidget(self.name5, 4, 1, 1, 1)

        self.computer5 = QCheckBox(PlayersDialog)
        self.computer5.setObjectName("computer5")

        self.layout9.addWidget(self.computer5, 4, 2, 1, 1)

        self.layout11.addLayout(self.layout9)

        self.problem = Note(PlayersDialog)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.layout11.addWidget(self.problem)

        self.spacer10 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout11.addItem(self.spacer10)

        self.buttons = QDialogButtonBox(PlayersDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.layout11.addWidget(self.buttons)
        self.label1.setBuddy(self.name1)
        self.label2.setBuddy(self.name2)
        self.label3.setBuddy(self.name3)
        self.label4.setBuddy(self.name4)
        self.label5.setBuddy(self.name5)

        self.retranslateUi(PlayersDialog)
        self.buttons.rejected.connect(PlayersDialog.reject)
        self.buttons.accepted.connect(PlayersDialog.accept)

    def retranslateUi(self, PlayersDialog: QDialog) -> None:
        PlayersDialog.setWindowTitle(tr("Players"))
        self.intro.setText(
            tr(
                "Type a name to fill a seat. Players take turns from left to right, and one who comes back under the same name finds their chips and score."
            )
        )
        self.label1.setText(tr("Seat &1:"))
        self.name1.setPlaceholderText(tr("Empty"))
        self.computer1.setText(tr("Computer"))
        self.computer1.setAccessibleName(tr("Seat 1 is a computer"))
        self.computer1.setToolTip(tr("It plays the strategy chart, at the lowest bet"))
        self.label2.setText(tr("Seat &2:"))
        self.name2.setPlaceholderText(tr("Empty"))
        self.computer2.setText(tr("Computer"))
        self.computer2.setAccessibleName(tr("Seat 2 is a computer"))
        self.computer2.setToolTip(tr("It plays the strategy chart, at the lowest bet"))
        self.label3.setText(tr("Seat &3:"))
        self.name3.setPlaceholderText(tr("Empty"))
        self.computer3.setText(tr("Computer"))
        self.computer3.setAccessibleName(tr("Seat 3 is a computer"))
        self.computer3.setToolTip(tr("It plays the strategy chart, at the lowest bet"))
        self.label4.setText(tr("Seat &4:"))
        self.name4.setPlaceholderText(tr("Empty"))
        self.computer4.setText(tr("Computer"))
        self.computer4.setAccessibleName(tr("Seat 4 is a computer"))
        self.computer4.setToolTip(tr("It plays the strategy chart, at the lowest bet"))
        self.label5.setText(tr("Seat &5:"))
        self.name5.setPlaceholderText(tr("Empty"))
        self.computer5.setText(tr("Computer"))
        self.computer5.setAccessibleName(tr("Seat 5 is a computer"))
        self.computer5.setToolTip(tr("It plays the strategy chart, at the lowest bet"))
        self.problem.setText("")
