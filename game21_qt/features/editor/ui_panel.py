# Compiled from ui/features/editor/panel.ui (01315fcfda36) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from game21_qt.features.editor.view import EditorView
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.note import Note


class Ui_EditorPage:
    def setupUi(self, EditorPage: QWidget) -> None:
        if not EditorPage.objectName():
            EditorPage.setObjectName("EditorPage")
        EditorPage.resize(1100, 640)
        self.layout7 = QHBoxLayout(EditorPage)
        self.layout7.setSpacing(0)
        self.layout7.setObjectName("layout7")
        self.layout7.setContentsMargins(0, 0, 0, 0)
        self.layout4 = QVBoxLayout()
        self.layout4.setSpacing(0)
        self.layout4.setObjectName("layout4")
        self.view = EditorView(EditorPage)
        self.view.setObjectName("view")
        self.view.setFrameShape(QFrame.Shape.NoFrame)
        self.view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setMinimumSize(QSize(500, 320))
        self.view.setAcceptDrops(False)

        self.layout4.addWidget(self.view)

        self.layout3 = QVBoxLayout()
        self.layout3.setSpacing(6)
        self.layout3.setObjectName("layout3")
        self.layout3.setContentsMargins(10, 8, 10, 8)
        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(6)
        self.layout1.setObjectName("layout1")
        self.dealerLabel = QLabel(EditorPage)
        self.dealerLabel.setObjectName("dealerLabel")

        self.layout1.addWidget(self.dealerLabel)

        self.dealer = QLineEdit(EditorPage)
        self.dealer.setObjectName("dealer")

        self.layout1.addWidget(self.dealer)

        self.playerLabel = QLabel(EditorPage)
        self.playerLabel.setObjectName("playerLabel")

        self.layout1.addWidget(self.playerLabel)

        self.player = QLineEdit(EditorPage)
        self.player.setObjectName("player")

        self.layout1.addWidget(self.player)

        self.nextLabel = QLabel(EditorPage)
        self.nextLabel.setObjectName("nextLabel")

        self.layout1.addWidget(self.nextLabel)

        self.next = QLineEdit(EditorPage)
        self.next.setObjectName("next")

        self.layout1.addWidget(self.next)

        self.layout3.addLayout(self.layout1)

        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(6)
        self.layout2.setObjectName("layout2")
        self.tableLabel = QLabel(EditorPage)
        self.tableLabel.setObjectName("tableLabel")

        self.layout2.addWidget(self.tableLabel)

        self.table = QComboBox(EditorPage)
        self.table.setObjectName("table")
        self.table.setMinimumContentsLength(10)
        self.table.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )

        self.layout2.addWidget(self.table)

        self.betLabel = QLabel(EditorPage)
        self.betLabel.setObjectName("betLabel")

        self.layout2.addWidget(self.betLabel)

        self.bet = QSpinBox(EditorPage)
        self.bet.setObjectName("bet")
        self.bet.setKeyboardTracking(False)

        self.layout2.addWidget(self.bet)

        self.noteLabel = QLabel(EditorPage)
        self.noteLabel.setObjectName("noteLabel")

        self.layout2.addWidget(self.noteLabel)

        self.note = QLineEdit(EditorPage)
        self.note.setObjectName("note")

        self.layout2.addWidget(self.note)

        self.layout3.addLayout(self.layout2)

        self.problem = Note(EditorPage)
        self.problem.setObjectName("problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)
        self.problem.setVisible(False)

        self.layout3.addWidget(self.problem)

        self.layout4.addLayout(self.layout3)

        self.layout4.setStretch(0, 1)

        self.layout7.addLayout(self.layout4)

        self.side = QVBoxLayout()
        self.side.setSpacing(0)
        self.side.setObjectName("side")
        self.inspector = QWidget(EditorPage)
        self.inspector.setObjectName("inspector")
        self.layout6 = QVBoxLayout(self.inspector)
        self.layout6.setSpacing(6)
        self.layout6.setObjectName("layout6")
        self.layout6.setContentsMargins(14, 10, 14, 8)
        self.chosen = QLabel(self.inspector)
        self.chosen.setObjectName("chosen")
        self.chosen.setTextFormat(Qt.TextFormat.PlainText)
        font = QFont()
        font.setBold(True)
        self.chosen.setFont(font)

        self.layout6.addWidget(self.chosen)

        self.layout5 = QHBoxLayout()
        self.layout5.setObjectName("layout5")
        self.rank = QComboBox(self.inspector)
        self.rank.setObjectName("rank")

        self.layout5.addWidget(self.rank)

        self.suit = QComboBox(self.inspector)
        self.suit.setObjectName("suit")

        self.layout5.addWidget(self.suit)

        self.faceUp = QCheckBox(self.inspector)
        self.faceUp.setObjectName("faceUp")

        self.layout5.addWidget(self.faceUp)

        self.layout6.addLayout(self.layout5)

        self.side.addWidget(self.inspector)

        self.rule = QFrame(EditorPage)
        self.rule.setObjectName("rule")
        self.rule.setFrameShape(QFrame.Shape.HLine)
        self.rule.setFrameShadow(QFrame.Shadow.Sunken)

        self.side.addWidget(self.rule)

        self.layout7.addLayout(self.side)

        self.layout7.setStretch(0, 1)
        self.dealerLabel.setBuddy(self.dealer)
        self.playerLabel.setBuddy(self.player)
        self.nextLabel.setBuddy(self.next)
        self.tableLabel.setBuddy(self.table)
        self.betLabel.setBuddy(self.bet)
        self.noteLabel.setBuddy(self.note)

        self.retranslateUi(EditorPage)

    def retranslateUi(self, EditorPage: QWidget) -> None:
        self.view.setAccessibleName(tr("Deal"))
        self.dealerLabel.setText(tr("Dealer:"))
        self.dealer.setPlaceholderText(tr("9C (10D)"))
        self.playerLabel.setText(tr("Player:"))
        self.player.setPlaceholderText(tr("QS 5H"))
        self.nextLabel.setText(tr("Next:"))
        self.next.setPlaceholderText(tr("6 K"))
        self.tableLabel.setText(tr("Table:"))
        self.betLabel.setText(tr("Bet:"))
        self.noteLabel.setText(tr("Note:"))
        self.note.setPlaceholderText(tr("Shown when the deal is played"))
        self.problem.setText("")
        self.chosen.setText("")
        self.rank.setAccessibleName(tr("Rank"))
        self.suit.setAccessibleName(tr("Suit"))
        self.faceUp.setText(tr("Face up"))
        pass
