"""One rule in the rules dialog: its label, its control and its figure."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from game21_qt.blackjack.rule_descriptors import RuleDescriptor
from game21_qt.blackjack.rules import without_conflicts
from game21_qt.features.lobby.figures import Figure, FigureLabel
from game21_qt.features.lobby.rule_boxes import ChoiceBox, SwitchBox, box_for, tooltip
from game21_qt.features.lobby.rule_changes import Values, obstacle
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.tab_order import skip_by_tab
from game21_qt.shell.widgets.card_rows import spoken_cell
from game21_qt.shell.widgets.note import Note
from game21_qt.table.announcer import sentences

_FIGURE_CHARACTERS = 13


class RuleRow(QWidget):
    """A rule that cannot be changed to any effect is greyed out, with the reason as its figure."""

    def __init__(self, rule: RuleDescriptor, *, shows_help: bool = False) -> None:
        super().__init__()
        self._rule = rule
        self._hint: Message | None = None
        self._refused: dict[Any, Message] = {}
        self.control, self.figure = box_for(rule), FigureLabel()
        self.control.setObjectName(rule.key)
        self.figure.setMinimumWidth(_FIGURE_CHARACTERS * self.fontMetrics().averageCharWidth())
        self.label: QLabel | None = None
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(row)
        row.setSpacing(6)
        if isinstance(self.control, SwitchBox):
            row.addWidget(self.control)
            row.addStretch()
        else:
            self.label = QLabel(tr("{label}:", label=rule.label))
            self.label.setBuddy(self.control)
            row.addWidget(self.label)
            row.addWidget(self.control, 1)
        row.addWidget(self.figure)
        skip_by_tab(self.figure)
        if shows_help:
            column.addWidget(note := Note(self))
            note.setWordWrap(True)
            note.show_remark(str(rule.help))
            skip_by_tab(note)

    def follow(self, values: Values) -> None:
        """Grey out what the other rules forbid, and leave an option that is among it."""
        rule, rules, control = self._rule, without_conflicts(values), self.control
        value, is_switch = rules[rule.key], isinstance(control, SwitchBox)
        others = [not value] if is_switch else rule.options
        self._refused = {each: why for each in others if (why := obstacle(values, rule.key, each))}
        self._hint = rule.obstacle(SimpleNamespace(**rules))
        if is_switch and not self._hint:
            self._hint = self._refused.get(not value)
        for widget in filter(None, (control, self.label)):
            widget.setEnabled(not self._hint)
        if isinstance(control, ChoiceBox) and not self._hint:
            control.set_rule_value(value)
        option = rule.options.get(value)
        control.setToolTip(tooltip(rule.help or (option.help if option else None)))

    def show_effects(self, effects: Mapping[Any, Figure]) -> None:
        """Show the effect of the present value, or of a tick, and that of each option."""
        control = self.control
        value = True if isinstance(control, SwitchBox) else control.rule_value()
        figure = Figure(str(self._hint)) if self._hint else effects.get(value, Figure())
        self.figure.show_figure(figure)
        name, about = str(self._rule.label).replace("&", ""), str(self._rule.help or "")
        skip_by_tab(self.figure, not self._hint)  # Tab cannot reach a greyed control.
        reason = sentences([spoken_cell(name, figure.text), about])
        self.figure.setAccessibleName(reason if self._hint else "")
        control.setAccessibleDescription(sentences([figure.text, about]))
        if isinstance(control, ChoiceBox):
            reasons = {each: Figure(str(why)) for each, why in self._refused.items()}
            control.show_options({**effects, **reasons}, self._refused)
