"""The Simulator page's whole form: its plan, its notes and its problems."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from game21_qt.errors import GameError
from game21_qt.features.simulator import form_notes
from game21_qt.features.simulator.bets import (
    BetMode,
    CheckedPlan,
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
from game21_qt.shell.widgets.note import Note
from game21_qt.simulation.plan import SimulationPlan, check_repricing


class PlanForm(QObject):
    """Makes one plan of the game's fields and the bets', and shows the notes under them."""

    changed = Signal()

    def __init__(
        self,
        ui: Ui_SimulatorPage,
        game_form: GameForm,
        bets_form: BetsForm,
        stored: StoredForm,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._ui, self._stored = ui, stored
        self._game_form, self._bets_form = game_form, bets_form
        self._fields: dict[str, QWidget] = {
            **self._bets_form.fields,
            "table": ui.table,
            "others": ui.others,
            "rounds": ui.rounds,
            "seed": ui.seed,
        }
        self._game_form.changed.connect(self._follow_game)
        self._bets_form.edited.connect(self.changed)
        ui.keepButton.clicked.connect(self._bets_form.keep)
        ui.moreButton.toggled.connect(self._show_more)
        ui.moreButton.setChecked(stored.shows_more)

    @property
    def is_editing_bets(self) -> bool:
        return any(field.hasFocus() for field in (self._ui.mode, *self._bets_form.fields.values()))

    @property
    def table_refusal(self) -> Message | None:
        """Why the chosen table cannot be simulated, or None if it can."""
        return self._game_form.problems().get("table")

    def matches(self, run: SimulationRun | None) -> bool:
        """Return whether the figures of `run` are for the form as it stands."""
        bets, game = self._bets_form.bets, self._game_form.game
        return run is not None and (run.bets, run.plan.game) == (bets, game)

    def plan(self) -> SimulationPlan | None:
        """Return the plan to run, or else focus the first invalid field and return None."""
        plan, problems = self._read()
        for name in problems:
            if self._is_under_more(name):
                self._ui.moreButton.setChecked(True)
            self._fields[name].setFocus()
            return None
        return self._game_form.with_length(plan)

    def show_run(self, run: SimulationRun) -> None:
        """Fill the form in as it was for `run`."""
        self._game_form.show_run(run)
        self._bets_form.show_bets(run.bets, self._game_form.game)

    def show(self, chosen: SimulationRun | None) -> None:
        """Show the fields, and a note or a problem under each group, beside the `chosen` run."""
        ui, (plan, problems) = self._ui, self._read()
        is_priced = self.matches(chosen)
        if chosen and problems:  # While a field is half typed, the ramp that was found stays.
            is_same_mode = chosen.bets.mode == self._bets_form.bets.mode
            is_priced = is_same_mode and chosen.plan.game == self._game_form.game
        self._bets_form.show(chosen.results if chosen and is_priced else None)
        ui.tableNote.show_remark(form_notes.table_note(plan.table.rules))
        ui.strategyNote.setText(form_notes.strategy_note(plan))
        ui.moreNote.setText(form_notes.more_note(plan))
        ui.moreProblem.clear()
        self._show_bets_note(plan, chosen, is_priced=is_priced)
        for name, field in self._fields.items():
            field.setAccessibleDescription(str(problems.get(name, "")))
        for name, problem in reversed(problems.items()):  # So that the first shows.
            self._note_under(name).show_problem(problem)
        ui.moreProblem.setVisible(bool(ui.moreProblem.text()))

        to_keep = self._bets_form.to_keep()
        is_kept = to_keep is not None and self._bets_form.is_kept(to_keep)
        ui.keepButton.setText(tr("Kept in My Strategy") if is_kept else tr("Keep in My Strategy"))
        ui.keepButton.setEnabled(to_keep is not None and not is_kept)

    def _read(self) -> CheckedPlan:
        plan, problems = read_bets(self._bets_form.bets, self._game_form.game)
        return CheckedPlan(plan, problems | self._game_form.problems())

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
        elif mode_at(self._bets_form.bets, plan) is BetMode.BANKROLL and (
            warning := form_notes.risk_warning(chosen.results)
        ):
            note.show_error(f"{warning} {form_notes.estimate_note(chosen.results)}".strip())
        else:
            note.show_remark(form_notes.priced_note(chosen.results))

    def _follow_game(self) -> None:
        self._bets_form.set_game(self._game_form.game)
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
