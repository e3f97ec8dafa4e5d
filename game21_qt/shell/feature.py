"""The base class of a feature."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from game21_qt.engine import GameEngine
from game21_qt.shell.actions import Action
from game21_qt.shell.pages import PageEntry
from game21_qt.shell.panels import PanelEntry

if TYPE_CHECKING:
    from game21_qt.shell.goals import Badge, Suggestion
    from game21_qt.shell.shell import Shell
    from game21_qt.shell.tiles import Tile


class Feature(QObject):
    """Offers actions, pages, panels, tiles, goals or modes to the shell.

    Every feature is made at start-up, so its `feature.py` imports the rest of its
    folder only inside the functions that need it.
    """

    def __init__(self, engine: GameEngine, shell: "Shell") -> None:
        super().__init__(shell)
        self.engine, self.shell = engine, shell

    def actions(self) -> Iterable[Action]:
        return ()

    def pages(self) -> Iterable[PageEntry]:
        return ()

    def panels(self) -> Iterable[PanelEntry]:
        return ()

    def tiles(self) -> Iterable["Tile"]:
        """Return its tiles for the lobby, as they are now. See `Shell.tiles_changed`."""
        return ()

    def badges(self) -> Iterable["Badge"]:
        """Return its badges, with how near `shell.learner` is to each."""
        return ()

    def suggestions(self) -> Iterable["Suggestion"]:
        """Return what it would have `shell.learner` do next."""
        return ()

    def modes(self) -> Mapping[str, Callable[..., object]]:
        """Return, by name, the functions that start this feature's modes for other features."""
        return {}
