"""The game as a QObject: commands in, signals out. No rule lives here."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage.store import Store

if TYPE_CHECKING:
    from game21_qt.features.drills.drill import Drill
    from game21_qt.jobs.solver import Solver


class Practice(NamedTuple):
    """A game that is played in place of the player's own, and never saved."""

    game: Game21
    purpose: str = "Practice: nothing here counts toward your own game."
    opening: Sequence[Move] | None = None  # If given, it is dealt and these moves are made.
    is_test: bool = False  # No advice comes unasked, and a verdict follows each move.
    way_back: str = "Back to My Game"
    drill: "Drill | None" = None  # It does its own marking, so the coach and the count are hidden.


class GameEngine(QObject):
    happened = Signal(object)  # The list of Events that one command caused, already saved.
    refused = Signal(str)  # Why a command changed nothing.
    storage_warning = Signal(str)  # Something about saving that the player must be told.

    def __init__(
        self,
        game: Game21 | None = None,
        store: Store | None = None,
        practice: Practice | None = None,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.own_game = game or Game21()
        self.store = store
        self.practice = practice

    @cached_property
    def solver(self) -> "Solver":
        from game21_qt.jobs.solver import Solver  # Most games never need it.

        solver = Solver(self)
        solver.charted.connect(self._wake_computers)
        return solver

    @property
    def game(self) -> Game21:
        return self.practice.game if self.practice else self.own_game

    @property
    def drill(self) -> "Drill | None":
        return self.practice.drill if self.practice else None

    @property
    def is_drilling(self) -> bool:
        return self.drill is not None

    @property
    def named_tables(self) -> list[TableRules]:
        return self.store.tables() if self.store else []

    def tables_with(self, *others: TableRules) -> list[TableRules]:
        """The built-in tables, the named ones and these, once each."""
        return list(dict.fromkeys([*TABLES.values(), *self.named_tables, *others]))

    def start(self) -> None:
        """Show the game as it stands. With nothing at stake, an empty table is dealt at once."""
        game, opening = self.game, self.practice.opening if self.practice else None
        events = [Event(EventKind.SEATED, game.snapshot())]
        if opening is not None or (game.round is None and not game.table.rules.betting):
            events += self.drill.deal() if self.drill else game.new_hand()
        for move in opening or ():
            events += game.play(move)
        self._publish(events)

    def practise(self, practice: Practice) -> None:
        self.practice = practice
        self.start()

    def end_practice(self) -> None:
        self.practice = None
        self.start()

    def new_hand(self) -> None:
        practice = self.practice
        if practice and not (practice.drill or self.game.deal_refusal()):
            self.practice = Practice(practice.game, way_back=practice.way_back)  # Its hand is over.
        self.run(self.drill.deal if self.drill else self.game.new_hand)

    def play(self, move: Move) -> None:
        if reason := self.refusal(move):
            self.refused.emit(str(move_refused(move, reason)))
        else:
            self.run(lambda: (self.drill or self.game).play(move))

    def set_bet(self, seat: int, amount: int) -> None:
        self.run(lambda: self.game.set_bet(seat, amount))

    def change_bet(self, seat: int, change: int) -> None:
        self.run(lambda: self.game.change_bet(seat, change))

    def buy_in(self) -> None:
        self.run(self.game.buy_in)

    def reset_score(self) -> None:
        self.run(self.game.reset_score)

    def set_table(self, table: TableRules) -> None:
        self.run(lambda: self.game.set_table(table))

    def set_seats(self, choices: Sequence[SeatChoice]) -> None:
        self.run(lambda: self.game.set_seats(choices))

    def refusal(self, move: Move) -> Message | None:
        """Why `move` cannot be made now, or None if it can."""
        if computer := self.game.computer_to_play:
            return Message("{name} is playing", name=computer.name)
        return self.game.refusal(move)

    def deal_refusal(self) -> Message | None:
        return (self.drill or self.game).deal_refusal()

    def change_refusal(self) -> Message | None:
        return Message("stop the drill first") if self.drill else self.game.change_refusal()

    def close(self) -> None:
        if "solver" in self.__dict__:
            self.solver.worker.stop()

    def report_storage_warnings(self) -> None:
        for notice in self.store.take_notices() if self.store else ():
            self.storage_warning.emit(notice)

    def run(self, command: Callable[[], list[Event]]) -> None:
        """Carry out any command of the game, and signal what came of it."""
        try:
            events = command()
        except GameError as error:
            self.refused.emit(str(error))
        else:
            self._publish(events)

    def _computer_moves(self) -> list[Event]:
        """Play the computers' turns, if their chart is ready."""
        game, events = self.game, []
        while game.computer_to_play and game.round and (position := game.round.position):
            if not (chart := self.solver.chart(position.rules, "computers")):
                break
            events += game.play(chart.move(position))
        return events

    def _wake_computers(self) -> None:
        if events := self._computer_moves():
            self._publish(events)

    def _publish(self, events: list[Event]) -> None:
        events += self._computer_moves()
        if self.drill:
            self.drill.see(events)
        if self.store and not self.practice:
            self.store.save(self.game, events)
        self.happened.emit(events)
        self.report_storage_warnings()
