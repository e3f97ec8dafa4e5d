"""Finds the decks that KDE's and GNOME's card games have installed."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game21_qt.i18n.message import tr
from game21_qt.table.themes.reading import SVG_SUFFIXES

_DECK_FOLDERS = (
    ("KDE", "carddecks", "*/*"),
    ("GNOME", "aisleriot/cards", "*"),
    ("GNOME", "gnome-games-common/cards", "*"),
)
_MAX_INDEX_LENGTH = 64_000  # Characters.


class Theme(NamedTuple):
    """A deck's entry in the list of decks."""

    path: str  # Empty for our own deck.
    title: str
    origin: str


def installed_themes() -> list[Theme]:
    """Return the decks in the system's data folders, sorted by title."""
    found: dict[str, Theme] = {}
    for data in _data_folders():
        for origin, folder, pattern in _DECK_FOLDERS:
            with suppress(OSError):
                for file in (data / folder).glob(pattern):
                    if file.suffix.lower() in SVG_SUFFIXES:
                        theme = Theme(str(file), _title(file), origin)
                        found.setdefault(os.path.realpath(file), theme)
    return sorted(found.values(), key=lambda theme: (theme.title.casefold(), theme.origin))


def theme_at(path: str) -> Theme:
    """Describe a folder or a file that the player chose, whether or not it is still there."""
    if not path:
        return Theme("", "Game 21", tr("Built in"))
    place = Path(path)
    if place.suffix.lower() in SVG_SUFFIXES:
        return Theme(path, _title(place), tr("Deck file"))
    return Theme(path, place.name or path, tr("Folder"))


def _data_folders() -> Iterator[Path]:
    home = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    folders = map(Path, (home, *shared.split(os.pathsep)))
    return (folder for folder in folders if folder.is_absolute())


def _title(file: Path) -> str:
    """Return a deck's title, from KDE's index beside it or else from the file's name."""
    beside = file.with_name("index.desktop")
    with suppress(OSError):
        if beside.is_file():
            with beside.open(encoding="utf-8-sig", errors="replace") as index:
                if name := re.search(r"(?m)^Name *= *(\S.*)", index.read(_MAX_INDEX_LENGTH)):
                    return name[1].strip()
    return " ".join(word[:1].upper() + word[1:] for word in re.split("[_-]", file.stem))
