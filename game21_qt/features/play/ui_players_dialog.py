# Compiled from ui/features/play/players_dialog.ui (314a39263f6e) by: tools/dev.py forms
# ruff: noqa: E501
from PySide6.QtCore import (
    QSize,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.number_spin_box import NumberSpinBox
from game21_qt.shell.widgets.player_list import PlayerList
from game21_qt.shell.widgets.seating_picture import SeatingPicture


class Ui_PlayersDialog:
    def setupUi(self, PlayersDialog: QDialog) -> None:
        if not PlayersDialog.objectName():
            PlayersDialog.setObjectName("PlayersDialog")
        PlayersDialog.resize(790, 390)
        self.layout = QVBoxLayout(PlayersDialog)
        self.layout.setSpacing(12)
        self.layout.setObjectName("layout")
        self.layout.setContentsMargins(18, 14, 18, 14)
        self.intro = Note(PlayersDialog)
        self.intro.setObjectName("intro")
        self.intro.setWordWrap(True)

        self.layout.addWidget(self.intro)

        self.columns = QHBoxLayout()
        self.columns.setSpacing(22)
        self.columns.setObjectName("columns")
        self.players = PlayerList(PlayersDialog)
        self.players.setObjectName("players")

        self.columns.addWidget(self.players)

        self.side = QVBoxLayout()
        self.side.setSpacing(8)
        self.side.setObjectName("side")
        self.picture = SeatingPicture(PlayersDialog)
        self.picture.setObjectName("picture")

        self.side.addWidget(self.picture)

        self.form = QFormLayout()
        self.form.setObjectName("form")
        self.form.setVerticalSpacing(6)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.bankrollLabel = QLabel(PlayersDialog)
        self.bankrollLabel.setObjectName("bankrollLabel")

        self.form.setWidget(0, QFormLayout.ItemRole.LabelRole, self.bankrollLabel)

        self.bankroll = NumberSpinBox(PlayersDialog)
        self.bankroll.setObjectName("bankroll")
        self.bankroll.setSingleStep(100)

        self.form.setWidget(0, QFormLayout.ItemRole.FieldRole, self.bankroll)

        self.side.addLayout(self.form)

        self.bankrollNote = Note(PlayersDialog)
        self.bankrollNote.setObjectName("bankrollNote")
        self.bankrollNote.setWordWrap(True)
        self.bankrollNote.setMaximumSize(QSize(232, 16777215))

        self.side.addWidget(self.bankrollNote)

        self.afresh = QCheckBox(PlayersDialog)
        self.afresh.setObjectName("afresh")

        self.side.addWidget(self.afresh)

        self.space = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.side.addItem(self.space)

        self.columns.addLayout(self.side)

        self.columns.setStretch(0, 1)

        self.layout.addLayout(self.columns)

        self.foot = QHBoxLayout()
        self.foot.setObjectName("foot")
        self.problem = Note(PlayersDialog)
        self.problem.setObjectName("problem")
        self.problem.setWordWrap(True)

        self.foot.addWidget(self.problem)

        self.buttons = QDialogButtonBox(PlayersDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.foot.addWidget(self.buttons)

        self.foot.setStretch(0, 1)

        self.layout.addLayout(self.foot)

        self.layout.setStretch(1, 1)
        self.bankrollLabel.setBuddy(self.bankroll)

        self.retranslateUi(PlayersDialog)
        self.buttons.rejected.connect(PlayersDialog.reject)
        self.buttons.accepted.connect(PlayersDialog.accept)

    def retranslateUi(self, PlayersDialog: QDialog) -> None:
        PlayersDialog.setWindowTitle(tr("Players"))
        self.intro.setText(
            tr(
                "Players take turns in this order. One who comes back under the same name finds their chips and scores."
            )
        )
        self.bankrollLabel.setText(tr("Starting &bankroll"))
        self.bankrollNote.setText(tr("What a new player starts with, and what a buy-in gives."))
        self.afresh.setText(tr("Start &everyone afresh with this"))
