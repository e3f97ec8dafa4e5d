"""The History page and Export History, and replaying a stored round on the felt."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.feature import Feature
from game21_qt.shell.mode import Banner
from game21_qt.shell.pages import PageEntry, Section

if TYPE_CHECKING:
    from game21_qt.features.history.page import HistoryPage
    from game21_qt.storage.stored import StoredRound


class HistoryFeature(Feature):
    """Offers the History page and its actions, where the game is saved."""

    def pages(self) -> Iterator[PageEntry]:
        if self.engine.store:
            yield PageEntry("history", Message("History"), Section.REVIEW, self._create_page)

    def actions(self) -> Iterator[Action]:
        has_store = ActionState(enabled=self.engine.store is not None)
        action = partial(Action, menu=("menuLearn", 2), state=lambda _: has_store)
        open_page = partial(self.shell.pages.open, "history")
        yield action("actionHistory", Message("H&istory"), open_page, shortcut="Ctrl+Y")
        yield action("actionExport", Message("&Export History…"), self._export)

    def _create_page(self) -> QWidget:
        from game21_qt.features.history.page import HistoryPage

        assert self.engine.store
        page = HistoryPage(self.engine.store.path)
        page.connect_engine(self.engine)
        page.replay_requested.connect(self._replay)
        page.edit_requested.connect(partial(self.shell.start_mode, "editor"))
        return page

    def _export(self) -> None:
        self.shell.pages.open("history")
        cast("HistoryPage", self.shell.pages.widget("history")).export()

    def _replay(self, stored: "StoredRound") -> None:
        from game21_qt.shell.replay_mode import ReplayMode

        banner = Banner(
            tr("Replay: nothing here counts toward your own game."), tr("Back to History")
        )
        self.shell.push_mode(ReplayMode(self.engine, stored, banner), "history")
