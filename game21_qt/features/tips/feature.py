"""Has the fox explain each idea once, as it comes up in the player's own game."""

from collections.abc import Iterator

from game21_qt.blackjack.events import Snapshot
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.feature import Feature
from game21_qt.shell.settings import TIPS
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState


class TipsFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        self._explained: Snapshot | None = None  # What the tip on the felt is about.
        self._is_speaking = False
        if engine.store and engine.store.is_first_use and not shell.settings.preferences.tips_told:
            shell.settings.change(tips=True)
        shell.modes.about_to_switch.connect(self._stop_speaking)
        shell.presenter.changed.connect(self._follow_state)

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionTips",
            Message("&Tips for a Newcomer"),
            self._toggle,
            ("menuHelp", 0),
            state=lambda _: ActionState(checked=self.shell.settings.preferences.tips),
            checkable=True,
        )
        yield Action(
            "actionNoTips",
            Message("No Tips"),
            self._turn_off,
            tip=Message("Stop these tips for good. The Help menu brings them back"),
        )

    def _toggle(self) -> None:
        if self.shell.settings.preferences.tips:
            self._turn_off()
        else:
            self.shell.settings.change(tips=True, tips_told="")
            self._follow_state(self.shell.presenter.state)

    def _turn_off(self) -> None:
        self._stop_speaking()
        self.shell.settings.change(tips=False)
        self.shell.view.setFocus()

    def _follow_state(self, state: TableState) -> None:
        if state.snapshot is not self._explained or state.is_busy:
            self._stop_speaking()
        preferences = self.shell.settings.preferences
        is_live_blackjack = state.mode is self.shell.modes.bottom
        is_free = state.is_on_view and not (state.is_busy or preferences.coach or self._explained)
        if preferences.tips and is_live_blackjack and is_free and state.snapshot:
            self._explain(state.snapshot)

    def _explain(self, snapshot: Snapshot) -> None:
        from game21_qt.features.tips.tips import tips_for
        from game21_qt.shell.mascot.face import Expression
        from game21_qt.shell.mascot.layout import Speech
        from game21_qt.shell.mascot.widget import Remark

        settings, self._explained = self.shell.settings, snapshot
        told = settings.preferences.tips_told.split()
        if set(told) >= set(TIPS):
            settings.change(tips=False)
        elif tips := tips_for(snapshot, told):
            speech = Speech(" ".join(tip.sentence for tip in tips), tips[-1].term)
            action, self._is_speaking = self.shell.actions["actionNoTips"], True
            self.shell.mascot.narrate(Remark(Expression.ADVISING, speech, action))
            settings.change(tips_told=" ".join([*told, *(tip.key for tip in tips)]))

    def _stop_speaking(self) -> None:
        if self._is_speaking:
            self.shell.mascot.narrate(None)
        self._explained, self._is_speaking = None, False
