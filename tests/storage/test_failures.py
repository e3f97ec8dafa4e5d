import errno
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.features.drills.storage import progress_from_text
from game21_qt.storage import schema
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.files import atomic_write
from game21_qt.storage.history import DamagedHistoryError, HistoryError, read_history
from game21_qt.storage.lock import LOCK_NAME
from game21_qt.storage.store import Store
from tests.storage.playing import Clock, play_rounds, spoil_table, stored_game, whole_state

MINE = TableRules("Mine", TABLES["downtown"].rules)
NOBODY = 65534


@pytest.fixture
def open_store(tmp_path):
    stores = []

    def open_store(folder=tmp_path, clock=None):
        stores.append(Store(folder, clock or Clock()))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def path(tmp_path):
    return tmp_path / FILE_NAME


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def load(store):
    return store.load_game(random.Random(0))


def rounds_in(path):
    with read_history(path) as history:
        return [each.record for each in history.rounds(1)]


def set_aside_by(store):
    (notice,) = store.take_notices()
    (kept,) = (each for each in store.path.parent.glob("*damaged*.sqlite3") if str(each) in notice)
    return kept


@contextmanager
def full_disk():
    """The system refuses to let any file grow."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture
def own_folder():
    """A folder in which permissions count: they do not for root, so root steps down."""
    if not hasattr(os, "setresuid"):
        pytest.skip("needs Linux's permissions")
    is_root = os.getuid() == 0
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


# Damage


@pytest.mark.parametrize("spoil", [lambda data: b"x" * 50 + data[50:], lambda data: data[:5000]])
def test_a_damaged_file_is_set_aside_as_it_is(tmp_path, path, open_store, make_game, spoil):
    stored_game(tmp_path)
    path.write_bytes(damaged := spoil(path.read_bytes()))
    store = open_store()
    assert load(store) is None
    assert set_aside_by(store).read_bytes() == damaged
    assert play_rounds(store, make_game(), 2) == rounds_in(path)
    assert store.take_notices() == []


def test_the_log_goes_with_it_and_nothing_set_aside_is_overwritten(tmp_path, path, open_store):
    kept = []
    for content in (b"first" * 99, b"second" * 99):
        path.write_bytes(content)
        Path(f"{path}-wal").write_bytes(content + b" log")
        store = open_store()
        kept.append((set_aside_by(store), content))
        store.close()
    for place, content in kept:
        assert place.read_bytes() == content
        assert Path(f"{place}-wal").read_bytes() == content + b" log"


def test_a_log_without_its_database_is_kept(path, open_store):
    path.touch()
    Path(f"{path}-wal").write_bytes(b"log" * 99)
    assert Path(f"{set_aside_by(open_store())}-wal").read_bytes() == b"log" * 99


def test_another_programs_database_is_set_aside(path, open_store):
    sql(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    assert set_aside_by(open_store()).read_bytes() == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state["shoe"].update(cards=state["shoe"]["cards"].partition(" ")[2]),
        lambda state: state["shoe"].update(cards=state["shoe"]["cards"].replace("AS", "KS")),
        lambda state: state["shoe"].update(top=state["shoe"]["top"] + 1),
        lambda state: state["players"][0].update(bankroll="rich"),
        lambda state: state["table"]["rules"].update(decks=10**9),
        lambda state: state["round"].__setitem__(3, "stand " * 9),
        lambda state: state.update(players=[]),
        lambda state: state.clear(),
    ],
)
def test_a_game_that_does_not_load_is_set_aside(tmp_path, path, open_store, spoil):
    stored_game(tmp_path, rounds=1)
    state = json.loads(sql(path, "SELECT state FROM game")[0][0])
    spoil(state)
    sql(path, "UPDATE game SET state = ?", json.dumps(state))
    store = open_store()
    assert load(store) is None
    assert sql(set_aside_by(store), "SELECT state FROM game") == [(json.dumps(state),)]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"runs":[]}',
        '{"runs":[["strategy",1,5,6,1.5]],"misses":{}}',
        '{"runs":[],"misses":{"strategy":[[["hard 16",10,false,null],["soon",3]]]}}',
    ],
)
def test_drill_results_that_do_not_load_are_set_aside(tmp_path, path, open_store, text):
    game = stored_game(tmp_path, rounds=1)
    sql(path, "INSERT INTO drills VALUES (1, ?)", text)
    store = open_store()
    assert store.load_drills(progress_from_text) is None
    assert sql(set_aside_by(store), "SELECT progress FROM drills") == [(text,)]
    assert whole_state(load(store)) == whole_state(game)


def test_bad_pages_met_in_play_cost_neither_the_game_nor_the_tables(tmp_path, path, open_store):
    stored_game(tmp_path)
    spoil_table(path, "hands")
    store = open_store()
    game = load(store)
    store.save_table(MINE)
    assert store.take_notices() == []
    played = play_rounds(store, game, 2)
    assert len(sql(set_aside_by(store), "SELECT * FROM rounds")) == 5
    store.close()
    store = open_store()
    assert whole_state(load(store)) == whole_state(game)
    assert (store.tables(), rounds_in(path)) == ([MINE], played)


def test_bad_pages_met_by_a_reader_are_dealt_with_on_request(tmp_path, path, open_store):
    game = stored_game(tmp_path)
    spoil_table(path, "rounds")
    store = open_store()
    with pytest.raises(DamagedHistoryError):
        rounds_in(path)
    store.examine()
    store.examine()  # The new file is sound, and stays.
    assert set_aside_by(store).exists()
    store.close()
    assert whole_state(load(open_store())) == whole_state(game)


# Versions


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
    store.examine()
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


# The disk


def test_a_full_disk_is_told_once_and_its_rounds_are_written_later(path, open_store, make_game):
    store, game = open_store(), make_game(table="downtown")
    played = play_rounds(store, game, 2)
    with full_disk():
        played += play_rounds(store, game, 3)
        store.save_table(MINE)
    (notice,) = store.take_notices()
    assert "cannot be saved" in notice and store.tables() == [MINE]
    played += play_rounds(store, game, 1)
    assert (rounds_in(path), store.take_notices()) == (played, [])
    store.close()
    assert open_store().tables() == [MINE]


def test_a_game_is_read_from_a_full_disk(tmp_path, path, open_store):
    game = stored_game(tmp_path)
    with full_disk():
        store = open_store()
        back, rounds = load(store), rounds_in(path)
    assert (whole_state(back), len(rounds)) == (whole_state(game), 5)
    assert len(store.take_notices()) == 1


@pytest.mark.parametrize("ending", ["close", "wait"])
def test_only_so_many_rounds_wait(path, open_store, make_game, monkeypatch, ending):
    monkeypatch.setattr("game21_qt.storage.store.MAX_WAITING_ROUNDS", 25)
    clock = Clock()
    store, game = open_store(clock=clock), make_game()
    with full_disk():
        played = play_rounds(store, game, 30)
    if ending == "close":
        store.close()
    else:
        clock.now += 60
        store.save(game, [])
    assert rounds_in(path) == played[-25:]


@pytest.mark.parametrize("locked", ["*", FILE_NAME])
def test_a_read_only_game_is_read_and_played_on(own_folder, locked):
    game = stored_game(own_folder)
    files = list(own_folder.glob(locked))
    for file in files:
        file.chmod(0o444)
    own_folder.chmod(0o555 if locked == "*" else 0o755)
    with closing(Store(own_folder)) as store:
        back = load(store)
        assert whole_state(back) == whole_state(game)
        play_rounds(store, back, 2)
        assert (len(store.take_notices()), len(rounds_in(store.path))) == (1, 5)
        for each in (own_folder, *files):
            each.chmod(0o755)
        play_rounds(store, back, 1)
        assert len(rounds_in(store.path)) == 8


def test_a_game_that_could_not_be_read_is_never_replaced(own_folder, make_game):
    stored_game(own_folder)
    path = own_folder / FILE_NAME
    before = path.read_bytes()
    path.chmod(0)
    with closing(Store(own_folder)) as store:
        path.chmod(0o644)
        play_rounds(store, make_game(), 1)
    assert "left untouched" in store.take_notices()[0]
    assert path.read_bytes() == before


def test_a_read_only_file_is_not_replaced(own_folder):
    (path := own_folder / "file").write_text("old")
    path.chmod(0o444)
    with pytest.raises(PermissionError), atomic_write(path) as file:
        file.write(b"new")
    assert path.read_text() == "old"


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path):
    (path := tmp_path / "file").write_text("old")
    with pytest.raises(OSError, match="too large"), full_disk(), atomic_write(path) as file:
        file.write(b"new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_disk_without_locks_is_played_on(open_store, make_game, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "lockf", refuse)
    store = open_store()
    play_rounds(store, make_game(), 1)
    (notice,) = store.take_notices()
    assert "cannot be saved" in notice and "(no locks available)" in notice


def test_a_folder_that_cannot_be_made(tmp_path, open_store, make_game):
    (tmp_path / "file").touch()
    store = open_store(tmp_path / "file" / "data")
    play_rounds(store, make_game(), 2)
    store.save_table(MINE)
    assert (len(store.take_notices()), store.tables()) == (1, [MINE])


# Two copies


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


def test_rubbish_in_the_lock_does_no_harm(tmp_path, open_store):
    game = stored_game(tmp_path)
    (tmp_path / LOCK_NAME).write_bytes(b"rubbish" * 99)
    store = open_store()
    assert (whole_state(load(store)), store.take_notices()) == (whole_state(game), [])
    assert "already open" in open_store().take_notices()[0]


def test_a_missing_folder_is_reported_in_the_systems_words(tmp_path):
    with pytest.raises(FileNotFoundError), atomic_write(tmp_path / "gone" / "deal.game"):
        pass
