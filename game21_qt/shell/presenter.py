"""Turns the mode, the snapshot on the felt and whether it is busy into all that is shown."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from game21_qt.i18n.message import as_sentence, tr
from game21_qt.shell.actions import ActionRegistry
from game21_qt.shell.frame import WindowFrame
from game21_qt.shell.mode import Banner, ModeStack
from game21_qt.shell.pages import PLAY, Pages
from game21_qt.shell.panels import Panels
from game21_qt.shell.settings import Settings
from game21_qt.shell.state import TableState
from game21_qt.table.scene import TableScene

if TYPE_CHECKING:
    from game21_qt.shell.banner import BannerBar

_PRODUCT = "Game 21"


class Presenter(QObject):
    """The one object that enables, shows and announces. Features listen to it, and not the felt.

    By the time a signal is emitted, `state` and the window already agree with it.
    """

    changed = Signal(object)  # The new TableState.
    refreshed = Signal()  # The actions may have changed, even if the state has not.
    event_shown = Signal(object)  # An event of the top mode is now in plain view.
    exit_clicked = Signal()  # On the banner.

    def __init__(
        self,
        frame: WindowFrame,
        modes: ModeStack,
        pages: Pages,
        panels: Panels,
        actions: ActionRegistry,
        scenes: Mapping[str, TableScene],
        settings: Settings,
    ) -> None:
        super().__init__(frame.window)
        self.banner: BannerBar | None = None  # Made for the first mode that has one.
        self._frame, self._modes, self._pages = frame, modes, pages
        self._panels, self._actions, self._scenes = panels, actions, scenes
        self._view, self._playback = frame.view, frame.view.playback
        self._settings = settings
        self._snapshot: Any = None
        self._refusal = ""
        self._is_mode_new = True  # Until its banner has been announced.
        self._published: TableState | None = None
        modes.about_to_switch.connect(self._leave_mode)
        modes.switched.connect(self._enter_mode)
        pages.changed.connect(self._follow_page)
        self._playback.shown.connect(self._show_event)
        self._playback.busy_changed.connect(self.refresh)

    @property
    def state(self) -> TableState:
        is_on_view = self._pages.current == PLAY
        return TableState(self._modes.top, self._snapshot, self._playback.busy, is_on_view)

    def refresh(self) -> None:
        """Bring the window up to date. Call it after changing what an action or panel reads."""
        if not self._modes.is_started:
            return
        state, frame = self.state, self._frame
        if self._actions.apply(state):
            frame.menu_row.place_toolbar()
            frame.toolbar.update_buttons()
            frame.rail.update_buttons()
        frame.toolbar.setVisible(state.is_on_view)
        self._show_panels(state)
        self._show_banner(state.mode.banner)
        status = state.mode.status(state.snapshot)
        frame.status_bar.show_status(status._replace(prompt=self._refusal or status.prompt))
        frame.status_bar.show_bankroll(not state.is_on_view)  # The felt shows its own.
        self._view.set_look(self._settings.preferences.look_of(state.mode.look(state.snapshot)))
        described = [state.mode.description(state.snapshot)]
        if status.bankroll:
            described.append(as_sentence(status.bankroll))
        self._view.set_description(" ".join(described))
        name = state.mode.title() if state.is_on_view else str(self._pages.title)
        title = name if name.startswith(_PRODUCT) else tr("{name} — Game 21", name=name)
        frame.window.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's mark for unsaved work.
        self.refreshed.emit()
        if state != self._published:
            self._published = state
            self.changed.emit(state)

    def show_refusal(self, reason: str) -> None:
        """Announce why something was not done, and show it until the next event."""
        self._refusal = as_sentence(reason)
        self.refresh()
        self._view.announce(self._refusal)

    def clear_refusal(self) -> None:
        """Give the status bar back to the mode's own prompt."""
        self._refusal = ""
        self.refresh()

    def _leave_mode(self) -> None:
        self._playback.finish()
        self._modes.top.happened.disconnect(self._play)
        self._modes.top.changed.disconnect(self.refresh)

    def _enter_mode(self) -> None:
        mode = self._modes.top
        self._snapshot, self._refusal, self._is_mode_new = None, "", True
        mode.happened.connect(self._play)
        mode.changed.connect(self.refresh)
        self._playback.forced_pace = mode.pace
        self._view.set_table(self._scenes[mode.scope])
        self.refresh()

    def _follow_page(self) -> None:
        is_covered, pauses = self._pages.current != PLAY, self._modes.top.pauses_under_page
        self._refusal = ""
        self._playback.set_paused(is_covered and pauses)
        if not is_covered:
            self._view.setFocus()
        elif not pauses:
            self._playback.finish()  # Or the page could tell a result before the cards do.
        if is_covered:
            self._view.announce(str(self._pages.title))
        self.refresh()

    def _play(self, events: list[Any]) -> None:
        self._playback.play(events)
        self.refresh()

    def _show_event(self, event: Any) -> None:
        self._snapshot, self._refusal = event.snapshot, ""
        self.refresh()
        if self._view.isVisible() and (text := self._modes.top.announcement(event)):
            self._view.announce(text)
        self.event_shown.emit(event)

    def _show_panels(self, state: TableState) -> None:
        before = list(self._panels.shown)
        if self._panels.hides_focus(state):
            self._view.setFocus()  # Or Qt would pass it to any neighbour.
        self._panels.apply(state)
        for panel in self._panels.shown:
            if panel not in before and state.is_on_view:
                self._view.announce(
                    tr("The panel {panel} is open. Tab leads to it.", panel=panel.title)
                )

    def _show_banner(self, banner: Banner | None) -> None:
        if banner and self._is_mode_new:
            self._is_mode_new = False
            self._view.announce(banner.text)
        if banner and self.banner is None:
            from game21_qt.shell.banner import BannerBar

            self.banner = BannerBar(self._frame.play_page)
            self.banner.exit_clicked.connect(self.exit_clicked)
            self._frame.banner_layout.insertWidget(0, self.banner)
        if self.banner:
            self.banner.show_banner(banner)
