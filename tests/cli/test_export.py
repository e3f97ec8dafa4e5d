import csv
import io
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.cli.main import main
from game21_qt.storage.export_formats import COLUMNS
from game21_qt.storage.progress import EVERYONE, PlayerProgress
from game21_qt.storage.spreadsheet_text import as_spreadsheet_text
from game21_qt.storage.store import Store
from game21_qt.storage.strategy_file import StoredStrategies, to_stored
from tests.storage.playing import Clock, play_rounds, play_script, spoil_table, stored_game
from tests.storage.stored import sql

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
        **{"moves": [], "count_system": "Hi-Lo", "running_count": 0, "true_count": 0},
        **dict.fromkeys(COLUMNS[22:], "0.00"),
    }


def test_each_hand_has_its_own_moves_and_the_count_at_its_bet(tmp_path, make_game, capsys):
    cards = "8 5 A 8 6 7 3 K 9 5 2  10 10 9 9 10 10"
    with closing(Store(tmp_path, Clock())) as store:
        game = make_game(cards, table="downtown", seats="AB", hit_soft_17=False)
        play_script(store, game, "insure decline split double stand hit hit stand")
        play_script(store, game, "stand stand")

        def rows(counting):
            saved = [to_stored(Strategy()), to_stored(Strategy("In use", counting))]
            PlayerProgress(store, EVERYONE).save(StoredStrategies(saved, current=1))
            assert export(tmp_path, "--json") == 0
            return [
                list(row.values())[18:22] for row in json.loads(capsys.readouterr().out)["hands"]
            ]

        halves = rows(Counting(SYSTEMS["halves"]))
        assert [" ".join(row[0]) for row in halves] == [
            *("insure split double", "stand", "decline hit hit stand", "stand", "stand")
        ]
        assert [row[1:] for row in halves[2:4]] == [["Halves", 0, 0], ["Halves", 3.5, 1]]
        assert rows(Counting(SYSTEMS["ko"]))[3] == [["stand"], "KO", 0, None]
        sql(store.path, "UPDATE rounds SET record = 'spoilt' WHERE id = 2")
        assert rows(Counting())[3] == [None] * 4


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
    "text",
    [
        *(
            "=A1",
            "+1",
            "-x",
            "@me",
            "＝1",
            "'q",
            "007",
            "6:5",
            "1e3",
            "TRUE",
            "WAHR",
            "5 €",
            "R$ 5",
        ),
        *("Dec 1", "1 Dec", "MAR1", "Sept 2", "May 2020", "1. März", "3 de mayo", "août 4", "7 pm"),
    ],
)
def test_what_a_spreadsheet_would_interpret_is_guarded(text):
    assert as_spreadsheet_text(text) == f"'{text}"


def test_other_text_is_left_as_it_is_except_after_a_semicolon():
    for text in (
        "Jo-Ann",
        "O'Neil",
        "Game 21",
        "21 Club",
        "May",
        "Marcus 2",
        "Player 2",
        'a,"b"',
        "李",
    ):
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
    assert "where a game is saved" in capsys.readouterr().err
    assert database.read_bytes() == before


@pytest.mark.parametrize(
    "words", [["--format", "xml"], ["--output", ""], ["--output", "."], ["--output", "no/such"]]
)
def test_bad_input_is_one_line(data, capsys, monkeypatch, words):
    monkeypatch.chdir(data)
    assert export(data, *words) == 2
    out, err = capsys.readouterr()
    assert not out and err.startswith("game21: ") and err.count("\n") == 1


def test_damage_that_leaves_no_hand_leaves_an_earlier_export_alone(data, tmp_path, capsys):
    spoil_table(data / "game21.sqlite3", "rounds")
    (output := tmp_path / "out.csv").write_text("earlier")
    assert export(data, "--output", output) == 2
    assert "No round could be recovered. 1 round was lost." in capsys.readouterr().err
    assert output.read_text() == "earlier"


def exported_rounds(folder, capsys):
    """The exit code, the round of each hand, and the one line of error."""
    code, (out, err) = export(folder, "--json"), capsys.readouterr()
    assert err.count("\n") == bool(code)
    return code, [hand["round"] for hand in json.loads(out)["hands"]], err


