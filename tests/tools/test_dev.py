"""The set-up script, on a scratch checkout whose programs only record how they were called."""

import importlib.util
import os
import shutil
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pytest

from tools import dev

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses shell scripts and apt")
LIBRARIES = "game21_qt/cli/system_libraries.py"


@dataclass
class Checkout:
    root: Path

    def program(self, name: str, exit_code: int = 0) -> None:
        script = self.root / ".venv/bin" / name
        log = self.root / "calls"
        script.write_text(f'#!/bin/sh\necho "{name} $*" >> "{log}"\nexit {exit_code}\n')
        script.chmod(0o755)

    def need_library(self) -> None:
        with (self.root / LIBRARIES).open("a") as table:
            table.write('ALL = {"libgame21-absent.so.1": "absent1"}\n')

    def calls(self) -> list[str]:
        """The commands run since this was last asked."""
        log = self.root / "calls"
        lines = log.read_text().splitlines()
        log.write_text("")
        return lines

    def installs(self, task: str) -> list[str]:
        assert dev.main([task]) == 0
        return [call.split()[-1] for call in self.calls() if "pip install" in call]


@pytest.fixture
def checkout(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Checkout:
    scratch = Checkout(tmp_path)
    programs = tmp_path / ".venv/bin"
    programs.mkdir(parents=True)
    for name in ("python", "pip", "game21", "ruff", "mypy", "lint-imports", "apt-get", "sudo"):
        scratch.program(name)
    (programs / "env").symlink_to(str(shutil.which("env")))
    (tmp_path / LIBRARIES).parent.mkdir(parents=True)
    (tmp_path / LIBRARIES).write_text((dev.ROOT / LIBRARIES).read_text() + "ALL = {}\n")
    for name in ("pyproject.toml", "font.ttf", "calls"):
        (tmp_path / name).touch()
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(dev, "ROOT", tmp_path)
    monkeypatch.setattr(dev, "VENV", programs.parent)
    monkeypatch.setattr(dev, "FONT_FOLDERS", [tmp_path])
    return scratch


def test_it_installs_only_what_is_needed_and_only_when(checkout: Checkout) -> None:
    assert checkout.installs("run") == ["."]
    assert checkout.installs("run") == []
    assert checkout.installs("test") == [".[dev]"]
    assert checkout.installs("run") == checkout.installs("check") == []
    (checkout.root / "pyproject.toml").write_text("# changed")
    assert checkout.installs("test") == [".[dev]"]


def test_a_failed_installation_is_tried_again(checkout: Checkout) -> None:
    checkout.program("python", exit_code=1)
    with pytest.raises(SystemExit, match="installation failed"):
        dev.main(["run"])
    checkout.calls()
    checkout.program("python")
    assert checkout.installs("run") == ["."]


def test_arguments_and_exit_code_pass_through(checkout: Checkout) -> None:
    checkout.program("game21", exit_code=2)
    assert dev.main(["run", "--seed", "7"]) == 2
    assert checkout.calls()[-1] == "game21 --seed 7"


def test_one_failed_check_hides_no_other(checkout: Checkout) -> None:
    checkout.program("mypy", exit_code=1)
    assert dev.main(["check"]) == 1
    assert [call.partition(" --cache-dir")[0] for call in checkout.calls()[1:]] == [
        "ruff check",
        "ruff format --check",
        "mypy --platform=linux",
        "mypy --platform=win32",
        "mypy --platform=darwin",
        "lint-imports ",
    ]


def test_root_gets_libraries_and_a_font(checkout: Checkout) -> None:
    checkout.need_library()
    (checkout.root / "font.ttf").unlink()
    dev.install_system_libraries()
    install = checkout.calls()[-1]
    assert install.startswith("apt-get")
    assert install.endswith(" absent1 fonts-dejavu-core")


@pytest.mark.parametrize("needs_password", [False, True])
def test_a_user_gets_sudo_or_else_the_command(
    checkout: Checkout,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
    needs_password: bool,
) -> None:
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    checkout.program("sudo", exit_code=int(needs_password))
    checkout.need_library()
    dev.install_system_libraries()
    assert ("sudo apt-get install absent1" in capsys.readouterr().err) == needs_password
    assert checkout.calls()[-1].endswith("sudo -n true" if needs_password else "absent1")


def test_a_python_without_venv_names_the_package(
    checkout: Checkout, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    (checkout.root / ".venv/bin/pip").unlink()
    checkout.program("apt-get", exit_code=100)
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit):
        dev.main(["run"])
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


def test_an_older_python_is_refused(checkout: Checkout) -> None:
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as refusal:
        patch.setattr(sys, "version_info", (3, 10, 0))
        dev.main(["run"])
    assert "3.11 or newer" in str(refusal.value)
    assert checkout.calls() == []


@pytest.mark.parametrize("minor", [11, 14, 15])
def test_newer_pythons_are_accepted(checkout: Checkout, minor: int) -> None:
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "version_info", (3, minor, 0))
        assert checkout.installs("run") == ["."]


def test_pip_accepts_the_same_pythons() -> None:
    project = tomllib.loads((dev.ROOT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == ">={}.{}".format(*dev.OLDEST_PYTHON)


def test_an_unknown_task_lists_the_tasks(capsys: pytest.CaptureFixture[str]) -> None:
    assert dev.main(["play"]) == 2
    usage = capsys.readouterr().err
    assert all(f"\n  {task} " in usage for task in dev.TASKS)
