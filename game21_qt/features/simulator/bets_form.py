"""The fields of the Simulator page that re-price a run: the bets, the bankroll and the pace."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit

from game21_qt.blackjack.ramp import ramp_text
from game21_qt.features.simulator.bets import (
    BetMode,
    Bets,
    can_vary_bet,
    fields_in_use,
    mode_at,
    read_bets,
)
from game21_qt.features.simulator.stored import StoredForm
from game21_qt.features.simulator.ui_page import Ui_SimulatorPage
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.strategies import Strategies
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults

_MODES = {
    BetMode.TYPED: Message("My own ramp"),
    BetMode.SPREAD: Message("Best for a spread"),
    BetMode.BANKROLL: Message("Best for a bankroll"),
}


class BetsForm(QObject):
    """Shows `stored.bets`, with the ramp and the unit that a run found in place of typed ones.

    Editing one of those makes both the player's own.
    """

    edited = Signal()

    def __init__(
        self,
        ui: Ui_SimulatorPage,
        strategies: Strategies,
        stored: StoredForm,
        game: SimulationPlan,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._ui, self._strategies, self._stored, self._game = ui, strategies, stored, game
        self._found: SimulationResults | None = None
        self._typing_in, self._before_typing = "", stored.bets
        self.fields: dict[str, QLineEdit] = {
            "spread": ui.spread,
            "ramp": ui.ramp,
            "unit": ui.unit,
            "sit_out_below": ui.sitOutBelow,
            "bankroll": ui.bankroll,
            "risk": ui.risk,
            "rounds_per_hour": ui.roundsPerHour,
            "trip_hours": ui.tripHours,
            "trip_bankroll": ui.tripBankroll,
        }
        ui.mode.addItems([str(title) for title in _MODES.values()])
        self.set_game(game)

        ui.mode.activated.connect(self._choose_mode)
        for name, field in self.fields.items():
            field.textEdited.connect(partial(self._edit, name))
            field.editingFinished.connect(self._end_typing)

    @property
    def bets(self) -> Bets:
        return self._stored.bets

    @property
    def bets_to_price(self) -> Bets:
        """The bets, or if they are invalid those from before the typing, and not its first keys."""
        return self._before_typing if read_bets(self.bets, self._game).problems else self.bets

    def set_game(self, game: SimulationPlan) -> None:
        """Fit the bets to `game`, and take up those of My strategy if they or the count changed."""
        self._end_typing()
        stored, mine, bets = self._stored, self._strategies.current, self.bets
        is_untouched = bets == bets.following(mine, self._game.table.rules)
        is_new_count = self._note_count(game)
        is_new_betting = stored.followed != self._my_betting()
        if is_untouched or is_new_count or is_new_betting:
            bets = bets.following(mine, game.table.rules)
        if is_new_betting and not is_new_count:
            bets = replace(bets, mode=BetMode.TYPED)
        stored.bets, stored.followed, self._game = bets, self._my_betting(), game

    def show_bets(self, bets: Bets, game: SimulationPlan) -> None:
        """Take up the bets of an earlier run."""
        self._note_count(game)
        self._stored.bets, self._before_typing, self._game = bets, bets, game

    def show(self, found: SimulationResults | None) -> None:
        """Fill the fields in. `found` are the results under these bets, if there are any."""
        ui, game, self._found = self._ui, self._game, found
        mode, texts = mode_at(self.bets, game), self._as_typed()
        usable = fields_in_use(texts, game)
        if mode is not BetMode.TYPED:
            usable.append("spread")
        for name, field in self.fields.items():
            field.setEnabled(name in usable)
            if (text := getattr(texts, name) if name in usable else "") != field.text():
                field.setText(text)
                field.setCursorPosition(0)
        ui.mode.setEnabled(can_vary_bet(game))
        ui.mode.setCurrentIndex(list(_MODES).index(mode))
        for widget in (ui.spreadLabel, ui.spread):
            widget.setVisible(mode is not BetMode.TYPED)
        ui.ramp.setPlaceholderText(
            tr("Flat bets") if found or mode is BetMode.TYPED else tr("To be found")
        )
        lowest = format_number(game.unit_value)
        ui.unit.setPlaceholderText("" if mode is BetMode.BANKROLL else lowest)

    def to_keep(self) -> SimulationPlan | None:
        """Return a plan with the bets on show, if they are known and suit My strategy's count."""
        game, mine = self._game, self._strategies.current
        if not (can_vary_bet(game) and game.counting):
            return None
        is_known = self.bets.mode is BetMode.TYPED or (
            self._found and not self._found.is_too_short_to_project
        )
        plan, problems = read_bets(self._as_typed(), game)
        problems |= read_bets(self.bets, game).problems
        is_same_count = game.counting.system.tags == mine.counting.system.tags
        return plan if is_known and is_same_count and not problems else None

    def is_kept(self, plan: SimulationPlan) -> bool:
        """Return whether My strategy bets as `plan` does."""
        mine = self._strategies.current
        bets = mine.ramp, mine.unit_at(plan.table.rules), mine.sit_out_below
        return bets == (plan.ramp, plan.unit_value, plan.sit_out_below)

    def keep(self) -> None:
        """Make the ramp, the unit and the sit-out count on show those of My strategy."""
        if plan := self.to_keep():
            betting = plan.ramp, plan.unit, plan.sit_out_below
            self._stored.followed = repr(betting)  # So that the form stays as it is.
            self._stored.bets = replace(self._as_typed(), mode=self.bets.mode)
            self._strategies.change(
                ramp=plan.ramp, unit=plan.unit, sit_out_below=plan.sit_out_below
            )

    def _my_betting(self) -> str:
        mine = self._strategies.current
        return repr((mine.ramp, mine.unit, mine.sit_out_below))

    def _note_count(self, game: SimulationPlan) -> bool:
        """Return whether the bets were for another count, in which they would mean little."""
        before = self._stored.tags
        if game.counting:
            self._stored.tags = [float(tag) for tag in game.counting.system.tags]
        return self._stored.tags != before

    def _as_typed(self) -> Bets:
        """Return the bets on show, as if the ramp and the unit that were found had been typed."""
        bets, found, mode = self.bets, self._found, mode_at(self.bets, self._game)
        if mode is BetMode.TYPED:
            return bets
        bets = replace(bets, mode=BetMode.TYPED, ramp=ramp_text(found.ramp) if found else "")
        if mode is BetMode.BANKROLL:
            bets = replace(bets, unit=format_number(found.plan.unit_value) if found else "")
        return bets

    def _choose_mode(self, place: int) -> None:
        self._end_typing()
        self._stored.bets = replace(self.bets, mode=list(_MODES)[place])
        self.edited.emit()

    def _end_typing(self) -> None:
        self._typing_in, self._before_typing = "", self.bets_to_price

    def _edit(self, name: str, text: str) -> None:
        if name != self._typing_in:
            self._typing_in, self._before_typing = name, self.bets_to_price
        is_own = name in fields_in_use(self.bets, self._game)
        changes: dict[str, Any] = {name: text}
        self._stored.bets = replace(self.bets if is_own else self._as_typed(), **changes)
        self.edited.emit()
