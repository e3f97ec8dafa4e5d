"""The player's preferences, kept in an INI file with the window's geometry."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal
from shiboken6 import isValid

from game21_qt.blackjack.counting import ESTIMATES, ROUNDINGS, SYSTEMS, Counting
from game21_qt.i18n.message import Message
from game21_qt.table.playback import SPEEDS
from game21_qt.table.style import FELTS

if TYPE_CHECKING:
    from PySide6.QtWidgets import QComboBox


THEMES = {"game21": Message("Green and gold"), "system": Message("Follow the system")}
STANDARDS = {
    "chart": Message("The chart"),
    "index": Message("Index plays"),
    "perfect": Message("Perfect play"),
}
DRILL_PACES = {"slow": 2.2, "steady": 1.4, "brisk": 0.9, "fast": 0.55}  # As in `SPEEDS`.


@dataclass(frozen=True)
class Preferences:
    """Every preference, with its default. A field's name is its key in the file."""

    speed: str = "normal"
    theme: str = "game21"
    felt: str = "green"
    cards: str = ""  # The path of a theme, or nothing for our deck.
    added_cards: str = ""  # The paths that the player has chosen, one to a line.
    picture: str = ""  # A checksum of the player's picture, so that a new one is a change.
    four_colour: bool = False
    sound: bool = True
    tap_to_play: bool = False
    coach: bool = False  # Whether its panel is open.
    coach_speaks: str = "before"
    standard: str = "chart"
    count_shown: str = "no"
    count_system: str = "hi-lo"
    count_rounding: str = "floor"
    count_estimate: str = "exact"
    drill_pace: str = "steady"
    recent: str = ""  # The .game files last used, one to a line.

    @property
    def counting(self) -> Counting:
        """The chosen count, and how its true count is worked out."""
        return Counting(SYSTEMS[self.count_system], self.count_rounding, self.count_estimate)

    @property
    def index_counting(self) -> Counting | None:
        """The count that moves are graded by, if any is."""
        return self.counting if self.standard == "index" else None


_CHOICES: dict[str, tuple[str, ...]] = {
    "speed": tuple(SPEEDS),
    "theme": tuple(THEMES),
    "felt": tuple(FELTS),
    "coach_speaks": ("before", "after", "review"),
    "standard": tuple(STANDARDS),
    "count_shown": ("no", "yes", "quiz"),
    "count_system": tuple(SYSTEMS),
    "count_rounding": tuple(ROUNDINGS),
    "count_estimate": tuple(ESTIMATES),
    "drill_pace": tuple(DRILL_PACES),
}


class Settings(QObject):
    """Holds the preferences and signals each change. Without a `folder`, nothing is saved."""

    changed = Signal(object)  # The new Preferences.
    cards_previewed = Signal(object)  # A DrawnTheme, fresh from its files.

    def __init__(self, folder: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self._file = None
        if folder:
            self._file = QSettings(
                str(folder / "preferences.ini"), QSettings.Format.IniFormat, self
            )
        defaults = asdict(Preferences())
        self.preferences = Preferences(**{key: self._read(key, defaults[key]) for key in defaults})

    def change(self, **changes: Any) -> None:
        """Set and save these preferences, and emit `changed` if any is new."""
        preferences = replace(self.preferences, **changes)
        if preferences != self.preferences:
            self.preferences = preferences
            for key, value in changes.items():
                self._write(key, value)
            self.changed.emit(preferences)

    def bind(self, box: "QComboBox", key: str, labels: Mapping[str, Message | str]) -> None:
        """Fill `box` with these values of a preference, and keep the two in sync."""

        def show(preferences: Preferences) -> None:
            box.setCurrentIndex(box.findData(getattr(preferences, key)))

        for value, label in labels.items():
            box.addItem(str(label), value)
        show(self.preferences)
        box.activated.connect(lambda index: self.change(**{key: box.itemData(index)}))
        self.changed.connect(show)
        box.destroyed.connect(lambda: isValid(self) and self.changed.disconnect(show))

    @property
    def geometry(self) -> QByteArray:
        """The main window's saved geometry, or an empty one."""
        stored = self._file.value("geometry") if self._file else None
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._write("geometry", geometry)

    def _read(self, key: str, default: Any) -> Any:
        """Return the stored value of a preference, or `default` if it is missing or invalid."""
        stored = self._file.value(key) if self._file else None
        if not isinstance(stored, str | bool):
            return default
        word = str(stored).strip().lower()
        if isinstance(default, bool):
            return {"true": True, "false": False}.get(word, default)
        if key in _CHOICES:
            return word if word in _CHOICES[key] else default
        return stored

    def _write(self, key: str, value: object) -> None:
        if self._file:
            self._file.setValue(key, value)
            self._file.sync()
