# Compiled from ui/features/play/bet_dialog.ui (9a8e0fad67fd) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QVBoxLayout,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note


class Ui_BetDialog:
    def setupUi(self, BetDialog: QDialog) -> None:
        if not BetDialog.objectName():
            BetDialog.setObjectName("BetDialog")
        BetDialog.setMinimumSize(QSize(340, 150))
        BetDialog.resize(340, 150)
        self.layout12 = QVBoxLayout(BetDialog)
        self.layout12.setSpacing(10)
        self.layout12.setObjectName("layout12")
        self.layout12.setContentsMargins(16, 16, 16, 16)
        self.prompt = QLabel(BetDialog)
        self.prompt.setObjectName("prompt")
        self.prompt.setTextFormat(Qt.TextFormat.PlainText)

        self.layout12.addWidget(self.prompt)

        self.amount = QLineEdit(BetDialog)
        self.amount.setObjectName("amount")
        self.amount.setMaxLength(20)

        self.layout12.addWidget(self.amount)

        self.problem = Note(BetDialog)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.layout12.addWidget(self.problem)

        self.buttons = QDialogButtonBox(BetDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.layout12.addWidget(self.buttons)

        self.retranslateUi(BetDialog)
        self.buttons.rejected.connect(BetDialog.reject)
        self.buttons.accepted.connect(BetDialog.accept)

    def retranslateUi(self, BetDialog: QDialog) -> None:
        BetDialog.setWindowTitle(tr("Bet"))
        self.prompt.setText("")
        self.amount.setAccessibleName(tr("Bet"))
        self.problem.setText("")
