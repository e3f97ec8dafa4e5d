"""Live play: the blackjack felt, and the actions that deal, move and bet."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.engine import GameEngine
from game21_qt.features.play.bets import BetController
from game21_qt.features.play.controls import FeltControls
from game21_qt.features.play.move_actions import move_actions
from game21_qt.features.play.scene import GO_ON, BlackjackScene
from game21_qt.features.play.sitting_out import SitOutController
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.blackjack_modes import BlackjackMode, PracticeMode, action_name
from game21_qt.shell.feature import Feature
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.shell.widgets.dialogs import open_dialog


class LiveMode(BlackjackMode):
    """The player's own game."""

    saves_rounds = True
    stays_on_stack = is_own_game = True


class PlayFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        self.scene = shell.scenes[BLACKJACK] = BlackjackScene(self)
        self.bets = BetController(engine, shell, self.scene)
        self.sitting_out = SitOutController(engine, shell, self.scene, self.bets)
        self.controls = FeltControls(shell, self.scene, self.bets)
        self.scene.commanded.connect(self._run_command)
        shell.settings.changed.connect(self._apply_preferences)
        shell.modes.switched.connect(self._apply_preferences)

    def modes(self) -> Mapping[str, Callable[..., object]]:
        return {"live": self._start_live, "practice": self._start_practice}

    def actions(self) -> Iterator[Action]:
        yield from move_actions(self.shell, self._deal)
        yield from self.bets.actions()
        yield from self.sitting_out.actions()
        action = partial(Action, scope=BLACKJACK)
        yield action(
            "actionSeats",
            Message("&Players…"),
            self._open_players,
            ("menuGame", 2),
            "Ctrl+Shift+P",
            state=_between_hands,
        )
        yield action(
            "actionResetScore",
            Message("&Reset Score…"),
            self._ask_to_reset,
            ("menuGame", 2),
            state=_between_hands,
        )

    def _start_live(self) -> None:
        self.shell.push_mode(LiveMode(self.engine, self.engine.own_game))

    def _start_practice(self, game: Game21) -> None:
        self.shell.push_mode(PracticeMode(self.engine, game))

    def _apply_preferences(self) -> None:
        if not self.shell.modes.is_started:
            return
        preferences, captions = self.shell.settings.preferences, self.scene.captions
        mode = self.shell.modes.top
        self.scene.tap_to_play = preferences.tap_to_play
        is_labelled = preferences.tips or (isinstance(mode, BlackjackMode) and mode.labels_hands)
        hides = preferences.hide_totals or (isinstance(mode, BlackjackMode) and mode.hides_totals)
        if (captions.hides_totals, captions.labels_hands) != (hides, is_labelled):
            captions.hides_totals, captions.labels_hands = hides, is_labelled
            self.scene.redraw()

    def _deal(self) -> None:
        if self.bets.confirm_bets():
            self.shell.presenter.state.blackjack.deal()

    def _run_command(self, command: str) -> None:
        actions = self.shell.actions  # One that is disabled does nothing.
        if command == GO_ON:
            can_deal = actions["actionNewHand"].isEnabled()
            actions["actionNewHand" if can_deal else "actionBuyIn"].trigger()
        elif command in list(Move):
            actions[action_name(Move(command))].trigger()

    def _open_players(self) -> None:
        from game21_qt.features.play.players_dialog import PlayersDialog

        open_dialog(PlayersDialog(self.engine, self.shell.window))

    def _ask_to_reset(self) -> None:
        from game21_qt.shell.widgets.message_boxes import ask

        question = tr("Reset the score at {table}?", table=self.engine.game.table.shown_title)
        detail = tr(
            "Wins, losses and pushes at this table go back to 0. "
            "Chips, the history and the scores at other tables are kept."
        )
        answers = {tr("Reset"): self.engine.reset_score}
        ask(self.shell.window, question, detail, answers)


def _between_hands(state: TableState) -> ActionState:
    mode = state.blackjack
    refusal = mode.change_refusal() or mode.game.setup_refusal()
    return ActionState(enabled=not (state.is_busy or refusal), refusal=refusal)
