"""The Wine task, with programs that only record how they were called."""

import os
import platform
import sys

import pytest

from tools.wine import prefix
from tools.wine.__main__ import TASKS, main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Wine is run from Linux")

# What the set-up expects of the real programs.
MICROMAMBA = """
cd "$WINEPREFIX"
mkdir -p drive_c/python/DLLs drive_c/python/Lib/site-packages drive_c/venv/Lib/site-packages
mkdir -p drive_c/windows/system32
touch drive_c/python/DLLs/_wmi.pyd drive_c/python/ucrtbase.dll
"""


@pytest.fixture
def program(tmp_path, monkeypatch):
    def program(name, body=""):
        log = f'printf "%s\\n" "{name} $*" >> "{tmp_path}/calls"'
        (tmp_path / name).write_text(f"#!/bin/sh\n{log}\n{body}\n")
        (tmp_path / name).chmod(0o755)

    program("wine")
    program("wineserver")
    program("micromamba", MICROMAMBA)
    program(prefix.COMPILER)
    for name in ("pyproject.toml", "DejaVuSans.ttf"):
        (tmp_path / name).touch()
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(prefix, "ROOT", tmp_path)
    monkeypatch.setattr(prefix, "PREFIX", tmp_path / "build" / "wine")
    monkeypatch.setattr(prefix, "FONT_FOLDERS", [tmp_path])
    return program


def calls_for(*arguments):
    log = prefix.ROOT / "calls"
    log.write_text("")
    assert main(list(arguments)) == 0
    return log.read_text()


def test_it_sets_up_only_what_is_out_of_date(program, tmp_path):
    first, second = calls_for("run"), calls_for("run")
    (tmp_path / "pyproject.toml").write_text("# changed")
    third = calls_for("run")
    assert ["micromamba" in calls for calls in (first, second, third)] == [True, False, False]
    assert ["pip install" in calls for calls in (first, second, third)] == [True, False, True]


def test_a_failed_step_is_shown_and_tried_again(program):
    program(prefix.COMPILER, "echo no such header; exit 1")
    with pytest.raises(SystemExit, match="no such header"):
        main(["test"])
    program(prefix.COMPILER)
    assert "icuuc.c" in calls_for("test")


def test_arguments_and_exit_code_pass_through(program):
    assert calls_for("run", "--seed", "7").endswith("\\game21.exe --seed 7\nwineserver --kill\n")
    program("wine", "exit 2")
    assert main(["run"]) == 2


def test_output_that_goes_to_a_file_passes_through_a_pipe(program, capfd):
    program("wine", "[ -p /dev/stdout ] && [ -p /dev/stderr ] && echo out && echo error >&2")
    assert main(["run"]) == 0
    assert capfd.readouterr().out == "out\n"


def test_a_program_that_is_left_behind_does_not_hold_up_the_task(program, capfd):
    calls_for("run")
    program("wine", '[ "$1" = cmd ] || { (sleep 5 >&- 2>&-; echo stuck) & echo $! > left; }')
    program("wineserver", '[ "$1" = --kill ] && kill "$(cat left)"')
    assert main(["run"]) == 0
    assert "stuck" not in capfd.readouterr().out


def test_it_names_all_that_is_missing(program, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    (tmp_path / "DejaVuSans.ttf").unlink()
    with pytest.raises(SystemExit) as refusal:
        main(["test"])
    advice = str(refusal.value)
    assert "apt-get install wine wine64 gcc-mingw-w64-x86-64 fonts-dejavu-core" in advice
    assert "needs micromamba" in advice
    assert not prefix.PREFIX.exists()


def test_an_unknown_task_lists_the_tasks(capsys):
    assert main(["play"]) == 2
    usage = capsys.readouterr().err
    assert all(f"\n  {task} " in usage for task in TASKS)
