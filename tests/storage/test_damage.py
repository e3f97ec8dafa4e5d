"""Damaged pages, headers and logs cost only the rounds that were in them."""

import json
import shutil

import pytest

from game21_qt.cli.main import main
from game21_qt.storage.history import DamagedHistoryError, read_history
from tests.storage.playing import play_rounds, spoil_table, stored_game, whole_state
from tests.storage.stored import MINE, load, rounds_in, run_salvage, sql, whole_history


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
        {number: [(*hand[:-2], None, None) for hand in hands] for number, hands in before.items()},
        {player: [each._replace(table=None) for each in own] for player, own in sittings.items()},
    )
