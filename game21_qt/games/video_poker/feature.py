"""Jacks or Better's tile in the lobby, and the pay tables' returns."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from game21_qt.cards.money import chips_text
from game21_qt.cards.notation import from_codes
from game21_qt.engine import GameEngine
from game21_qt.games.common.feature import GameFeature
from game21_qt.games.video_poker.game import PokerRecord
from game21_qt.games.video_poker.job import table_returns
from game21_qt.i18n.message import tr, trn
from game21_qt.jobs.queue import JobQueue
from game21_qt.shell.shell import Shell
from game21_qt.shell.tiles import Picture, Tile, fanned

if TYPE_CHECKING:
    from game21_qt.games.video_poker.mode import PokerMode


class PokerFeature(GameFeature):
    returns_changed = Signal()

    def __init__(self, engine: GameEngine, shell: Shell, name: str) -> None:
        super().__init__(engine, shell, name)
        self.returns: dict[str, float] | None = None  # By pay table, once they are worked out.
        self.has_failed = False
        self._queue = JobQueue(self)  # In the solver's, the coach would wait for over a second.
        shell.closing.connect(self._queue.stop)

    def tile(self) -> Tile:
        record, (low, high) = self.progress.get(PokerRecord), PokerRecord.limits
        if not self.has_failed:
            self.ask_for_returns()
        highlight = tr("House edge unknown") if self.has_failed else tr("House edge …")
        detail = tr("It could not be worked out") if self.has_failed else tr("Working it out")
        if self.returns:
            edge = 1 - self.returns[record.table]
            highlight = tr("House edge {edge:.2%}", edge=edge)
            detail = tr("Keeps {amount:.2f} of 100 chips bet", amount=100 * edge)
        hands, net = record.session.hands, chips_text(record.session.net, signed=True)
        score = trn("{net} in {count} hand", "{net} in {count} hands", hands, net=net)
        return self.make_tile(
            Picture(self.look, fanned([*from_codes("10H JH QH KH AH")], 0, 7.5, 1.9), (), 0.46),
            tr("Bets {low}–{high}", low=low, high=high),
            tr("Video poker: hold the best cards, and draw once"),
            highlight,
            detail,
            score=score if hands else "",
        )

    def create_mode(self) -> "PokerMode":
        from game21_qt.games.video_poker.mode import PokerMode

        return PokerMode(self)

    def ask_for_returns(self) -> None:
        """Have the returns worked out in a process of their own, unless they are known."""
        if not (self.returns or self._queue.busy):
            self.has_failed = False
            self._queue.run(table_returns, done=self._take_returns, failed=self._take_failure)

    def _take_returns(self, returns: dict[str, float] | None) -> None:
        self._queue.stop()  # Its process has no more to do.
        self.returns, self.has_failed = returns, returns is None
        self.returns_changed.emit()
        self.shell.tiles_changed.emit()

    def _take_failure(self, reason: str) -> None:
        self._take_returns(None)


FEATURE = PokerFeature
