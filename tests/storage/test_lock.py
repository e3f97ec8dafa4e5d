import os
import random
import subprocess
import sys

import pytest

from game21_qt.errors import GameError
from game21_qt.storage.example_deals import examples
from game21_qt.storage.game_file import read_game_file, write_game_file
from game21_qt.storage.lock import LOCK_NAME
from tests.portable import make_link
from tests.storage.playing import play_rounds, stored_game, whole_state
from tests.storage.stored import MINE, load, rounds_in


def test_a_second_copy_reads_but_never_writes(path, open_store, make_game):
    first, game = open_store(), make_game(table="downtown")
    played = play_rounds(first, game, 2)
    second = open_store()
    other = load(second)
    assert whole_state(other) == whole_state(game)
    play_rounds(second, other, 3, random.Random(9))
    played += play_rounds(first, game, 1)
    first.close()
    second.save_table(MINE)  # Not even once the first has gone: its game is the later one.
    second.close()
    (notice,) = second.take_notices()
    assert "already open" in notice and first.take_notices() == []
    third = open_store()
    assert whole_state(load(third)) == whole_state(game)
    assert (third.tables(), rounds_in(path)) == ([], played)


SQLITE_LOCK = """
import sqlite3, sys
lock = sqlite3.connect(sys.argv[1], timeout=0, isolation_level=None)
lock.execute("PRAGMA journal_mode = MEMORY")
lock.execute("BEGIN IMMEDIATE")
print("locked", flush=True)
sys.stdin.read()
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows locks other bytes than SQLite does")
def test_the_lock_of_the_first_release_and_ours_exclude_each_other(tmp_path, open_store):
    command = [sys.executable, "-c", SQLITE_LOCK, tmp_path / LOCK_NAME]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as older:
        assert older.stdout.readline() == b"locked\n"
        assert "already open" in open_store().take_notices()[0]
        older.kill()
    assert open_store().take_notices() == []
    open_store().close()  # A refused second store must not drop the first one's lock.
    assert b"database is locked" in subprocess.run(command, input=b"", capture_output=True).stderr


def test_the_lock_outlasts_a_look_at_its_file(tmp_path, open_store):
    open_store()
    (tmp_path / LOCK_NAME).read_bytes()  # As a file dialog does, to choose an icon.
    code = (
        "import pathlib, sys; from game21_qt.storage.store import Store;"
        "print(Store(pathlib.Path(sys.argv[1])).take_notices())"
    )
    assert b"already open" in subprocess.check_output([sys.executable, "-c", code, tmp_path])


@pytest.mark.parametrize("name", [LOCK_NAME, "game21.sqlite3", "game21.sqlite3-shm", "link.game"])
def test_the_games_own_files_are_not_opened_or_saved_as_deals(tmp_path, path, open_store, name):
    open_store()
    if name == "link.game":
        make_link(tmp_path / name, path)
    with pytest.raises(GameError, match="where a game is saved"):
        read_game_file(tmp_path / name)
    with pytest.raises(GameError, match="where a game is saved"):
        write_game_file(tmp_path / name, read_game_file(examples()[0]))


def test_rubbish_in_the_lock_does_no_harm(tmp_path, open_store):
    game = stored_game(tmp_path)
    (tmp_path / LOCK_NAME).write_bytes(b"rubbish" * 99)
    store = open_store()
    assert (whole_state(load(store)), store.take_notices()) == (whole_state(game), [])
    assert "already open" in open_store().take_notices()[0]
