"""A damaged file is kept, and the game, the tables and the rounds are carried into a new one."""

import copy
import json
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.cli.main import main
from game21_qt.errors import GameError
from game21_qt.features.drills.storage import progress_from_text
from game21_qt.storage import database
from game21_qt.storage import salvage as salvaging
from game21_qt.storage.export import write_export
from game21_qt.storage.history import DamagedHistoryError, read_history
from game21_qt.storage.salvage import salvage
from tests.storage.playing import play_rounds, play_script, spoil_table, stored_game, whole_state
from tests.storage.stored import MINE, load, rounds_in, run_salvage, sql, whole_history


def change_saved_game(path, change):
    state = json.loads(sql(path, "SELECT state FROM game")[0][0])
    change(state)
    sql(path, "UPDATE game SET state = ?", text := json.dumps(state, separators=(",", ":")))
    return text


def flip_a_bit(path, place):
    content = bytearray(path.read_bytes())
    content[place] ^= 4
    path.write_bytes(content)


def test_a_damaged_header_costs_nothing(tmp_path, path, open_store):
    game, before = stored_game(tmp_path), whole_history(path)
    store = open_store()
    store.save_table(MINE)
    store.save_drills(drills := json.dumps({"runs": [["x" * 9000, 1, 5, 5, 1.5]], "misses": {}}))
    store.close()
    path.write_bytes(damaged := b"x" * 4096 + path.read_bytes()[4096:])
    store = open_store()
    assert whole_state(load(store)) == whole_state(game)
    assert (store.tables(), store.load_drills(str)) == ([MINE], drills)
    kept, notice = run_salvage(store)
    assert kept.read_bytes() == damaged and whole_history(path) == before
    assert "All 5 rounds were recovered, and none was lost." in notice


def test_rounds_that_are_only_in_the_log_are_recovered(tmp_path, open_store, make_game):
    store, game = open_store(tmp_path / "live"), make_game(table="downtown")
    play_rounds(store, game, 4)
    crashed = shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    (crashed / store.path.name).write_bytes(b"")
    again = open_store(crashed)
    assert whole_state(load(again)) == whole_state(game)
    run_salvage(again)
    assert whole_history(again.path) == whole_history(store.path)


@pytest.mark.parametrize("place", [0, 17, 30, 32 + 4120 + 9, 32 + 30 * 4120 + 99])
def test_a_damaged_log_costs_no_later_round(tmp_path, open_store, place, capsys):
    game, store = stored_game(tmp_path / "live"), open_store(tmp_path / "live")
    play_rounds(store, game, 9)
    crashed = shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    flip_a_bit(crashed / "game21.sqlite3-wal", place)
    assert main(["export", "--data-dir", str(crashed)]) == 2
    assert "All 14 rounds" in capsys.readouterr().err
    again = open_store(crashed)
    assert whole_state(load(again)) == whole_state(game)
    run_salvage(again)
    assert whole_history(again.path) == whole_history(store.path)


def test_a_torn_last_move_is_no_damage(tmp_path, open_store):
    play_rounds(open_store(tmp_path / "live"), stored_game(tmp_path / "other"), 3)
    crashed = shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    flip_a_bit(crashed / "game21.sqlite3-wal", -4120 - 99)
    store = open_store(crashed)
    assert (store.salvage_files, len(rounds_in(store.path))) == ([], 2)


@pytest.mark.parametrize(("place", "value"), [(16, 0x20), (16, 2), (18, 3), (60, 1), (9 * 4096, 9)])
def test_one_byte_of_a_header_costs_nothing(tmp_path, path, open_store, place, value):
    game, before = stored_game(tmp_path), whole_history(path)
    place = place if place < 100 else path.read_bytes().index(b"[[1,0]]") // 4096 * 4096
    with path.open("r+b") as file:
        file.seek(place)
        file.write(bytes([value]))
    store = open_store()
    if place > 100:
        store.report_damage()
    assert "none was lost" in run_salvage(store)[1]
    assert (whole_state(load(store)), whole_history(path)) == (whole_state(game), before)


@pytest.mark.parametrize(
    ("table", "words"), [("drills", "drill results"), ("named_tables", "Tables")]
)
def test_a_lost_part_is_told_at_once(tmp_path, path, open_store, table, words):
    stored_game(tmp_path)
    spoil_table(path, table)
    (notice,) = open_store().take_notices()
    assert words in notice and "hand in play" not in notice and notice.count(".") == 2


