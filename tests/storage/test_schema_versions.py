import shutil
import sqlite3
from contextlib import closing

import pytest

from game21_qt.storage import schema
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.history import HistoryError
from tests.storage.playing import play_rounds, stored_game, whole_state
from tests.storage.stored import MINE, load, rounds_in, sql


@pytest.mark.parametrize("in_log", [False, True])
def test_a_newer_versions_file_is_untouched(tmp_path, open_store, make_game, in_log):
    stored_game(tmp_path / "newer")
    with closing(sqlite3.connect(tmp_path / "newer" / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
        if not in_log:
            newer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        files = [tmp_path / FILE_NAME, tmp_path / f"{FILE_NAME}-wal"]
        for file in files:
            shutil.copy(tmp_path / "newer" / file.name, file)
    before = [file.read_bytes() for file in files]
    store = open_store()
    assert load(store) is None
    play_rounds(store, make_game(), 2)
    store.save_table(MINE)
    store.report_damage()
    store.close()
    (notice,) = store.take_notices()
    assert "newer version" in notice and store.tables() == [MINE]
    with pytest.raises(HistoryError, match="newer version"):
        rounds_in(store.path)
    assert [file.read_bytes() for file in files] == before


def test_an_older_file_is_read_as_it_is_and_migrated_by_the_game(
    tmp_path, path, open_store, monkeypatch
):
    game, version = stored_game(tmp_path), len(schema.MIGRATIONS)
    steps = [("CREATE TABLE later (score)",), ("INSERT INTO later VALUES (7)",)]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + steps)
    assert len(rounds_in(path)) == 5
    assert sql(path, "PRAGMA user_version") == [(version,)]
    store = open_store()
    assert (whole_state(load(store)), store.take_notices()) == (whole_state(game), [])
    assert sql(path, "SELECT * FROM later, pragma_user_version") == [(7, version + 2)]


def test_a_migration_that_fails_changes_nothing(tmp_path, path, open_store, monkeypatch):
    stored_game(tmp_path)
    before = path.read_bytes()
    steps = [("DROP TABLE hands",), ("DROP TABLE absent",)]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + steps)
    store = open_store()
    store.close()
    assert "up to date" in store.take_notices()[0]
    assert path.read_bytes() == before
