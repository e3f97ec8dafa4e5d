"""The Hint, Coach and Why actions, the fox, and the panel of figures."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from game21_qt.engine import GameEngine
from game21_qt.features.coach.side_bet_topic import offers_side_bets
from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.feature import Feature
from game21_qt.shell.mode import Coaching
from game21_qt.shell.panels import PanelEntry
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState

if TYPE_CHECKING:
    from game21_qt.features.coach.coach import Coach
    from game21_qt.features.coach.side_bet_coach import SideBetCoach


class CoachFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        self._is_open = False
        shell.presenter.changed.connect(self._show_fox)

    def panels(self) -> Iterator[PanelEntry]:
        yield PanelEntry("coach", Message("Coach"), self._create_panel, self._is_shown, self._close)

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionHint",
            Message("&Hint"),
            self._hint,
            ("menuLearn", 0),
            "T",
            Bar.TOOLBAR_END,
            icon="hint",
            tip=Message("Ask the fox about this hand, or between rounds about the side bets"),
            scope=BLACKJACK,
            state=lambda state: ActionState(enabled=_has_topic(state) and _may_speak(state)),
        )
        yield Action(
            "actionCoach",
            Message("&Coach"),
            self._toggle_coach,
            ("menuLearn", 0),
            "C",
            Bar.RAIL_END,
            icon="coach",
            tip=Message("Have the fox advise on every move"),
            state=lambda state: ActionState(
                enabled=_has_coach(state),
                checked=state.is_on_view and _has_coach(state) and self._is_on,
            ),
            checkable=True,
        )
        yield Action(
            "actionWhy",
            Message("Coach's &Figures"),
            self._toggle_panel,
            ("menuLearn", 0),
            "F",
            label=Message("Why?"),
            tip=Message("Show or hide the figures behind the advice"),
            scope=BLACKJACK,
            state=lambda state: ActionState(
                enabled=_may_speak(state), checked=self._is_shown(state)
            ),
            checkable=True,
        )

    @cached_property
    def _coach(self) -> "Coach":
        from game21_qt.features.coach.coach import Coach

        return Coach(self.engine, self.shell)

    @cached_property
    def _side_bets(self) -> "SideBetCoach":
        from game21_qt.features.coach.side_bet_coach import SideBetCoach

        return SideBetCoach(self._coach, self.engine, self.shell)

    @property
    def _is_on(self) -> bool:
        return self.shell.settings.preferences.coach

    def _show_fox(self, state: TableState) -> None:
        if _may_speak(state):
            from game21_qt.features.coach.speaker import Speaker

            self.shell.presenter.changed.disconnect(self._show_fox)
            Speaker(self._coach, self._side_bets, self.shell)

    def _create_panel(self) -> QWidget:
        from game21_qt.features.coach.panel import CoachPanel

        return CoachPanel(self._coach, self._side_bets, self.shell)

    def _is_shown(self, state: TableState) -> bool:
        return self._is_open and _may_speak(state)

    def _hint(self) -> None:
        self._coach.hint()
        self._side_bets.hint()

    def _toggle_coach(self) -> None:
        turns_on = not self.shell.actions["actionCoach"].isChecked()
        self._is_open &= turns_on
        self.shell.show_felt()  # First, because nothing is announced while the felt is covered.
        self.shell.settings.change(coach=turns_on)

    def _toggle_panel(self) -> None:
        self._is_open = not self._is_open
        if self._is_open and self._coach.speaks == "never":
            self._coach.hint()  # Or there would be no figures to show.
        if self._is_open and not self._side_bets.is_wanted:
            self._side_bets.hint()
        self.shell.presenter.refresh()
        self.shell.view.setFocus()

    def _close(self) -> None:
        self._is_open = False
        self.shell.presenter.refresh()


def _has_topic(state: TableState) -> bool:
    return bool(state.decision) or offers_side_bets(state)


def _may_speak(state: TableState) -> bool:
    return state.blackjack_coaching is not Coaching.NEVER


def _has_coach(state: TableState) -> bool:
    """Return whether the game on the felt, which need not be blackjack, may be coached."""
    return state.mode.coaching is not Coaching.NEVER