def test_the_rounds_lost_are_not_overstated(tmp_path, path, open_store):
    stored_game(tmp_path)
    sql(path, "UPDATE sittings SET last_round = last_round + 16384")
    sql(path, "DELETE FROM rounds WHERE id = 2")
    store, notices = open_store(), []
    for _ in range(2):
        store.report_damage()
        notices.append(run_salvage(store)[1])
    assert all("4 rounds were recovered. 1 round was lost." in each for each in notices)
    assert ["earlier damage" in each for each in notices] == [False, True]


def test_a_salvage_without_room_says_so(tmp_path, path, monkeypatch):
    def connect(address, connect=database.connect):
        (connection := connect(address)).execute("PRAGMA max_page_count = 3")
        return connection

    stored_game(tmp_path)
    monkeypatch.setattr(database, "connect", connect)
    with pytest.raises(GameError, match=r"temporary file could not be written \(.*full"):
        list(salvage([path]))


def test_the_log_goes_with_it_and_nothing_set_aside_is_overwritten(path, open_store):
    kept = []
    for content in (b"first" * 99, b"second" * 99):
        path.write_bytes(content)
        Path(f"{path}-wal").write_bytes(content + b" log")
        store = open_store()
        place, notice = run_salvage(store)
        assert "No round could be recovered" in notice and load(store) is None
        kept.append((place, content))
        store.close()
    for place, content in kept:
        assert place.read_bytes() == content
        assert Path(f"{place}-wal").read_bytes() == content + b" log"


def test_a_log_without_its_database_is_kept(path, open_store):
    path.touch()
    Path(f"{path}-wal").write_bytes(b"log" * 99)
    assert Path(f"{run_salvage(open_store())[0]}-wal").read_bytes() == b"log" * 99


def test_another_programs_database_is_set_aside(path, open_store):
    sql(path, "CREATE TABLE recipes (id INTEGER PRIMARY KEY, name, serves, minutes)")
    sql(path, "INSERT INTO recipes VALUES (1, 'Soup', 4, 30)")
    before = path.read_bytes()
    store = open_store()
    assert run_salvage(store)[0].read_bytes() == before and load(store) is None


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state["shoe"].update(cards=state["shoe"]["cards"].partition(" ")[2]),
        lambda state: state["shoe"].update(cards=state["shoe"]["cards"].replace("AS", "KS")),
        lambda state: state["shoe"].update(top=state["shoe"]["top"] + 1),
        lambda state: state["players"][0].update(bankroll="rich"),
        lambda state: state["players"][0].update(bankroll=10**19),
        lambda state: state["players"][0].update(bankroll=1e19),
        lambda state: state["players"][0].update(id=2**70),
        lambda state: state["table"]["rules"].update(decks=10**9),
        lambda state: state["round"].__setitem__(3, "stand " * 9),
        lambda state: state.update(players=[]),
        lambda state: state.clear(),
    ],
)
def test_a_game_that_does_not_load_costs_only_its_hand(path, open_store, make_game, spoil):
    store, game = open_store(), make_game(table="downtown", seats=["Ann", SeatChoice("Bo", True)])
    play_rounds(store, game, 3)
    store.close()
    before, text = whole_history(path), change_saved_game(path, spoil)
    store = open_store()
    back = load(store)
    kept, notice = run_salvage(store)
    assert sql(kept, "SELECT state FROM game") == [(text,)] and whole_history(path) == before
    assert "All 3 rounds" in notice and "The hand in play and the score were lost" in notice
    assert back.table == TABLES["downtown"]
    assert [(p.id, p.name, p.computer, p.bankroll) for p in back.players + back.away] == [
        (p.id, p.name, p.computer, p.bankroll) for p in game.players + game.away
    ]
    play_rounds(store, back, 1)
    with read_history(path) as history:
        assert [history.totals(each.id)[::7] for each in back.players] == [(4, 0), (4, 0)]


