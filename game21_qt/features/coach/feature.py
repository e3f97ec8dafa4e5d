"""The Hint and Coach actions, and the coach's panel."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.blackjack_modes import BLACKJACK
from game21_qt.shell.feature import Feature
from game21_qt.shell.mode import Coaching
from game21_qt.shell.panels import PanelEntry
from game21_qt.shell.state import TableState

if TYPE_CHECKING:
    from game21_qt.features.coach.panel import CoachPanel


class CoachFeature(Feature):
    def panels(self) -> Iterator[PanelEntry]:
        close = partial(self.shell.settings.change, coach=False)
        yield PanelEntry("coach", Message("Coach"), lambda: self._panel, self._is_shown, close)

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionHint",
            Message("&Hint"),
            self._hint,
            ("menuLearn", 0),
            "T",
            Bar.TOOLBAR_END,
            icon="hint",
            tip=Message("Ask the coach about this hand"),
            scope=BLACKJACK,
            state=lambda state: ActionState(enabled=bool(state.decision) and _may_speak(state)),
        )
        yield Action(
            "actionCoach",
            Message("&Coach"),
            self._toggle,
            ("menuLearn", 0),
            "C",
            Bar.RAIL_END,
            icon="coach",
            tip=Message("Advice on each move, beside the hand"),
            state=lambda state: ActionState(
                enabled=_may_speak(state), checked=state.is_on_view and self._is_shown(state)
            ),
            checkable=True,
        )

    @cached_property
    def _panel(self) -> "CoachPanel":
        from game21_qt.features.coach.panel import CoachPanel

        return CoachPanel(self.engine, self.shell)

    def _is_shown(self, state: TableState) -> bool:
        return self.shell.settings.preferences.coach and _may_speak(state)

    def _toggle(self) -> None:
        self.shell.settings.change(coach=not self.shell.actions["actionCoach"].isChecked())
        self.shell.show_felt()

    def _hint(self) -> None:
        self.shell.settings.change(coach=True)
        self._panel.hint()


def _may_speak(state: TableState) -> bool:
    return state.mode.coaching is not Coaching.NEVER
