"""A form with a control for every rule, built from the rule descriptors."""

from collections.abc import Mapping
from contextlib import suppress
from html import escape
from types import SimpleNamespace
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from game21_qt.blackjack.rule_descriptors import (
    RuleDescriptor,
    RuleGroup,
    Share,
    Switch,
    WholeNumber,
)
from game21_qt.blackjack.rules import RULES, without_conflicts
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.widgets.number_spin_box import NumberSpinBox

_SHARE_SCALE = 10**6  # A share is shown to six digits.
_SHARE_STEP = _SHARE_SCALE // 20


class RuleControls(QWidget):
    """Shows every rule under its heading, and greys out those that cannot apply."""

    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.controls: dict[str, _Control] = {}
        self._labels: dict[str, QLabel] = {}
        self._is_updating = False
        row, columns = QHBoxLayout(self), (QVBoxLayout(), QVBoxLayout())
        row.setContentsMargins(0, 0, 6, 0)
        row.setSpacing(28)
        for column in columns:
            row.addLayout(column, 1)
        for place, group in enumerate(RuleGroup):
            columns[place % len(columns)].addWidget(self._make_group(group))
        for column in columns:
            column.addStretch()
        widest = max(label.sizeHint().width() for label in self._labels.values())
        for label in self._labels.values():
            label.setMinimumWidth(widest)

    def values(self) -> dict[str, Any]:
        """Return the rules as shown. One that the others rule out has its default."""
        return without_conflicts({key: each.rule_value() for key, each in self.controls.items()})

    def problem(self) -> Message | None:
        """Return what is wrong with the first number that was typed and cannot be taken."""
        boxes = (each for each in self.controls.values() if isinstance(each, NumberSpinBox))
        return next((box.problem for box in boxes if box.problem), None)

    def set_values(self, values: Mapping[str, object]) -> None:
        """Show these values of some or all of the rules."""
        self._is_updating = True
        for key, value in values.items():
            self.controls[key].set_rule_value(value)
        self._is_updating = False
        self._update_enabled()

    def assign_mnemonics(self, taken: str) -> None:
        """Give as many labels as possible an Alt key that is not among those `taken`."""
        used = set(taken.lower())
        for key, control in self.controls.items():
            captioned = control if isinstance(control, QCheckBox) else self._labels[key]
            text = captioned.text()
            free = [at for at, c in enumerate(text) if c.isalpha() and c.lower() not in used]
            if free:
                at = next((at for at in free if at == 0 or text[at - 1] == " "), free[0])
                used.add(text[at].lower())
                captioned.setText(f"{text[:at]}&{text[at:]}")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the wheel scroll the form, rather than change the rule that passes under it."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False

    def _make_group(self, group: RuleGroup) -> QGroupBox:
        box = QGroupBox(str(group.value), self)
        form = QFormLayout(box)
        form.setContentsMargins(0, 10, 0, 6)
        form.setSpacing(8)
        for key, rule in RULES.items():
            if rule.group is group:
                control = self.controls[key] = _make_control(rule)
                control.setObjectName(key)
                control.setToolTip(_tooltip(rule.help))
                control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
                control.installEventFilter(self)
                control.edited.connect(self._update_enabled)
                if isinstance(control, NumberSpinBox):
                    control.problem_changed.connect(self._update_enabled)
                if isinstance(control, QCheckBox):
                    form.addRow(control)
                else:
                    label = self._labels[key] = QLabel(tr("{label}:", label=rule.label))
                    label.setBuddy(control)
                    form.addRow(label, control)
        return box

    def _update_enabled(self) -> None:
        if self._is_updating:
            return
        self._is_updating = True
        rules = SimpleNamespace(**self.values())
        for key, control in self.controls.items():
            applies = RULES[key].applies(rules)
            control.setEnabled(applies)
            self._labels.get(key, control).setEnabled(applies)
            if applies and isinstance(control, _ChoiceBox):
                control.offer_only_what_fits(rules)
        self._is_updating = False
        self.changed.emit()


class _SwitchBox(QCheckBox):
    def __init__(self, rule: Switch) -> None:
        super().__init__(str(rule.label))
        self.edited = self.toggled

    def rule_value(self) -> bool:
        return self.isChecked()

    def set_rule_value(self, value: Any) -> None:
        self.setChecked(value)


class _ChoiceBox(QComboBox):
    def __init__(self, rule: RuleDescriptor) -> None:
        super().__init__()
        self.edited = self.currentIndexChanged
        self._rule, self._values = rule, list(rule.options)
        for row, option in enumerate(rule.options.values()):
            self.addItem(str(option.label))
            self.setItemData(row, _tooltip(option.help), Qt.ItemDataRole.ToolTipRole)

    def rule_value(self) -> object:
        return self._values[self.currentIndex()]

    def set_rule_value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value))

    def offer_only_what_fits(self, rules: object) -> None:
        """Disable the options that the other rules forbid, and leave one if it is chosen."""
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        for row, value in enumerate(self._values):
            model.item(row).setEnabled(not self._rule.unmet_need(value, rules))
        value = getattr(rules, self._rule.key)
        self.set_rule_value(value)
        self.setToolTip(_tooltip(self._rule.options[value].help or self._rule.help))


class _NumberBox(NumberSpinBox):
    def __init__(self, rule: WholeNumber) -> None:
        super().__init__()
        self.name = Message("“{label}”", label=rule.label)
        self.setRange(rule.low, rule.high)
        self.edited = self.valueChanged

    def rule_value(self) -> int:
        return self.value()

    def set_rule_value(self, value: Any) -> None:
        self.setValue(value)


class _ShareBox(NumberSpinBox):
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


class _TextBox(QLineEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.edited = self.textChanged

    def rule_value(self) -> str:
        return self.text()

    def set_rule_value(self, value: Any) -> None:
        self.setText(value)


_Control = _SwitchBox | _ChoiceBox | _NumberBox | _ShareBox | _TextBox


def _make_control(rule: RuleDescriptor) -> _Control:
    if isinstance(rule, Switch):
        return _SwitchBox(rule)
    if isinstance(rule, Share):
        return _ShareBox(rule)
    if isinstance(rule, WholeNumber) and not rule.options:
        return _NumberBox(rule)
    return _ChoiceBox(rule) if rule.options else _TextBox()


def _tooltip(help: Message | None) -> str:
    return f"<qt>{escape(str(help))}</qt>" if help else ""  # Only rich text is wrapped.
