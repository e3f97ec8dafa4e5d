import csv
import io
import json
import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from game21_qt.cli.main import main
from game21_qt.storage.export import COLUMNS, as_spreadsheet_text
from game21_qt.storage.store import Store
from tests.storage.playing import Clock, play_script, spoil_table, stored_game

ROOT = Path(__file__).parents[2]
NAMES = ["=1+1", "<b>x", "Zoë"]


@pytest.fixture
def data(tmp_path, make_game):
    store = Store(tmp_path / "data", Clock())
    game = make_game("AS 10S 10H 9C KD 9S 7H 9D", table="vegas-strip", seats=NAMES)
    play_script(store, game, "stand stand")
    store.close()
    return store.path.parent


def export(data, *words):
    return main(["export", "--data-dir", str(data), *map(str, words)])


@pytest.mark.parametrize("words", [["--format", "JSON"], ["--json"]])
def test_json_holds_exact_names_and_decimal_money(data, capsys, words):
    assert export(data, *words) == 0
    hands = json.loads(capsys.readouterr().out)["hands"]
    assert [(hand["player"], hand["net"]) for hand in hands] == list(
        zip(NAMES, ["7.50", "5.00", "-5.00"], strict=True)
    )
    assert datetime.fromisoformat(hands[0].pop("time")).timestamp() == Clock().now
    assert hands[0] == {
        **{"round": 1, "sitting": 1, "table": "Vegas Strip", "seat": 1, "hand": 1},
        **{"player": "=1+1", "player_id": 2, "computer": False, "outcome": "blackjack"},
        **{"cards": ["AS", "KD"], "total": 21, "dealer_cards": ["9C", "9D"], "dealer_total": 18},
        **{"bet": "5.00", "insurance": "0.00", "net": "7.50", "bankroll": "1007.50"},
    }


def test_a_csv_file_suits_a_spreadsheet(data, tmp_path, capsys):
    output = tmp_path / "out.csv"
    assert export(data, "--output", output) == 0
    assert capsys.readouterr() == ("", f"Wrote 3 hands to {output}\n")
    text = output.read_bytes().decode()
    assert text.startswith("\ufeffround,") and text.count("\r\n") == 4
    rows = list(csv.DictReader(io.StringIO(text[1:])))
    assert [row["player"] for row in rows] == ["'=1+1", "<b>x", "Zoë"]
    assert (rows[2]["cards"], rows[2]["net"]) == ("10H 7H", "-5.00")


def test_redirected_output_is_the_same_file_whatever_the_terminal(data, tmp_path):
    export(data, "--output", tmp_path / "named.csv")
    command = [sys.executable, "-m", "game21_qt", "export", "--data-dir", data]
    with (tmp_path / "redirected.csv").open("wb") as file:
        environment = os.environ | {"PYTHONIOENCODING": "ascii"}
        subprocess.run(command, cwd=ROOT, env=environment, stdout=file, check=True)
    assert (tmp_path / "redirected.csv").read_bytes() == (tmp_path / "named.csv").read_bytes()


@pytest.mark.parametrize(
    "text", ["=A1", "+1", "-x", "@me", "＝1", "'q", "007", "6:5", "1e3", "TRUE"]
)
def test_what_a_spreadsheet_would_interpret_is_guarded(text):
    assert as_spreadsheet_text(text) == f"'{text}"


def test_other_text_is_left_as_it_is_except_after_a_semicolon():
    for text in ("Jo-Ann", "O'Neil", "Game 21", "21 Club", 'a,"b"', "李"):
        assert as_spreadsheet_text(text) == text
    assert as_spreadsheet_text("a;=1+1") == "a;'=1+1"


def test_without_betting_there_is_no_money_and_the_ending_picks_the_format(tmp_path):
    stored_game(tmp_path, rounds=1, table="game21")
    assert export(tmp_path, "--output", tmp_path / "out.JSON") == 0
    (hand,) = json.loads((tmp_path / "out.JSON").read_bytes())["hands"]
    assert hand["bet"] is hand["net"] is hand["bankroll"] is None


def test_no_history_gives_an_empty_export_and_makes_no_folder(tmp_path, capsys):
    assert export(tmp_path / "absent") == export(tmp_path / "absent", "--json") == 0
    out, err = capsys.readouterr()
    heading, _, rest = out.partition("\r\n")
    assert (heading, json.loads(rest)) == (",".join(COLUMNS), {"hands": []})
    assert "No game has been saved" in err and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "name", ["data/game21.sqlite3", "data/game21.sqlite3-wal", "data/../data/game21.lock", "twin"]
)
def test_the_database_is_never_overwritten(data, tmp_path, capsys, name):
    (tmp_path / "twin").hardlink_to(database := data / "game21.sqlite3")
    before = database.read_bytes()
    assert export(data, "--output", tmp_path / name) == 2
    assert "choose another name" in capsys.readouterr().err
    assert database.read_bytes() == before


@pytest.mark.parametrize(
    "words", [["--format", "xml"], ["--output", ""], ["--output", "."], ["--output", "no/such"]]
)
def test_bad_input_is_one_line(data, capsys, monkeypatch, words):
    monkeypatch.chdir(data)
    assert export(data, *words) == 2
    out, err = capsys.readouterr()
    assert not out and err.startswith("game21: ") and err.count("\n") == 1


def test_damage_leaves_an_earlier_export_alone(data, tmp_path, capsys):
    spoil_table(data / "game21.sqlite3", "hands")
    (output := tmp_path / "out.csv").write_text("earlier")
    assert export(data, "--output", output) == 2
    assert "is damaged" in capsys.readouterr().err
    assert output.read_text() == "earlier"


def test_every_column_is_documented():
    page = (ROOT / "docs" / "files.md").read_text("utf-8").partition("## Export")[2]
    assert [column for column in COLUMNS if f"`{column}`" not in page] == []
