# Compiled from ui/features/match/dialog.ui (f86b8676ab96) by: tools/dev.py forms
# ruff: noqa: E501
from PySide6.QtCore import (
    QSize,
)
from PySide6.QtWidgets import (
    QComboBox,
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


class Ui_MatchDialog:
    def setupUi(self, MatchDialog: QDialog) -> None:
        if not MatchDialog.objectName():
            MatchDialog.setObjectName("MatchDialog")
        MatchDialog.resize(790, 390)
        self.layout = QVBoxLayout(MatchDialog)
        self.layout.setSpacing(12)
        self.layout.setObjectName("layout")
        self.layout.setContentsMargins(18, 14, 18, 14)
        self.intro = Note(MatchDialog)
        self.intro.setObjectName("intro")
        self.intro.setWordWrap(True)

        self.layout.addWidget(self.intro)

        self.columns = QHBoxLayout()
        self.columns.setSpacing(22)
        self.columns.setObjectName("columns")
        self.players = PlayerList(MatchDialog)
        self.players.setObjectName("players")

        self.columns.addWidget(self.players)

        self.side = QVBoxLayout()
        self.side.setSpacing(8)
        self.side.setObjectName("side")
        self.picture = SeatingPicture(MatchDialog)
        self.picture.setObjectName("picture")

        self.side.addWidget(self.picture)

        self.form = QFormLayout()
        self.form.setObjectName("form")
        self.form.setVerticalSpacing(6)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.tableLabel = QLabel(MatchDialog)
        self.tableLabel.setObjectName("tableLabel")

        self.form.setWidget(0, QFormLayout.ItemRole.LabelRole, self.tableLabel)

        self.table = QComboBox(MatchDialog)
        self.table.setObjectName("table")
        self.table.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )

        self.form.setWidget(0, QFormLayout.ItemRole.FieldRole, self.table)

        self.roundsLabel = QLabel(MatchDialog)
        self.roundsLabel.setObjectName("roundsLabel")

        self.form.setWidget(1, QFormLayout.ItemRole.LabelRole, self.roundsLabel)

        self.rounds = NumberSpinBox(MatchDialog)
        self.rounds.setObjectName("rounds")

        self.form.setWidget(1, QFormLayout.ItemRole.FieldRole, self.rounds)

        self.bankrollLabel = QLabel(MatchDialog)
        self.bankrollLabel.setObjectName("bankrollLabel")

        self.form.setWidget(2, QFormLayout.ItemRole.LabelRole, self.bankrollLabel)

        self.bankroll = NumberSpinBox(MatchDialog)
        self.bankroll.setObjectName("bankroll")
        self.bankroll.setSingleStep(100)

        self.form.setWidget(2, QFormLayout.ItemRole.FieldRole, self.bankroll)

        self.side.addLayout(self.form)

        self.terms = Note(MatchDialog)
        self.terms.setObjectName("terms")
        self.terms.setWordWrap(True)
        self.terms.setMaximumSize(QSize(232, 16777215))

        self.side.addWidget(self.terms)

        self.space = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.side.addItem(self.space)

        self.columns.addLayout(self.side)

        self.columns.setStretch(0, 1)

        self.layout.addLayout(self.columns)

        self.foot = QHBoxLayout()
        self.foot.setObjectName("foot")
        self.problem = Note(MatchDialog)
        self.problem.setObjectName("problem")
        self.problem.setWordWrap(True)

        self.foot.addWidget(self.problem)

        self.buttons = QDialogButtonBox(MatchDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.foot.addWidget(self.buttons)

        self.foot.setStretch(0, 1)

        self.layout.addLayout(self.foot)

        self.layout.setStretch(1, 1)
        self.tableLabel.setBuddy(self.table)
        self.roundsLabel.setBuddy(self.rounds)
        self.bankrollLabel.setBuddy(self.bankroll)

        self.retranslateUi(MatchDialog)
        self.buttons.rejected.connect(MatchDialog.reject)
        self.buttons.accepted.connect(MatchDialog.accept)

    def retranslateUi(self, MatchDialog: QDialog) -> None:
        MatchDialog.setWindowTitle(tr("Match"))
        self.intro.setText(
            tr(
                "Everyone starts level. A match has its own chips and score, and your own game waits until it is over."
            )
        )
        self.tableLabel.setText(tr("Ta&ble"))
        self.roundsLabel.setText(tr("&Rounds"))
        self.bankrollLabel.setText(tr("C&hips each"))
