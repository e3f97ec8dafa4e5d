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


def built_in_deck(settings: Settings) -> tuple[DrawnDeck, str | None]:
    """Return the built-in deck as the player has set it up, and any error in their picture."""
    preferences, problem = settings.preferences, None
    if preferences.picture:
        try:
            return PortraitDeck(read_image(_portrait_path(settings)), preferences.four_colour), None
        except GameError as error:
            problem = str(error)
    return DrawnDeck(preferences.four_colour), problem


def save_portrait(parent: QWidget, settings: Settings, png: bytes) -> None:
    """Store `png` as the player's picture, and put it on the cards."""
    from game21_qt.shell.widgets.file_choosers import write_file

    if write_file(parent, _portrait_path(settings), png):
        settings.change(picture="")  # The same picture again must still restore a lost copy.
        settings.change(picture=f"{zlib.crc32(png):08x}")


def delete_portrait(settings: Settings) -> None:
    """Go back to the mascot, and delete the stored picture."""
    settings.change(picture="")
    with suppress(OSError):
        _portrait_path(settings).unlink()


def _portrait_path(settings: Settings) -> Path:
    return (settings.folder or Path(_temporary_folder().path())) / "card-picture.png"


@cache
def _temporary_folder() -> QTemporaryDir:
    return QTemporaryDir()
