# Compiled from ui/seats_dialog.ui (c2731efb8234). Edit that, then: tools/dev.py forms
# ruff: noqa: E501
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_SeatsDialog:
    def setupUi(self, SeatsDialog: QDialog) -> None:
        if not SeatsDialog.objectName():
            SeatsDialog.setObjectName("SeatsDialog")
        SeatsDialog.resize(440, 330)
        self.layout10 = QVBoxLayout(SeatsDialog)
        self.layout10.setSpacing(12)
        self.layout10.setObjectName("layout10")
        self.layout10.setContentsMargins(16, 16, 16, 16)
        self.intro = QLabel(SeatsDialog)
        self.intro.setObjectName("intro")
        self.intro.setTextFormat(Qt.TextFormat.PlainText)
        self.intro.setWordWrap(True)

        self.layout10.addWidget(self.intro)

        self.layout8 = QGridLayout()
        self.layout8.setObjectName("layout8")
        self.layout8.setHorizontalSpacing(10)
        self.layout8.setVerticalSpacing(8)
        self.label1 = QLabel(SeatsDialog)
        self.label1.setObjectName("label1")

        self.layout8.addWidget(self.label1, 0, 0, 1, 1)

        self.name1 = QLineEdit(SeatsDialog)
        self.name1.setObjectName("name1")
        self.name1.setClearButtonEnabled(True)

        self.layout8.addWidget(self.name1, 0, 1, 1, 1)

        self.label2 = QLabel(SeatsDialog)
        self.label2.setObjectName("label2")

        self.layout8.addWidget(self.label2, 1, 0, 1, 1)

        self.name2 = QLineEdit(SeatsDialog)
        self.name2.setObjectName("name2")
        self.name2.setClearButtonEnabled(True)

        self.layout8.addWidget(self.name2, 1, 1, 1, 1)

        self.label3 = QLabel(SeatsDialog)
        self.label3.setObjectName("label3")

        self.layout8.addWidget(self.label3, 2, 0, 1, 1)

        self.name3 = QLineEdit(SeatsDialog)
        self.name3.setObjectName("name3")
        self.name3.setClearButtonEnabled(True)

        self.layout8.addWidget(self.name3, 2, 1, 1, 1)

        self.label4 = QLabel(SeatsDialog)
        self.label4.setObjectName("label4")

        self.layout8.addWidget(self.label4, 3, 0, 1, 1)

        self.name4 = QLineEdit(SeatsDialog)
        self.name4.setObjectName("name4")
        self.name4.setClearButtonEnabled(True)

        self.layout8.addWidget(self.name4, 3, 1, 1, 1)

        self.label5 = QLabel(SeatsDialog)
        self.label5.setObjectName("label5")

        self.layout8.addWidget(self.label5, 4, 0, 1, 1)

        self.name5 = QLineEdit(SeatsDialog)
        self.name5.setObjectName("name5")
        self.name5.setClearButtonEnabled(True)

        self.layout8.addWidget(self.name5, 4, 1, 1, 1)

        self.layout10.addLayout(self.layout8)

        self.problem = QLabel(SeatsDialog)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.layout10.addWidget(self.problem)

        self.spacer9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout10.addItem(self.spacer9)

        self.buttons = QDialogButtonBox(SeatsDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.layout10.addWidget(self.buttons)
        self.label1.setBuddy(self.name1)
        self.label2.setBuddy(self.name2)
        self.label3.setBuddy(self.name3)
        self.label4.setBuddy(self.name4)
        self.label5.setBuddy(self.name5)

        self.retranslateUi(SeatsDialog)
        self.buttons.rejected.connect(SeatsDialog.reject)
        self.buttons.accepted.connect(SeatsDialog.accept)

    def retranslateUi(self, SeatsDialog: QDialog) -> None:
        SeatsDialog.setWindowTitle(QCoreApplication.translate("SeatsDialog", "Players", None))
        self.intro.setText(
            QCoreApplication.translate(
                "SeatsDialog",
                "Type a name to fill a seat. Players take turns from left to right, and one who comes back under the same name finds their chips and score.",
                None,
            )
        )
        self.label1.setText(QCoreApplication.translate("SeatsDialog", "Seat &1:", None))
        self.name1.setPlaceholderText(QCoreApplication.translate("SeatsDialog", "Empty", None))
        self.label2.setText(QCoreApplication.translate("SeatsDialog", "Seat &2:", None))
        self.name2.setPlaceholderText(QCoreApplication.translate("SeatsDialog", "Empty", None))
        self.label3.setText(QCoreApplication.translate("SeatsDialog", "Seat &3:", None))
        self.name3.setPlaceholderText(QCoreApplication.translate("SeatsDialog", "Empty", None))
        self.label4.setText(QCoreApplication.translate("SeatsDialog", "Seat &4:", None))
        self.name4.setPlaceholderText(QCoreApplication.translate("SeatsDialog", "Empty", None))
        self.label5.setText(QCoreApplication.translate("SeatsDialog", "Seat &5:", None))
        self.name5.setPlaceholderText(QCoreApplication.translate("SeatsDialog", "Empty", None))
        self.problem.setText("")
