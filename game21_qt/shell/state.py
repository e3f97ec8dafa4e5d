"""The state of the table as the player sees it, from which the presenter works."""

from typing import Any, NamedTuple

from game21_qt.blackjack.position import Position
from game21_qt.shell.blackjack_modes import BlackjackMode
from game21_qt.shell.mode import Coaching, Mode


class TableState(NamedTuple):
    """The top mode, and how far the felt has got in showing it."""

    mode: Mode
    snapshot: Any  # Of the last event shown in this mode, or None. The game may be further on.
    is_busy: bool  # Whether the felt is still showing events.
    is_on_view: bool  # False while a page covers the felt.

    @property
    def blackjack(self) -> BlackjackMode:
        """The mode, for code that runs only in the blackjack scope."""
        assert isinstance(self.mode, BlackjackMode)
        return self.mode

    @property
    def blackjack_coaching(self) -> Coaching:
        """When blackjack's coach may speak. Another game has its own."""
        return self.mode.coaching if isinstance(self.mode, BlackjackMode) else Coaching.NEVER

    @property
    def decision(self) -> Position | None:
        """The blackjack decision that a person faces, once all its cards are in view."""
        snapshot = self.snapshot
        if self.is_busy or not (isinstance(self.mode, BlackjackMode) and snapshot):
            return None
        is_persons_turn = snapshot.turn and not snapshot.player_at(snapshot.turn.spot).computer
        return snapshot.position if is_persons_turn else None
