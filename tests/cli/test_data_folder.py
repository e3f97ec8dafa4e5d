import os
import sys
from pathlib import Path
from unittest.mock import Mock

import platformdirs
import pytest
from platformdirs.macos import MacOS

from game21_qt.cache_folder import CACHE_VARIABLE, user_cache_folder
from game21_qt.cli.data_folder import data_folder
from game21_qt.storage.store import Store

LIBRARY, XDG = "Library/Application Support/game21", "data/game21"

pytestmark = [
    pytest.mark.skipif(os.name != "posix", reason="macOS has POSIX paths"),
    pytest.mark.skipif(platformdirs.__version_info__ < (4, 6), reason="it ignores XDG on macOS"),
]


@pytest.fixture
def folders_on_macos(monkeypatch, tmp_path):
    """Give the data folder and the cache, relative to the home, with these variables set."""

    def folders(**variables):
        with monkeypatch.context() as patch:
            for name in (CACHE_VARIABLE, "XDG_DATA_HOME", "XDG_CACHE_HOME"):
                patch.delenv(name, raising=False)
            for name, folder in {"HOME": "", **variables}.items():
                patch.setenv(name, str(tmp_path / folder))
            patch.setattr(sys, "platform", "darwin")
            patch.setattr(platformdirs, "PlatformDirs", MacOS)
            found = data_folder(Mock(data_dir=None)), user_cache_folder()
        return [str(folder.relative_to(tmp_path)) for folder in found]

    return folders


def test_the_manual_names_the_folders_of_macos(folders_on_macos):
    assert folders_on_macos() == [LIBRARY, "Library/Caches/game21"]
    assert folders_on_macos(XDG_DATA_HOME="data", XDG_CACHE_HOME="cache") == [XDG, "cache/game21"]
    manual = (Path(__file__).parents[2] / "docs/files.md").read_text("utf-8")
    assert f"| macOS | `~/{LIBRARY}`, or `$XDG_DATA_HOME/game21` |" in manual


@pytest.mark.parametrize(
    ("stored", "used"), [([LIBRARY], LIBRARY), ([XDG], XDG), ([LIBRARY, XDG], XDG)]
)
def test_a_stored_game_stays_in_use_on_macos(folders_on_macos, make_game, tmp_path, stored, used):
    for folder in stored:
        game, store = make_game(), Store(tmp_path / folder)
        store.save(game, game.new_hand())
        store.close()
    assert folders_on_macos(XDG_DATA_HOME="data")[0] == used
