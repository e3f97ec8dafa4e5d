"""The Simulator window's form: what to simulate, with each problem said beside its field."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.commentary import plural
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.rule_text import summary
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.simulator.runs import method_text
from game21_qt.features.simulator.summary import unit_of
from game21_qt.features.simulator.ui_page import Ui_SimulatorPage
from game21_qt.i18n.numbers import signed
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.note import Note
from game21_qt.simulation.plan import (
    SimulationPlan,
    check_plan,
    default_ramp,
    parse_ramp,
    parse_whole,
    ramp_text,
)


class PlanForm(QObject):
    """The table follows the player's seat, and the count their preference, until they choose."""

    def __init__(
        self, ui: Ui_SimulatorPage, engine: GameEngine, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._ui, self._engine, self._settings = ui, engine, settings
        self._tables: list[TableRules] = []
        self._chosen_table: TableRules | None = None
        self._is_count_chosen = False
        self._own_ramps: dict[str, str] = {}  # By system: a ramp for one means little in another.
        ui.count.addItem("None", "")
        for key, system in SYSTEMS.items():
            ui.count.addItem(system.title, key)
        ui.rounds.setCompleter(None)  # type: ignore[arg-type]  # It would make 1,000 a billion.
        self.refresh()

        settings.changed.connect(self.refresh)
        ui.table.activated.connect(self._choose_table)
        ui.count.activated.connect(self._choose_count)
        ui.ramp.textEdited.connect(self._edit_ramp)
        for edited in (ui.bankroll.textChanged, ui.rounds.editTextChanged, ui.seed.textChanged):
            edited.connect(self._review)

    def plan(self) -> SimulationPlan | None:
        """If the form has a problem there is none, and the keyboard goes to the field at fault."""
        plan, faults = self._review()
        if faults:
            faults[0].setFocus()
            return None
        return plan if self._ui.seed.text().strip() else plan._replace(seed=random.getrandbits(32))

    def refresh(self) -> None:
        ui, here = self._ui, self._engine.game.table
        wanted = self._chosen_table or (here if here.rules.betting else TABLES["vegas-strip"])
        saved = self._engine.named_tables
        if wanted not in (*TABLES.values(), here):  # Its rules may have been edited since.
            wanted = next((table for table in saved if table.title == wanted.title), wanted)
        tables = self._engine.tables_with(here, wanted)
        if tables != self._tables:
            self._tables = tables
            ui.table.clear()
            ui.table.addItems([table.title for table in tables])
        ui.table.setCurrentIndex(tables.index(wanted))
        if not self._is_count_chosen:
            ui.count.setCurrentIndex(ui.count.findData(self._settings.preferences.count_system))
        self._fill_ramp()

    @property
    def _table(self) -> TableRules:
        return self._tables[self._ui.table.currentIndex()]

    @property
    def _counting(self) -> Counting | None:
        key = self._ui.count.currentData()
        return self._settings.preferences.counting._replace(system=SYSTEMS[key]) if key else None

    def _choose_table(self) -> None:
        self._chosen_table = self._table
        self._fill_ramp()

    def _choose_count(self) -> None:
        self._is_count_chosen = True
        self._fill_ramp()

    def _edit_ramp(self, text: str) -> None:
        self._own_ramps[self._ui.count.currentData()] = text
        self._review()

    def _fill_ramp(self) -> None:
        ui, rules, counting = self._ui, self._table.rules, self._counting
        text, applies = "", bool(counting and rules.betting and rules.penetration)
        if counting and applies:
            most = rules.max_bet // rules.min_bet
            usual = [(at, min(units, most)) for at, units in default_ramp(counting, rules.decks)]
            text = self._own_ramps.get(ui.count.currentData(), ramp_text(tuple(usual)))
        ui.ramp.setEnabled(applies)
        if text != ui.ramp.text():
            ui.ramp.setText(text)
            ui.ramp.setCursorPosition(0)
        self._review()

    def _review(self) -> tuple[SimulationPlan, list[QWidget]]:
        """Add one field at a time to a sound plan, so that a problem is laid at the right one."""
        ui, plan = self._ui, SimulationPlan(self._table, 1, self._counting)
        problems: dict[Note, str] = {}
        faults: list[QWidget] = []
        fields: list[tuple[QWidget, Note, Callable[[], SimulationPlan]]] = [
            (ui.ramp, ui.rampNote, lambda: plan._replace(ramp=parse_ramp(ui.ramp.text()))),
            (ui.bankroll, ui.bankrollNote, lambda: plan._replace(bankroll=self._bankroll())),
            (ui.rounds, ui.numbersNote, lambda: plan._replace(rounds=self._rounds())),
            (ui.seed, ui.numbersNote, lambda: plan._replace(seed=self._seed())),
        ]
        for field, note, with_field in fields:
            try:
                check_plan(fuller := with_field())
            except GameError as error:
                problems.setdefault(note, str(error))
                faults.append(field)
                field.setAccessibleDescription(str(error))
            else:
                plan = fuller
                field.setAccessibleDescription("")
        for note, text in self._notes(plan).items():
            if note in problems:
                note.show_problem(problems[note])
            else:
                note.show_remark(text)
        ui.numbersNote.setVisible(ui.numbersNote in problems)
        return plan, faults

    def _bankroll(self) -> int | None:
        text = self._ui.bankroll.text()
        return parse_whole(text, "the bankroll") if text.strip() else None

    def _rounds(self) -> int:
        return parse_whole(self._ui.rounds.currentText(), "the number of rounds")

    def _seed(self) -> int:
        return parse_whole(self._ui.seed.text().strip() or "0", "the seed")

    def _notes(self, plan: SimulationPlan) -> dict[Note, str]:
        ui, rules = self._ui, plan.table.rules
        worth, noun = unit_of(rules)
        unit = f"the lowest bet, {plural(worth, noun)}" if rules.betting else "one hand won or lost"
        return {
            ui.tableNote: f"{summary(rules)}.\nA unit is {unit}.",
            ui.countNote: _play_note(plan.counting),
            ui.rampNote: _ramp_note(plan),
            ui.bankrollNote: (
                f"That is {plural(plan.bankroll * worth, noun)}."
                if plan.bankroll
                else "Give one to see the risk of ruin."
            ),
            ui.numbersNote: "",
        }


def _play_note(counting: Counting | None) -> str:
    if counting is None:
        return "Plays basic strategy, by the chart."
    if not counting.system.is_balanced:
        return "Plays by the chart, and bets by the running count."
    return f"With index plays. The true count is {method_text(counting)}."


def _ramp_note(plan: SimulationPlan) -> str:
    rules = plan.table.rules
    if not rules.betting:
        return "This table has no betting."
    if not rules.penetration:
        return "This table shuffles before every round, so no count can guide the bet."
    if plan.counting is None:
        return "Choose a count to vary the bet."
    if not plan.ramp:
        return f"To vary the bet, type steps of {plan.count_name}:units, as in 2:2, 3:4."
    count, units = plan.ramp[-1]
    bet = f"{plural(units, 'unit')} ({plural(units * rules.min_bet, 'chip')})"
    step = f"{count}:{units} bets {bet} from a {plan.count_name} of {signed(count)} up."
    return f"{step} Below the first step, 1 unit."
