"""The mode in which a match is played, and ends on its standings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from game21_qt.blackjack.commentary import result_text
from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.blackjack.match import Match
from game21_qt.engine import GameEngine
from game21_qt.features.match import wording
from game21_qt.features.match.standings_item import StandingsItem
from game21_qt.i18n.message import tr
from game21_qt.shell.blackjack_modes import BlackjackMode
from game21_qt.shell.mode import Banner, Coaching
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.shell.widgets.message_boxes import ask
from game21_qt.table.announcer import sentences
from game21_qt.table.notice_item import Button, Notice
from game21_qt.table.plaque import Finish
from game21_qt.table.prompt import Prompt
from game21_qt.table.scene import CONFIRM_KEYS

_STANDINGS, _REMATCH, _DONE = "standings", "rematch", "done"
_BAR_MILLISECONDS = 700


class MatchMode(BlackjackMode):
    """Plays the match of the player's own game. It is saved with that, and not in the history."""

    stays_on_stack = True
    game: Match

    def __init__(self, engine: GameEngine, shell: Shell, match: Match) -> None:
        super().__init__(engine, match)
        self.allows_quiz = False
        self._shell = shell
        self._prompt: Prompt | None = None
        self._round_text = ""  # The banner's, during the round that is in play or comes next.

    def activate(self) -> None:
        shell = self._shell
        shell.presenter.event_shown.connect(self._follow_event)
        shell.presenter.changed.connect(self._follow_state)
        shell.view.commanded.connect(self._run_command)
        shell.view.installEventFilter(self)
        self._show_progress()
        super().activate()

    def deactivate(self) -> None:
        super().deactivate()
        shell = self._shell
        shell.presenter.event_shown.disconnect(self._follow_event)
        shell.presenter.changed.disconnect(self._follow_state)
        shell.view.commanded.disconnect(self._run_command)
        shell.view.removeEventFilter(self)
        self._set_prompt(None)

    def show_events(self, events: list[Event]) -> None:
        self.engine.save_own_game()
        super().show_events(events)

    @property
    def must_confirm_leave(self) -> bool:
        return self.engine.own_game.match is self.game

    def confirm_leave(self, then: Callable[[], object]) -> None:
        if self.game.is_over:
            state = self._shell.presenter.state
            if state.mode is self and state.is_on_view and not self._shows_standings:
                self._shell.view.playback.finish()  # Or one Esc too many would hide who won.
                self._show_standings()
            else:
                self._end(then)
            return
        detail = tr("It ends now, with no winner. Your own game is as you left it.")
        answers = {tr("Leave Match"): partial(self._end, then)}
        ask(self._shell.window, tr("Leave the match?"), detail, answers)

    def title(self) -> str:
        return tr("Match at {table}", table=self.game.table.shown_title)

    def description(self, snapshot: Snapshot | None) -> str:
        if self._shows_standings:
            return wording.standings_text(self.game)
        return super().description(snapshot)

    def announcement(self, event: Event) -> str:
        text = super().announcement(event)
        is_settled = event.kind is EventKind.SETTLED
        return f"{text} {wording.progress_text(self.game)}." if is_settled else text

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (event.type() == QEvent.Type.KeyPress and self._prompt):
            return False
        assert isinstance(event, QKeyEvent)
        # The keys that deal do nothing at the standings, or one press too many would lose them.
        keys = (Qt.Key.Key_R,) if self._shows_standings else CONFIRM_KEYS
        if event.key() in keys and not event.isAutoRepeat():
            self._run_command(_REMATCH if self._shows_standings else _STANDINGS)
        return event.key() in (*keys, *CONFIRM_KEYS)

    @property
    def _shows_standings(self) -> bool:
        return bool(self._prompt and self._prompt.exhibit)

    def _show_progress(self) -> None:
        match = self.game
        self._round_text = wording.round_text(match)
        self.banner = Banner(wording.progress_text(match), tr("Leave Match"))
        self.coaching = Coaching.NEVER if match.is_over else Coaching.AS_PREFERRED
        if match.is_over:
            self.banner = Banner(self.banner.text, tr("Done"), tr("Rematch"), self._rematch)
        self.changed.emit()

    def _follow_event(self, event: Event) -> None:
        """Change the banner as the felt shows a round's start and end. The game may be ahead."""
        if event.kind is EventKind.SETTLED:
            self._show_progress()
        elif event.kind is EventKind.BETS_PLACED and self.banner:
            self.banner = self.banner._replace(text=self._round_text)
            self.changed.emit()

    def _follow_state(self, state: TableState) -> None:
        """Leave the last round's cards on view until the standings are asked for."""
        snapshot = state.snapshot
        if self.game.is_over and not (self._prompt or state.is_busy) and snapshot:
            button = Button(tr("Standings"), _STANDINGS)
            text = result_text(snapshot) if snapshot.is_settled else tr("The match is over")
            self._set_prompt(Prompt(Notice(text, tr("That was the last round"), (button,))))
            self._shell.view.announce(tr("That was the last round. Press Space for the standings."))

    def _run_command(self, command: str) -> None:
        if command == _STANDINGS:
            self._show_standings()
        elif command == _REMATCH:
            self._rematch()
        elif command == _DONE:
            self._shell.leave_mode()

    def _show_standings(self) -> None:
        match, view = self.game, self._shell.view
        standings = match.standings()
        milliseconds = round(_BAR_MILLISECONDS * view.playback.chosen_pace)
        item = StandingsItem(standings, match.table.rules.betting, milliseconds)
        buttons = Button(tr("Done (Esc)"), _DONE), Button(tr("Rematch (R)"), _REMATCH)
        words = sentences([wording.standings_text(match), *(each.label for each in buttons)])
        notice = Notice(
            wording.winner_text(standings), wording.length_text(match), buttons, Finish.ROYAL
        )
        self._set_prompt(Prompt(notice, item, words))
        self.changed.emit()
        view.announce(words)

    def _rematch(self) -> None:
        self._shell.view.playback.finish()
        self.game = self.engine.own_game.match = self.game.rematch()
        self._set_prompt(None)
        self._show_progress()
        self.engine.set_game(self.game, saves=self.saves_rounds)
        self.engine.start(self.opening)
        self._shell.view.setFocus()

    def _set_prompt(self, prompt: Prompt | None) -> None:
        if prompt is not self._prompt:
            self._prompt = prompt
            self._shell.scenes[self.scope].set_prompt(prompt)

    def _end(self, then: Callable[[], object]) -> None:
        self.engine.own_game.match = None
        self.engine.save_own_game()
        then()
