"""The Drills page, and the mode that runs a drill."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.pages import PageEntry, Section

if TYPE_CHECKING:
    from game21_qt.features.drills.page import DrillsPage


class DrillsFeature(Feature):
    def pages(self) -> Iterator[PageEntry]:
        yield PageEntry("drills", Message("Drills"), Section.LEARN, lambda: self._page)

    def actions(self) -> Iterator[Action]:
        open_page = partial(self.shell.pages.open, "drills")
        yield Action("actionDrills", Message("&Drills"), open_page, ("menuLearn", 1), "Ctrl+D")

    def modes(self) -> Mapping[str, Callable[..., object]]:
        return {"drill": self._start_drill}

    @cached_property
    def _page(self) -> "DrillsPage":
        from game21_qt.features.drills.page import DrillsPage

        return DrillsPage(self.engine, self.shell)

    def _start_drill(self, kind: str) -> None:
        self.shell.pages.open("drills")  # It shows the wait, and afterwards the result.
        self._page.start(kind)
