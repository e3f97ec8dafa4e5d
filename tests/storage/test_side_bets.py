"""Side bets, free bets and Spanish 21's suits, through the store, salvage and the export."""

import csv
import io
import json
import random
from decimal import Decimal

import openpyxl
import pytest

from game21_qt.blackjack.restaging import restage
from game21_qt.cli.main import main
from game21_qt.storage.codec import game_from_text, game_to_text
from game21_qt.storage.export_formats import COLUMNS
from game21_qt.storage.history import read_history
from game21_qt.storage.salvage import salvaged_history
from tests.storage.playing import play_rounds, play_script, whole_state
from tests.storage.stored import sql


def exported(folder, capsys):
    assert main(["export", "--data-dir", str(folder), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["hands"]


def sit_with_side_bets(make_game, table, cards=""):
    game = make_game(cards, table)
    for key, amount in zip(game.table.rules.offered_side_bets, (200, 100), strict=False):
        game.set_side_bet(0, key, amount)
    return game


def test_every_format_has_the_side_bets_on_the_first_hand(open_store, make_game, tmp_path, capsys):
    game = sit_with_side_bets(make_game, "free-bet", "8S 8C 8H KD 3S QH AD")
    play_script(store := open_store(), game, "split double stand")
    wanted = {
        "bet": ["5.00", "0.00"],
        "free_bet": ["5.00", "5.00"],
        "net": ["32.00", "5.00"],
        "side_match_the_dealer_bet": ["2.00", "0.00"],
        "side_match_the_dealer_net": ["16.00", "0.00"],
        "side_perfect_pairs_net": ["6.00", "0.00"],
        "side_buster_bet": ["0.00", "0.00"],
    }
    main(["export", "--data-dir", str(tmp_path)])
    as_csv = list(csv.DictReader(io.StringIO(capsys.readouterr().out.lstrip("\ufeff"))))
    for rows in (as_csv, exported(tmp_path, capsys)):
        assert {column: [row[column] for row in rows] for column in wanted} == wanted
    main(["export", "--data-dir", str(tmp_path), "--output", str(tmp_path / "hands.xlsx")])
    sheet = openpyxl.load_workbook(tmp_path / "hands.xlsx").active
    cells = {
        heading: [f"{n:.2f}" for n in rest]
        for heading, *rest in zip(*sheet.values, strict=True)
        if heading in wanted
    }
    assert cells == wanted

    sql(store.path, "UPDATE rounds SET record = 'spoilt'")
    first, _ = exported(tmp_path, capsys)
    assert first["net"] == "32.00" and {first[column] for column in COLUMNS[22:]} == {None}


@pytest.mark.parametrize("table", ["spanish-21", "free-bet", "double-exposure"])
def test_random_play_adds_up_and_survives(open_store, make_game, tmp_path, capsys, table):
    game = sit_with_side_bets(make_game, table)
    game.add_spot(0)
    records = play_rounds(store := open_store(), game, 60)
    store.close()
    gain = game.players[0].bankroll - 100_000
    rows = exported(tmp_path, capsys)
    assert 100 * sum(Decimal(row["net"]) for row in rows) == gain
    wagers = [wager for record in records for wager in record.replay().spots[0].wagers]
    side_nets = [column for column in COLUMNS if column.startswith("side_")][1::2]
    side_net = 100 * sum(Decimal(row[column]) for row in rows for column in side_nets)
    assert side_net == sum(wager.net for wager in wagers if wager.key != "insurance") != 0
    assert any(row["bet"] == "0.00" for row in rows) == (table == "free-bet")
    assert all(record.suited for record in records) == (table == "spanish-21")

    with read_history(store.path) as history, salvaged_history([store.path], str) as (found, _):
        assert history.totals(1).net == gain and found.totals(1) == history.totals(1)
        assert list(found.every_hand()) == list(history.every_hand())
        stored = list(found.decode_rounds(found.round_rows(1)))
    assert [each.record for each in stored] == records
    for each in stored[::6]:
        again = restage(each.record, each.table.title, each.names, each.computers)
        again.new_hand()
        resumed = game_from_text(game_to_text(again), random.Random())
        assert whole_state(resumed) == whole_state(again)
        for move in each.record.moves:
            again.play(move)
        assert again.round.record == each.record
