"""A player's progress outlasts damage, and any change of clock or time zone."""

import random
from datetime import datetime

import pytest

from game21_qt.analysis.grades import Decision
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.daily.record import ChallengeRecord
from game21_qt.features.puzzles.run import PuzzleRecord
from game21_qt.storage.days import Days
from game21_qt.storage.grade_file import GRADES_NAME
from game21_qt.storage.play_log import grade_play, kept_play
from game21_qt.storage.progress import PlayerProgress, Practice
from tests.storage.playing import play_rounds, spoil_table, stored_game
from tests.storage.stored import finished, load, run_salvage, sql

RULES = TABLES["vegas-strip"].rules


def moment(day, offset="+00:00"):
    return datetime.fromisoformat(f"{day if len(day) > 2 else f'2027-03-{day}'}T12:00{offset}")


@pytest.mark.parametrize(
    ("played", "now", "streak", "best"),
    [
        (["01", "02", "02", "03"], "03", 3, 3),
        (["01", "02", "03"], "04", 3, 3),  # Today is not over.
        (["01", "02", "03"], "05", 0, 3),
        (["01", "02", "04"], "04", 1, 2),
        (["01 -10:00", "02 -10:00", "04 +13:00"], "04 +13:00", 3, 3),  # East over the date line.
        (["01 -10:00", "02 -10:00"], "04 +13:00", 2, 2),
        (["02 +13:00", "03 +13:00", "02 -10:00"], "02 -10:00", 2, 2),  # And west.
        (["01 +01:00", "03 +02:00"], "03 +02:00", 1, 1),  # Summer time excuses no day.
        (["01", "02", "2035-01-01", "03"], "03", 3, 3),  # The clock was wrong for a while.
        (["01", "02", "2035-01-01"], "30", 0, 2),
        (["01", "02", "2001-01-01"], "2001-01-01", 2, 2),
    ],
)
def test_the_streak(played, now, streak, best):
    days = Days()
    for each in played:
        days.add(moment(*each.split()))
    assert (days.streak(moment(*now.split())), days.best_streak()) == (streak, best)
    assert len(days.days) == len({each.split()[0] for each in played})


def store_progress(store, players=12):
    for player in range(1, players + 1):
        progress = PlayerProgress(store, player)
        progress.save(PuzzleRecord([player] * 100 * player))  # Some rows need several pages.
        progress.note_decisions(Decision(("hard 12", 3), Move.HIT, 0))
    store.close()


@pytest.mark.parametrize("table", ["game", "rounds", "sqlite_autoindex_progress_1"])
def test_it_comes_out_of_a_damaged_file(tmp_path, path, open_store, table):
    stored_game(tmp_path)
    store_progress(open_store())
    spoil_table(path, table)
    (store := open_store()).report_damage()
    assert not any("progress" in notice for notice in store.take_notices())
    store.close()
    for player in range(1, 13):
        progress = PlayerProgress(open_store(), player)
        assert progress.get(PuzzleRecord).best == player and progress.get(Practice).log.run == 1


def test_losing_some_is_told(tmp_path, path, open_store):
    stored_game(tmp_path)
    store_progress(open_store(), players=1)
    spoil_table(path, "progress")
    (notice,) = open_store().take_notices()
    assert "progress in lessons" in notice


@pytest.mark.parametrize(
    "text",
    ["{", "[]", '{"attempts": {"soon": {}}}', '{"attempts": {"2027-01-01": {"moves": [7]}}}'],
)
def test_a_record_that_does_not_load_costs_only_itself(tmp_path, path, open_store, text):
    stored_game(tmp_path)
    store_progress(open_store(), players=1)
    sql(path, "INSERT INTO progress VALUES (99, 1, 'challenges', ?)", text)
    progress = PlayerProgress(store := open_store(), 1)
    assert progress.get(ChallengeRecord) == ChallengeRecord()
    assert "progress in lessons" in store.take_notices()[0]
    run_salvage(store)
    store.close()
    assert PlayerProgress(open_store(), 1).get(PuzzleRecord).best == 1


def test_the_log_of_play_grows_by_the_new_rounds_to_what_grading_afresh_gives(
    tmp_path, path, open_store
):
    stored_game(tmp_path, rounds=250)
    assert kept_play(path, 1, RULES)[1:4] == (0, 250, None)
    next(job := grade_play(path, 1, RULES))
    job.close()  # As when the page is left.
    assert kept_play(path, 1, RULES)[1:3] == (200, 250)
    play_rounds(store := open_store(), load(store), 20, random.Random(2))
    grown = finished(grade_play(path, 1, RULES))
    assert grown.is_whole and grown.graded == 270 and kept_play(path, 1, RULES).log == grown.log
    (tmp_path / GRADES_NAME).unlink()
    assert finished(grade_play(path, 1, RULES)).log == grown.log
    sql(path, "UPDATE totals SET rounds = rounds - 1")  # As after a salvage that lost one.
    assert kept_play(path, 1, RULES).graded == 0


def test_what_a_seat_played_as_a_computer_is_not_its_persons_skill(path, open_store, make_game):
    game = make_game(seats=["Ann", SeatChoice("Bo", computer=True)])
    play_rounds(open_store(), game, 10)
    ann, bo = (finished(grade_play(path, each.id, RULES)) for each in game.players)
    assert ann.log.blocks and bo.is_whole and bo.graded == 10 and not bo.log.blocks


def test_an_answer_is_committed_with_the_record_that_holds_it(open_store):
    store = open_store()
    progress, statements = PlayerProgress(store, 1), []
    progress.note_day()
    store._connection.set_trace_callback(statements.append)
    progress.note_decisions(Decision(("hard 12", 3), Move.HIT, 0), saved_with=[PuzzleRecord([1])])
    assert statements.count("COMMIT") == 1
    assert PlayerProgress(store, 1).get(PuzzleRecord).scores == [1]
