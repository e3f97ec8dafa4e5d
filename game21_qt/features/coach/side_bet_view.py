"""The figures behind what the fox says of the side bets."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from game21_qt.analysis.side_bet_price import SideBetPrice
from game21_qt.analysis.side_bet_wording import SideBetAdvice, chance_text
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.wager_words import to_one_text
from game21_qt.i18n.message import tr
from game21_qt.shell.tab_order import skip_by_tab
from game21_qt.shell.widgets.card_rows import spoken_cell
from game21_qt.shell.widgets.heading import SMALL, Heading
from game21_qt.shell.widgets.note import Note
from game21_qt.table.announcer import sentences

_Align = Qt.AlignmentFlag


class SideBetView(QWidget):
    """Each side bet's verdict, above its lines with their pays and chances."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.advice: SideBetAdvice | None = None
        self._content: QWidget | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self.hide()

    def show_advice(self, advice: SideBetAdvice | None) -> None:
        """Show `advice`, or with None nothing."""
        self.setVisible(advice is not None)
        if advice is None or advice == self.advice:
            return
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        self.advice, self._content = advice, _content(advice, self)
        self._column.addWidget(self._content)
        self._content.show()


def _content(advice: SideBetAdvice, parent: QWidget) -> QWidget:
    content = QWidget(parent)
    column = QVBoxLayout(content)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(4)
    column.addWidget(_wrapped(Note(content), advice.caption))
    for key, price in advice.prices.items():
        heading = Heading(content, SMALL)
        heading.set_sign(advice.sign(key) or 0)
        column.addWidget(_wrapped(heading, advice.verdict(key)))
        column.addWidget(_wrapped(QLabel(content), str(find_side_bet(key).summary)))
        if price:
            column.addLayout(_lines(price, content))
        column.addWidget(_wrapped(QLabel(content), advice.explanation(key)))
        column.addSpacing(12)
    return content


def _lines(price: SideBetPrice, parent: QWidget) -> QGridLayout:
    rows = [
        (tr("Result"), tr("Pays"), tr("Chance")),
        *(
            (str(line.name), to_one_text(line.pays), chance_text(line.chance))
            for line in price.lines
        ),
        (tr("Anything else"), tr("loses"), chance_text(1 - price.win_chance)),
    ]
    grid = QGridLayout()
    grid.setContentsMargins(0, 4, 0, 4)
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(3)
    grid.setColumnStretch(0, 1)
    for row, texts in enumerate(rows):
        for place, text in enumerate(texts):
            label = _wrapped(QLabel(parent) if row else Note(parent), text)
            label.setWordWrap(not place)
            label.setAlignment(_Align.AlignTop | (_Align.AlignRight if place else _Align.AlignLeft))
            grid.addWidget(label, row, place)
            if row and not place:  # It speaks for its row.
                label.setAccessibleName(sentences(map(spoken_cell, rows[0], texts)))
            else:
                skip_by_tab(label)
    return grid


def _wrapped(label: QLabel, text: str) -> QLabel:
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setText(text)
    return label
