"""The Simulator page's whole form: its plan, its notes and its problems."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.simulator import form_notes
from game21_qt.features.simulator.bets import (
    BetMode,
    Bets,
    Reading,
    can_vary_bet,
    mode_at,
    read_bets,
)
from game21_qt.features.simulator.bets_form import BetsForm
from game21_qt.features.simulator.game_form import GameForm
from game21_qt.features.simulator.runs import SimulationRun
from game21_qt.features.simulator.stored import StoredForm
from game21_qt.features.simulator.ui_page import Ui_SimulatorPage
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.shell.strategies import Strategies
from game21_qt.shell.widgets.note import Note
from game21_qt.simulation.plan import SimulationPlan, check_repricing


class PlanForm(QObject):
    """Joins the game's fields to those of the bets."""

    changed = Signal()

    def __init__(
        self,
        ui: Ui_SimulatorPage,
        engine: GameEngine,
        strategies: Strategies,
        stored: StoredForm,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._ui, self._stored = ui, stored
        self._game = GameForm(ui, engine, strategies, stored, self)
        self._bets = BetsForm(ui, strategies, stored, self.game, self)
        self._fields: dict[str, QWidget] = {
            **self._bets.fields,
            "table": ui.table,
            "others": ui.others,
            "rounds": ui.rounds,
            "seed": ui.seed,
        }
        self._game.changed.connect(self._follow_game)
        self._bets.edited.connect(self.changed)
        ui.keepButton.clicked.connect(self._bets.keep)
        ui.moreButton.toggled.connect(self._show_more)
        ui.moreButton.setChecked(stored.shows_more)

    @property
    def game(self) -> SimulationPlan:
        return self._game.game

    @property
    def bets(self) -> Bets:
        return self._bets.bets

    @property
    def bets_to_price(self) -> Bets:
        return self._bets.bets_to_price

    @property
    def strategy_name(self) -> str:
        return self._game.strategy_name

    @property
    def is_editing_bets(self) -> bool:
        return any(field.hasFocus() for field in (self._ui.mode, *self._bets.fields.values()))

    @property
    def table_refusal(self) -> Message | None:
        """Why the chosen table cannot be simulated, or None if it can."""
        return self._game.problems().get("table")

    def prices(self, run: SimulationRun | None) -> bool:
        """Return whether the figures of `run` are for the form as it stands."""
        return run is not None and (run.bets, run.plan.game) == (self.bets, self.game)

    def plan(self) -> SimulationPlan | None:
        """Return the plan to run, or else focus the first invalid field and return None."""
        plan, problems = self._read()
        for name in problems:
            if self._is_under_more(name):
                self._ui.moreButton.setChecked(True)
            self._fields[name].setFocus()
            return None
        return self._game.with_length(plan)

    def refresh(self) -> None:
        """Bring the form up to date with the player's tables."""
        self._game.refresh()

    def show_run(self, run: SimulationRun) -> None:
        """Fill the form in as it was for `run`."""
        self._game.show_run(run)
        self._bets.show_bets(run.bets, self.game)

    def show(self, chosen: SimulationRun | None) -> None:
        """Show the fields, and a note or a problem under each group, beside the `chosen` run."""
        ui, (plan, problems) = self._ui, self._read()
        is_priced = self.prices(chosen)
        # While a field is half typed, the ramp that was found stays, as the figures do.
        is_held = (
            chosen
            and problems
            and (chosen.bets.mode, chosen.plan.game) == (self.bets.mode, self.game)
        )
        self._bets.show(chosen.results if chosen and (is_priced or is_held) else None)
        ui.tableNote.show_remark(form_notes.table_note(plan.table.rules))
        ui.strategyNote.setText(form_notes.strategy_note(plan))
        ui.moreNote.setText(form_notes.more_note(plan))
        ui.moreProblem.clear()
        self._show_bets_note(plan, chosen, is_priced=is_priced or bool(is_held))
        for name, field in self._fields.items():
            field.setAccessibleDescription(str(problems.get(name, "")))
        for name, problem in reversed(problems.items()):  # So that the first shows.
            self._note_under(name).show_problem(problem)
        ui.moreProblem.setVisible(bool(ui.moreProblem.text()))

        to_keep = self._bets.to_keep()
        is_kept = to_keep is not None and self._bets.is_kept(to_keep)
        ui.keepButton.setText(tr("Kept in My Strategy") if is_kept else tr("Keep in My Strategy"))
        ui.keepButton.setEnabled(to_keep is not None and not is_kept)

    def _read(self) -> Reading:
        plan, problems = read_bets(self.bets, self.game)
        return Reading(plan, problems | self._game.problems())

    def _is_under_more(self, name: str) -> bool:
        return self._ui.moreFields.isAncestorOf(self._fields[name])

    def _note_under(self, name: str) -> Note:
        if name == "table":
            return self._ui.tableNote
        return self._ui.moreProblem if self._is_under_more(name) else self._ui.betsNote

    def _show_bets_note(
        self, plan: SimulationPlan, chosen: SimulationRun | None, *, is_priced: bool
    ) -> None:
        note = self._ui.betsNote
        if self.table_refusal:
            text = tr("The figures below are for {run}.", run=chosen.name) if chosen else ""
            note.show_remark(text)
        elif chosen and chosen.plan.game != plan.game:
            text = tr(
                "The figures below are for {run}. Press Run to simulate this game.", run=chosen.name
            )
            note.show_remark(text)
        elif chosen and (reason := _why_not_priced(chosen, plan)):
            note.show_error(reason)
        elif not can_vary_bet(plan):
            note.show_remark(form_notes.fixed_bet_note(plan))
        elif not (chosen and is_priced):
            note.show_remark(form_notes.ramp_note(plan))
        elif mode_at(self.bets, plan) is BetMode.BANKROLL and (
            warning := form_notes.too_much_risk(chosen.results)
        ):
            note.show_error(f"{warning} {form_notes.estimate_note(chosen.results)}".strip())
        else:
            note.show_remark(form_notes.priced_note(chosen.results))

    def _follow_game(self) -> None:
        self._bets.set_game(self.game)
        self.changed.emit()

    def _show_more(self, is_shown: bool) -> None:
        self._stored.shows_more = is_shown
        self._ui.moreFields.setVisible(is_shown)
        self._ui.moreNote.setVisible(not is_shown)
        arrow = Qt.ArrowType.DownArrow if is_shown else Qt.ArrowType.RightArrow
        self._ui.moreButton.setArrowType(arrow)
        self.changed.emit()


def _why_not_priced(run: SimulationRun, plan: SimulationPlan) -> str:
    try:
        check_repricing(run.results.played_plan, plan)
    except GameError as error:
        return tr(
            "{reason} The figures below are still those of {run}.",
            reason=as_sentence(error),
            run=run.name,
        )
    return ""
