"""The dialog that changes a table's rules, and can keep the result under a name."""

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QWidget

from game21_qt.analysis.wording import edge_text
from game21_qt.blackjack.players import MAX_NAME_LENGTH, clean_name
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TABLES, TableRules, title_key
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.lobby.ui_rules_dialog import Ui_RulesDialog
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.widgets.message_boxes import ask

_TOPIC = "rules dialog"
_BETTING_MOVES = ("double", "split_hands", "surrender", "insurance")
_CASINO_RULES = ("naturals", "hole_card", "blackjack_pays", "double", "split_hands", "insurance")


class RulesDialog(QDialog):
    """Starts from any table, shows the house edge as its rules change, and sits down at it."""

    def __init__(self, engine: GameEngine, parent: QWidget) -> None:
        super().__init__(parent)
        self._engine = engine
        self.ui = ui = Ui_RulesDialog()
        ui.setupUi(self)
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Sit Here"))
        ui.name.setMaxLength(MAX_NAME_LENGTH)
        labels = (ui.presetLabel.text(), ui.nameLabel.text())
        ui.rules.assign_mnemonics(taken="".join(text.partition("&")[2][:1] for text in labels))
        ui.rules.changed.connect(self._show_edge)
        self._list_presets(engine.game.next_table or engine.game.table)
        engine.solver.charted.connect(self._show_edge)
        engine.solver.failed.connect(self._show_failure)
        betting = ui.rules.controls["betting"]
        assert isinstance(betting, QCheckBox)
        betting.clicked.connect(self._suggest_casino_rules)
        ui.preset.activated.connect(self._load_preset)
        ui.deleteButton.clicked.connect(self._ask_to_delete)

    def rules(self) -> Rules:
        """Return the rules as shown, or raise `GameError` if a number among them is wrong."""
        if problem := self.ui.rules.problem():
            raise GameError(problem)
        values = self.ui.rules.values()
        if values["min_bet"] > values["max_bet"]:
            raise GameError(Message("the lowest bet is above the highest"))
        return Rules(**values)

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
        if table != self._engine.game.table or self._engine.game.next_table:
            self._engine.ask_for_table(table)
        self._engine.follow_store()
        super().accept()

    @property
    def _preset(self) -> TableRules:
        return self._presets[self.ui.preset.currentIndex()]

    def _new_title(self) -> str:
        title = clean_name(self.ui.name.text(), Message("a table needs a name"))
        named = self._engine.named_tables
        is_kept = self._preset in named and title_key(title) == title_key(self._preset.title)
        taken = (table.title for table in (*TABLES.values(), *named))
        if not is_kept and title_key(title) in map(title_key, taken):
            raise GameError(Message("there is already a table called {title}", title=title))
        return title

    def _list_presets(self, chosen: TableRules) -> None:
        self._presets = self._engine.tables_with(chosen)
        self.ui.preset.clear()
        self.ui.preset.addItems([table.distinct_title for table in self._presets])
        self.ui.preset.setCurrentIndex(self._presets.index(chosen))
        self._load_preset()

    def _load_preset(self) -> None:
        table, is_named = self._preset, self._preset in self._engine.named_tables
        self.ui.name.setText(table.title if is_named else "")
        self.ui.deleteButton.setVisible(is_named)
        self.ui.rules.set_values(table.rules.as_dict())

    def _suggest_casino_rules(self, has_chips: bool) -> None:
        """Turn on a casino's moves when a plain table is given chips."""
        shown, plain = self.ui.rules.values(), Rules().as_dict()
        casino = TABLES["vegas-strip"].rules.as_dict()
        if has_chips and all(shown[key] == plain[key] for key in _BETTING_MOVES):
            self.ui.rules.set_values({key: casino[key] for key in _CASINO_RULES})

    def _show_edge(self) -> None:
        """Show the house edge, or what is wrong with the rules."""
        ui = self.ui
        try:
            chart = self._engine.solver.chart(self.rules(), _TOPIC)
        except GameError as error:
            ui.problem.show_problem(str(error))
            ui.edge.clear()
        else:
            ui.problem.show_problem(None)
            ui.edge.setText(edge_text(chart.house_edge) if chart else tr("House edge …"))

    def _show_failure(self, topic: str, sentence: str) -> None:
        if topic == _TOPIC:
            self.ui.edge.clear()
            self.ui.problem.show_error(sentence)

    def _ask_to_delete(self) -> None:
        question = tr("Delete the table {title}?", title=self._preset.distinct_title)
        detail = tr("The hands played there stay in the history.")
        ask(self, question, detail, {tr("Delete"): self._delete})

    def _delete(self) -> None:
        if self._engine.store:
            self._engine.store.delete_table(self._preset.title)
        self._list_presets(TABLES["vegas-strip"])
