# Compiled from ui/features/preferences/dialog.ui (bda73323fc09) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note


class Ui_PreferencesDialog:
    def setupUi(self, PreferencesDialog: QDialog) -> None:
        if not PreferencesDialog.objectName():
            PreferencesDialog.setObjectName("PreferencesDialog")
        PreferencesDialog.setMinimumSize(QSize(440, 380))
        PreferencesDialog.resize(440, 380)
        self.layout4 = QVBoxLayout(PreferencesDialog)
        self.layout4.setSpacing(12)
        self.layout4.setObjectName("layout4")
        self.layout4.setContentsMargins(16, 16, 16, 16)
        self.layout2 = QFormLayout()
        self.layout2.setObjectName("layout2")
        self.layout2.setVerticalSpacing(9)
        self.layout2.setHorizontalSpacing(12)
        self.languageLabel = QLabel(PreferencesDialog)
        self.languageLabel.setObjectName("languageLabel")

        self.layout2.setWidget(0, QFormLayout.ItemRole.LabelRole, self.languageLabel)

        self.language = QComboBox(PreferencesDialog)
        self.language.setObjectName("language")

        self.layout2.setWidget(0, QFormLayout.ItemRole.FieldRole, self.language)

        self.languageNote = Note(PreferencesDialog)
        self.languageNote.setObjectName("languageNote")
        self.languageNote.setWordWrap(True)

        self.layout2.setWidget(1, QFormLayout.ItemRole.FieldRole, self.languageNote)

        self.themeLabel = QLabel(PreferencesDialog)
        self.themeLabel.setObjectName("themeLabel")

        self.layout2.setWidget(2, QFormLayout.ItemRole.LabelRole, self.themeLabel)

        self.theme = QComboBox(PreferencesDialog)
        self.theme.setObjectName("theme")

        self.layout2.setWidget(2, QFormLayout.ItemRole.FieldRole, self.theme)

        self.speedLabel = QLabel(PreferencesDialog)
        self.speedLabel.setObjectName("speedLabel")

        self.layout2.setWidget(3, QFormLayout.ItemRole.LabelRole, self.speedLabel)

        self.speed = QComboBox(PreferencesDialog)
        self.speed.setObjectName("speed")

        self.layout2.setWidget(3, QFormLayout.ItemRole.FieldRole, self.speed)

        self.feltLabel = QLabel(PreferencesDialog)
        self.feltLabel.setObjectName("feltLabel")

        self.layout2.setWidget(4, QFormLayout.ItemRole.LabelRole, self.feltLabel)

        self.felt = QComboBox(PreferencesDialog)
        self.felt.setObjectName("felt")

        self.layout2.setWidget(4, QFormLayout.ItemRole.FieldRole, self.felt)

        self.chooseCardsLabel = QLabel(PreferencesDialog)
        self.chooseCardsLabel.setObjectName("chooseCardsLabel")

        self.layout2.setWidget(5, QFormLayout.ItemRole.LabelRole, self.chooseCardsLabel)

        self.layout1 = QHBoxLayout()
        self.layout1.setObjectName("layout1")
        self.cards = QLabel(PreferencesDialog)
        self.cards.setObjectName("cards")
        self.cards.setTextFormat(Qt.TextFormat.PlainText)

        self.layout1.addWidget(self.cards)

        self.chooseCards = QPushButton(PreferencesDialog)
        self.chooseCards.setObjectName("chooseCards")
        self.chooseCards.setAutoDefault(False)

        self.layout1.addWidget(self.chooseCards)

        self.layout1.setStretch(0, 1)

        self.layout2.setLayout(5, QFormLayout.ItemRole.FieldRole, self.layout1)

        self.sound = QCheckBox(PreferencesDialog)
        self.sound.setObjectName("sound")

        self.layout2.setWidget(6, QFormLayout.ItemRole.FieldRole, self.sound)

        self.tapToPlay = QCheckBox(PreferencesDialog)
        self.tapToPlay.setObjectName("tapToPlay")

        self.layout2.setWidget(7, QFormLayout.ItemRole.FieldRole, self.tapToPlay)

        self.tapHelp = Note(PreferencesDialog)
        self.tapHelp.setObjectName("tapHelp")
        self.tapHelp.setWordWrap(True)
        self.tapHelp.setIndent(22)

        self.layout2.setWidget(8, QFormLayout.ItemRole.FieldRole, self.tapHelp)

        self.hideTotals = QCheckBox(PreferencesDialog)
        self.hideTotals.setObjectName("hideTotals")

        self.layout2.setWidget(9, QFormLayout.ItemRole.FieldRole, self.hideTotals)

        self.layout4.addLayout(self.layout2)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout4.addItem(self.spacer3)

        self.buttons = QDialogButtonBox(PreferencesDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout4.addWidget(self.buttons)
        self.languageLabel.setBuddy(self.language)
        self.themeLabel.setBuddy(self.theme)
        self.speedLabel.setBuddy(self.speed)
        self.feltLabel.setBuddy(self.felt)
        self.chooseCardsLabel.setBuddy(self.chooseCards)

        self.retranslateUi(PreferencesDialog)
        self.buttons.rejected.connect(PreferencesDialog.reject)

    def retranslateUi(self, PreferencesDialog: QDialog) -> None:
        PreferencesDialog.setWindowTitle(tr("Preferences"))
        self.languageLabel.setText(tr("&Language:"))
        self.languageNote.setText(tr("It changes when you next open Game 21."))
        self.themeLabel.setText(tr("Th&eme:"))
        self.speedLabel.setText(tr("&Animation:"))
        self.feltLabel.setText(tr("&Felt:"))
        self.chooseCardsLabel.setText(tr("Ca&rds:"))
        self.cards.setText("")
        self.chooseCards.setText(tr("Change\u2026"))
        self.chooseCards.setAccessibleName(tr("Change the cards"))
        self.sound.setText(tr("&Sound"))
        self.tapToPlay.setText(tr("&Tap the felt to play"))
        self.tapHelp.setText(tr("The upper half hits, and the lower half stands."))
        self.hideTotals.setText(tr("&Hide the totals until the round is over"))
