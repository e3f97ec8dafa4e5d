"""Whatever `preferences.ini` holds, the game starts, and only a bad value is lost."""

import random
import struct
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QByteArray, QSettings

from game21_qt.shell.ini_file import IniFile
from game21_qt.shell.settings import Preferences, Settings
from tests.strategies import quick

FOLDER = Path(Path.cwd().anchor) / "Zoë; a=b, c"
CHOSEN = Preferences(
    game="klondike",
    language="es",
    speed="fast",
    theme="system",
    felt="blue",
    cards=str(FOLDER),
    added_cards=f"{FOLDER}\n{FOLDER / 'שרה'}",
    picture="0badcafe",
    four_colour=True,
    sound=False,
    tap_to_play=True,
    hide_totals=True,
    tips=True,
    tips_told="goal push",
    coach=True,
    coach_speaks="after",
    standard="index",
    count_shown="quiz",
    count_system="zen",
    count_rounding="nearest",
    count_estimate="half",
    drill_pace="brisk",
    recent=str(FOLDER / "a.game"),
)
PYTHON_OBJECT = rb"@Variant(\0\0\0\x7f\0\0\0\x18PySide::PyObjectWrapper\0\0\0\0\x3xyz)"
GARBLED = [
    *(b"", b"7", b"a,b", b'"open', b"x\\", b"[", b"\xff\xfe", b"/caf\xe9", b"\x1a"),
    *(b"/a\0b", rb"/a\0b", rb"@String(/a\0b)", rb"/\xd800", rb"\xffffffffff", b"/" + b"a" * 300),
    *(b"@Invalid()", b"@Size(1 2)", b"@Rect(1 2 3 4)", b"@DateTime(x)", b"@", b"@ByteArray("),
    *(rb"@ByteArray(\x1\xd9\xd0\xcb\0\x3)", "@ByteArray(ש)".encode(), PYTHON_OBJECT),
    rb"@Variant(\0\0\0\t\x7f\xff\xff\xf0)",  # A list of two billion, on which Qt aborts.
    b"/a" * 40_000,
]


def geometry(right=899, bottom=609):
    rect = (0, 30, right, bottom)
    return struct.pack(">IHH4i4iiBBi4i", 0x1D9D0CB, 3, 0, *rect, *rect, 0, 0, 0, 800, *rect)


@pytest.fixture
def path(qapp, tmp_path):
    """A file in which nothing is the default, as Qt itself writes it."""
    path = tmp_path / "preferences.ini"
    file = QSettings(str(path), QSettings.Format.IniFormat)
    for key, value in (asdict(CHOSEN) | {"geometry": QByteArray(geometry())}).items():
        file.setValue(key, value)
    file.sync()
    return path


def stored(path):
    settings = Settings(path.parent)
    return asdict(settings.preferences) | {"geometry": settings.geometry.data()}


GOOD = asdict(CHOSEN) | {"geometry": geometry()}
DEFAULTS = asdict(Preferences()) | {"geometry": b""}


@pytest.mark.parametrize("key", GOOD)
def test_a_garbled_value_costs_only_itself(path, key):
    assert GOOD[key] != DEFAULTS[key]
    rng, lines = random.Random(key), path.read_bytes().splitlines()
    noise = [b"?" + rng.randbytes(rng.randrange(60)) for _ in range(5)]
    name = f"{key}=".encode()
    place = [each.startswith(name) for each in lines].index(True)
    for value in GARBLED + noise:
        path.write_bytes(b"\n".join([*lines[:place], name + value, *lines[place + 1 :]]))
        assert stored(path) == GOOD | {key: DEFAULTS[key]}, value[:80]


def test_random_bytes_lose_no_whole_line_and_do_not_stop_a_save(path):
    rng, lines = random.Random(21), path.read_bytes().splitlines()
    for _ in range(5):
        path.write_bytes(b"\n".join(part for each in lines for part in (rng.randbytes(99), each)))
        Settings(path.parent).change(felt="red")
        assert stored(path) == GOOD | {"felt": "red"}
        path.write_bytes(rng.randbytes(4000))
        assert stored(path) == DEFAULTS


