"""The player's own picture on the back of our deck. A small copy lives in the data folder."""

import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QTemporaryDir
from PySide6.QtWidgets import QWidget

from game21_qt.errors import GameError
from game21_qt.shell.settings import Settings
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.themes.decks import PortraitDeck
from game21_qt.table.themes.reading import read_image


def our_deck(settings: Settings) -> tuple[DrawnDeck, str | None]:
    """Our deck as the player has set it up, and why their picture is not on it."""
    preferences, problem = settings.preferences, None
    if preferences.picture:
        try:
            return PortraitDeck(read_image(_copy(settings)), preferences.four_colour), None
        except GameError as error:
            problem = str(error)
    return DrawnDeck(preferences.four_colour), problem


def keep_portrait(parent: QWidget, settings: Settings, png: bytes) -> None:
    from game21_qt.shell.widgets.file_choosers import write_file

    if write_file(parent, _copy(settings), png):
        settings.change(picture="")  # The same picture again must still mend a lost copy.
        settings.change(picture=f"{zlib.crc32(png):08x}")


def forget_portrait(settings: Settings) -> None:
    settings.change(picture="")
    with suppress(OSError):
        _copy(settings).unlink()


def _copy(settings: Settings) -> Path:
    return (settings.folder or Path(_scratch().path())) / "card-picture.png"


@cache
def _scratch() -> QTemporaryDir:
    return QTemporaryDir()
