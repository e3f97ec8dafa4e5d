"""The base of a game's mode: its scene, actions and buttons, and saving after each command."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction

from game21_qt.errors import GameError
from game21_qt.games.common.feature import GameFeature
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.mode import Mode
from game21_qt.shell.state import TableState
from game21_qt.table.felt_button import QUIET, FeltButton
from game21_qt.table.rail_layout import RailLayout
from game21_qt.table.scene import TableScene
from game21_qt.table.style import Look

_LOBBY = "Lobby"

ButtonColours = tuple[tuple[str, str], ...]
"""The name and the colour of each action that has a button on the rail, in Tab's order."""


class SavedGame(Protocol):
    """A game's rules, which keep a `storage.progress.Record` up to date."""

    @property
    def record(self) -> Any: ...

    def start(self) -> Sequence[Any]:
        """Return the events that put the game on the felt."""


_Game = TypeVar("_Game", bound=SavedGame)


class ButtonPlace(NamedTuple):
    """Where a button lies, with any words in place of its action's name and key."""

    rect: QRect
    label: str = ""
    note: str = ""


class GameMode(Mode, Generic[_Game]):
    """Plays one of the other games. Its `scope` is its name in the catalogue.

    Here an action has a short name, such as `Deal`. Its QAction is then `actionWarDeal`, and its
    button `feltWarDeal`. A command of the scene is such a name.
    """

    is_own_game = stays_on_stack = True
    button_colours: ClassVar[ButtonColours]
    game: _Game

    def __init__(self, feature: GameFeature, scene: TableScene) -> None:
        super().__init__()
        self.feature, self.shell = feature, feature.shell
        self.shell.scenes[self.scope] = self._scene = scene
        scene.setParent(self.shell)
        self.shell.add_actions(
            each._replace(name=self._action_name(each.name), scope=self.scope)
            for each in self.actions()
        )
        view, lobby = self.shell.view, self.shell.actions["actionLobby"]
        self._buttons = {
            name: FeltButton(view, self.action(name), colour)
            for name, colour in self.button_colours
        }
        self._buttons[_LOBBY] = FeltButton(view, lobby, QUIET, f"felt{self.scope.title()}Lobby")
        scene.commanded.connect(self._trigger)
        scene.drawn.connect(self._place_buttons)
        self.shell.presenter.refreshed.connect(self._place_buttons)

    # Hooks

    def load_game(self) -> _Game:
        """Return the game in the player's record."""
        raise NotImplementedError

    def actions(self) -> Iterable[Action]:
        raise NotImplementedError

    def button_places(self, snapshot: Any, rail: RailLayout) -> dict[str, ButtonPlace]:
        """Return the place of each button that is to be shown."""
        raise NotImplementedError

    # For the game to use

    @property
    def shown(self) -> Any:
        """The snapshot on the felt, or None if the felt is showing something else."""
        state = self.shell.presenter.state
        return state.snapshot if state.mode is self else None

    def action(self, name: str) -> QAction:
        return self.shell.actions[self._action_name(name)]

    def run(self, command: Callable[[], Sequence[Any]]) -> None:
        """Carry out a command of the game, save it and show it, or else say why it is refused."""
        try:
            events = command()
        except GameError as error:
            self.shell.presenter.show_refusal(str(error))
            return
        engine = self.feature.engine
        self._progress.save(self.game.record, game=engine.own_game)
        self.happened.emit(events)
        engine.follow_store()

    def enabled_unless(
        self, refusal: Callable[[], Message | None]
    ) -> Callable[[TableState], ActionState]:
        """Return the state of an action that works while the felt is still, unless refused."""

        def state(table: TableState) -> ActionState:
            if table.is_busy or table.snapshot is None:  # A reason could give a card away.
                return ActionState(enabled=False)
            reason = refusal()
            return ActionState(enabled=reason is None, refusal=reason)

        return state

    # The mode

    def activate(self) -> None:
        self._progress, self.game = self.feature.progress, self.load_game()
        self.run(self.game.start)

    def title(self) -> str:
        return str(self.feature.title)

    def look(self, snapshot: Any) -> Look:
        return self.feature.look

    def _action_name(self, name: str) -> str:
        return f"action{self.scope.title()}{name}"

    def _trigger(self, name: str) -> None:
        self.action(name).trigger()  # One that is disabled does nothing.

    def _place_buttons(self) -> None:
        places = {}
        if self._scene.is_populated and (snapshot := self.shown):
            rail = RailLayout(self._scene.geometry)
            places = self.button_places(snapshot, rail)
            if rail.right_end:
                places[_LOBBY] = ButtonPlace(rail.right_end, self.title(), tr("Change table"))
        for name, button in self._buttons.items():
            if place := places.get(name):
                button.setGeometry(place.rect)
                button.follow_action(visible=True, label=place.label, note=place.note)
            elif not button.isHidden():
                button.set_available(visible=False, enabled=False)
