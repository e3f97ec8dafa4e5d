"""What a feature is given: the felt, the pages and panels, the modes and the actions."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMenu

from game21_qt.engine import GameEngine
from game21_qt.i18n.message import tr
from game21_qt.shell.actions import Action, ActionRegistry, Bar
from game21_qt.shell.control_labels import ControlLabels
from game21_qt.shell.feature import Feature
from game21_qt.shell.frame import WindowFrame
from game21_qt.shell.learner import Learner
from game21_qt.shell.mode import Mode, ModeStack
from game21_qt.shell.pages import PLAY, Pages
from game21_qt.shell.panels import Panels
from game21_qt.shell.presenter import Presenter
from game21_qt.shell.refused_keys import RefusedKeys
from game21_qt.shell.settings import Settings
from game21_qt.shell.tab_order import TabOrder
from game21_qt.table.scene import TableScene

if TYPE_CHECKING:
    from game21_qt.shell.goals import Badge, Suggestion
    from game21_qt.shell.mascot.widget import Mascot
    from game21_qt.shell.strategies import Strategies
    from game21_qt.shell.tiles import Tile


class Shell(QObject):
    """Joins the features to the window. They reach one another only by a page's or mode's name."""

    file_dropped = Signal(object)  # A Path.
    tiles_changed = Signal()  # A feature emits this to have the lobby ask for the tiles again.
    closing = Signal()  # The window is closing, so any work should stop.

    def __init__(self, frame: WindowFrame, engine: GameEngine, settings: Settings) -> None:
        super().__init__(frame.window)
        self.window, self.view, self.status_bar = frame.window, frame.view, frame.status_bar
        self.settings = settings
        self.scenes: dict[str, TableScene] = {}  # By scope. Add one before pushing its mode.
        self.learner = Learner(engine, self)
        self.modes = ModeStack(self)
        self.pages = Pages(frame.page_stack)
        self.panels = Panels(frame.panel_layout, frame.play_page)
        menus = {menu.objectName(): menu for menu in frame.window.findChildren(QMenu)}
        self.actions = ActionRegistry(frame.window, menus)
        self.presenter = Presenter(
            frame, self.modes, self.pages, self.panels, self.actions, self.scenes, settings
        )
        RefusedKeys(frame.window, frame.view, self.actions, self.presenter)
        TabOrder(frame.window)
        ControlLabels(self)
        self._frame = frame
        self._features: list[Feature] = []
        self._mode_starters: dict[str, Callable[..., object]] = {}
        self._return_pages: dict[Mode, str] = {}
        self.presenter.exit_clicked.connect(self.leave_mode)
        settings.changed.connect(self.presenter.refresh)
        engine.refused.connect(self.presenter.show_refusal)
        engine.storage_warning.connect(self._warn_of_storage, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def mascot(self) -> "Mascot":
        """The fox on the felt."""
        from game21_qt.shell.mascot.widget import Mascot

        return Mascot(self.view)

    @cached_property
    def strategies(self) -> "Strategies":
        """The saved strategies, and the one in use."""
        from game21_qt.shell.strategies import Strategies
        from game21_qt.storage.progress import EVERYONE

        return Strategies(self.settings, self.learner.progress_of(EVERYONE), self)

    def add_features(self, features: Iterable[Feature]) -> None:
        for feature in features:
            self._features.append(feature)
            for page in feature.pages():
                self.pages.add(page)
            for panel in feature.panels():
                self.panels.add(panel)
            self._mode_starters |= feature.modes()
            self.add_actions(feature.actions())
        self._frame.rail.add_sections(self.pages)

    def add_actions(self, actions: Iterable[Action]) -> None:
        for action in actions:
            made = self.actions.add(action)
            if action.bar:
                bar = self._frame.rail if action.bar is Bar.RAIL_END else self._frame.toolbar
                bar.add_button(made, at_end=action.bar is not Bar.TOOLBAR)

    def tiles(self) -> list["Tile"]:
        """Return every feature's tiles for the lobby."""
        return [tile for feature in self._features for tile in feature.tiles()]

    def badges(self) -> list["Badge"]:
        return [badge for feature in self._features for badge in feature.badges()]

    def suggestions(self) -> list["Suggestion"]:
        return [each for feature in self._features for each in feature.suggestions()]

    def start_mode(self, name: str, *arguments: object) -> None:
        """Start the mode that some feature offers under `name`."""
        self._mode_starters[name](*arguments)

    def push_mode(self, mode: Mode, return_page: str = PLAY) -> None:
        """Put `mode` on the felt. Leaving it opens `return_page`."""
        pages = {each: self._return_pages[each] for each in self.modes.modes}
        self._return_pages = pages | {mode: return_page}
        self.show_felt()  # First, because nothing is announced while the felt is covered.
        self.modes.push(mode)

    def switch_game(self, mode: Mode) -> None:
        """Leave every mode, once each agrees, for one that is the player's own game."""
        if self.confirm_leave_all(lambda: self.switch_game(mode)):
            self._return_pages[mode] = PLAY
            self.show_felt()
            self.modes.reset(mode)

    def return_to_mode(self, mode: Mode) -> None:
        """Drop the modes above `mode`, and show it."""
        self.show_felt()
        self.modes.pop_to(mode)

    def leave_mode(self) -> None:
        """Leave the top mode, once it agrees, for its return page."""
        mode = self.modes.top

        def leave() -> None:
            self.modes.pop()
            self.view.setFocus()
            self.pages.open(self._return_pages[mode])

        mode.confirm_leave(leave)

    def show_felt(self) -> None:
        self.pages.open(PLAY)
        self.view.setFocus()

    def go_back(self) -> None:
        """Do what Esc does: leave a page, skip the animation, leave a mode, or close a panel."""
        if self.pages.current != PLAY:
            self.show_felt()
        elif self.view.playback.can_skip:
            self.view.playback.finish()
        elif not self.modes.top.is_own_game:
            self.leave_mode()
        else:
            self.panels.close_latest()
            self.view.setFocus()

    def confirm_quit(self, then: Callable[[], object]) -> bool:
        """Return whether nothing is unsaved. If something is, ask, and call `then` once it is."""
        return self._confirm([mode for mode in self.modes.modes if mode.has_unsaved_changes], then)

    def confirm_leave_all(self, then: Callable[[], object]) -> bool:
        """Return whether every mode may be dropped. If not, ask, and call `then` if one may."""
        return self._confirm([mode for mode in self.modes.modes if mode.must_confirm_leave], then)

    def _confirm(self, unwilling: list[Mode], then: Callable[[], object]) -> bool:
        if unwilling:  # The topmost first, since returning to a mode drops those above it.
            self.return_to_mode(unwilling[-1])
            unwilling[-1].confirm_leave(then)
        return not unwilling

    def _warn_of_storage(self, warning: str) -> None:
        from game21_qt.shell.widgets.message_boxes import show_warning

        show_warning(self.window, tr("About your saved game"), warning)
