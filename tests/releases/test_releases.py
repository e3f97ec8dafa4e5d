"""Each folder here was written by that release, and must open whole in every later one."""

import io
import json
import random
import shutil
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

import pytest

from game21_qt.blackjack.staging import staged_game, start_deal
from game21_qt.cards.notation import to_codes
from game21_qt.features.drills.storage import DrillRecords
from game21_qt.shell.settings import Settings
from game21_qt.storage.export import write_export
from game21_qt.storage.game_file import read_game_file
from game21_qt.storage.history import read_history
from game21_qt.storage.store import Store

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/holds.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def folder(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "copy")


@pytest.fixture
def holds(folder):
    """What was stored there. A later release may add to it, and never change it."""
    return json.loads((folder / "holds.json").read_text("utf-8"))


@pytest.fixture
def store(folder):
    store = Store(folder)
    yield store
    assert store.take_notices() == []
    store.close()


def test_the_first_release_is_here():
    assert RELEASES[0].name == "1.0.0"


def test_the_hand_in_play_comes_back_and_plays_on(store, holds):
    game = store.load_game(random.Random())
    title, everyone = game.table.title, game.players + game.away
    players = [[p.name, p.computer, p.bankroll, list(p.score_at(title))] for p in everyone]
    hands = [to_codes(hand.cards) for seat in game.round.spots for hand in seat.hands]
    assert (game.table.title, players, hands) == (holds["table"], holds["players"], holds["hands"])
    assert to_codes(game.shoe.remaining) == holds["shoe"]
    while game.in_play:
        store.save(game, game.stand())
    assert [player.bankroll for player in game.players] == holds["bankrolls after standing"]


def test_named_tables_and_drills_come_back(store, holds):
    (table,) = store.tables()
    assert table.title == holds["table"]
    assert table.rules.as_dict().items() >= holds["rules"].items()
    drills = DrillRecords(store, first_player=2).of(2)
    assert [list(run[:5]) for run in drills.runs] == holds["drill runs"]
    missed = drills.misses["strategy"].items()
    assert [[flash.row, flash.up, *lapse] for flash, lapse in missed] == holds["missed hands"]


def test_the_history_exports_the_same_and_every_round_replays(store, holds):
    file = io.StringIO()
    with read_history(store.path) as history:
        write_export(history, file, "json")
        rounds = [history.round(number) for number in {row["round"] for row in holds["export"]}]
    for row, kept in zip(json.loads(file.getvalue())["hands"], holds["export"], strict=True):
        assert datetime.fromisoformat(row.pop("time")) == datetime.fromisoformat(kept.pop("time"))
        assert row.items() >= kept.items()
    assert all(stored.record.replay().finished for stored in rounds)


def test_the_preferences_come_back(qapp, folder, holds):
    assert asdict(Settings(folder).preferences).items() >= holds["preferences"].items()


def test_the_deal_opens_and_plays_to_the_same_end(folder, holds):
    deal = read_game_file(folder / "deal.game").deal
    game = staged_game(deal)
    start_deal(game, deal)
    for move in holds["deal"]["moves"]:
        game.play(move)
    assert (deal.note, game.round.spots[0].net) == (holds["deal"]["note"], holds["deal"]["net"])
    assert to_codes(game.round.cards) == holds["deal"]["cards"]
