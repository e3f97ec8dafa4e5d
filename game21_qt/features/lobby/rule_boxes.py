"""The control for each kind of rule. Each has `edited`, `rule_value` and `set_rule_value`."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from html import escape
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox

from game21_qt.blackjack.rule_descriptors import RuleDescriptor, Share, Switch, WholeNumber
from game21_qt.errors import GameError, quoted
from game21_qt.features.lobby.figures import FIGURE_ROLE, Figure, FigureDelegate
from game21_qt.i18n.message import Message
from game21_qt.shell.widgets.number_spin_box import NumberSpinBox

_SHARE_SCALE = 10**6  # A share is shown to six digits.
_SHARE_STEP = _SHARE_SCALE // 20


class SwitchBox(QCheckBox):
    def __init__(self, rule: Switch) -> None:
        super().__init__(str(rule.label))
        self.edited = self.toggled

    def rule_value(self) -> bool:
        return self.isChecked()

    def set_rule_value(self, value: Any) -> None:
        self.setChecked(value)


class ChoiceBox(QComboBox):
    def __init__(self, rule: RuleDescriptor) -> None:
        super().__init__()
        self.edited = self.currentIndexChanged
        self._values = rule.listed_values
        self.setItemDelegate(FigureDelegate(self))
        self.addItems([str(rule.value_text(value)) for value in self._values])
        for row, option in enumerate(rule.options.values()):
            self.setItemData(row, tooltip(option.help), Qt.ItemDataRole.ToolTipRole)

    def rule_value(self) -> object:
        return self._values[self.currentIndex()]

    def set_rule_value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value))

    def show_options(self, figures: Mapping[Any, Figure], refused: Collection[Any]) -> None:
        """Give each option its figure, and grey out those that are `refused`."""
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        for row, value in enumerate(self._values):
            item, figure = model.item(row), figures.get(value, Figure())
            item.setEnabled(value not in refused)
            item.setData(list(figure), FIGURE_ROLE)
            item.setAccessibleDescription(figure.text)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 2 * self.view().frameWidth())
        super().showPopup()


class NumberBox(NumberSpinBox):
    def __init__(self, rule: WholeNumber) -> None:
        super().__init__()
        self.name = Message("“{label}”", label=rule.label)
        self.setRange(rule.low, rule.high)
        self.edited = self.valueChanged

    def rule_value(self) -> int:
        return self.value()

    def set_rule_value(self, value: Any) -> None:
        self.setValue(value)


class ShareBox(NumberSpinBox):
    """A percentage, with one step below its range that stands for 0."""

    def __init__(self, rule: Share) -> None:
        super().__init__()
        self.edited = self.valueChanged
        self._rule = rule
        self._given = 0.0  # It may have more digits than are shown.
        self.setRange(round(_SHARE_SCALE * rule.low) - 1, round(_SHARE_SCALE * rule.high))
        self.setSingleStep(_SHARE_STEP)

    def rule_value(self) -> float:
        is_unchanged = self.value() == self._value_of(self._given)
        return self._given if is_unchanged else self._share_of(self.value())

    def set_rule_value(self, value: Any) -> None:
        self._given = value
        self.setValue(self._value_of(value))

    def parse(self, text: str) -> int:
        rule = self._rule
        for each in (text, f"{text}%"):  # No number is in range both ways.
            with suppress(GameError):
                return self._value_of(rule.parse(each))
        raise GameError(
            Message(
                "“{label}” must be 0, or from {low:.0%} to {high:.0%}, not {text}",
                label=rule.label,
                low=rule.low,
                high=rule.high,
                text=quoted(text),
            )
        )

    def value_text(self, value: int) -> str:
        return str(self._rule.value_text(self._share_of(value)))

    def stepBy(self, steps: int) -> None:
        if self.value() == self.minimum() and steps > 0:
            self.setValue(self.minimum() + 1)
        else:
            super().stepBy(steps)

    def _value_of(self, share: float) -> int:
        return max(self.minimum(), round(_SHARE_SCALE * share))

    def _share_of(self, value: int) -> float:
        return value / _SHARE_SCALE if value > self.minimum() else 0.0


Box = SwitchBox | ChoiceBox | NumberBox | ShareBox


def box_for(rule: RuleDescriptor) -> Box:
    """Return the control for a rule."""
    if isinstance(rule, Switch):
        return SwitchBox(rule)
    if isinstance(rule, Share):
        return ShareBox(rule)
    if isinstance(rule, WholeNumber) and not rule.listed_values:
        return NumberBox(rule)
    return ChoiceBox(rule)


def tooltip(help: Message | None) -> str:
    return f"<qt>{escape(str(help))}</qt>" if help else ""  # Only rich text is wrapped.
