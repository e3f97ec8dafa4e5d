# Compiled from ui/features/lobby/rules_dialog.ui (e3f250639dad) by: tools/dev.py forms
# ruff: noqa: E501
from PySide6.QtCore import (
    Qt,
)
from PySide6.QtGui import (
    QFont,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note


class Ui_TableDialog:
    def setupUi(self, TableDialog: QDialog) -> None:
        if not TableDialog.objectName():
            TableDialog.setObjectName("TableDialog")
        TableDialog.resize(720, 480)
        self.layout8 = QVBoxLayout(TableDialog)
        self.layout8.setSpacing(12)
        self.layout8.setObjectName("layout8")
        self.layout8.setContentsMargins(16, 16, 16, 16)
        self.layout1 = QHBoxLayout()
        self.layout1.setObjectName("layout1")
        self.presetLabel = QLabel(TableDialog)
        self.presetLabel.setObjectName("presetLabel")

        self.layout1.addWidget(self.presetLabel)

        self.preset = QComboBox(TableDialog)
        self.preset.setObjectName("preset")

        self.layout1.addWidget(self.preset)

        self.deleteButton = QPushButton(TableDialog)
        self.deleteButton.setObjectName("deleteButton")
        self.deleteButton.setAutoDefault(False)

        self.layout1.addWidget(self.deleteButton)

        self.layout1.setStretch(1, 1)

        self.layout8.addLayout(self.layout1)

        self.layout5 = QGridLayout()
        self.layout5.setSpacing(12)
        self.layout5.setObjectName("layout5")
        self.dealerGroup = QGroupBox(TableDialog)
        self.dealerGroup.setObjectName("dealerGroup")
        self.layout2 = QFormLayout(self.dealerGroup)
        self.layout2.setObjectName("layout2")
        self.layout2.setVerticalSpacing(7)
        self.layout2.setHorizontalSpacing(10)
        self.layout2.setContentsMargins(12, 12, 12, 12)
        self.naturalsLabel = QLabel(self.dealerGroup)
        self.naturalsLabel.setObjectName("naturalsLabel")

        self.layout2.setWidget(0, QFormLayout.ItemRole.LabelRole, self.naturalsLabel)

        self.naturals = QComboBox(self.dealerGroup)
        self.naturals.setObjectName("naturals")

        self.layout2.setWidget(0, QFormLayout.ItemRole.FieldRole, self.naturals)

        self.hole_cardLabel = QLabel(self.dealerGroup)
        self.hole_cardLabel.setObjectName("hole_cardLabel")

        self.layout2.setWidget(1, QFormLayout.ItemRole.LabelRole, self.hole_cardLabel)

        self.hole_card = QComboBox(self.dealerGroup)
        self.hole_card.setObjectName("hole_card")

        self.layout2.setWidget(1, QFormLayout.ItemRole.FieldRole, self.hole_card)

        self.hit_soft_17 = QCheckBox(self.dealerGroup)
        self.hit_soft_17.setObjectName("hit_soft_17")

        self.layout2.setWidget(2, QFormLayout.ItemRole.SpanningRole, self.hit_soft_17)

        self.auto_stand_21 = QCheckBox(self.dealerGroup)
        self.auto_stand_21.setObjectName("auto_stand_21")

        self.layout2.setWidget(3, QFormLayout.ItemRole.SpanningRole, self.auto_stand_21)

        self.layout5.addWidget(self.dealerGroup, 0, 0, 1, 1)

        self.shoeGroup = QGroupBox(TableDialog)
        self.shoeGroup.setObjectName("shoeGroup")
        self.layout3 = QFormLayout(self.shoeGroup)
        self.layout3.setObjectName("layout3")
        self.layout3.setVerticalSpacing(7)
        self.layout3.setHorizontalSpacing(10)
        self.layout3.setContentsMargins(12, 12, 12, 12)
        self.decksLabel = QLabel(self.shoeGroup)
        self.decksLabel.setObjectName("decksLabel")

        self.layout3.setWidget(0, QFormLayout.ItemRole.LabelRole, self.decksLabel)

        self.decks = QSpinBox(self.shoeGroup)
        self.decks.setObjectName("decks")
        self.decks.setMinimum(1)
        self.decks.setMaximum(8)

        self.layout3.setWidget(0, QFormLayout.ItemRole.FieldRole, self.decks)

        self.everyRound = QCheckBox(self.shoeGroup)
        self.everyRound.setObjectName("everyRound")

        self.layout3.setWidget(1, QFormLayout.ItemRole.SpanningRole, self.everyRound)

        self.penetrationLabel = QLabel(self.shoeGroup)
        self.penetrationLabel.setObjectName("penetrationLabel")

        self.layout3.setWidget(2, QFormLayout.ItemRole.LabelRole, self.penetrationLabel)

        self.penetration = QSpinBox(self.shoeGroup)
        self.penetration.setObjectName("penetration")
        self.penetration.setMinimum(25)
        self.penetration.setMaximum(90)
        self.penetration.setSingleStep(5)
        self.penetration.setValue(75)

        self.layout3.setWidget(2, QFormLayout.ItemRole.FieldRole, self.penetration)

        self.layout5.addWidget(self.shoeGroup, 1, 0, 1, 1)

        self.betting = QGroupBox(TableDialog)
        self.betting.setObjectName("betting")
        self.betting.setCheckable(True)
        self.layout4 = QFormLayout(self.betting)
        self.layout4.setObjectName("layout4")
        self.layout4.setVerticalSpacing(7)
        self.layout4.setHorizontalSpacing(10)
        self.layout4.setContentsMargins(12, 12, 12, 12)
        self.min_betLabel = QLabel(self.betting)
        self.min_betLabel.setObjectName("min_betLabel")

        self.layout4.setWidget(0, QFormLayout.ItemRole.LabelRole, self.min_betLabel)

        self.min_bet = QSpinBox(self.betting)
        self.min_bet.setObjectName("min_bet")
        self.min_bet.setMinimum(1)
        self.min_bet.setMaximum(1000000)

        self.layout4.setWidget(0, QFormLayout.ItemRole.FieldRole, self.min_bet)

        self.max_betLabel = QLabel(self.betting)
        self.max_betLabel.setObjectName("max_betLabel")

        self.layout4.setWidget(1, QFormLayout.ItemRole.LabelRole, self.max_betLabel)

        self.max_bet = QSpinBox(self.betting)
        self.max_bet.setObjectName("max_bet")
        self.max_bet.setMinimum(1)
        self.max_bet.setMaximum(1000000)

        self.layout4.setWidget(1, QFormLayout.ItemRole.FieldRole, self.max_bet)

        self.blackjack_paysLabel = QLabel(self.betting)
        self.blackjack_paysLabel.setObjectName("blackjack_paysLabel")

        self.layout4.setWidget(2, QFormLayout.ItemRole.LabelRole, self.blackjack_paysLabel)

        self.blackjack_pays = QComboBox(self.betting)
        self.blackjack_pays.setObjectName("blackjack_pays")

        self.layout4.setWidget(2, QFormLayout.ItemRole.FieldRole, self.blackjack_pays)

        self.doubleLabel = QLabel(self.betting)
        self.doubleLabel.setObjectName("doubleLabel")

        self.layout4.setWidget(3, QFormLayout.ItemRole.LabelRole, self.doubleLabel)

        self.double = QComboBox(self.betting)
        self.double.setObjectName("double")

        self.layout4.setWidget(3, QFormLayout.ItemRole.FieldRole, self.double)

        self.split_handsLabel = QLabel(self.betting)
        self.split_handsLabel.setObjectName("split_handsLabel")

        self.layout4.setWidget(4, QFormLayout.ItemRole.LabelRole, self.split_handsLabel)

        self.split_hands = QComboBox(self.betting)
        self.split_hands.setObjectName("split_hands")

        self.layout4.setWidget(4, QFormLayout.ItemRole.FieldRole, self.split_hands)

        self.double_after_split = QCheckBox(self.betting)
        self.double_after_split.setObjectName("double_after_split")

        self.layout4.setWidget(5, QFormLayout.ItemRole.SpanningRole, self.double_after_split)

        self.resplit_aces = QCheckBox(self.betting)
        self.resplit_aces.setObjectName("resplit_aces")

        self.layout4.setWidget(6, QFormLayout.ItemRole.SpanningRole, self.resplit_aces)

        self.hit_split_aces = QCheckBox(self.betting)
        self.hit_split_aces.setObjectName("hit_split_aces")

        self.layout4.setWidget(7, QFormLayout.ItemRole.SpanningRole, self.hit_split_aces)

        self.surrender = QCheckBox(self.betting)
        self.surrender.setObjectName("surrender")

        self.layout4.setWidget(8, QFormLayout.ItemRole.SpanningRole, self.surrender)

        self.insurance = QCheckBox(self.betting)
        self.insurance.setObjectName("insurance")

        self.layout4.setWidget(9, QFormLayout.ItemRole.SpanningRole, self.insurance)

        self.layout5.addWidget(self.betting, 0, 1, 2, 1)

        self.layout5.setColumnStretch(0, 1)
        self.layout5.setColumnStretch(1, 1)

        self.layout8.addLayout(self.layout5)

        self.layout6 = QHBoxLayout()
        self.layout6.setObjectName("layout6")
        self.nameLabel = QLabel(TableDialog)
        self.nameLabel.setObjectName("nameLabel")

        self.layout6.addWidget(self.nameLabel)

        self.name = QLineEdit(TableDialog)
        self.name.setObjectName("name")

        self.layout6.addWidget(self.name)

        self.layout8.addLayout(self.layout6)

        self.problem = Note(TableDialog)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)

        self.layout8.addWidget(self.problem)

        self.layout7 = QHBoxLayout()
        self.layout7.setObjectName("layout7")
        self.edge = QLabel(TableDialog)
        self.edge.setObjectName("edge")
        self.edge.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setBold(True)
        self.edge.setFont(font)

        self.layout7.addWidget(self.edge)

        self.buttons = QDialogButtonBox(TableDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.layout7.addWidget(self.buttons)

        self.layout7.setStretch(0, 1)

        self.layout8.addLayout(self.layout7)
        self.presetLabel.setBuddy(self.preset)
        self.naturalsLabel.setBuddy(self.naturals)
        self.hole_cardLabel.setBuddy(self.hole_card)
        self.decksLabel.setBuddy(self.decks)
        self.penetrationLabel.setBuddy(self.penetration)
        self.min_betLabel.setBuddy(self.min_bet)
        self.max_betLabel.setBuddy(self.max_bet)
        self.blackjack_paysLabel.setBuddy(self.blackjack_pays)
        self.doubleLabel.setBuddy(self.double)
        self.split_handsLabel.setBuddy(self.split_hands)
        self.nameLabel.setBuddy(self.name)

        self.retranslateUi(TableDialog)
        self.buttons.rejected.connect(TableDialog.reject)
        self.buttons.accepted.connect(TableDialog.accept)

    def retranslateUi(self, TableDialog: QDialog) -> None:
        TableDialog.setWindowTitle(tr("Change the Rules"))
        self.presetLabel.setText(tr("Start &from:"))
        self.deleteButton.setText(tr("Delete"))
        self.dealerGroup.setTitle(tr("Dealer"))
        self.naturalsLabel.setText(tr("&Blackjack:"))
        self.hole_cardLabel.setText(tr("Second &card:"))
        self.hit_soft_17.setText(tr("Dealer hits &soft 17"))
        self.auto_stand_21.setText(tr("Players stand on 21 by &themselves"))
        self.shoeGroup.setTitle(tr("Shoe"))
        self.decksLabel.setText(tr("&Decks:"))
        self.everyRound.setText(tr("Shuffle before &every round"))
        self.penetrationLabel.setText(tr("Shuffle at:"))
        self.penetration.setSuffix(tr("% dealt"))
        self.betting.setTitle(tr("Play &with chips"))
        self.min_betLabel.setText(tr("&Lowest bet:"))
        self.max_betLabel.setText(tr("&Highest bet:"))
        self.blackjack_paysLabel.setText(tr("Blackjack &pays:"))
        self.doubleLabel.setText(tr("D&ouble:"))
        self.split_handsLabel.setText(tr("Spl&it:"))
        self.double_after_split.setText(tr("Double &after a split"))
        self.resplit_aces.setText(tr("Split aces a&gain"))
        self.hit_split_aces.setText(tr("Hit split aces"))
        self.surrender.setText(tr("Su&rrender"))
        self.insurance.setText(tr("Ins&urance"))
        self.nameLabel.setText(tr("Keep u&nder the name:"))
        self.name.setPlaceholderText(tr("Optional"))
        self.problem.setText("")
        self.edge.setText("")
        self.edge.setToolTip(
            tr(
                "The share of each first bet that is lost on average, with the best play off a fresh shoe"
            )
        )