def test_half_a_surrogate_pair_costs_only_that_character(tmp_path, path, open_store):
    game = stored_game(tmp_path, rounds=1)
    change_saved_game(path, lambda state: state["players"][0].update(name="Zo\ud800"))
    change_saved_game(path, lambda state: state["table"].update(title="\udfffClub"))
    store = open_store()
    back = load(store)
    assert (back.players[0].name, back.table.title) == ("Zo?", "?Club")
    assert back.shoe.cards == game.shoe.cards
    play_rounds(store, back, 1)
    assert len(rounds_in(path)) == 2 and not (store.take_notices() or store.salvage_files)


def places_in(value, place=()):
    yield place
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*place, key))


def test_no_value_in_the_saved_game_stops_play(tmp_path, open_store, make_game):
    store, game = open_store(tmp_path / "sound"), make_game("8 9 5 8 7 9", "downtown", seats="AB")
    play_script(store, game, "split")
    store.close()
    state, rng = json.loads(sql(store.path, "SELECT state FROM game")[0][0]), random.Random(1)
    values = [-1, 0, 7, 2**62, 2**63, -(2**70), 1e19, float("nan"), "", "\0\ud800", None, [], True]
    for number, (*steps, last) in enumerate(list(places_in(state))[1:]):
        changed = inner = copy.deepcopy(state)
        for step in steps:
            inner = inner[step]
        inner[last] = rng.choice(values)
        folder = shutil.copytree(tmp_path / "sound", tmp_path / str(number))
        sql(folder / store.path.name, "UPDATE game SET state = ?", json.dumps(changed))
        again = open_store(folder)
        play_rounds(again, load(again), 2)
        again.close()
        with read_history(again.path) as history, (folder / "out").open("w", -1, "utf-8") as file:
            assert write_export(history, file, "csv").written >= 2, (*steps, last)


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"runs":[]}',
        '{"runs":[["strategy",1,5,6,1.5]],"misses":{}}',
        '{"runs":[["strategy",1,5,5,NaN]],"misses":{}}',
        '{"runs":[["strategy",100000000000000000000,5,5,1.5]],"misses":{}}',
        '{"runs":[],"misses":{"strategy":[[["hard 16",10,false,null],[-9,3]]]}}',
        '{"runs":[],"misses":{"strategy":[[["hard 16",10,false,null],["soon",3]]]}}',
    ],
)
def test_drill_results_that_do_not_load_cost_nothing_else(tmp_path, path, open_store, text):
    game = stored_game(tmp_path, rounds=1)
    sql(path, "INSERT INTO drills VALUES (1, ?)", text)
    store = open_store()
    assert store.load_drills(progress_from_text) is None
    kept, notice = run_salvage(store)
    assert sql(kept, "SELECT progress FROM drills") == [(text,)] and "drill results" in notice
    assert (whole_state(load(store)), len(rounds_in(path))) == (whole_state(game), 1)


def test_a_named_table_that_does_not_load_costs_nothing_else(tmp_path, path, open_store):
    game, store = stored_game(tmp_path), open_store()
    for table in (MINE._replace(title="A"), MINE):
        store.save_table(table)
    store.close()
    sql(path, "UPDATE named_tables SET definition = replace(definition, 'e\":\"A', 'f\":\"A')")
    store = open_store()
    assert "Tables that you had named may be missing" in run_salvage(store)[1]
    assert (store.tables(), whole_state(load(store))) == ([MINE], whole_state(game))


def test_bad_pages_met_in_play_cost_nothing(tmp_path, path, open_store):
    stored_game(tmp_path)
    earlier = rounds_in(path)
    spoil_table(path, "hands")
    store = open_store()
    game = load(store)
    store.save_table(MINE)
    assert store.salvage_files == []
    played = play_rounds(store, game, 2)
    run_salvage(store)
    store.close()
    store = open_store()
    assert whole_state(load(store)) == whole_state(game)
    assert (store.tables(), rounds_in(path), store.salvage_files) == ([MINE], earlier + played, [])
    with read_history(path) as history:
        totals = history.totals(1)
    assert (totals.net, totals.bought_in) == (game.players[0].bankroll - 100_000, 0)


def test_bad_pages_met_by_a_reader_are_dealt_with_once(tmp_path, path, open_store):
    game = stored_game(tmp_path)
    spoil_table(path, "rounds")
    store = open_store()
    with pytest.raises(DamagedHistoryError):
        rounds_in(path)
    store.report_damage()
    store.report_damage()  # A second reader met the same damage.
    assert "5 rounds were lost" in run_salvage(store)[1]
    store.close()
    assert len(list(tmp_path.glob("*damaged*"))) == 1
    assert whole_state(load(open_store())) == whole_state(game)


