"""Starts a salvage whenever the store has set a damaged file aside."""

from functools import cached_property
from typing import TYPE_CHECKING

from game21_qt.engine import GameEngine
from game21_qt.shell.feature import Feature
from game21_qt.shell.shell import Shell

if TYPE_CHECKING:
    from game21_qt.features.salvage.bar import SalvageBar


class SalvageFeature(Feature):
    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(engine, shell)
        engine.salvage_changed.connect(self._follow_store)

    @cached_property
    def _bar(self) -> "SalvageBar":
        from game21_qt.features.salvage.bar import SalvageBar

        return SalvageBar(self.engine, self.shell)

    def _follow_store(self) -> None:
        self._bar.restart()
