import sys
import tomllib
from pathlib import Path
from pkgutil import resolve_name

import pytest

from game21_qt.cli import main, windowed


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(windowed, "_show_error", shown.append)
    return shown


def run_without_console(*words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return windowed.main(words)


def test_pip_installs_a_console_program_and_a_windowed_one():
    text = (Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8")
    project = tomllib.loads(text)["project"]
    assert resolve_name(project["scripts"]["game21"]) is main.main
    assert resolve_name(project["gui-scripts"]["game21-window"]) is windowed.main


def test_a_file_that_cannot_be_opened_is_reported_in_a_box(boxes, tmp_path):
    assert run_without_console(str(tmp_path / "gone.game"), f"--data-dir={tmp_path}") == 2
    (text,) = boxes
    assert text.startswith("cannot open")
    assert "gone.game" in text


def test_success_shows_no_box(boxes):
    assert run_without_console("--version") == run_without_console("war") == 0
    assert boxes == []


def test_with_a_console_the_error_is_printed(boxes, capsys):
    assert windowed.main(["--nonsense"]) == 2
    assert "--nonsense" in capsys.readouterr().err
    assert boxes == []
