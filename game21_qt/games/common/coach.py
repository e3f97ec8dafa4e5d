"""Has the fox advise in a game for chips, as the player's preferences for the coach say."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QObject

from game21_qt.games.common.betting import BettingEvent, EventKind
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, ActionState, Bar, key_name
from game21_qt.shell.mascot.face import Expression
from game21_qt.shell.mascot.widget import Remark
from game21_qt.shell.panels import PanelEntry
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState

if TYPE_CHECKING:
    from game21_qt.games.common.betting_mode import BettingMode
    from game21_qt.games.common.figures_panel import FiguresPanel

_MENU = ("menuLearn", 0)


class GameCoach(QObject):
    """Keeps the fox and the panel of figures in step with the felt. The mode has the words."""

    def __init__(self, mode: "BettingMode[Any]", shell: Shell) -> None:
        super().__init__(shell)
        self._mode, self._shell, self._panel = mode, shell, f"{mode.scope}Figures"
        self._is_asked = self._is_open = False
        shell.panels.add(
            PanelEntry(self._panel, Message("Coach"), _create_panel, self._is_shown, self._toggle)
        )

    def actions(self) -> Iterator[Action]:
        yield Action(
            "Hint",
            Message("&Hint"),
            self._hint,
            _MENU,
            "T",
            Bar.TOOLBAR_END,
            icon="hint",
            tip=Message("Ask the fox"),
            state=self._mode.enabled_unless(lambda: None),
        )
        yield Action(
            "Why",
            Message("Coach's &Figures"),
            self._toggle,
            _MENU,
            "F",
            label=Message("Why?"),
            tip=Message("Show or hide the figures behind the advice"),
            state=lambda state: ActionState(checked=self._is_shown(state)),
            checkable=True,
        )

    def start(self) -> None:
        self._is_asked, presenter, face = False, self._shell.presenter, self._shell.mascot.face
        presenter.refreshed.connect(self._update)
        presenter.event_shown.connect(self._follow_event)
        face.clicked.connect(self._answer_click)
        face.setToolTip(
            tr("Ask the fox for a hint ({key})", key=key_name(self._mode.action("Hint")))
        )

    def stop(self) -> None:
        presenter, fox = self._shell.presenter, self._shell.mascot
        presenter.refreshed.disconnect(self._update)
        presenter.event_shown.disconnect(self._follow_event)
        fox.face.clicked.disconnect(self._answer_click)
        fox.face.setToolTip("")
        fox.narrate(None)

    def _hint(self) -> None:
        self._is_asked = True
        self._update()

    def _answer_click(self) -> None:
        self._shell.view.setFocus()
        self._mode.action("Hint").trigger()

    def _toggle(self) -> None:
        self._is_open = not self._is_open
        self._shell.presenter.refresh()
        self._shell.view.setFocus()

    def _is_shown(self, state: TableState) -> bool:
        return self._is_open and state.mode is self._mode

    def _follow_event(self, event: BettingEvent) -> None:
        if self._is_asked and event.kind not in (EventKind.CHANGED, EventKind.BET_CHANGED):
            self._is_asked = False
            self._update()

    def _update(self) -> None:
        state, mode = self._shell.presenter.state, self._mode
        preferences = self._shell.settings.preferences
        speaks = preferences.coach_speaks if preferences.coach else "never"
        snapshot = None if state.is_busy else state.snapshot
        if snapshot and self._is_open:
            panel = cast("FiguresPanel", self._shell.panels.widget(self._panel))
            panel.show_figures(mode.figures(snapshot))
        remark = self._remark(snapshot, speaks) if snapshot else None
        mode.show_advising(is_advising=bool(snapshot and remark and snapshot.money.in_play))
        if remark:
            remark = remark._replace(action=mode.action("Why"))
        elif speaks != "never":
            remark = Remark(Expression.THINKING if state.is_busy else Expression.RESTING)
        elif snapshot and snapshot.money.is_settled and sum(snapshot.money.nets) > 0:
            remark = Remark(Expression.PLEASED)
        self._shell.mascot.narrate(remark or Remark(Expression.RESTING, is_small=True))

    def _remark(self, snapshot: Any, speaks: str) -> Remark | None:
        mode = self._mode
        if snapshot.money.in_play:
            is_wanted = self._is_asked or speaks == "before"
            is_offered = mode.advises_unasked and speaks == "never"
            return mode.advice(snapshot) if is_wanted or is_offered else None
        if self._is_asked:
            return mode.verdict(snapshot) or mode.advice(snapshot)
        return mode.verdict(snapshot) if speaks in ("before", "after") else None


def _create_panel() -> "FiguresPanel":
    from game21_qt.games.common.figures_panel import FiguresPanel

    return FiguresPanel()
