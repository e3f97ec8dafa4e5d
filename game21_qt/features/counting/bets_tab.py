"""The strategy's bets: the ramp, the unit, and when to sit out."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout

from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.count_keeper import deck_size, start_betting_count
from game21_qt.blackjack.ramp import parse_ramp, ramp_text
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import DECK_SIZE
from game21_qt.errors import GameError
from game21_qt.features.counting.count_spin_box import CountSpinBox
from game21_qt.features.counting.tab import StrategyTab, add_button, form_layout
from game21_qt.features.counting.wording import bet_steps
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.i18n.numbers import signed
from game21_qt.jobs.solver import Solver
from game21_qt.shell.strategies import Strategies
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.number_spin_box import NumberSpinBox
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.text_table import TextTable
from game21_qt.simulation.support import table_refusal
from game21_qt.storage.strategy_file import MAX_UNIT

_PLOT_NEEDS = 26  # The tab's least height for a plot under the form, in lines of text.
_MARGIN = 3  # The counts plotted beyond the first and the last change of bet.


class BetsTab(StrategyTab):
    """A form for the bets, beside the bet at each count."""

    simulator_wanted = Signal()

    def __init__(self, strategies: Strategies, solver: Solver, table: TableRules) -> None:
        super().__init__(strategies, solver, table)
        self.ramp = QLineEdit(self, maxLength=1000, placeholderText=tr("The same bet at any count"))
        self.unit = NumberSpinBox(self)
        self.unit.name = Message("the unit")
        self.unit.setRange(1, MAX_UNIT)
        self.sits_out = QCheckBox(tr("Sit &out below:"), self)
        self.sit_out_below = CountSpinBox(Message("the count"), self)
        self.sit_out_below.setAccessibleName(tr("The count to sit out below"))
        self.sits_out.setMinimumHeight(self.sit_out_below.sizeHint().height())
        self.ramp_note, self.limits_note, self.simulator_note = Note(self), Note(self), Note(self)
        form, button_row, side, row = form_layout(), QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        form.addRow(tr("&Ramp:"), self.ramp)
        form.addRow("", self.ramp_note)
        form.addRow(tr("&Unit, in chips:"), self.unit)
        form.addRow("", self.limits_note)
        form.addRow(self.sits_out, self.sit_out_below)
        row.addLayout(side, 3)
        side.addLayout(form)
        side.addWidget(self.note)
        side.addLayout(button_row)
        side.addWidget(self.simulator_note)
        side.addStretch(1)
        text = tr("Price or Re&fine Them in the Simulator")
        self.simulator_button = add_button(button_row, text, self.simulator_wanted.emit)
        button_row.addStretch(1)
        self.steps = TextTable(tr("Bets"), (tr("Count"), tr("Units"), tr("Chips")), 1, self)
        row.addWidget(self.steps, 2)
        self.plot, column = Plot(self), QVBoxLayout(self)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        column.addLayout(row)
        column.addWidget(self.plot, 1)
        column.setContentsMargins(0, 10, 0, 0)
        column.setSpacing(10)
        row.setSpacing(14)
        self.setFocusProxy(self.ramp)
        for note in (self.ramp_note, self.limits_note, self.simulator_note):
            note.setWordWrap(True)
        self.ramp.editingFinished.connect(self._apply_ramp)
        self.unit.valueChanged.connect(self._apply_unit)
        self.sits_out.clicked.connect(self._apply_sitting_out)
        self.sit_out_below.valueChanged.connect(self._apply_sitting_out)
        for box in (self.unit, self.sit_out_below):
            box.setKeyboardTracking(False)
            box.problem_changed.connect(self._show_problem)

    def refresh(self) -> None:
        strategy, rules = self.strategy, self.table.rules
        system, below = strategy.counting.system, strategy.sit_out_below
        self.ramp.setText(ramp_text(strategy.ramp))
        self.ramp_note.show_remark(
            tr(
                "Steps of {kind}:units, as in 2:4, 3:8. Below the first step, 1 unit.",
                kind=system.count_name,
            )
        )
        with QSignalBlocker(self.unit), QSignalBlocker(self.sit_out_below):
            self.unit.setValue(strategy.unit or rules.min_bet)
            self.sit_out_below.setValue(
                start_betting_count(strategy.counting, rules) - 1 if below is None else below
            )
        self.sits_out.setChecked(below is not None)
        self.sit_out_below.setEnabled(below is not None)
        self.limits_note.show_remark(self._limits_text())
        self._offer_simulator()
        self.steps.show_rows(bet_steps(strategy, rules) if rules.betting else [])
        self.plot.set_title(tr("Chips on each spot, by the {kind}", kind=system.count_name))
        self.plot.draw(partial(_draw_bets, strategy, rules))
        self._fit_plot()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_plot()

    def _fit_plot(self) -> None:
        has_room = self.height() >= _PLOT_NEEDS * self.fontMetrics().height()
        self.plot.setVisible(has_room and self.table.rules.betting)

    def _limits_text(self) -> str:
        rules, title = self.table.rules, self.table.shown_title
        if not rules.betting:
            return tr("{table} has no betting.", table=title)
        limits = tr(
            "At {table}, every bet is kept from {low} to {high}.",
            table=title,
            low=rules.min_bet,
            high=rules.max_bet,
        )
        if deck_size(rules) == DECK_SIZE:
            return limits
        start = tr(
            "A shoe starts at {count} here, so a ramp for full decks raises the bet too late.",
            count=signed(start_betting_count(self.strategy.counting, rules)),
        )
        return f"{limits} {start}"

    def _offer_simulator(self) -> None:
        refusal = table_refusal(self.table.rules)
        self.simulator_button.setEnabled(refusal is None)
        self.simulator_note.show_remark(as_sentence(refusal) if refusal else "")
        self.simulator_note.setVisible(refusal is not None)

    def _show_problem(self) -> None:
        self.note.show_problem(self.unit.problem or self.sit_out_below.problem)

    def _apply_ramp(self) -> None:
        try:
            ramp = parse_ramp(self.ramp.text())
        except GameError as error:
            self.ramp_note.show_problem(error.message)
            return
        self.strategies.change(ramp=ramp)
        self.refresh()

    def _apply_unit(self, chips: int) -> None:
        self.strategies.change(unit=chips)

    def _apply_sitting_out(self) -> None:
        below = self.sit_out_below.value() if self.sits_out.isChecked() else None
        self.strategies.change(sit_out_below=below)


def _draw_bets(strategy: Strategy, rules: Rules, plot: Plot) -> None:
    marks = [start_betting_count(strategy.counting, rules), *dict(strategy.ramp)]
    if strategy.sit_out_below is not None:
        marks.append(strategy.sit_out_below)
    counts = range(min(marks) - _MARGIN, max(marks) + _MARGIN + 1)
    bets = [strategy.bet_at(count, rules) for count in counts]
    plot.bars(list(counts), bets, [plot.colour()] * len(bets))
    plot.fit_y(0, max(bets))
