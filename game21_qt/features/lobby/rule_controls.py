"""Tabs with a control for every rule, built from the rule descriptors."""

from collections.abc import Iterable
from functools import partial
from string import ascii_lowercase
from types import SimpleNamespace
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QGroupBox,
    QHBoxLayout,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from game21_qt.blackjack.rule_descriptors import RuleGroup
from game21_qt.blackjack.rules import RULES, Rules, without_conflicts
from game21_qt.blackjack.side_bets.rule import read_side_bets
from game21_qt.features.lobby.game_choice import GameChoice
from game21_qt.features.lobby.rule_boxes import Box, SwitchBox
from game21_qt.features.lobby.rule_changes import Values, changed
from game21_qt.features.lobby.rule_row import RuleRow
from game21_qt.features.lobby.side_bet_controls import SideBetControls
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.widgets.number_spin_box import NumberSpinBox
from game21_qt.shell.widgets.page_stack import pass_over_stack

_COMMON_COLUMNS = ((RuleGroup.DEALER, RuleGroup.CHIPS), (RuleGroup.SHOE, RuleGroup.MOVES))


class RuleControls(QTabWidget):
    """Shows the common rules first. The other tabs' titles say what is in use there."""

    changed = Signal()
    attention_moved = Signal()  # To another tab or control.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        pass_over_stack(self)
        self.rows: dict[str, RuleRow] = {}
        self.game, self.side_bets = GameChoice(), SideBetControls()
        self.raw_values: Values = Rules().as_dict()  # Even those that the others rule out.
        self._is_updating = False
        common = _columns([map(self._make_group, groups) for groups in _COMMON_COLUMNS], 6)
        _align_labels(self.rows.values())
        rare = [self._make_row(key, shows_help=True) for key in _keys_in(RuleGroup.RARE)]
        _align_labels(rare)
        half = (len(rare) + 1) // 2
        for page in (common, _columns([rare[:half], rare[half:]], 16), self.game, self.side_bets):
            self.addTab(_scrolling(page), "")
        self.controls: dict[str, Box | GameChoice | SideBetControls] = {
            **{key: row.control for key, row in self.rows.items()},
            "variant": self.game,
            "side_bets": self.side_bets,
        }
        for key, control in self.controls.items():
            control.edited.connect(partial(self._take_edit, key))
            if isinstance(control, NumberSpinBox):
                control.problem_changed.connect(partial(self._take_edit, key))
        for field in (*self.findChildren(QComboBox), *self.findChildren(QAbstractSpinBox)):
            field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            field.installEventFilter(self)
        self.currentChanged.connect(self.attention_moved)

    def values(self) -> dict[str, Any]:
        """Return the rules as shown. One that the others rule out has its default."""
        return without_conflicts(self.raw_values)

    def problem(self) -> Message | None:
        """Return what is wrong with the first number that was typed and cannot be taken."""
        boxes = [each for each in self.controls.values() if isinstance(each, NumberSpinBox)]
        return next((box.problem for box in (*boxes, *self.side_bets.boxes) if box.problem), None)

    def set_values(self, values: Values) -> None:
        """Show these values of some or all of the rules."""
        self._is_updating = True
        for key, value in values.items():
            self.controls[key].set_rule_value(value)
        self._read_controls()
        for row in self.rows.values():
            row.follow(self.raw_values)
        self._read_controls()
        self.side_bets.follow(RULES["side_bets"].obstacle(SimpleNamespace(**self.raw_values)))
        self._name_tabs()
        self._is_updating = False
        self.changed.emit()

    def legend(self) -> str:
        """Return what the figures on the open tab mean."""
        if self.is_on_view("side_bets"):
            return tr("A side bet's house edge is the share of it that you lose on average.")
        return tr(
            "Each figure is how much that tick or choice changes the house edge here. "
            "Minus is good for you."
        )

    def is_on_view(self, key: str) -> bool:
        """Return whether a rule is on the tab that is open."""
        return self.currentWidget().isAncestorOf(self.controls[key])

    def assign_mnemonics(self, taken: str) -> None:
        """Give as many labels as possible an Alt key that is not among those `taken`."""
        used = set(taken.lower())
        for row in self.rows.values():
            captioned = row.control if isinstance(row.control, SwitchBox) else row.label
            text = captioned.text() if captioned else ""
            free = [at for at, c in enumerate(text) if c.lower() in set(ascii_lowercase) - used]
            if captioned and free:
                at = next((at for at in free if at == 0 or text[at - 1] == " "), free[0])
                used.add(text[at].lower())
                captioned.setText(f"{text[:at]}&{text[at:]}")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the wheel scroll the form, rather than change the rule that passes under it."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        if event.type() == QEvent.Type.FocusIn:
            self.attention_moved.emit()
        return False

    def _take_edit(self, key: str, *_: object) -> None:
        if not self._is_updating:
            values = changed(self.raw_values, key, self.controls[key].rule_value())
            others = (
                each for each in values if each != key and values[each] != self.raw_values[each]
            )
            self.set_values({each: values[each] for each in others})

    def _read_controls(self) -> None:
        self.raw_values = {key: self.controls[key].rule_value() for key in RULES}

    def _name_tabs(self) -> None:
        rules = SimpleNamespace(**self.values())
        rare = [RULES[key] for key in _keys_in(RuleGroup.RARE) if RULES[key].applies(rules)]
        titles = (
            tr("Common rules"),
            _with_count(RuleGroup.RARE, sum(getattr(rules, r.key) != r.default for r in rare)),
            str(RULES["variant"].describe(rules.variant)),
            _with_count(RuleGroup.SIDE_BETS, len(read_side_bets(rules.side_bets))),
        )
        for place, title in enumerate(titles):
            self.setTabText(place, title)

    def _make_group(self, group: RuleGroup) -> QGroupBox:
        box = QGroupBox(str(group.value))
        column = QVBoxLayout(box)
        column.setContentsMargins(0, 8, 0, 8)
        column.setSpacing(7)
        for key in _keys_in(group):
            column.addWidget(self._make_row(key))
        return box

    def _make_row(self, key: str, *, shows_help: bool = False) -> RuleRow:
        self.rows[key] = RuleRow(RULES[key], shows_help=shows_help)
        return self.rows[key]


def _keys_in(group: RuleGroup) -> list[str]:
    return [key for key, rule in RULES.items() if rule.group is group]


def _with_count(group: RuleGroup, count: int) -> str:
    return tr("{title} ({count})", title=group.value, count=count) if count else str(group.value)


def _align_labels(rows: Iterable[RuleRow]) -> None:
    labels = [row.label for row in rows if row.label]
    widest = max(label.sizeHint().width() for label in labels)
    for label in labels:
        label.setMinimumWidth(widest)


def _columns(columns: Iterable[Iterable[QWidget]], spacing: int) -> QWidget:
    page = QWidget()
    row = QHBoxLayout(page)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(28)
    for widgets in columns:
        row.addLayout(column := QVBoxLayout(), 1)
        column.setSpacing(spacing)
        for widget in widgets:
            column.addWidget(widget)
        column.addStretch()
    return page


def _scrolling(page: QWidget) -> QScrollArea:
    area, content = QScrollArea(widgetResizable=True), QWidget()
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    column = QVBoxLayout(content)
    column.setContentsMargins(0, 10, 6, 0)
    column.addWidget(page)
    column.addStretch()
    area.setWidget(content)
    return area
