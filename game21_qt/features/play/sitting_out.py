"""Sitting out: one round or many, with the bets left as they are, and company to watch."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from PySide6.QtCore import QEvent, QObject, QTimer

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.players import SeatChoice
from game21_qt.engine import GameEngine
from game21_qt.features.play.bets import BetController
from game21_qt.features.play.scene import BlackjackScene
from game21_qt.i18n.message import InContext, Message, tr
from game21_qt.shell.actions import Action, ActionState, key_name
from game21_qt.shell.next_bet import advised_bet
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState

_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)


class SitOutController(QObject):
    """Deals rounds in the player's own game without the chosen person's bets."""

    pause_milliseconds = 1100  # Between watched rounds at normal speed, and at least half that.

    def __init__(
        self, engine: GameEngine, shell: Shell, scene: BlackjackScene, bets: BetController
    ) -> None:
        super().__init__(scene)
        self._engine, self._shell, self._scene, self._bets = engine, shell, scene, bets
        self.is_watching = False
        self._is_dealing = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._sit_out)
        engine.happened.connect(self._follow_events)
        shell.presenter.changed.connect(self._follow_state)
        shell.modes.about_to_switch.connect(self._stop_watching)

    def actions(self) -> Iterator[Action]:
        action = partial(Action, menu=("menuMove", 2), scope=BLACKJACK)
        yield action(
            "actionSitOut",
            Message("Sit &Out"),
            self._sit_out,
            shortcut="O",
            label=InContext("a narrow button", "Sit Out"),
            tip=Message("Watch a round without betting. Your bets wait for the next"),
            state=partial(self._state, lambda: True),
        )
        yield action(
            "actionWatch",
            Message("&Keep Watching"),
            self._start_watching,
            shortcut="K",
            tip=Message("Sit out round after round, until you press a key or the shoe ends"),
            state=partial(self._state, self._is_only_person),
        )
        yield action(
            "actionAddComputer",
            Message("Let a Computer &Join"),
            self._add_computer,
            shortcut="J",
            tip=Message("Seat a computer player, so that more cards go by in each round"),
            state=partial(self._state, lambda: not self._engine.game.spot_refusal()),
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Stop watching at a key or a click. It is used up, so that Space does not also deal."""
        if is_press := event.type() in _PRESSES:
            self._stop_watching()
        return is_press

    def _state(self, can: Callable[[], bool], state: TableState) -> ActionState:
        mode = state.blackjack
        is_open = not (state.is_busy or mode.deal_refusal() or self.is_watching)
        is_offered = mode.saves_rounds and mode.game.table.rules.betting
        return ActionState(is_open and can(), visible=is_offered)

    def _is_only_person(self) -> bool:
        return sum(not player.computer for player in self._engine.game.players) == 1

    def _sit_out(self) -> None:
        if not self._bets.confirm_bets() or (self._scene.prompt and self.is_watching):
            self._stop_watching()
            return
        self._is_dealing, self._scene.watching_note = True, self._note()
        self._engine.sit_out(self._scene.betting.player)
        self._is_dealing = False

    def _note(self) -> str:
        if self.is_watching:
            return tr("Watching: press any key to stop")
        watch, join = (
            key_name(self._shell.actions[f"action{n}"]) for n in ("Watch", "AddComputer")
        )
        if len(self._engine.game.players) == 1:
            return tr(
                "Press {watch} to keep watching, {join} to seat a computer", watch=watch, join=join
            )
        return tr("Press {watch} to keep watching", watch=watch) if self._is_only_person() else ""

    def _start_watching(self) -> None:
        self.is_watching = True
        for widget in (self._shell.view, self._shell.view.viewport()):
            widget.installEventFilter(self)
        self._shell.view.setFocus()
        self._sit_out()

    def _stop_watching(self) -> None:
        if not self.is_watching:
            return
        self.is_watching = False
        self._timer.stop()
        for widget in (self._shell.view, self._shell.view.viewport()):
            widget.removeEventFilter(self)
        self._scene.watching_note = self._note()
        if not self._shell.presenter.state.is_busy:
            self._scene.redraw()
        self._shell.presenter.refresh()

    def _follow_events(self, events: list[Event]) -> None:
        kinds = {event.kind for event in events}
        if self._is_dealing and EventKind.BETS_PLACED in kinds:
            return
        if kinds & {EventKind.BETS_PLACED, EventKind.CHANGED, EventKind.SEATED}:
            self._stop_watching()
        if kinds & {EventKind.BETS_PLACED, EventKind.SEATED}:
            self._scene.watching_note = ""

    def _follow_state(self, state: TableState) -> None:
        if not self.is_watching:
            return
        if not state.is_on_view:
            self._stop_watching()
        elif not state.is_busy and state.snapshot.is_settled:
            has_threshold = self._shell.strategies.current.sit_out_below is not None
            if state.snapshot.shuffle_due or (has_threshold and advised_bet(self._shell)):
                self._stop_watching()
            else:
                self._timer.start(round(self.pause_milliseconds * max(0.5, self._scene.pace())))

    def _add_computer(self) -> None:
        game = self._engine.game
        taken = {player.name.casefold() for player in game.players}
        taken |= {player.name.casefold() for player in game.away if not player.computer}
        names = (tr("Computer {seat}", seat=seat) for seat in count(len(game.players) + 1))
        name = next(name for name in names if name.casefold() not in taken)
        seated = [
            SeatChoice(each.name, each.computer, each.id, each.colour, len(each.spots))
            for each in game.players
        ]
        self._engine.set_seats([*seated, SeatChoice(name, computer=True, spots=1)])
