"""Starts a match, and returns to one that is unfinished."""

from collections.abc import Iterator

from PySide6.QtCore import Qt

from game21_qt.blackjack.match import Match
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.feature import Feature
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.shell.widgets.dialogs import open_dialog


class MatchFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        # Queued, so that the mode that is being switched to has been activated.
        shell.modes.switched.connect(self._show_match, Qt.ConnectionType.QueuedConnection)

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionMatch",
            Message("&Match…"),
            self._open_dialog,
            ("menuGame", 2),
            "Ctrl+Shift+M",
            state=self._action_state,
        )

    def _action_state(self, state: TableState) -> ActionState:
        is_at_own_game = state.mode.is_own_game and state.is_on_view
        return ActionState(enabled=is_at_own_game and self.engine.own_game.match is None)

    def _open_dialog(self) -> None:
        from game21_qt.features.match.dialog import MatchDialog

        dialog = MatchDialog(self.engine, self.shell.window)
        dialog.chosen.connect(self._start)
        open_dialog(dialog)

    def _start(self, match: Match) -> None:
        self.shell.switch_game(self.shell.modes.bottom)  # To blackjack, from any other game.
        self.engine.own_game.match = match
        self._show_match()

    def _show_match(self) -> None:
        """Put the match on the felt, if there is one and the player's own game is there."""
        if (match := self.engine.own_game.match) and len(self.shell.modes.modes) == 1:
            from game21_qt.features.match.mode import MatchMode

            self.shell.push_mode(MatchMode(self.engine, self.shell, match))
