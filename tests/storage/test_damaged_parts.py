"""A saved game, named table or drill record that does not load costs only itself."""

import copy
import json
import random
import shutil

import pytest

from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.drills.storage import progress_from_text
from game21_qt.storage.export import write_export
from game21_qt.storage.history import read_history
from tests.storage.playing import play_rounds, play_script, spoil_table, stored_game, whole_state
from tests.storage.stored import MINE, load, rounds_in, run_salvage, sql, whole_history


def change_saved_game(path, change):
    state = json.loads(sql(path, "SELECT state FROM game")[0][0])
    change(state)
    sql(path, "UPDATE game SET state = ?", text := json.dumps(state, separators=(",", ":")))
    return text


@pytest.mark.parametrize(
    ("table", "words"), [("drills", "drill results"), ("named_tables", "Tables")]
)
def test_a_lost_part_is_told_at_once(tmp_path, path, open_store, table, words):
    stored_game(tmp_path)
    spoil_table(path, table)
    (notice,) = open_store().take_notices()
    assert words in notice and "hand in play" not in notice and notice.count(".") == 2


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
