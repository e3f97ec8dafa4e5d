"""Finds the user's cache folder."""

import os
import sys
from pathlib import Path

import platformdirs

CACHE_VARIABLE = "GAME21_CACHE_DIR"


def user_cache_folder() -> Path:
    """Return the user's cache folder. It holds code, so it is never in the data folder."""
    if folder := os.environ.get(CACHE_VARIABLE):
        return Path(folder).absolute()
    # Under the game's own name, Windows would put it inside the data folder.
    name = "game21-cache" if sys.platform == "win32" else "game21"
    return platformdirs.user_cache_path(name, appauthor=False, opinion=False)
