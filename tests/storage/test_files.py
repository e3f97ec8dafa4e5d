import os
import stat

import pytest

from game21_qt.storage.files import atomic_write

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and pipes")


def test_a_failure_leaves_the_old_file_and_no_litter(tmp_path):
    (path := tmp_path / "file").write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_write(path, "utf-8") as file:
        file.write("new")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@posix_only
def test_a_link_and_permissions_survive(tmp_path):
    (path := tmp_path / "file").touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    with atomic_write(link, "utf-8") as file:
        file.write("Zoë\r\n")
    assert link.is_symlink() and path.read_bytes() == "Zoë\r\n".encode()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix_only
def test_a_new_file_has_the_usual_permissions(tmp_path):
    (usual := tmp_path / "usual").touch()
    with atomic_write(path := tmp_path / ("n" * 250)) as file:
        file.write(b"\xff\n")
    assert (path.read_bytes(), path.stat().st_mode) == (b"\xff\n", usual.stat().st_mode)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        with atomic_write(pipe, "utf-8") as file:
            file.write("text")
        assert pipe.is_fifo() and reader.read() == "text"
