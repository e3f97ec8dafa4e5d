import errno
import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pytest

from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.files import atomic_write
from game21_qt.storage.store import Store
from tests.storage.playing import Clock, play_rounds, stored_game, whole_state
from tests.storage.stored import MINE, load, rounds_in

NOBODY = 65534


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

    monkeypatch.setattr(pytest.importorskip("fcntl"), "fcntl", refuse)
    store = open_store()
    play_rounds(store, make_game(), 1)
    (notice,) = store.take_notices()
    assert "cannot be saved" in notice and "(no locks available)" in notice


class WithoutSharedMemory(sqlite3.Connection):
    """Fails as SQLite does where a file cannot be mapped, as on FUSE with direct I/O."""

    is_exclusive = False

    def execute(self, statement, *values):
        if "locking_mode" in statement:
            self.is_exclusive = "EXCLUSIVE" in statement
        elif "WAL" in statement or (not self.is_exclusive and self.has_log()):
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMMAP
            raise error
        return super().execute(statement, *values)

    def has_log(self):
        return super().execute("PRAGMA journal_mode").fetchall() == [("wal",)]


def test_a_folder_without_shared_memory_is_saved_in(tmp_path, path, open_store, monkeypatch):
    game = stored_game(tmp_path)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WithoutSharedMemory))
    store = open_store()
    assert whole_state(load(store)) == whole_state(game)
    play_rounds(store, game, 2)
    assert (len(rounds_in(path)), store.take_notices()) == (7, [])


def test_a_folder_that_cannot_be_made(tmp_path, open_store, make_game):
    (tmp_path / "file").touch()
    store = open_store(tmp_path / "file" / "data")
    play_rounds(store, make_game(), 2)
    store.save_table(MINE)
    assert (len(store.take_notices()), store.tables()) == (1, [MINE])


def test_a_missing_folder_is_reported_in_the_systems_words(tmp_path):
    with pytest.raises(FileNotFoundError), atomic_write(tmp_path / "gone" / "deal.game"):
        pass
