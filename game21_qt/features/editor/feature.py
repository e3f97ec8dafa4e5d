"""The Deals menu: opens `.game` files, and starts the editor."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.shell import Shell

if TYPE_CHECKING:
    from game21_qt.features.editor.deals import Deals


class EditorFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        shell.file_dropped.connect(self._open)

    def modes(self) -> Mapping[str, Callable[..., object]]:
        return {
            "editor": lambda deal: self._deals.edit_deal(deal),
            "deal": lambda opened: self._deals.start(opened),
        }

    def actions(self) -> Iterator[Action]:
        first, second = (
            partial(Action, menu=("menuDeals", 0)),
            partial(Action, menu=("menuDeals", 1)),
        )
        yield first(
            "actionEditDeal",
            Message("&Edit a Deal"),
            lambda: self._deals.edit_current(),
            shortcut="Ctrl+E",
        )
        yield first(
            "actionExamples",
            Message("E&xamples"),
            fill_menu=lambda menu: self._deals.fill_examples(menu),
        )
        yield second(
            "actionOpen", Message("&Open…"), lambda: self._deals.choose_file(), shortcut="Ctrl+O"
        )
        yield second(
            "actionRecent",
            Message("Open Re&cent"),
            fill_menu=lambda menu: self._deals.fill_recent(menu),
        )

    @cached_property
    def _deals(self) -> "Deals":
        from game21_qt.features.editor.deals import Deals

        return Deals(self.engine, self.shell)

    def _open(self, path: Path) -> None:
        self._deals.open(path)
