# Compiled from ui/features/help/rules_help.ui (dee3758f8d5b) by: tools/dev.py forms
from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QTextBrowser,
    QVBoxLayout,
)

from game21_qt.i18n.message import tr


class Ui_RulesHelp:
    def setupUi(self, RulesHelp: QDialog) -> None:
        if not RulesHelp.objectName():
            RulesHelp.setObjectName("RulesHelp")
        RulesHelp.setMinimumSize(QSize(640, 300))
        RulesHelp.resize(720, 560)
        self.layout4 = QVBoxLayout(RulesHelp)
        self.layout4.setSpacing(12)
        self.layout4.setObjectName("layout4")
        self.layout4.setContentsMargins(16, 16, 16, 16)
        self.text = QTextBrowser(RulesHelp)
        self.text.setObjectName("text")
        self.text.setTabChangesFocus(True)

        self.layout4.addWidget(self.text)

        self.buttons = QDialogButtonBox(RulesHelp)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout4.addWidget(self.buttons)

        self.retranslateUi(RulesHelp)
        self.buttons.rejected.connect(RulesHelp.reject)

    def retranslateUi(self, RulesHelp: QDialog) -> None:
        RulesHelp.setWindowTitle(tr("Rules and Keys"))
        self.text.setAccessibleName(tr("Rules and keys"))