def test_hands_outlive_their_tables_rules(tmp_path, path, open_store):
    stored_game(tmp_path)
    before, sittings = whole_history(path)
    spoil_table(path, "sittings")
    store = open_store()
    store.report_damage()
    assert "5 rounds are listed, but can no longer be replayed" in run_salvage(store)[1]
    assert whole_history(path) == (
        {number: [(*hand[:-1], None) for hand in hands] for number, hands in before.items()},
        {player: [each._replace(table=None) for each in own] for player, own in sittings.items()},
    )


@pytest.mark.parametrize("damaged_again", [False, True])
def test_a_salvage_that_is_cut_off_goes_on_at_the_next_start(
    tmp_path, path, open_store, monkeypatch, damaged_again
):
    monkeypatch.setattr(salvaging, "_BATCH_ROUNDS", 2)
    stored_game(tmp_path)
    earlier = rounds_in(path)
    store = open_store()
    store.report_damage()
    store.add_salvaged(next(batch for batch in salvage(store.salvage_files) if batch.rounds))
    played = play_rounds(store, load(store), 1)
    store.close()
    assert len(rounds_in(path)) == 3
    if damaged_again:
        spoil_table(path, "game")
    store = open_store()
    played += play_rounds(store, load(store), 1)
    run_salvage(store)
    with read_history(path) as history:
        assert [hand.round for hand in history.every_hand() if hand.number == 1] == [*range(1, 8)]
        assert history.totals(1)[::7] == (7, 0)
    assert rounds_in(path) == earlier + played


KILLED_SETTING_ASIDE = """
import os, pathlib, sys
from game21_qt.storage.store import Store
rename, left = pathlib.Path.rename, [None] * int(sys.argv[2])
pathlib.Path.rename = lambda *paths: rename(*paths) if left and not left.pop() else os._exit(9)
Store(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("renames", range(3))
def test_a_kill_while_setting_aside_loses_nothing(tmp_path, open_store, make_game, renames):
    game = stored_game(tmp_path / "live")
    play_rounds(store := open_store(tmp_path / "live"), game, 1)
    crashed = shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    for name in ("game21.sqlite3", "game21.sqlite3-wal"):
        (crashed / name).write_bytes(b"x" * 4 + (crashed / name).read_bytes()[4:])
    command = [sys.executable, "-c", KILLED_SETTING_ASIDE, crashed, str(renames)]
    assert subprocess.run(command).returncode == 9
    again = open_store(crashed)
    assert whole_state(load(again)) == whole_state(game)
    run_salvage(again)
    assert whole_history(again.path) == whole_history(store.path)


def test_a_reader_of_the_old_file_does_no_harm_to_the_new_one(tmp_path, path, open_store):
    game, store = stored_game(tmp_path), open_store()
    play_rounds(store, game, 1)
    with read_history(path) as history:
        hands = history.every_hand()
        next(hands)
        store.report_damage()
        play_rounds(store, game, 1)
        assert list(hands)[-1].round == 6
    run_salvage(store)
    copied = shutil.copytree(tmp_path, tmp_path / "copy", ignore=lambda *_: ["copy"])
    assert len(rounds_in(copied / path.name)) == 7


def test_a_file_that_is_held_open_is_set_aside_later(tmp_path, path, open_store, monkeypatch):
    """Windows does not rename a file that a reader has open."""

    def refuse(*_):
        raise PermissionError(13, "The file is in use")

    game, store = stored_game(tmp_path), open_store()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse)
        store.report_damage()
        play_rounds(store, game, 1)
    assert "as soon as that is possible" in store.take_notices()[0]
    assert not list(tmp_path.glob("*damaged*"))
    play_rounds(store, game, 1)
    run_salvage(store)
    assert len(rounds_in(path)) == 7


def test_a_second_copy_leaves_a_damaged_file_alone(tmp_path, path, open_store):
    stored_game(tmp_path)
    open_store()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE game SET state = '{'")
    second = open_store()
    assert load(second) is None and not list(tmp_path.glob("*damaged*"))
