import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from game21_qt.storage.database import FILE_NAME, file_uri, open_to_read, open_to_write


@pytest.mark.parametrize(
    ("path", "name"),
    [
        (PureWindowsPath(r"\\localhost\share\a b\game"), "//localhost/share/a b/game"),
        (PureWindowsPath(r"\\?\C:\games\game"), "//?/C:/games/game"),
        (PureWindowsPath(r"C:\Zoë #1\game"), "/C:/Zoë #1/game"),
        (PurePosixPath("/100%20?/game"), "/100%20?/game"),
    ],
)
def test_the_whole_path_is_in_the_uri_and_no_host(path, name):
    parts = urlsplit(file_uri(path))
    assert (parts.scheme, parts.netloc, unquote(parts.path)) == ("file", "", name)


def test_a_database_is_read_by_a_path_that_starts_with_two_slashes(tmp_path):
    folder = tmp_path / "Zoë #1 %20"
    folder.mkdir()
    open_to_write(folder / FILE_NAME).close()
    start = "\\\\?\\" if sys.platform == "win32" else "/"
    with closing(open_to_read(Path(f"{start}{folder}", FILE_NAME))) as reader:
        assert reader.execute("PRAGMA integrity_check").fetchone() == ("ok",)
