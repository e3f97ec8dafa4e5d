# Compiled from ui/shell/widgets/advice_view.ui (b45c4fc5bc7d) by: tools/dev.py forms
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.advice_bars import DealerOdds, ValueBars
from game21_qt.shell.widgets.note import Note


class Ui_AdviceView:
    def setupUi(self, AdviceView: QWidget) -> None:
        if not AdviceView.objectName():
            AdviceView.setObjectName("AdviceView")
        AdviceView.setMinimumSize(QSize(290, 0))
        AdviceView.resize(290, 560)
        self.layout4 = QVBoxLayout(AdviceView)
        self.layout4.setSpacing(8)
        self.layout4.setObjectName("layout4")
        self.layout4.setContentsMargins(0, 0, 0, 0)
        self.scroller = QScrollArea(AdviceView)
        self.scroller.setObjectName("scroller")
        self.scroller.setWidgetResizable(True)
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = QWidget()
        self.page.setObjectName("page")
        self.layout3 = QVBoxLayout(self.page)
        self.layout3.setSpacing(10)
        self.layout3.setObjectName("layout3")
        self.layout3.setContentsMargins(14, 8, 14, 0)
        self.layout1 = QVBoxLayout()
        self.layout1.setSpacing(0)
        self.layout1.setObjectName("layout1")
        self.hand = Note(self.page)
        self.hand.setObjectName("hand")
        self.hand.setTextFormat(Qt.TextFormat.PlainText)
        self.hand.setWordWrap(True)

        self.layout1.addWidget(self.hand)

        self.headline = QLabel(self.page)
        self.headline.setObjectName("headline")
        self.headline.setTextFormat(Qt.TextFormat.PlainText)
        self.headline.setWordWrap(True)

        self.layout1.addWidget(self.headline)

        self.layout3.addLayout(self.layout1)

        self.reason = QLabel(self.page)
        self.reason.setObjectName("reason")
        self.reason.setTextFormat(Qt.TextFormat.PlainText)
        self.reason.setWordWrap(True)

        self.layout3.addWidget(self.reason)

        self.bars = ValueBars(self.page)
        self.bars.setObjectName("bars")

        self.layout3.addWidget(self.bars)

        self.disagreement = QLabel(self.page)
        self.disagreement.setObjectName("disagreement")
        self.disagreement.setTextFormat(Qt.TextFormat.PlainText)
        self.disagreement.setWordWrap(True)

        self.layout3.addWidget(self.disagreement)

        self.bust = QLabel(self.page)
        self.bust.setObjectName("bust")
        self.bust.setTextFormat(Qt.TextFormat.PlainText)
        self.bust.setWordWrap(True)

        self.layout3.addWidget(self.bust)

        self.odds = DealerOdds(self.page)
        self.odds.setObjectName("odds")

        self.layout3.addWidget(self.odds)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout3.addItem(self.spacer2)

        self.scroller.setWidget(self.page)

        self.layout4.addWidget(self.scroller)

        self.choices = QFormLayout()
        self.choices.setObjectName("choices")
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

        self.layout4.addLayout(self.choices)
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
