"""The actions that have a screen reader say the hand, the dealer, the bankroll or the table."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.state import TableState
from game21_qt.table.announcer import sentences


class ScreenReaderFeature(Feature):
    """Function keys are the same on any layout, and a screen reader's own need its modifier."""

    def actions(self) -> Iterator[Action]:
        self._sayings = [
            Action(name, text, partial(self._say, words), shortcut=key)
            for name, text, key, words in (
                ("actionSayHand", Message("Say My Hand"), "F2", _hand),
                ("actionSayDealer", Message("Say the Dealer's Hand"), "F3", _dealer),
                ("actionSayBankroll", Message("Say the Bankroll"), "F4", self._bankroll),
                ("actionSayTable", Message("Say the Whole Table"), "F6", self._table),
            )
        ]
        yield from self._sayings
        yield Action(
            "actionScreenReader",
            Message("Screen Reader"),
            menu=("menuHelp", 0),
            fill_menu=self._fill_menu,
        )

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addActions([self.shell.actions[each.name] for each in self._sayings])

    def _say(self, words: Callable[[TableState], list[str]]) -> None:
        text = sentences(words(self.shell.presenter.state))
        self.shell.view.announce(text or tr("No cards on the table"))

    def _bankroll(self, state: TableState) -> list[str]:
        """Return the bankroll, and then the score and whatever else is in the status bar."""
        bankroll = state.mode.bankroll_text(state.snapshot) or tr("There is no bankroll here.")
        return [bankroll, *self.shell.status_bar.figures()]

    def _table(self, state: TableState) -> list[str]:
        """Return the cards, unless a prompt's picture hides them, and all the words around them."""
        scene, banner, fox = self.shell.view.table, state.mode.banner, self.shell.mascot
        return [
            banner.text if banner else "",
            "" if scene.exhibit else state.mode.table_text(state.snapshot),
            scene.prompt.description if scene.prompt else "",
            fox.words if fox.speech else "",
        ]


def _hand(state: TableState) -> list[str]:
    return [state.mode.hand_text(state.snapshot)]


def _dealer(state: TableState) -> list[str]:
    return [state.mode.dealer_text(state.snapshot)]
