import errno
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game21_qt import __version__
from game21_qt.cli import replay
from game21_qt.cli.main import SUBCOMMANDS, main
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.store import Store
from tests.storage.stored import run_salvage

ROOT = Path(__file__).parents[2]
LOSS = ["replay", "--table", "vegas-strip", "--cards", "10 9 7 9", "--moves", "stand"]
QT = {"PySide6", "shiboken6"}


def python(*args, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, *args],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=60,
    )


def modules_loaded_by(code):
    done = python("-X", "utf8", "-c", f"{code}\nimport sys; print(*sys.modules, file=sys.stderr)")
    assert done.returncode == 0, done.stderr
    return set(done.stderr.split())


def test_help_lists_the_subcommands(capsys):
    assert main(["--help"]) == 0
    out = capsys.readouterr().out
    assert all(name in out and str(summary) in out for name, summary in SUBCOMMANDS.items())
    assert "--data-dir" in out


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_each_subcommand_has_its_own_help(capsys, name):
    assert main([name, "--help"]) == 0
    assert capsys.readouterr().out.startswith(f"usage: game21 {name} ")


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"game21 {__version__}\n"


def test_anything_but_a_subcommand_goes_to_the_window(monkeypatch):
    monkeypatch.setattr("game21_qt.cli.window.run", lambda args: args.seed)
    assert main(["--seed", "7"]) == 7


def test_an_abbreviated_option_is_refused_before_the_window_opens(capsys, monkeypatch):
    monkeypatch.setattr("game21_qt.cli.window.run", lambda args: 0)
    assert main(["--see=7"]) == 2
    assert capsys.readouterr().err == "game21: unrecognized arguments: --see=7\n"


def test_a_misspelt_subcommand_gets_a_suggestion(capsys):
    assert main(["simulat", "--rounds", "100"]) == 2
    assert capsys.readouterr().err.endswith("did you mean simulate?\n")


def test_ctrl_c_is_quiet(capsys, monkeypatch):
    def interrupted(args):
        raise KeyboardInterrupt

    monkeypatch.setattr(replay, "run", interrupted)
    assert main(["replay"]) == 130
    assert capsys.readouterr() == ("", "")


def test_the_api_and_the_command_import_nothing_heavy():
    loaded = modules_loaded_by("import game21_qt.cli.main, game21_qt.cli.options")
    assert "game21_qt" in loaded
    assert not loaded & {*QT, "numba", "numpy", "rich"}


def test_no_other_game_is_imported_with_the_window():
    modules = "cli.window", "windows.application", "windows.feature_list"
    loaded = modules_loaded_by("\n".join(f"import game21_qt.{name}" for name in modules))
    games = {name.split(".")[2] for name in loaded if name.startswith("game21_qt.games.")}
    assert games == {"catalogue", "feature"}


def test_subcommands_do_not_load_qt():
    lines = [LOSS, ["war"], ["poker", "--hand", "AS KS QS JS 9S"]]
    lines += [[name, "--help"] for name in SUBCOMMANDS]
    code = f"from game21_qt.cli.main import main\nfor line in {lines}: assert main(line) == 0"
    loaded = modules_loaded_by(code)
    assert "rich" in loaded
    assert not loaded & QT


def test_an_ascii_terminal_gets_stand_ins():
    done = python("-m", "game21_qt", *LOSS, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Dealer wins, 18 over 17 (-5)" in done.stdout
    done = python("-m", "game21_qt", "replay", "--cards", "X♠", PYTHONIOENCODING="ascii")
    assert done.returncode == 2
    assert done.stderr.startswith("game21: 'XS' is not a card")


@pytest.mark.parametrize("extra", [[], ["--json"]])
def test_a_closed_pipe_is_quiet(extra):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        done = python("-m", "game21_qt", *LOSS, *extra, stdout=closed)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize(
    ("system", "name", "is_quiet"),
    [("win32", None, True), ("win32", "a?b", False), ("linux", None, False)],
)
def test_on_windows_a_closed_pipe_is_an_invalid_argument(capsys, system, name, is_quiet):
    def fail(args):
        patch.setattr(sys, "platform", system)
        raise OSError(errno.EINVAL, "Invalid argument", name)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(replay, "run", fail)
        assert main(LOSS) == 1
    assert (capsys.readouterr().err == "") == is_quiet


def test_bad_input_does_not_hide_where_a_damaged_game_went(tmp_path, capsys):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    assert main(["--data-dir", str(tmp_path), "--table", "nope"]) == 2
    assert "nope" in capsys.readouterr().err
    with closing(Store(tmp_path)) as store:  # At the next start.
        assert run_salvage(store)[0].read_bytes() == b"not a database" * 100
