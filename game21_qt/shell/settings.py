"""The player's preferences, kept in an INI file with the window's geometry."""

import os
import re
import struct
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QObject, Signal
from shiboken6 import isValid

from game21_qt.i18n.language import language_codes
from game21_qt.i18n.message import Message
from game21_qt.shell.ini_file import IniFile
from game21_qt.shell.scope import BLACKJACK
from game21_qt.table.playback import SPEEDS
from game21_qt.table.style import FELTS, RAILS, Look

if TYPE_CHECKING:
    from PySide6.QtWidgets import QComboBox


THEMES = {"game21": Message("Green and gold"), "system": Message("Follow the system")}
# Release 1.0.0 saved `felt=green` whenever another preference changed, so that is no choice here.
FELT_CHOICES = {
    "own": Message("Each table's own"),
    "emerald": Message("Green"),
    "blue": Message("Blue"),
    "red": Message("Red"),
    "slate": Message("Slate"),
}
STANDARDS = {
    "chart": Message("The chart"),
    "index": Message("My strategy"),
    "perfect": Message("Perfect play"),
}
TIPS = ("goal", "soft", "blackjack", "bust", "push", "face-cards", "hole-card", "hint", "course")
DRILL_PACES = {"slow": 2.2, "steady": 1.4, "brisk": 0.9, "fast": 0.55}  # As in `SPEEDS`.


@dataclass(frozen=True)
class Preferences:
    """Every preference, with its default. A field's name is its key in the file."""

    language: str = "system"  # Or a language's code.
    speed: str = "normal"
    theme: str = "game21"
    felt: str = "own"
    cards: str = ""  # The path of a theme, or nothing for our deck.
    added_cards: str = ""  # The paths that the player has chosen, one to a line.
    picture: str = ""  # A checksum of the player's picture, so that a new one is a change.
    four_colour: bool = False
    sound: bool = True
    tap_to_play: bool = False
    hide_totals: bool = False
    tips: bool = False  # For a newcomer. A first launch turns them on.
    tips_told: str = ""  # Of `TIPS`, with spaces between.
    coach: bool = False  # Whether he speaks unasked, as `coach_speaks` says.
    coach_speaks: str = "before"
    standard: str = "chart"
    count_shown: str = "no"
    # These three are only read, for the count of the player's first strategy.
    count_system: str = "hi-lo"
    count_rounding: str = "floor"
    count_estimate: str = "exact"
    drill_pace: str = "steady"
    recent: str = ""  # The .game files last used, one to a line.
    game: str = BLACKJACK  # The one that was last played. An unknown name means blackjack.

    @property
    def is_counting(self) -> bool:
        """Whether the player has taken up counting: by its display, quiz or standard."""
        return self.count_shown != "no" or self.standard == "index"

    @property
    def chosen_language(self) -> str | None:
        """The code of the language, or None to follow the system."""
        return None if self.language == "system" else self.language

    def look_of(self, own: Look) -> Look:
        """Return a table's `own` look, with the chosen felt if there is one."""
        return own if self.felt == "own" else own._replace(felt=self.felt)


_CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("system", *language_codes()),
    "speed": tuple(SPEEDS),
    "theme": tuple(THEMES),
    "felt": tuple(FELT_CHOICES),
    "coach_speaks": ("before", "after", "review"),
    "standard": tuple(STANDARDS),
    "count_shown": ("no", "yes", "quiz"),
    "drill_pace": tuple(DRILL_PACES),
}
_TRUTH = {"true": True, "yes": True, "on": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False}
_MAX_PATHS, _MAX_PATH_LENGTH, _MAX_NAME_LENGTH = 100, 4096, 255
# `QWidget.saveGeometry` holds three rectangles, each as its left, top, right and bottom.
_GEOMETRY = struct.Struct(">8x4i4i10x4i")
_MAX_WINDOW_SIZE, _MAX_COORDINATE = 2**14, 2**17


