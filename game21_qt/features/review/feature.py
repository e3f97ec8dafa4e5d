"""The Review page, the summary on leaving a table, and retrying a mistake on the felt."""

import time
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from game21_qt.analysis.advice import Standard
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.players import Player
from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.tables import TableRules
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.feature import Feature
from game21_qt.shell.mode import Banner
from game21_qt.shell.pages import PLAY, PageEntry, Section
from game21_qt.shell.panels import PanelEntry
from game21_qt.shell.shell import Shell

if TYPE_CHECKING:
    from game21_qt.features.review.leaving import LeavingPanel
    from game21_qt.features.review.page import ReviewPage
    from game21_qt.features.review.retry import Retry


class ReviewFeature(Feature):
    """Offers the Review page and its action, where the game is saved."""

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        self._table = engine.own_game.table
        self._players: dict[int, float] = {}  # When each last played a round at that table.
        self._summary: LeavingPanel | None = None  # While it is open.
        if engine.store:
            engine.happened.connect(self._follow_events)
            shell.closing.connect(self._close_summary)

    def panels(self) -> Iterator[PanelEntry]:
        yield PanelEntry(
            "leaving",
            Message("How It Went"),
            self._create_panel,
            lambda state: self._summary is not None and state.mode is self.shell.modes.bottom,
            self._close_summary,
            widths=(260, 360),
        )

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
        page = ReviewPage(self.engine.store.path, self.shell.settings, self.shell.strategies)
        page.connect_engine(self.engine)
        page.retry_requested.connect(partial(self._retry, tr("Back to Review"), "review"))
        page.drill_requested.connect(partial(self.shell.start_mode, "drill", "strategy"))
        return page

    def _create_panel(self) -> QWidget:
        from game21_qt.features.review.leaving import LeavingPanel

        assert self.engine.store
        panel = LeavingPanel(self.engine.store.path)
        panel.retry_requested.connect(partial(self._retry, tr("Back to My Game"), PLAY))
        panel.review_button.clicked.connect(self._open_full_review)
        panel.counted_button.clicked.connect(self._open_counted_review)
        return panel

    def _open_counted_review(self) -> None:
        self.shell.settings.change(standard=Standard.INDEX.value)
        self._open_full_review()

    def _open_full_review(self) -> None:
        from game21_qt.shell.widgets.sitting_chooser import LATEST, HistoryScope

        if self._summary and (request := self._summary.grader.request):
            page = cast("ReviewPage", self.shell.pages.widget("review"))
            page.choose(HistoryScope(request.player, request.sitting if self._players else LATEST))
            self.shell.pages.open("review")

    def _follow_events(self, events: list[Event]) -> None:
        game, kinds = self.engine.own_game, {event.kind for event in events}
        if self.engine.game is not game:
            return
        if game.table != self._table:
            left, self._table = self._table, game.table
            self._open_summary(left)
        elif EventKind.BETS_PLACED in kinds:
            self._close_summary()
        if EventKind.SETTLED in kinds and game.round:
            playing = {game.spots[spot][0].id for spot in game.round.dealt_in}
            self._players |= dict.fromkeys(playing, time.time())
            for player in game.players:
                if not (player.id in playing or player.computer):
                    self._note_sitting_out(player, game.round.record)

    def _note_sitting_out(self, player: Player, record: RoundRecord) -> None:
        from game21_qt.storage.count_log import CountLog, moment_now

        progress = self.shell.learner.progress_of(player.id)
        log = progress.get(CountLog)
        log.add_sat_out(self._table, moment_now(player, record.shoe))
        progress.save(log)

    def _open_summary(self, table: TableRules) -> None:
        """Sum up for the learner, if they played at the table, or else for someone who did."""
        learner, played, self._players = self.shell.learner, self._players, {}
        for player in [each for each in (learner.player, *learner.people) if each.id in played][:1]:
            self._summary = cast("LeavingPanel", self.shell.panels.widget("leaving"))
            preferences = self.shell.settings.preferences
            standard = Standard(preferences.standard)
            self._summary.show_sitting(
                player, table, played[player.id], standard, self.shell.strategies.graded
            )
            is_hidden = standard is Standard.INDEX or not preferences.is_counting
            self._summary.counted_button.setHidden(is_hidden)
            self.shell.presenter.refresh()

    def _close_summary(self) -> None:
        if self._summary:
            self._summary.stop()
            self._summary = None
            self.shell.presenter.refresh()

    def _retry(self, exit_label: str, return_page: str, retry: "Retry") -> None:
        from game21_qt.shell.replay_mode import ReplayMode

        text = tr("Try again: what is the best move? Nothing here counts toward your own game.")
        banner = Banner(text, exit_label)
        mode = ReplayMode(self.engine, retry.stored, banner, retry.moves_before)
        self.shell.push_mode(mode, return_page)
