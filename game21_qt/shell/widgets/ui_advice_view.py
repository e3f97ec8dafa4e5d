# Compiled from ui/shell/widgets/advice_view.ui (c1ec1fc12753) by: tools/dev.py forms
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.advice_bars import DealerOdds, ValueBars
from game21_qt.shell.widgets.heading import Heading
from game21_qt.shell.widgets.note import Note


class Ui_AdviceView:
    def setupUi(self, AdviceView: QWidget) -> None:
        if not AdviceView.objectName():
            AdviceView.setObjectName("AdviceView")
        AdviceView.resize(290, 560)
        self.column = QVBoxLayout(AdviceView)
        self.column.setSpacing(8)
        self.column.setObjectName("column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.advice = QVBoxLayout()
        self.advice.setSpacing(10)
        self.advice.setObjectName("advice")
        self.advice.setContentsMargins(14, 8, 14, 0)
        self.heading = QVBoxLayout()
        self.heading.setSpacing(0)
        self.heading.setObjectName("heading")
        self.hand = Note(AdviceView)
        self.hand.setObjectName("hand")
        self.hand.setTextFormat(Qt.TextFormat.PlainText)
        self.hand.setWordWrap(True)

        self.heading.addWidget(self.hand)

        self.headline = Heading(AdviceView)
        self.headline.setObjectName("headline")
        self.headline.setTextFormat(Qt.TextFormat.PlainText)
        self.headline.setWordWrap(True)

        self.heading.addWidget(self.headline)

        self.advice.addLayout(self.heading)

        self.reason = QLabel(AdviceView)
        self.reason.setObjectName("reason")
        self.reason.setTextFormat(Qt.TextFormat.PlainText)
        self.reason.setWordWrap(True)

        self.advice.addWidget(self.reason)

        self.bars = ValueBars(AdviceView)
        self.bars.setObjectName("bars")

        self.advice.addWidget(self.bars)

        self.disagreement = QLabel(AdviceView)
        self.disagreement.setObjectName("disagreement")
        self.disagreement.setTextFormat(Qt.TextFormat.PlainText)
        self.disagreement.setWordWrap(True)

        self.advice.addWidget(self.disagreement)

        self.bust = QLabel(AdviceView)
        self.bust.setObjectName("bust")
        self.bust.setTextFormat(Qt.TextFormat.PlainText)
        self.bust.setWordWrap(True)

        self.advice.addWidget(self.bust)

        self.odds = DealerOdds(AdviceView)
        self.odds.setObjectName("odds")

        self.advice.addWidget(self.odds)

        self.spacer = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.advice.addItem(self.spacer)

        self.column.addLayout(self.advice)

        self.choices = QFormLayout()
        self.choices.setObjectName("choices")
        self.choices.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.choices.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.choices.setContentsMargins(14, 0, 14, 10)
        self.speaksLabel = QLabel(AdviceView)
        self.speaksLabel.setObjectName("speaksLabel")

        self.choices.setWidget(0, QFormLayout.ItemRole.LabelRole, self.speaksLabel)

        self.speaks = QComboBox(AdviceView)
        self.speaks.setObjectName("speaks")

        self.choices.setWidget(0, QFormLayout.ItemRole.FieldRole, self.speaks)

        self.standardLabel = QLabel(AdviceView)
        self.standardLabel.setObjectName("standardLabel")

        self.choices.setWidget(1, QFormLayout.ItemRole.LabelRole, self.standardLabel)

        self.standard = QComboBox(AdviceView)
        self.standard.setObjectName("standard")

        self.choices.setWidget(1, QFormLayout.ItemRole.FieldRole, self.standard)

        self.column.addLayout(self.choices)
        self.speaksLabel.setBuddy(self.speaks)
        self.standardLabel.setBuddy(self.standard)

        self.retranslateUi(AdviceView)

    def retranslateUi(self, AdviceView: QWidget) -> None:
        self.hand.setText("")
        self.headline.setText("")
        self.reason.setText("")
        self.bars.setAccessibleName(tr("What each move is worth"))
        self.disagreement.setText("")
        self.bust.setText("")
        self.odds.setAccessibleName(tr("The dealer's likely totals"))
        self.speaksLabel.setText(tr("Speak:"))
        self.standardLabel.setText(tr("Grade by:"))
        pass
