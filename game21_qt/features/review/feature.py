"""The Review page, and retrying a mistake on the felt."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.feature import Feature
from game21_qt.shell.mode import Banner
from game21_qt.shell.pages import PageEntry, Section

if TYPE_CHECKING:
    from game21_qt.features.review.page import Retry


class ReviewFeature(Feature):
    """Offers the Review page and its action, where the game is saved."""

    def pages(self) -> Iterator[PageEntry]:
        if self.engine.store:
            yield PageEntry("review", Message("Review"), Section.REVIEW, self._create_page)

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionReview",
            Message("&Review"),
            partial(self.shell.pages.open, "review"),
            ("menuLearn", 2),
            "Ctrl+R",
            state=lambda _: ActionState(enabled=self.engine.store is not None),
        )

    def _create_page(self) -> QWidget:
        from game21_qt.features.review.page import ReviewPage

        assert self.engine.store
        page = ReviewPage(self.engine.store.path, self.shell.settings)
        page.connect_engine(self.engine)
        page.retry_requested.connect(self._retry)
        page.ui.drillButton.clicked.connect(lambda: self.shell.start_mode("drill", "strategy"))
        return page

    def _retry(self, retry: "Retry") -> None:
        from game21_qt.shell.replay_mode import ReplayMode

        text = tr("Try again: what is the best move? Nothing here counts toward your own game.")
        banner = Banner(text, tr("Back to Review"))
        mode = ReplayMode(self.engine, retry.stored, banner, retry.moves_before)
        self.shell.push_mode(mode, "review")
        self.shell.settings.change(coach=True)
