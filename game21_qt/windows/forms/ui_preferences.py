# Compiled from ui/preferences.ui (e624312c9615). Edit that, then: tools/dev.py forms
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_PreferencesDialog:
    def setupUi(self, PreferencesDialog: QDialog) -> None:
        if not PreferencesDialog.objectName():
            PreferencesDialog.setObjectName("PreferencesDialog")
        PreferencesDialog.resize(400, 260)
        self.layout3 = QVBoxLayout(PreferencesDialog)
        self.layout3.setSpacing(12)
        self.layout3.setObjectName("layout3")
        self.layout3.setContentsMargins(16, 16, 16, 16)
        self.layout1 = QFormLayout()
        self.layout1.setObjectName("layout1")
        self.layout1.setVerticalSpacing(9)
        self.layout1.setHorizontalSpacing(12)
        self.speedLabel = QLabel(PreferencesDialog)
        self.speedLabel.setObjectName("speedLabel")

        self.layout1.setWidget(0, QFormLayout.ItemRole.LabelRole, self.speedLabel)

        self.speed = QComboBox(PreferencesDialog)
        self.speed.setObjectName("speed")

        self.layout1.setWidget(0, QFormLayout.ItemRole.FieldRole, self.speed)

        self.feltLabel = QLabel(PreferencesDialog)
        self.feltLabel.setObjectName("feltLabel")

        self.layout1.setWidget(1, QFormLayout.ItemRole.LabelRole, self.feltLabel)

        self.felt = QComboBox(PreferencesDialog)
        self.felt.setObjectName("felt")

        self.layout1.setWidget(1, QFormLayout.ItemRole.FieldRole, self.felt)

        self.fourColour = QCheckBox(PreferencesDialog)
        self.fourColour.setObjectName("fourColour")

        self.layout1.setWidget(2, QFormLayout.ItemRole.FieldRole, self.fourColour)

        self.sound = QCheckBox(PreferencesDialog)
        self.sound.setObjectName("sound")

        self.layout1.setWidget(3, QFormLayout.ItemRole.FieldRole, self.sound)

        self.tapToPlay = QCheckBox(PreferencesDialog)
        self.tapToPlay.setObjectName("tapToPlay")

        self.layout1.setWidget(4, QFormLayout.ItemRole.FieldRole, self.tapToPlay)

        self.tapHelp = QLabel(PreferencesDialog)
        self.tapHelp.setObjectName("tapHelp")
        self.tapHelp.setWordWrap(True)
        self.tapHelp.setIndent(22)

        self.layout1.setWidget(5, QFormLayout.ItemRole.FieldRole, self.tapHelp)

        self.layout3.addLayout(self.layout1)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout3.addItem(self.spacer2)

        self.buttons = QDialogButtonBox(PreferencesDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout3.addWidget(self.buttons)
        self.speedLabel.setBuddy(self.speed)
        self.feltLabel.setBuddy(self.felt)

        self.retranslateUi(PreferencesDialog)
        self.buttons.rejected.connect(PreferencesDialog.reject)

    def retranslateUi(self, PreferencesDialog: QDialog) -> None:
        PreferencesDialog.setWindowTitle(
            QCoreApplication.translate("PreferencesDialog", "Preferences", None)
        )
        self.speedLabel.setText(
            QCoreApplication.translate("PreferencesDialog", "&Animation:", None)
        )
        self.feltLabel.setText(QCoreApplication.translate("PreferencesDialog", "&Felt:", None))
        self.fourColour.setText(
            QCoreApplication.translate("PreferencesDialog", "Four-&colour suits", None)
        )
        self.fourColour.setToolTip(
            QCoreApplication.translate(
                "PreferencesDialog", "Diamonds are blue and clubs are green", None
            )
        )
        self.sound.setText(QCoreApplication.translate("PreferencesDialog", "&Sound", None))
        self.tapToPlay.setText(
            QCoreApplication.translate("PreferencesDialog", "&Tap the felt to play", None)
        )
        self.tapHelp.setText(
            QCoreApplication.translate(
                "PreferencesDialog", "The upper half hits, and the lower half stands.", None
            )
        )
