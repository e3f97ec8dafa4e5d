"""Start from any table, change its rules, and keep the result under a name."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QSpinBox, QWidget

from game21_qt.analysis.wording import edge_text
from game21_qt.blackjack.players import MAX_NAME_LENGTH, clean_name
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TABLES, TableRules, title_key
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.lobby.ui_rules_dialog import Ui_TableDialog
from game21_qt.i18n.message import Message
from game21_qt.shell.widgets.message_boxes import ask

# Each rule's control in the form has the rule's name.
_OPTIONS: dict[str, dict[Any, str]] = {
    "naturals": {
        "both": "Beats 21, for both sides",
        "player": "Beats 21, for players",
        "none": "Is just 21",
    },
    "hole_card": {
        "peek": "Face down, with a peek",
        "no-peek": "Face down, no peek",
        "none": "After the players",
    },
    "blackjack_pays": {"3:2": "3 to 2", "6:5": "6 to 5", "1:1": "1 to 1"},
    "double": {
        "any": "Any two cards",
        "9-11": "On 9 to 11",
        "10-11": "On 10 or 11",
        "none": "Never",
    },
    "split_hands": {4: "Up to 4 hands", 3: "Up to 3 hands", 2: "Once", 1: "Never"},
}
_NEEDS_BETTING = {"double": "none", "split_hands": 1, "surrender": False, "insurance": False}
_CASINO_RULES = ("naturals", "hole_card", "blackjack_pays", "double", "split_hands", "insurance")


class TableDialog(QDialog):
    def __init__(self, engine: GameEngine, parent: QWidget) -> None:
        super().__init__(parent)
        self._engine = engine
        self._is_loading = False
        self.ui = ui = Ui_TableDialog()
        ui.setupUi(self)
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText("Sit Here")
        ui.name.setMaxLength(MAX_NAME_LENGTH)
        self._controls = {name: getattr(ui, name) for name in Rules().as_dict()}
        for name, options in _OPTIONS.items():
            for value, label in options.items():
                self._controls[name].addItem(label, value)
        for control in (*self._controls.values(), ui.everyRound):
            if isinstance(control, QComboBox):
                control.currentIndexChanged.connect(self._review)
            elif isinstance(control, QSpinBox):
                control.valueChanged.connect(self._review)
            else:
                control.toggled.connect(self._review)
        self._list_presets(engine.game.table)
        engine.solver.charted.connect(self._review)
        ui.betting.clicked.connect(self._bring_casino_rules)
        ui.preset.activated.connect(self._load_preset)
        ui.deleteButton.clicked.connect(self._ask_to_delete)

    def rules(self) -> Rules:
        """The rules as shown. One that is greyed out because it cannot apply is turned off."""
        values = {name: _value(control) for name, control in self._controls.items()}
        values["penetration"] = 0 if self.ui.everyRound.isChecked() else values["penetration"] / 100
        if not values["betting"]:
            values |= _NEEDS_BETTING
        if values["naturals"] != "both":
            values["insurance"] = False
        if values["min_bet"] > values["max_bet"]:
            raise GameError("the lowest bet is above the highest")
        return Rules().changed(values)

    def accept(self) -> None:
        try:
            table = self._preset.changed(self.rules().as_dict())
            if is_named := bool(self.ui.name.text().strip()):
                table = TableRules(self._new_title(), table.rules)
        except GameError as error:
            self.ui.problem.show_problem(str(error))
            return
        if is_named and self._engine.store:
            self._engine.store.save_table(table)
        if table != self._engine.game.table:
            self._engine.set_table(table)
        self._engine.report_storage_warnings()
        super().accept()

    @property
    def _preset(self) -> TableRules:
        return self._presets[self.ui.preset.currentIndex()]

    def _new_title(self) -> str:
        title = clean_name(self.ui.name.text(), Message("a table needs a name"))
        named = self._engine.named_tables
        others = [*TABLES.values(), *(table for table in named if table != self._preset)]
        if any(title_key(table.title) == title_key(title) for table in others):
            raise GameError(f"there is already a table called {title}")
        return title

    def _list_presets(self, chosen: TableRules) -> None:
        self._presets = self._engine.tables_with(chosen)
        self.ui.preset.clear()
        self.ui.preset.addItems([table.title for table in self._presets])
        self.ui.preset.setCurrentIndex(self._presets.index(chosen))
        self._load_preset()

    def _load_preset(self) -> None:
        table, is_named = self._preset, self._preset in self._engine.named_tables
        values = table.rules.as_dict()
        values["penetration"] = round(100 * values["penetration"]) or 75
        self._is_loading = True
        for name, control in self._controls.items():
            _set_value(control, values[name])
        self.ui.everyRound.setChecked(not table.rules.penetration)
        self._is_loading = False
        self.ui.name.setText(table.title if is_named else "")
        self.ui.deleteButton.setVisible(is_named)
        self._review()

    def _bring_casino_rules(self, has_chips: bool) -> None:
        """Otherwise chips at a plain table would leave most of their options greyed out."""
        if has_chips and all(_value(self._controls[n]) == off for n, off in _NEEDS_BETTING.items()):
            for name in _CASINO_RULES:
                _set_value(self._controls[name], getattr(TABLES["vegas-strip"].rules, name))

    def _review(self) -> None:
        """Grey out what cannot apply, and give the edge or say what is wrong."""
        if self._is_loading:
            return
        ui = self.ui
        naturals, hands = ui.naturals.currentData(), ui.split_hands.currentData()
        ui.hole_card.model().item(0).setEnabled(naturals == "both")  # type: ignore[attr-defined]
        if naturals != "both" and ui.hole_card.currentData() == "peek":
            _set_value(ui.hole_card, "no-peek")
        ui.penetration.setEnabled(not ui.everyRound.isChecked())
        applies = {
            ui.blackjack_pays: naturals != "none",
            ui.insurance: naturals == "both",
            ui.double_after_split: hands > 1 and ui.double.currentData() != "none",
            ui.resplit_aces: hands > 2,
            ui.hit_split_aces: hands > 1,
        }
        for control, is_relevant in applies.items():
            control.setEnabled(is_relevant and ui.betting.isChecked())
        try:
            chart = self._engine.solver.chart(self.rules(), "table dialog")
        except GameError as error:
            ui.problem.show_problem(str(error))
            ui.edge.clear()
        else:
            ui.problem.show_problem(None)
            ui.edge.setText(edge_text(chart.house_edge) if chart else "House edge …")

    def _ask_to_delete(self) -> None:
        question = f"Delete the table {self._preset.title}?"
        ask(self, question, "The hands played there stay in the history.", {"Delete": self._delete})

    def _delete(self) -> None:
        if self._engine.store:
            self._engine.store.delete_table(self._preset.title)
        self._list_presets(TABLES["vegas-strip"])


def _value(control: QComboBox | QSpinBox | QCheckBox) -> Any:
    if isinstance(control, QComboBox):
        return control.currentData()
    return control.value() if isinstance(control, QSpinBox) else control.isChecked()


def _set_value(control: QComboBox | QSpinBox | QCheckBox, value: Any) -> None:
    if isinstance(control, QComboBox):
        control.setCurrentIndex(control.findData(value))
    elif isinstance(control, QSpinBox):
        control.setValue(value)
    else:
        control.setChecked(value)
