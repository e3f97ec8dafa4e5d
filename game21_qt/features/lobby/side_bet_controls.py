"""The side bets in the rules dialog, each with its pay table and its house edge."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from game21_qt.blackjack.side_bets.registry import SIDE_BETS, find_side_bet
from game21_qt.blackjack.side_bets.rule import (
    MAX_PAYS,
    MAX_SIDE_BETS,
    read_side_bets,
    side_bets_text,
)
from game21_qt.blackjack.side_bets.side_bet import Pays, SideBet
from game21_qt.features.lobby.figures import FIGURE_ROLE, Figure, FigureDelegate, FigureLabel
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.number_spin_box import NumberSpinBox


class SideBetControls(QWidget):
    """The control for the `side_bets` rule: a column for each circle that a table can have."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.columns = [SideBetColumn(number) for number in range(1, MAX_SIDE_BETS + 1)]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(28)
        for column in self.columns:
            row.addWidget(column, 1)
            column.edited.connect(self.edited)

    def rule_value(self) -> str:
        return side_bets_text({each.bet.key: each.pays for each in self.columns if each.bet})

    def set_rule_value(self, value: Any) -> None:
        if value != self.rule_value() or any(box.problem for box in self.boxes):
            offered = [(find_side_bet(key), pays) for key, pays in read_side_bets(value).items()]
            for place, column in enumerate(self.columns):
                column.show_bet(*offered[place] if place < len(offered) else (None, ()))

    @property
    def boxes(self) -> list[NumberSpinBox]:
        return [box for column in self.columns for box in column.boxes]

    def follow(self, hint: Message | None) -> None:
        """Grey out all of it for the reason `hint`, or else each bet that another column has."""
        for column in self.columns:
            column.follow(hint, [each.bet for each in self.columns if each is not column])


class SideBetColumn(QWidget):
    """The choice of one side bet, and a box for each line of its pay table."""

    edited = Signal()

    def __init__(self, number: int) -> None:
        super().__init__()
        self.bet: type[SideBet] | None = None
        self.boxes: list[NumberSpinBox] = []
        self.choice, self.figure, self._summary = QComboBox(), FigureLabel(), Note()
        self.choice.setAccessibleName(tr("Side bet {number}", number=number))
        self.choice.setItemDelegate(FigureDelegate(self))
        self.choice.addItems([tr("No side bet"), *(str(bet.name) for bet in SIDE_BETS)])
        self.choice.activated.connect(self._choose)
        self.figure.setMinimumWidth(22 * self.fontMetrics().averageCharWidth())
        self._summary.setWordWrap(True)
        self.reset_button = QPushButton(tr("Usual Pays"), autoDefault=False)
        self.reset_button.clicked.connect(self._reset)
        self._lines: list[tuple[QLabel, NumberSpinBox, QLabel]] = []
        self._pay_table = QWidget()
        top, grid, column = QHBoxLayout(), QGridLayout(self._pay_table), QVBoxLayout(self)
        top.addWidget(self.choice, 1)
        top.addWidget(self.figure)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        for row in range(max(len(bet.lines) for bet in SIDE_BETS)):
            self._lines.append(line := self._make_line())
            for place, widget in enumerate(line):
                grid.addWidget(widget, row, place)
        grid.addWidget(self.reset_button, len(self._lines), 1, 1, 2)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self._summary)
        column.addWidget(self._pay_table)
        column.addStretch()
        self.show_bet(None, ())

    @property
    def pays(self) -> Pays:
        return tuple(box.value() for box in self.boxes)

    def show_bet(self, bet: type[SideBet] | None, pays: Pays) -> None:
        """Show a side bet at these pays, or none, without emitting `edited`."""
        was_blocked = self.blockSignals(True)
        self.bet, lines = bet, bet.lines if bet else ()
        self.choice.setCurrentIndex(SIDE_BETS.index(bet) + 1 if bet else 0)
        self._summary.show_remark(
            str(bet.summary) if bet else tr("A side bet is a second bet, with a circle of its own.")
        )
        self.boxes = [box for _, box, _ in self._lines[: len(lines)]]
        for place, widgets in enumerate(self._lines):
            for widget in widgets:
                widget.setVisible(place < len(lines))
        for line, pay, (label, box, _) in zip(lines, pays, self._lines, strict=False):
            label.setText(str(line.name))
            box.setAccessibleName(str(line.name))
            box.name = Message("“{label}”", label=line.name)
            box.setValue(pay)
        self._pay_table.setVisible(bool(bet))
        self.blockSignals(was_blocked)

    def follow(self, hint: Message | None, taken: list[type[SideBet] | None]) -> None:
        """Grey out the column for the reason `hint`, and the bets that are `taken`."""
        self.choice.setEnabled(not hint)
        self._pay_table.setEnabled(not hint)
        self.figure.show_figure(Figure(str(hint or "")))
        self.reset_button.setVisible(self.bet is not None and self.pays != self.bet.default_pays())
        model = self.choice.model()
        assert isinstance(model, QStandardItemModel)
        for row, bet in enumerate(SIDE_BETS, 1):
            reason = Figure(tr("Already offered") if bet in taken else "")
            model.item(row).setEnabled(bet not in taken)
            model.item(row).setData(list(reason), FIGURE_ROLE)

    def _make_line(self) -> tuple[QLabel, NumberSpinBox, QLabel]:
        label, box = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True), NumberSpinBox()
        box.setRange(1, MAX_PAYS)
        box.setAlignment(Qt.AlignmentFlag.AlignRight)
        box.valueChanged.connect(self.edited)
        box.problem_changed.connect(self.edited)
        return label, box, QLabel(tr("to 1"))

    def _choose(self, row: int) -> None:
        if (bet := SIDE_BETS[row - 1] if row else None) is not self.bet:
            self.show_bet(bet, bet.default_pays() if bet else ())
            self.edited.emit()

    def _reset(self) -> None:
        if self.bet:
            self.boxes[0].setFocus()  # The button is about to go.
            self.show_bet(self.bet, self.bet.default_pays())
            self.edited.emit()
