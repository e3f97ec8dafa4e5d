"""The Daily page, and the mode that plays a challenge."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, cast

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.goals import Badge, Suggestion, Urgency
from game21_qt.shell.pages import PageEntry, Section

if TYPE_CHECKING:
    from game21_qt.features.daily.page import DailyPage
    from game21_qt.features.daily.record import ChallengeRecord

_GOOD_ROUNDS, _GOOD_CHALLENGES = 17, 5


class DailyFeature(Feature):
    def pages(self) -> Iterator[PageEntry]:
        yield PageEntry("daily", Message("Daily"), Section.LEARN, self._create_page)

    def actions(self) -> Iterator[Action]:
        open_page = partial(self.shell.pages.open, "daily")
        yield Action("actionDaily", Message("Dail&y Challenge"), open_page, ("menuLearn", 1))

    def modes(self) -> Mapping[str, Callable[..., object]]:
        return {"challenge": self._start}

    def badges(self) -> Iterator[Badge]:
        from game21_qt.features.daily.rounds import ROUNDS

        scores = [attempt.right_rounds for attempt in self._record().finished]
        good = sum(score >= _GOOD_ROUNDS for score in scores)
        task = tr(
            "Get {rounds} rounds right in {count} challenges",
            rounds=_GOOD_ROUNDS,
            count=_GOOD_CHALLENGES,
        )
        yield Badge("five", tr("Regular"), task, good, _GOOD_CHALLENGES)
        task = tr("Play a challenge with no mistake")
        yield Badge("fox", tr("Fox's equal"), task, max(scores, default=0), ROUNDS)

    def suggestions(self) -> Iterator[Suggestion]:
        from game21_qt.storage.progress import local_now

        today = local_now().date().isoformat()
        attempt, start = self._record().attempts.get(today), partial(self._start, today)
        title = tr("Today's challenge")
        if attempt is None:
            reason = tr("Twenty rounds against the fox, the same for everyone.")
            yield Suggestion(Urgency.TODAY, title, reason, tr("&Start the Challenge"), start)
        elif not attempt.is_finished:
            reason = tr("You stopped at round {number}.", number=len(attempt.results) + 1)
            yield Suggestion(Urgency.UNFINISHED, title, reason, tr("Go &On"), start)

    def _create_page(self) -> "DailyPage":
        from game21_qt.features.daily.page import DailyPage

        return DailyPage(self.shell, self._start)

    def _record(self) -> "ChallengeRecord":
        from game21_qt.features.daily.record import ChallengeRecord

        return self.shell.learner.progress.get(ChallengeRecord)

    def _start(self, code: str) -> None:
        from game21_qt.features.daily.mode import ChallengeMode

        cast("DailyPage", self.shell.pages.widget("daily")).choose_next_time(code)
        self.shell.push_mode(ChallengeMode(self.engine, self.shell, code), "daily")
