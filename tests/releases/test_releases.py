"""Each folder here was written by that release, and must open whole in every later one."""

import io
import json
import random
import shutil
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

import msgspec
import pytest

from game21_qt import __version__
from game21_qt.blackjack.staging import staged_game, start_deal
from game21_qt.cards.notation import to_codes
from game21_qt.engine import GameEngine
from game21_qt.features.course.catalogue import CourseRecord
from game21_qt.features.daily.record import ChallengeRecord
from game21_qt.features.drills.storage import DrillRecords
from game21_qt.features.progress.badges import EarnedBadges
from game21_qt.features.puzzles.run import PuzzleRecord
from game21_qt.features.simulator.stored import StoredForm, StoredRuns
from game21_qt.games.catalogue import GAMES
from game21_qt.games.klondike.game import KlondikeRecord
from game21_qt.games.video_poker.game import PokerRecord
from game21_qt.games.war.game import WarRecord
from game21_qt.shell.settings import Settings
from game21_qt.storage.count_log import CountLog
from game21_qt.storage.days import Days
from game21_qt.storage.export import write_export
from game21_qt.storage.game_file import read_game_file
from game21_qt.storage.history import read_history
from game21_qt.storage.progress import PlayerProgress, Practice
from game21_qt.storage.store import Store
from game21_qt.storage.strategy_file import StoredStrategies
from game21_qt.storage.typed_json import to_json
from game21_qt.windows.main_window import MainWindow

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/holds.json"))
RECORDS = (
    *(ChallengeRecord, CountLog, CourseRecord, Days, EarnedBadges, Practice, PuzzleRecord),
    *(StoredForm, StoredRuns, StoredStrategies, KlondikeRecord, PokerRecord, WarRecord),
)
since_1_1_0 = pytest.mark.parametrize("folder", RELEASES[1:], ids=lambda p: p.name, indirect=True)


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


def contains(found, kept):
    """Whether JSON `found` has all of `kept`. It may have gained keys, and a set has no order."""
    if isinstance(kept, dict):
        return all(key in found and contains(found[key], value) for key, value in kept.items())
    if isinstance(found, set):
        return found == set(kept)
    if isinstance(kept, list):
        return len(found) == len(kept) and all(map(contains, found, kept))
    return found == kept


def test_the_first_release_and_this_one_are_here():
    assert (RELEASES[0].name, RELEASES[-1].name) == ("1.0.0", __version__)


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
    drills = DrillRecords(store, first_player=2).of(holds.get("drill player", 2))
    assert [list(run[:5]) for run in drills.runs] == holds["drill runs"]
    missed = drills.misses["strategy"].items()
    assert [[flash.row, flash.up, *lapse] for flash, lapse in missed] == holds["missed hands"]


@since_1_1_0
def test_the_match_comes_back(store, holds):
    match = store.load_game(random.Random()).match
    assert holds["match"] == {
        "table": match.table.title,
        "rounds": [match.rounds_played, match.rounds],
        "players": [[player.name, player.bankroll] for player in match.players],
        "cards": to_codes(match.round.cards),
    }


@since_1_1_0
def test_every_record_of_progress_comes_back(store, holds):
    shapes = {shape.topic: shape for shape in RECORDS}
    assert len(holds["progress"]) > 10
    for player, topic, kept in holds["progress"]:
        record = PlayerProgress(store, player).get(shapes[topic])
        found = json.loads(to_json(msgspec.to_builtins(record)))
        sets = {name: value for name, value in vars(record).items() if isinstance(value, set)}
        assert contains(found | sets, kept), topic


@since_1_1_0
def test_the_window_opens_the_strategy_the_run_and_each_game(qtbot, folder, store, holds):
    engine = GameEngine(store.load_game(random.Random()), store)
    qtbot.addWidget(window := MainWindow(engine, Settings(folder)))
    (run,) = window.shell.pages.widget("simulator").runs
    assert (run.plan.seed, run.results.rounds, run.plan.table.title) == (21, 100_000, "Sunday")
    assert run.plan.ramp == window.shell.strategies.current.ramp == ((1, 2), (3, 8))
    stored = {topic: kept for _, topic, kept in holds["progress"]}
    for name in GAMES:
        window.shell.start_mode("game", name)
        record = window.shell.modes.top.game.record
        assert contains(json.loads(to_json(msgspec.to_builtins(record))), stored[record.topic])
    window.close()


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
