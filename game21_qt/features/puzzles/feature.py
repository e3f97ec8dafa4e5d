"""The Puzzles page, from which a run is started."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.goals import Badge, Suggestion, Urgency
from game21_qt.shell.pages import PageEntry, Section

if TYPE_CHECKING:
    from game21_qt.features.puzzles.page import PuzzlesPage


class PuzzlesFeature(Feature):
    def pages(self) -> Iterator[PageEntry]:
        yield PageEntry("puzzles", Message("Puzzles"), Section.LEARN, lambda: self._page)

    def actions(self) -> Iterator[Action]:
        open_page = partial(self.shell.pages.open, "puzzles")
        yield Action("actionPuzzles", Message("Pu&zzle Run"), open_page, ("menuLearn", 1))

    def badges(self) -> Iterator[Badge]:
        from game21_qt.features.puzzles.run import PuzzleRecord

        best = self.shell.learner.progress.get(PuzzleRecord).best
        for title, count in ((tr("Puzzler"), 15), (tr("Puzzle master"), 30)):
            task = tr("Solve {count} puzzles in one run", count=count)
            yield Badge(f"puzzle-{count}", title, task, best, count)

    def suggestions(self) -> Iterator[Suggestion]:
        reason = tr("Harder and harder hands, until three mistakes.")
        yield Suggestion(
            Urgency.PASTIME, tr("A puzzle run"), reason, tr("&Start a Run"), self._start
        )

    @cached_property
    def _page(self) -> "PuzzlesPage":
        from game21_qt.features.puzzles.page import PuzzlesPage

        return PuzzlesPage(self.engine, self.shell)

    def _start(self) -> None:
        self.shell.pages.open("puzzles")  # It shows the wait.
        self._page.start()