class Settings(QObject):
    """Holds the preferences and signals each change. Without a `folder`, nothing is saved."""

    changed = Signal(object)  # The new Preferences.
    cards_previewed = Signal(object)  # A DrawnTheme, fresh from its files.

    def __init__(self, folder: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self._file = IniFile(folder / "preferences.ini") if folder else None
        stored = self._file.read() if self._file else {}
        defaults = asdict(Preferences())
        self.preferences = Preferences(
            **{key: _checked(key, stored.get(key), defaults[key]) for key in defaults}
        )
        self._geometry = _checked_geometry(stored.get("geometry"))
        self._table_look = _checked_look(stored.get("table_look"))

    def change(self, **changes: Any) -> None:
        """Set and save these preferences, and emit `changed` if any is new."""
        preferences = replace(self.preferences, **changes)
        if preferences != self.preferences:
            self.preferences = preferences
            if self._file:
                self._file.write({key: _as_text(value) for key, value in changes.items()})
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
        return QByteArray(self._geometry)

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._geometry = bytes(geometry.data())
        if self._file:
            self._file.write({"geometry": self._geometry})

    @property
    def table_look(self) -> Look | None:
        """The look of the saved game's table, which is painted before that game is read."""
        return self._table_look

    @table_look.setter
    def table_look(self, look: Look) -> None:
        if self._file and look != self._table_look:
            self._file.write({"table_look": " ".join(look)})
        self._table_look = look


def _as_text(value: str | bool) -> str:
    return value if isinstance(value, str) else str(value).lower()


def _checked(key: str, stored: object, default: Any) -> Any:
    """Return the stored value of a preference, or `default` if it is missing or invalid."""
    if not isinstance(stored, str):
        return default
    plain = unicodedata.normalize("NFKC", stored[:_MAX_NAME_LENGTH])  # It is slow on many accents.
    word = plain.partition("#")[0].strip().rstrip(".").lower()
    if isinstance(default, bool):
        return _TRUTH.get(word, default)
    if key == "cards":
        return stored if _is_path(stored) else default
    if key in ("added_cards", "recent"):
        return "\n".join(filter(_is_path, stored.split("\n")[:_MAX_PATHS]))
    if key == "tips_told":
        return " ".join(tip for tip in word.split() if tip in TIPS)
    if key == "game":
        return word if re.fullmatch("[a-z]{3,20}", word) else default
    if key == "picture":
        return word if re.fullmatch("[0-9a-f]{8}", word) else default
    return word if word == default or word in _choices(key) else default


def _choices(key: str) -> Collection[str]:
    if key in _CHOICES:
        return _CHOICES[key]
    from game21_qt.blackjack import counting  # It would bring all the rules into the first frame.

    counts: dict[str, Collection[str]] = {
        "count_system": counting.SYSTEMS,
        "count_rounding": counting.ROUNDINGS,
        "count_estimate": counting.ESTIMATES,
    }
    return counts[key]


def _checked_look(stored: object) -> Look | None:
    felt, _, rail = str(stored).partition(" ")
    return Look(felt, rail) if felt in FELTS and rail in RAILS else None


def _is_path(text: str) -> bool:
    """Return whether `text` could name a file, which need not be there at the moment."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        return False
    path = Path(text)
    return (
        path.is_absolute()
        and not re.search("[\0\N{REPLACEMENT CHARACTER}]", text)
        and len(text) <= _MAX_PATH_LENGTH
        and max(map(len, path.parts)) <= _MAX_NAME_LENGTH
    )


def _checked_geometry(stored: object) -> bytes:
    """Return a geometry that a window could have, or nothing. Qt would restore any height."""
    if not isinstance(stored, bytes) or len(stored) < _GEOMETRY.size:
        return b""
    edges = _GEOMETRY.unpack_from(stored)
    sizes = [edges[first + 2] - edges[first] for first in (0, 1, 4, 5, 8, 9)]
    is_possible = all(-1 <= size < _MAX_WINDOW_SIZE for size in sizes)  # An empty one has -1.
    return stored if is_possible and max(map(abs, edges)) < _MAX_COORDINATE else b""
