"""Rounds sat out and quizzes: how they are kept, and which sitting each goes with."""

import pytest

from game21_qt.analysis.bet_grades import BetMoment
from game21_qt.blackjack.composition import full_counts
from game21_qt.blackjack.tables import TABLES
from game21_qt.storage.count_log import MAX_SAT_OUT, CountLog, logs_by_sitting
from game21_qt.storage.grade_file import MAX_GROUPS, GradeFile
from game21_qt.storage.history import read_history
from game21_qt.storage.progress import PlayerProgress
from tests.storage.playing import Clock, play_rounds
from tests.storage.stored import sql

STRIP, DOWNTOWN = TABLES["vegas-strip"], TABLES["downtown"]


def moment(time):
    return BetMoment(time, full_counts(2), 1, 100)


def times_by_sitting(store):
    with read_history(store.path) as history:
        logs = logs_by_sitting(history, 1)
    return {sitting: [each.time for each in log.sat_out] for sitting, log in logs.items()}


@pytest.fixture
def store(open_store, make_game):
    store = open_store(clock=(clock := Clock()))
    for clock.now, table in (
        (10_000, "vegas-strip"),
        (10_100, "downtown"),
        (10_200, "vegas-strip"),
    ):
        play_rounds(store, make_game(table=table), 1)
    log = CountLog()
    for time in (1000, 9990, 10_050, 10_150, 10_250, 20_000):
        log.add_sat_out(STRIP, moment(time))
    log.add_sat_out(DOWNTOWN, moment(10_060))
    PlayerProgress(store, 1).save(log)
    return store


def test_a_round_goes_with_the_visit_to_its_table_even_before_the_first_bet(store):
    assert times_by_sitting(store) == {1: [9990, 10_050], 2: [10_060], 3: [10_150, 10_250]}


@pytest.mark.parametrize("damage", ["'[1'", "replace(record, '32]', '-1]')", "x'ff'"])
def test_a_damaged_log_leaves_the_review_without_it(store, damage):
    sql(store.path, f"UPDATE progress SET record = {damage}")
    assert times_by_sitting(store) == {}


def test_only_the_latest_are_kept():
    log = CountLog()
    for time in range(MAX_SAT_OUT + 2):
        log.add_sat_out(STRIP, moment(time))
    assert (len(log.sat_out), log.sat_out[0][1].time) == (MAX_SAT_OUT, 2)


def test_the_grades_of_strategies_long_unused_are_dropped(tmp_path):
    kept = GradeFile(tmp_path)
    keys = []
    for number in range(MAX_GROUPS + 1):
        keys.append((kept.group(number), "rounds"))
        kept.put(keys[-1], number)
        kept.group(0)
    assert [kept.get(key, int) for key in keys[:3]] == [0, None, 2]
    kept.close()