def test_a_bad_path_leaves_the_others_in_its_list(path):
    IniFile(path).write({"recent": f"/a\0\n{CHOSEN.recent}\nnowhere"})
    assert stored(path) == GOOD


@pytest.mark.parametrize("corner", [(899, 2**31 - 1), (-(2**31), 609), (899, 0)])
def test_an_impossible_window_size_is_dropped(path, corner):
    IniFile(path).write({"geometry": geometry(*corner)})
    assert stored(path) == GOOD | {"geometry": b""}


NOTEPAD = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "no heading": lambda text: text.replace("[General]", "[Genral").encode(),
    "spaces": lambda text: text.replace("felt=blue", "\t Felt\xa0= 'Blue' ; mine").encode(),
    "yes and no": lambda text: text.replace("=true", "=Yes").replace("=false", "=0").encode(),
    "comments": lambda text: text.replace("=blue", "=blue # mine\n;felt=red\n#felt=red").encode(),
    "slips": lambda text: text.replace("=blue", "=ｂｌｕｅ").replace("=fast", "=fast.").encode(),
}


@pytest.mark.parametrize("form", NOTEPAD)
def test_a_file_as_people_save_it(path, form):
    path.write_bytes(NOTEPAD[form](path.read_text("utf-8")))
    assert stored(path) == GOOD


def test_a_pasted_windows_path_keeps_its_backslashes(path):
    path.write_text(r"a=C:\Users\al\new, old" + "\n" + r'b="C:\\Users\\al"')
    assert IniFile(path).read() == {"a": r"C:\Users\al\new, old", "b": r"C:\Users\al"}


def test_a_save_keeps_unknown_keys_and_edits_made_meanwhile(path):
    settings = Settings(path.parent)
    path.write_bytes(path.read_bytes().replace(b"=blue", b"=red") + b"later=1, 2\n")
    settings.change(speed="slow")
    assert Settings(path.parent).preferences == replace(CHOSEN, felt="red", speed="slow")
    assert "later=1, 2" in path.read_text("utf-8")


def test_a_folder_in_the_files_place(qapp, tmp_path):
    (tmp_path / "preferences.ini").mkdir()
    settings = Settings(tmp_path)
    settings.change(felt="red")
    assert settings.preferences == Preferences(felt="red")


@quick(30)
@given(st.text() | st.text('@"\\;, =\n\x01a') | st.binary())
def test_qt_and_the_game_read_what_the_other_wrote(qapp, tmp_path_factory, value):
    ours, theirs = (tmp_path_factory.mktemp("ini") / "file.ini" for _ in range(2))
    given = QByteArray(value) if isinstance(value, bytes) else value
    IniFile(ours).write({"key": value})
    assert QSettings(str(ours), QSettings.Format.IniFormat).value("key") == given
    file = QSettings(str(theirs), QSettings.Format.IniFormat)
    file.setValue("key", given)
    file.sync()
    assert IniFile(theirs).read() == IniFile(ours).read() == {"key": value}


@pytest.mark.parametrize("value", [PYTHON_OBJECT, rb"/a\0b.svg"], ids=["object", "NUL"])
def test_the_game_opens_and_closes_with_every_value_garbled(sit, tmp_path, value):
    lines = [key.encode() + b"=" + value for key in GOOD]
    (tmp_path / "preferences.ini").write_bytes(b"\n".join([b"[General]", *lines]))
    player = sit("K 9 Q 8")
    assert player.window.settings.preferences == Preferences(speed="none", sound=False)
    player.press("s")
    player.choose(player.ui.menuGame, "Preferences")
    assert player.dialog().ui.cards.text() == "Game 21"
    player.window.close()
    assert not Settings(tmp_path).geometry.isEmpty()
