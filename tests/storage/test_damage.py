import json
from pathlib import Path

import pytest

from game21_qt.features.drills.storage import progress_from_text
from game21_qt.storage.history import DamagedHistoryError
from tests.storage.playing import play_rounds, spoil_table, stored_game, whole_state
from tests.storage.stored import MINE, load, rounds_in, set_aside_by, sql


@pytest.mark.parametrize("spoil", [lambda data: b"x" * 50 + data[50:], lambda data: data[:5000]])
def test_a_damaged_file_is_set_aside_as_it_is(tmp_path, path, open_store, make_game, spoil):
    stored_game(tmp_path)
    path.write_bytes(damaged := spoil(path.read_bytes()))
    store = open_store()
    assert load(store) is None
    assert set_aside_by(store).read_bytes() == damaged
    assert play_rounds(store, make_game(), 2) == rounds_in(path)
    assert store.take_notices() == []


def test_the_log_goes_with_it_and_nothing_set_aside_is_overwritten(tmp_path, path, open_store):
    kept = []
    for content in (b"first" * 99, b"second" * 99):
        path.write_bytes(content)
        Path(f"{path}-wal").write_bytes(content + b" log")
        store = open_store()
        kept.append((set_aside_by(store), content))
        store.close()
    for place, content in kept:
        assert place.read_bytes() == content
        assert Path(f"{place}-wal").read_bytes() == content + b" log"


def test_a_log_without_its_database_is_kept(path, open_store):
    path.touch()
    Path(f"{path}-wal").write_bytes(b"log" * 99)
    assert Path(f"{set_aside_by(open_store())}-wal").read_bytes() == b"log" * 99


def test_another_programs_database_is_set_aside(path, open_store):
    sql(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    assert set_aside_by(open_store()).read_bytes() == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state["shoe"].update(cards=state["shoe"]["cards"].partition(" ")[2]),
        lambda state: state["shoe"].update(cards=state["shoe"]["cards"].replace("AS", "KS")),
        lambda state: state["shoe"].update(top=state["shoe"]["top"] + 1),
        lambda state: state["players"][0].update(bankroll="rich"),
        lambda state: state["table"]["rules"].update(decks=10**9),
        lambda state: state["round"].__setitem__(3, "stand " * 9),
        lambda state: state.update(players=[]),
        lambda state: state.clear(),
    ],
)
def test_a_game_that_does_not_load_is_set_aside(tmp_path, path, open_store, spoil):
    stored_game(tmp_path, rounds=1)
    state = json.loads(sql(path, "SELECT state FROM game")[0][0])
    spoil(state)
    sql(path, "UPDATE game SET state = ?", json.dumps(state))
    store = open_store()
    assert load(store) is None
    assert sql(set_aside_by(store), "SELECT state FROM game") == [(json.dumps(state),)]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"runs":[]}',
        '{"runs":[["strategy",1,5,6,1.5]],"misses":{}}',
        '{"runs":[],"misses":{"strategy":[[["hard 16",10,false,null],["soon",3]]]}}',
    ],
)
def test_drill_results_that_do_not_load_are_set_aside(tmp_path, path, open_store, text):
    game = stored_game(tmp_path, rounds=1)
    sql(path, "INSERT INTO drills VALUES (1, ?)", text)
    store = open_store()
    assert store.load_drills(progress_from_text) is None
    assert sql(set_aside_by(store), "SELECT progress FROM drills") == [(text,)]
    assert whole_state(load(store)) == whole_state(game)


def test_bad_pages_met_in_play_cost_neither_the_game_nor_the_tables(tmp_path, path, open_store):
    stored_game(tmp_path)
    spoil_table(path, "hands")
    store = open_store()
    game = load(store)
    store.save_table(MINE)
    assert store.take_notices() == []
    played = play_rounds(store, game, 2)
    assert len(sql(set_aside_by(store), "SELECT * FROM rounds")) == 5
    store.close()
    store = open_store()
    assert whole_state(load(store)) == whole_state(game)
    assert (store.tables(), rounds_in(path)) == ([MINE], played)


def test_bad_pages_met_by_a_reader_are_dealt_with_on_request(tmp_path, path, open_store):
    game = stored_game(tmp_path)
    spoil_table(path, "rounds")
    store = open_store()
    with pytest.raises(DamagedHistoryError):
        rounds_in(path)
    store.examine()
    store.examine()  # The new file is sound, and stays.
    assert set_aside_by(store).exists()
    store.close()
    assert whole_state(load(open_store())) == whole_state(game)
