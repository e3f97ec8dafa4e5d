# Compiled from ui/features/editor/panel.ui (ea2a40983b17) by: tools/dev.py forms
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from game21_qt.features.editor.note_edit import NoteEdit
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.number_spin_box import NumberSpinBox


class Ui_EditorPanel:
    def setupUi(self, EditorPanel: QWidget) -> None:
        if not EditorPanel.objectName():
            EditorPanel.setObjectName("EditorPanel")
        EditorPanel.resize(280, 560)
        self.column = QVBoxLayout(EditorPanel)
        self.column.setSpacing(0)
        self.column.setObjectName("column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.fields = QFormLayout()
        self.fields.setObjectName("fields")
        self.fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.fields.setHorizontalSpacing(8)
        self.fields.setVerticalSpacing(6)
        self.fields.setContentsMargins(14, 10, 14, 8)
        self.dealerLabel = QLabel(EditorPanel)
        self.dealerLabel.setObjectName("dealerLabel")

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.dealerLabel)

        self.dealer = QLineEdit(EditorPanel)
        self.dealer.setObjectName("dealer")

        self.fields.setWidget(0, QFormLayout.ItemRole.FieldRole, self.dealer)

        self.playerLabel = QLabel(EditorPanel)
        self.playerLabel.setObjectName("playerLabel")

        self.fields.setWidget(1, QFormLayout.ItemRole.LabelRole, self.playerLabel)

        self.player = QLineEdit(EditorPanel)
        self.player.setObjectName("player")

        self.fields.setWidget(1, QFormLayout.ItemRole.FieldRole, self.player)

        self.nextLabel = QLabel(EditorPanel)
        self.nextLabel.setObjectName("nextLabel")

        self.fields.setWidget(2, QFormLayout.ItemRole.LabelRole, self.nextLabel)

        self.next = QLineEdit(EditorPanel)
        self.next.setObjectName("next")

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.next)

        self.tableLabel = QLabel(EditorPanel)
        self.tableLabel.setObjectName("tableLabel")

        self.fields.setWidget(3, QFormLayout.ItemRole.LabelRole, self.tableLabel)

        self.table = QComboBox(EditorPanel)
        self.table.setObjectName("table")
        self.table.setMinimumContentsLength(10)
        self.table.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )

        self.fields.setWidget(3, QFormLayout.ItemRole.FieldRole, self.table)

        self.betLabel = QLabel(EditorPanel)
        self.betLabel.setObjectName("betLabel")

        self.fields.setWidget(4, QFormLayout.ItemRole.LabelRole, self.betLabel)

        self.bet = NumberSpinBox(EditorPanel)
        self.bet.setObjectName("bet")
        self.bet.setKeyboardTracking(False)

        self.fields.setWidget(4, QFormLayout.ItemRole.FieldRole, self.bet)

        self.noteLabel = QLabel(EditorPanel)
        self.noteLabel.setObjectName("noteLabel")

        self.fields.setWidget(5, QFormLayout.ItemRole.LabelRole, self.noteLabel)

        self.note = NoteEdit(EditorPanel)
        self.note.setObjectName("note")

        self.fields.setWidget(5, QFormLayout.ItemRole.FieldRole, self.note)

        self.problem = Note(EditorPanel)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)
        self.problem.setVisible(False)

        self.fields.setWidget(6, QFormLayout.ItemRole.SpanningRole, self.problem)

        self.column.addLayout(self.fields)

        self.inspector = QWidget(EditorPanel)
        self.inspector.setObjectName("inspector")
        self.inspectorLayout = QGridLayout(self.inspector)
        self.inspectorLayout.setObjectName("inspectorLayout")
        self.inspectorLayout.setContentsMargins(14, 8, 14, 8)
        self.chosen = QLabel(self.inspector)
        self.chosen.setObjectName("chosen")
        self.chosen.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setBold(True)
        self.chosen.setFont(font)

        self.inspectorLayout.addWidget(self.chosen, 0, 0, 1, 1)

        self.rank = QComboBox(self.inspector)
        self.rank.setObjectName("rank")

        self.inspectorLayout.addWidget(self.rank, 1, 0, 1, 1)

        self.suit = QComboBox(self.inspector)
        self.suit.setObjectName("suit")

        self.inspectorLayout.addWidget(self.suit, 1, 1, 1, 1)

        self.faceUp = QCheckBox(self.inspector)
        self.faceUp.setObjectName("faceUp")

        self.inspectorLayout.addWidget(self.faceUp, 0, 1, 1, 1)

        self.column.addWidget(self.inspector)
        self.dealerLabel.setBuddy(self.dealer)
        self.playerLabel.setBuddy(self.player)
        self.nextLabel.setBuddy(self.next)
        self.tableLabel.setBuddy(self.table)
        self.betLabel.setBuddy(self.bet)
        self.noteLabel.setBuddy(self.note)

        self.retranslateUi(EditorPanel)

    def retranslateUi(self, EditorPanel: QWidget) -> None:
        self.dealerLabel.setText(tr("Dealer:"))
        self.dealer.setPlaceholderText(tr("Such as 9C (KD)"))
        self.playerLabel.setText(tr("Player:"))
        self.player.setPlaceholderText(tr("Such as QS 5H"))
        self.nextLabel.setText(tr("Next:"))
        self.next.setPlaceholderText(tr("Such as 6 K"))
        self.tableLabel.setText(tr("Table:"))
        self.betLabel.setText(tr("Bet:"))
        self.noteLabel.setText(tr("Note:"))
        self.note.setPlaceholderText(tr("Shown when the deal is played"))
        self.rank.setAccessibleName(tr("Rank"))
        self.suit.setAccessibleName(tr("Suit"))
        self.faceUp.setText(tr("Face up"))
        pass