@pytest.mark.parametrize(
    "change", ["outcome = 'wim'", "net = 'x'", "cards = CAST(x'ff' AS TEXT)", "round = 77"]
)
def test_a_damaged_hand_is_skipped_and_counted(tmp_path, capsys, change):
    stored_game(tmp_path, rounds=3, table="game21")
    sql(tmp_path / "game21.sqlite3", f"UPDATE hands SET {change} WHERE round = 2")
    code, rounds, error = exported_rounds(tmp_path, capsys)
    assert (code, rounds) == (2, [1, 3]) and "1 hand could not be read" in error


@pytest.mark.parametrize(("text", "is_lost"), [(b"win", False), (b"[[1,0]]", True)])
def test_a_zeroed_page_costs_at_most_its_own_rounds(tmp_path, capsys, text, is_lost):
    stored_game(tmp_path, rounds=300, table="game21")
    content = bytearray((path := tmp_path / "game21.sqlite3").read_bytes())
    start = content.index(text, 11 * 4096) // 4096 * 4096  # Past the tables' first pages.
    lost = content[start : start + 4096].count(text) if is_lost else 0
    content[start : start + 4096] = bytes(4096)
    path.write_bytes(content)
    code, rounds, error = exported_rounds(tmp_path, capsys)
    assert (code, len(rounds), path.read_bytes()) == (2, 300 - lost, content)
    assert (f"{lost} rounds were lost" if is_lost else "none was lost") in error


def test_rounds_that_await_a_salvage_are_exported_too(tmp_path, capsys):
    game, store = stored_game(tmp_path, rounds=2, table="game21"), Store(tmp_path)
    store.report_damage()
    play_rounds(store, game, 1)
    store.close()
    assert exported_rounds(tmp_path, capsys)[:2] == (2, [1, 2, 3])


def test_a_log_without_its_database_is_exported(tmp_path, capsys, make_game):
    with closing(Store(tmp_path / "live")) as store:
        play_rounds(store, make_game(), 2)
        crashed = shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    (crashed / "game21.sqlite3").write_bytes(b"")
    assert exported_rounds(crashed, capsys)[:2] == (2, [1, 2])


def test_a_workbook_has_real_numbers_and_times_and_names_as_text(data, tmp_path):
    sql(data / "game21.sqlite3", "UPDATE players SET name = 'Dec 1' WHERE name = '<b>x'")
    assert export(data, "--output", tmp_path / "out.XLSX") == 0
    heading, *rows = openpyxl.load_workbook(tmp_path / "out.XLSX").active.iter_rows()
    assert tuple(cell.value for cell in heading) == COLUMNS
    cells = [dict(zip(COLUMNS, row, strict=True)) for row in rows]
    assert [(row["player"].value, row["player"].data_type, row["net"].value) for row in cells] == [
        ("=1+1", "s", 7.5),
        ("Dec 1", "s", 5),
        ("Zoë", "s", -5),
    ]
    assert cells[0]["time"].value == datetime.fromtimestamp(Clock().now)
    assert (cells[0]["computer"].value, cells[0]["bankroll"].number_format) == (False, "#,##0.00")


def test_a_long_workbook_goes_on_in_another_sheet(data, capsysbinary, monkeypatch):
    monkeypatch.setattr("game21_qt.storage.export_formats.HANDS_PER_SHEET", 2)
    assert export(data, "--format", "xlsx") == 0
    book = openpyxl.load_workbook(io.BytesIO(capsysbinary.readouterr().out))
    seats = {sheet.title: [cell.value for cell in sheet["E"]] for sheet in book}
    assert seats == {"Hands": ["seat", 1, 2], "Hands 2": ["seat", 3]}


TERMINATED_IN_MID_EXPORT = """
import os, signal, sys
from game21_qt.cli.main import main
from game21_qt.storage import history
history.hand_from = lambda row, real=history.hand_from: (
    os.kill(os.getpid(), signal.SIGTERM) if row[4] == 3 else real(row)
)
main(sys.argv[1:])
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_sigterm_leaves_no_temporary_file(data, tmp_path, name):
    (folder := tmp_path / "out").mkdir()
    words = ["export", "--data-dir", data, "--output", folder / name]
    command = [sys.executable, "-c", TERMINATED_IN_MID_EXPORT, *words]
    ended = subprocess.run(command, env=os.environ | {"TMPDIR": str(folder)}, capture_output=True)
    assert (ended.returncode, ended.stderr, list(folder.iterdir())) == (-signal.SIGTERM, b"", [])


def test_every_column_is_documented():
    page = (ROOT / "docs" / "files.md").read_text("utf-8").partition("## Export")[2]
    assert [column for column in COLUMNS if f"`{column}`" not in page] == []
