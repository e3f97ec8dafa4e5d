"""A damaged file is kept, and its salvage outlasts kills, readers and a full disk."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game21_qt.errors import GameError
from game21_qt.storage import database
from game21_qt.storage import salvage as salvaging
from game21_qt.storage.history import read_history
from game21_qt.storage.salvage import salvage
from tests.storage.playing import play_rounds, spoil_table, stored_game, whole_state
from tests.storage.stored import load, rounds_in, run_salvage, sql, whole_history


def test_a_salvage_without_room_says_so(tmp_path, path, monkeypatch):
    def connect(address, connect=database.connect):
        (connection := connect(address)).execute("PRAGMA max_page_count = 3")
        return connection

    stored_game(tmp_path)
    monkeypatch.setattr(database, "connect", connect)
    with pytest.raises(GameError, match=r"temporary file could not be written \(.*full"):
        list(salvage([path]))


def test_the_log_goes_with_it_and_nothing_set_aside_is_overwritten(path, open_store):
    kept = []
    for content in (b"first" * 99, b"second" * 99):
        path.write_bytes(content)
        Path(f"{path}-wal").write_bytes(content + b" log")
        store = open_store()
        place, notice = run_salvage(store)
        assert "No round could be recovered" in notice and load(store) is None
        kept.append((place, content))
        store.close()
    for place, content in kept:
        assert place.read_bytes() == content
        assert Path(f"{place}-wal").read_bytes() == content + b" log"


def test_a_log_without_its_database_is_kept(path, open_store):
    path.touch()
    Path(f"{path}-wal").write_bytes(b"log" * 99)
    assert Path(f"{run_salvage(open_store())[0]}-wal").read_bytes() == b"log" * 99


def test_another_programs_database_is_set_aside(path, open_store):
    sql(path, "CREATE TABLE recipes (id INTEGER PRIMARY KEY, name, serves, minutes)")
    sql(path, "INSERT INTO recipes VALUES (1, 'Soup', 4, 30)")
    before = path.read_bytes()
    store = open_store()
    assert run_salvage(store)[0].read_bytes() == before and load(store) is None


@pytest.mark.parametrize("damaged_again", [False, True])
def test_a_salvage_that_is_cut_off_goes_on_at_the_next_start(
    tmp_path, path, open_store, monkeypatch, damaged_again
):
    monkeypatch.setattr(salvaging, "_BATCH_ROUNDS", 2)
    stored_game(tmp_path)
    earlier = rounds_in(path)
    store = open_store()
    store.report_damage()
    store.add_salvaged(next(batch for batch in salvage(store.salvage_files) if batch.rounds))
    played = play_rounds(store, load(store), 1)
    store.close()
    assert len(rounds_in(path)) == 3
    if damaged_again:
        spoil_table(path, "game")
    store = open_store()
    played += play_rounds(store, load(store), 1)
    run_salvage(store)
    with read_history(path) as history:
        assert [hand.round for hand in history.every_hand() if hand.number == 1] == [*range(1, 8)]
        assert history.totals(1)[::7] == (7, 0)
    assert rounds_in(path) == earlier + played


KILLED_SETTING_ASIDE = """
import os, pathlib, sys
from game21_qt.storage.store import Store
rename, left = pathlib.Path.rename, [None] * int(sys.argv[2])
pathlib.Path.rename = lambda *paths: rename(*paths) if left and not left.pop() else os._exit(9)
Store(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("renames", range(3))
def test_a_kill_while_setting_aside_loses_nothing(tmp_path, open_store, make_game, renames):
    game = stored_game(tmp_path / "live")
    play_rounds(store := open_store(tmp_path / "live"), game, 1)
    crashed = shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    for name in ("game21.sqlite3", "game21.sqlite3-wal"):
        (crashed / name).write_bytes(b"x" * 4 + (crashed / name).read_bytes()[4:])
    command = [sys.executable, "-c", KILLED_SETTING_ASIDE, crashed, str(renames)]
    assert subprocess.run(command).returncode == 9
    again = open_store(crashed)
    assert whole_state(load(again)) == whole_state(game)
    run_salvage(again)
    assert whole_history(again.path) == whole_history(store.path)


def test_a_reader_of_the_old_file_does_no_harm_to_the_new_one(tmp_path, path, open_store):
    game, store = stored_game(tmp_path), open_store()
    play_rounds(store, game, 1)
    with read_history(path) as history:
        hands = history.every_hand()
        next(hands)
        store.report_damage()
        play_rounds(store, game, 1)
        assert list(hands)[-1].round == 6
    store.save(game, [])  # Windows lets the file be set aside only now.
    run_salvage(store)
    copied = shutil.copytree(tmp_path, tmp_path / "copy", ignore=lambda *_: ["copy"])
    assert len(rounds_in(copied / path.name)) == 7


def test_a_file_that_is_held_open_is_set_aside_later(tmp_path, path, open_store, monkeypatch):
    """Windows does not rename a file that a reader has open."""

    def refuse(*_):
        raise PermissionError(13, "The file is in use")

    game, store = stored_game(tmp_path), open_store()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse)
        store.report_damage()
        play_rounds(store, game, 1)
    assert "as soon as that is possible" in store.take_notices()[0]
    assert not list(tmp_path.glob("*damaged*"))
    play_rounds(store, game, 1)
    run_salvage(store)
    assert len(rounds_in(path)) == 7


def test_a_second_copy_leaves_a_damaged_file_alone(tmp_path, path, open_store):
    stored_game(tmp_path)
    open_store()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE game SET state = '{'")
    second = open_store()
    assert load(second) is None and not list(tmp_path.glob("*damaged*"))
