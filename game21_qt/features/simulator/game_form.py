"""The fields of the Simulator page that only a new run can answer: table, strategy and seats."""

import random

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.players import MAX_SEATS
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.cards.number_parser import parse_whole
from game21_qt.cards.shoe import MAX_SEED
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.simulator.runs import SimulationRun
from game21_qt.features.simulator.stored import StoredForm, stored_table
from game21_qt.features.simulator.ui_page import Ui_SimulatorPage
from game21_qt.i18n.message import Message, tr, trc
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.strategies import Strategies
from game21_qt.simulation.plan import (
    MAX_ROUNDS,
    MIN_ROUNDS,
    SimulationPlan,
    check_settings,
)
from game21_qt.simulation.support import check_table
from game21_qt.storage.codec import table_to_text

_ROUND_CHOICES = (10**7, 10**8, 10**9, 10**10)
_DEFAULT_ROUNDS = 10**8
_MINE, _NO_COUNT, _EARLIER = range(3)  # The strategies on offer, in order.


class GameForm(QObject):
    """Fills in and reads these fields, and keeps `stored` up to date with them.

    The table is the player's own; another that they choose lasts until they change tables.
    """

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
        self._ui, self._engine, self._strategies, self._stored = ui, engine, strategies, stored
        self._tables: list[TableRules] = []
        self._named_tables: list[TableRules] = []
        self._player_table = stored_table(stored.player_table)
        self._chosen_table = stored_table(stored.table)
        self._choice = _MINE if stored.counts else _NO_COUNT
        self._earlier: SimulationRun | None = None  # A run whose strategy has changed since.
        ui.others.addItems([trc("other players", "None"), *map(format_number, range(1, MAX_SEATS))])
        ui.spots.addItems([format_number(spots) for spots in range(1, MAX_SEATS + 1)])
        self._show_seats(stored.others, stored.spots)
        ui.rounds.addItems([format_number(rounds) for rounds in _ROUND_CHOICES])
        ui.rounds.setCompleter(None)  # type: ignore[arg-type]  # It would make 1,000 a billion.
        rounds = stored.rounds or format_number(_DEFAULT_ROUNDS)
        ui.rounds.setCurrentIndex(ui.rounds.findText(rounds))
        ui.rounds.setEditText(rounds)
        ui.seed.setText(stored.seed)
        self.refresh()

        strategies.changed.connect(self._follow_strategy)
        ui.table.activated.connect(self._choose_table)
        ui.strategy.activated.connect(self._choose_strategy)
        for edited in (ui.others.activated, ui.spots.activated):
            edited.connect(self._update)
        for edited in (ui.rounds.editTextChanged, ui.seed.textChanged):
            edited.connect(self._update)

    @property
    def game(self) -> SimulationPlan:
        """What is played, without any bets. Too many seats leave out the other players."""
        game = self._game_as_asked
        return game if game.others + game.spots <= MAX_SEATS else game._replace(others=0)

    @property
    def strategy_name(self) -> str:
        return self._strategy.name if self._strategy else ""

    def problems(self) -> dict[str, Message]:
        """Return what is wrong with each invalid field, by its name."""
        problems = {}
        for name, read in (
            ("table", lambda: check_table(self.game.table.rules)),
            ("others", lambda: check_settings(self._game_as_asked)),
            ("rounds", self._rounds),
            ("seed", self._seed),
        ):
            try:
                read()
            except GameError as error:
                problems[name] = error.message
        return problems

    def with_length(self, plan: SimulationPlan) -> SimulationPlan:
        """Return `plan` with the form's rounds and seed, which must be valid."""
        return plan._replace(rounds=self._rounds(), seed=self._seed())

    def show_run(self, run: SimulationRun) -> None:
        """Fill the fields in as they were for `run`, without emitting `changed`."""
        is_mine = run.plan.game == run.plan.game.playing(self._strategies.current)
        self._chosen_table = run.plan.table
        self._choice = _MINE if is_mine else _EARLIER if run.plan.counting else _NO_COUNT
        self._earlier = run if self._choice == _EARLIER else None
        self._show_seats(run.plan.others, run.plan.spots)
        self._fill()

    def refresh(self) -> None:
        """Bring the form up to date with the player's tables."""
        here, named = self._engine.own_game.table, self._engine.named_tables
        if self._tables and (here, named) == (self._player_table, self._named_tables):
            return
        if here != self._player_table:
            self._player_table, self._chosen_table = here, None
        if (chosen := self._chosen_table) and chosen not in (*TABLES.values(), here):
            # Its rules may have been edited.
            self._chosen_table = next((t for t in named if t.title == chosen.title), chosen)
        self._named_tables = named
        self._update()

    @property
    def _strategy(self) -> Strategy | None:
        if self._choice == _EARLIER and (run := self._earlier):
            return run.plan.strategy._replace(name=run.strategy_name)
        return self._strategies.current if self._choice == _MINE else None

    @property
    def _game_as_asked(self) -> SimulationPlan:
        ui = self._ui
        return SimulationPlan(
            self._tables[ui.table.currentIndex()],
            MIN_ROUNDS,
            others=ui.others.currentIndex(),
            spots=ui.spots.currentIndex() + 1,
        ).playing(self._strategy)

    def _rounds(self) -> int:
        text = self._ui.rounds.currentText()
        return parse_whole(text, Message("the number of rounds"), MIN_ROUNDS, MAX_ROUNDS)

    def _seed(self) -> int:
        text = self._ui.seed.text().strip()
        return (
            parse_whole(text, Message("the seed"), 0, MAX_SEED) if text else random.getrandbits(32)
        )

    def _choose_table(self, place: int) -> None:
        self._chosen_table = self._tables[place]
        self._update()

    def _choose_strategy(self, choice: int) -> None:
        self._choice = choice
        self._update()

    def _follow_strategy(self) -> None:
        self._choice, self._earlier = _MINE, None
        self._update()

    def _update(self) -> None:
        self._fill()
        self.changed.emit()

    def _show_seats(self, others: int, spots: int) -> None:
        for box, place in ((self._ui.others, others), (self._ui.spots, spots - 1)):
            box.setCurrentIndex(place if 0 <= place < box.count() else 0)

    def _fill(self) -> None:
        ui, stored, here = self._ui, self._stored, self._engine.own_game.table
        wanted = self._chosen_table or (here if here.rules.betting else TABLES["vegas-strip"])
        self._tables = tables = self._engine.tables_with(here, wanted)
        titles: list[str] = []
        for title in (table.listed_title for table in tables):
            titles.append(tr("{name}, as it was", name=title) if title in titles else title)
        _set_items(ui.table, titles, tables.index(wanted))
        names = [self._strategies.current.title, tr("No count, flat bets")]
        if self._earlier:
            names.append(tr("As in {run}", run=self._earlier.name))
        _set_items(ui.strategy, names, self._choice)

        stored.player_table = table_to_text(here)
        stored.table = table_to_text(self._chosen_table) if self._chosen_table else ""
        stored.counts = self._choice != _NO_COUNT
        stored.others, stored.spots = ui.others.currentIndex(), ui.spots.currentIndex() + 1
        stored.rounds, stored.seed = ui.rounds.currentText(), ui.seed.text()


def _set_items(box: QComboBox, items: list[str], chosen: int) -> None:
    if items != [box.itemText(place) for place in range(box.count())]:
        box.clear()
        box.addItems(items)
    box.setCurrentIndex(chosen)
