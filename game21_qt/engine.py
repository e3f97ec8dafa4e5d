"""The game as a QObject: commands in, signals out. No rule lives here."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import SeatChoice, shown_name
from game21_qt.blackjack.spot import SideBets
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage.store import Store

if TYPE_CHECKING:
    from game21_qt.jobs.solver import Solver

_TOPIC = "computers"


class GameEngine(QObject):
    """Runs commands on `game`, plays the computers' turns, saves, and emits what happened."""

    happened = Signal(object)  # The list of Events that one command caused, already saved.
    refused = Signal(str)  # Why a command changed nothing.
    storage_warning = Signal(str)  # Something about saving that the player must be told.
    salvage_changed = Signal()  # The store's `salvage_files` are not as they were.

    retry_milliseconds = 5000  # Before the computers ask again for a chart that failed.

    def __init__(
        self, game: Game21 | None = None, store: Store | None = None, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.own_game = self.game = game or Game21()
        self.store = store
        self._saves = True
        self.salvage_files: list[Path] = []

    @cached_property
    def solver(self) -> "Solver":
        from game21_qt.jobs.solver import Solver  # Most games never need it.

        solver = Solver(self, self.store.path.parent if self.store else None)
        solver.charted.connect(self._resume_computers)
        solver.failed.connect(self._report_stalled_computer)
        return solver

    @property
    def named_tables(self) -> list[TableRules]:
        return self.store.tables() if self.store else []

    def tables_with(self, *others: TableRules) -> list[TableRules]:
        """Return the built-in tables, the named ones and `others`, once each."""
        return list(dict.fromkeys([*TABLES.values(), *self.named_tables, *others]))

    def set_game(self, game: Game21, *, saves: bool) -> None:
        """Direct all commands to `game`."""
        self.game, self._saves = game, saves

    def start(self, opening: Callable[[], list[Event]]) -> None:
        """Emit the game as it stands, and then the events of `opening`."""
        self._publish([Event(EventKind.SEATED, self.game.snapshot()), *opening()])

    def run(self, command: Callable[[], list[Event]]) -> None:
        """Carry out any command of the game, and emit its events or its refusal."""
        try:
            events = command()
        except GameError as error:
            self.refused.emit(str(error))
        else:
            self._publish(events)

    def new_hand(self) -> None:
        self.run(self.game.new_hand)

    def sit_out(self, player: int) -> None:
        self.run(lambda: self.game.new_hand(sitting_out=player))

    def play(self, move: Move) -> None:
        if reason := self.refusal(move):
            self.refused.emit(str(move_refused(move, reason)))
        else:
            self.run(lambda: self.game.play(move))

    def set_bet(self, spot: int, amount: int) -> None:
        self.run(lambda: self.game.set_bet(spot, amount))

    def set_bets(self, amounts: Sequence[int], side_bets: Sequence[SideBets] | None = None) -> None:
        self.run(lambda: self.game.set_bets(amounts, side_bets))

    def set_side_bet(self, spot: int, key: str, amount: int) -> None:
        self.run(lambda: self.game.set_side_bet(spot, key, amount))

    def add_spot(self, player: int, *, first: bool = False) -> None:
        self.run(lambda: self.game.add_spot(player, first=first))

    def remove_spot(self, spot: int) -> None:
        self.run(lambda: self.game.remove_spot(spot))

    def change_bet(self, spot: int, change: int, side_bet: str | None = None) -> None:
        self.run(lambda: self.game.change_bet(spot, change, side_bet))

    def buy_in(self) -> None:
        self.run(self.game.buy_in)

    def reset_score(self) -> None:
        self.run(self.game.reset_score)

    def ask_for_table(self, table: TableRules) -> None:
        if self.game is self.own_game and table != self.game.table:
            self.game.drop_opening_hand()
        self.run(lambda: self.game.ask_for_table(table))

    def set_seats(self, choices: Sequence[SeatChoice]) -> None:
        self.run(lambda: self.game.set_seats(choices))

    def set_starting_bankroll(self, amount: int) -> None:
        self.run(lambda: self.game.set_starting_bankroll(amount))

    def restart_bankrolls(self) -> None:
        self.run(self.game.restart_bankrolls)

    def save_own_game(self) -> None:
        """Save the player's own game, and so its match, though no command has run on it."""
        if self.store:
            self.store.save(self.own_game, [])
            self.follow_store()

    def refusal(self, move: Move) -> Message | None:
        """Return why a person cannot make `move` now, or None if they can."""
        if computer := self.game.computer_to_play:
            return Message("{name} is playing", name=shown_name(computer.name))
        return self.game.refusal(move)

    def report_damage(self) -> None:
        """Tell the store that a reader has met damage."""
        if self.store:
            self.store.report_damage()
            self.follow_store()

    def follow_store(self) -> None:
        """Emit what has happened to the store. Call this after using it."""
        if self.store is None:
            return
        if (files := self.store.salvage_files) != self.salvage_files:
            self.salvage_files = files
            self.salvage_changed.emit()
        for notice in self.store.take_notices():
            self.storage_warning.emit(notice)

    def close(self) -> None:
        if "solver" in self.__dict__:
            self.solver.queue.stop()

    def _computer_moves(self) -> list[Event]:
        """Play the computers' turns, if their chart is ready."""
        game, events = self.game, []
        while game.computer_to_play and game.round and (position := game.round.position):
            if not (chart := self.solver.chart(position.rules, _TOPIC)):
                break
            events += game.play(chart.move(position))
        return events

    def _resume_computers(self) -> None:
        if events := self._computer_moves():
            self._publish(events)

    def _report_stalled_computer(self, topic: str) -> None:
        if topic == _TOPIC and (computer := self.game.computer_to_play):
            name = shown_name(computer.name)
            reason = Message("{name} cannot get the chart, and will try again", name=name)
            self.refused.emit(str(reason))
            QTimer.singleShot(self.retry_milliseconds, self, self._resume_computers)

    def _publish(self, events: list[Event]) -> None:
        events += self._computer_moves()
        if self.store and self._saves:
            self.store.save(self.game, events)
        self.happened.emit(events)
        self.follow_store()
