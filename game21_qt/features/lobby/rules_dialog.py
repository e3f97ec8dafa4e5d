"""The dialog that changes a table's rules, and can keep the result under a name."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from game21_qt.analysis.chart import Chart
from game21_qt.analysis.wording import edge_text
from game21_qt.blackjack.players import MAX_NAME_LENGTH, clean_name
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TABLES, TableRules, title_key
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.lobby.edge_queue import EdgeJob
from game21_qt.features.lobby.rule_pricing import RulePricing, table_job
from game21_qt.features.lobby.ui_rules_dialog import Ui_RulesDialog
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.shell.widgets.message_boxes import ask

_TOPIC = "rules dialog"


class RulesDialog(QDialog):
    """Starts from `table`, and shows the house edge as its rules change.

    `edges` holds those that earlier dialogs have worked out, and gains this one's.
    """

    chosen = Signal(object)  # The TableRules to sit at.

    def __init__(
        self, engine: GameEngine, table: TableRules, edges: dict[EdgeJob, float], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._engine = engine
        self.ui = ui = Ui_RulesDialog()
        ui.setupUi(self)
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Sit Here"))
        ui.name.setMaxLength(MAX_NAME_LENGTH)
        labels = (ui.presetLabel.text(), ui.nameLabel.text())
        ui.rules.assign_mnemonics(taken="".join(text.partition("&")[2][:1] for text in labels))
        self._valid: Rules | None = None  # The rules as shown, unless something is wrong.
        self._pricing = RulePricing(ui.rules, edges)
        self.finished.connect(self._pricing.queue.stop)
        ui.rules.currentChanged.connect(self._show_legend)
        self._show_legend()
        ui.rules.changed.connect(self._follow_rules)
        self._list_presets(table)
        engine.solver.charted.connect(self._take_chart)
        engine.solver.failed.connect(self._show_failure)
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
            self._show_problem(as_sentence(error))
            return
        if is_named and self._engine.store:
            self._engine.store.save_table(table)
        self._engine.follow_store()
        super().accept()
        self.chosen.emit(table)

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
        self.ui.preset.addItems([table.listed_title for table in self._presets])
        self.ui.preset.setCurrentIndex(self._presets.index(chosen))
        self._load_preset()

    def _load_preset(self) -> None:
        table, is_named = self._preset, self._preset in self._engine.named_tables
        self.ui.name.setText(table.title if is_named else "")
        self.ui.deleteButton.setVisible(is_named)
        self.ui.rules.set_values(table.rules.as_dict())

    def _follow_rules(self) -> None:
        """Show what is wrong with the rules, or else ask for their figures."""
        try:
            self._valid = self.rules()
        except GameError as error:
            self._valid = None
            self._show_problem(as_sentence(error))
        else:
            self._show_problem("")
        self._pricing.price(self._valid)
        self._show_edge()

    def _show_edge(self) -> None:
        if self._valid is None:
            self.ui.edge.clear()
        elif (edge := self._pricing.queue.known.get(table_job(self._valid))) is not None:
            self.ui.edge.setText(edge_text(edge))
        elif chart := self._engine.solver.chart(self._valid, _TOPIC):
            self._take_chart(chart)
        else:
            self.ui.edge.setText(tr("House edge …"))

    def _take_chart(self, chart: Chart) -> None:
        self._pricing.queue.remember(job := table_job(chart.rules), chart.house_edge)
        self._pricing.show_figures()
        if self._valid and job == table_job(self._valid):
            self._show_edge()

    def _show_failure(self, topic: str, sentence: str) -> None:
        if topic == _TOPIC:
            self.ui.edge.clear()
            self._show_problem(sentence)
            if self._valid:
                self._pricing.queue.failed.add(table_job(self._valid))
                self._pricing.show_figures()

    def _show_legend(self) -> None:
        self.ui.legend.show_remark(self.ui.rules.legend())

    def _show_problem(self, sentence: str) -> None:
        """Show `sentence` in place of the legend, or if it is empty the legend again."""
        self.ui.problem.show_error(sentence)
        self.ui.problem.setVisible(bool(sentence))
        self.ui.legend.setVisible(not sentence)

    def _ask_to_delete(self) -> None:
        question = tr("Delete the table {title}?", title=self._preset.listed_title)
        detail = tr("The hands played there stay in the history.")
        ask(self, question, detail, {tr("Delete"): self._delete})

    def _delete(self) -> None:
        if self._engine.store:
            self._engine.store.delete_table(self._preset.title)
        self._list_presets(TABLES["vegas-strip"])
