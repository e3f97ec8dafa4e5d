import inspect
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game21_qt import api
from game21_qt.cards.notation import from_codes
from game21_qt.cli.main import main, parse_command

ROOT = Path(__file__).parents[1]
SCRIPT = """
import sys
sys.path.insert(0, sys.argv[1])
from game21_qt import api
print("started")
run = api.simulate(table="vegas-strip", rounds=1e3, seed=1, spots=2, bankroll=12.5, trip_rounds=9)
has_qt = "PySide6" in sys.modules
print(run["rounds"], run["spots"], run["bankroll"], 0 < run["trip_risk"] < 1, has_qt)
"""


@pytest.mark.parametrize(
    ("name", "keywords", "line"),
    [
        (
            "analyze",
            {"hand": ["A", 7], "up": 9, "shoe": [4] * 9 + [16], "rules": {"hit_soft_17": True}},
            "--hand A,7 --up 9 --shoe 4,4,4,4,4,4,4,4,4,16 --rule hit_soft_17=true",
        ),
        ("analyze", {"file": Path("tests/data/fifteen.game")}, "tests/data/fifteen.game"),
        ("chart", {"table": "vegas-strip"}, "--table vegas-strip"),
    ],
)
def test_a_function_returns_what_its_command_prints(capsys, monkeypatch, name, keywords, line):
    monkeypatch.chdir(ROOT)
    answer = getattr(api, name)(**keywords)
    assert capsys.readouterr() == ("", "")
    assert main([name, *line.split(), "--json"]) == 0
    assert repr(answer) == repr(json.loads(capsys.readouterr().out))


@pytest.mark.parametrize("words", [["analyze"], ["chart"], ["simulate", "--rounds=1"]])
def test_every_option_is_a_keyword(words):
    options = vars(parse_command(words)[1]).keys() - {"json", "csv", "language", "rule"} | {"rules"}
    assert inspect.signature(getattr(api, words[0])).parameters.keys() == options


def test_a_hand_may_be_given_as_cards():
    ten, six, up = from_codes("10S 6H KD")
    assert api.analyze(hand=[ten, six], up=up) == api.analyze(hand="10 6", up="K")


def test_a_script_needs_no_guard(tmp_path, kernel):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        [sys.executable, script, ROOT],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (done.stdout, done.stderr) == ("started\n1000 2 12.5 True False\n", "")


@pytest.mark.parametrize(
    ("name", "keywords", "reason"),
    [
        ("chart", {"table": "--help"}, "there is no table '--help'"),
        ("chart", {"rules": "decks=2"}, "rules must be a dictionary"),
        ("analyze", {"hand": "K Q 5", "up": 2}, "K Q 5 is bust"),
        ("simulate", {"rounds": 9, "bankroll": 12.345}, "--bankroll must be .* two decimals"),
    ],
)
def test_bad_input_raises_the_commands_message(name, keywords, reason):
    with pytest.raises(api.GameError, match=f"^{reason}"):
        getattr(api, name)(**keywords)
