"""What the first frame waits for, and that it already has the look of the game that follows."""

import json
import subprocess
import sys

import pytest

from game21_qt.blackjack.table_names import TABLE_NAMES
from game21_qt.blackjack.tables import TABLES
from game21_qt.shell.settings import Settings
from game21_qt.shell.table_looks import table_look

STARTS_AND_QUITS = """
import json, sys
from game21_qt.cli.main import main
from game21_qt.windows import application

def show_first_frame(window, show=application._show_first_frame):
    show(window)
    view = window.ui.tableView
    first = {"look": view.look, "size": view.size().toTuple(), "modules": list(sys.modules)}

    def report():
        print(json.dumps([first, {"look": view.look, "size": view.size().toTuple()}]))
        window.close()

    application.QTimer.singleShot(0, report)

application._show_first_frame = show_first_frame
sys.exit(main(sys.argv[1:]))
"""
WRONG_ARGUMENT = """
from PySide6.QtCore import QPoint
import sys
print("logging" in sys.modules)  # The writer of type stubs imports it.
try:
    QPoint("a")
except TypeError as error:
    print(error)
"""


def printed_by(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


def test_the_first_frame_shows_the_saved_table_before_the_game_is_read(tmp_path):
    for options in (["--table", "vegas-strip"], []):
        first, later = json.loads(printed_by(STARTS_AND_QUITS, "--data-dir", tmp_path, *options))
        assert first["look"] == later["look"] == ["red", "black"]
        assert first["size"] == later["size"]
    late = ("sqlite3", "game21_qt.blackjack.rules", "game21_qt.cards", "game21_qt.table.scene")
    assert not set(late) & set(first["modules"])


def test_the_look_that_is_kept_is_that_of_the_table_at_which_the_game_would_open(sit, tmp_path):
    player = sit("5 9 5 8 K", saved=True)
    player.press("H")
    player.engine.ask_for_table(TABLES["downtown"])
    assert Settings(tmp_path).table_look == table_look(TABLES["game21"])
    player.press("S")
    assert Settings(tmp_path).table_look == table_look(TABLES["downtown"])


@pytest.mark.parametrize("stored", ["", "red", "pink black", "red black tan", "@ByteArray(red)"])
def test_a_garbled_look_is_forgotten(tmp_path, stored):
    (tmp_path / "preferences.ini").write_text(f"table_look={stored}\n")
    assert Settings(tmp_path).table_look is None


def test_the_command_line_knows_every_table():
    assert tuple(TABLES) == TABLE_NAMES


def test_pyside_runs_its_helpers_only_to_explain_a_wrong_argument():
    plain = printed_by(WRONG_ARGUMENT)
    quick = printed_by(f"from game21_qt.qt_import import import_qt\nimport_qt(){WRONG_ARGUMENT}")
    assert "Supported signatures" in plain
    assert quick == plain.replace("True", "False", 1)
