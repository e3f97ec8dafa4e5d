"""Reviews of a stored history, and the grades that are kept."""

import shutil
import subprocess
import sys

import pytest

from game21_qt.analysis import review_grading
from game21_qt.analysis.advice import Standard
from game21_qt.analysis.chart import INSURANCE
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.money import CHIP
from game21_qt.storage import grade_file, kept_grades, recent_mistakes
from game21_qt.storage.grade_file import GRADES_NAME
from game21_qt.storage.history import read_history
from game21_qt.storage.play_log import grade_play, kept_play
from game21_qt.storage.recent_mistakes import recent_costs
from game21_qt.storage.review import kept_review, review_history
from game21_qt.storage.review_sums import ReviewRequest
from tests.storage.playing import play_rounds, play_script
from tests.storage.stored import finished, sql

ALL_TIME = ReviewRequest(1, None, Standard.CHART)
RULES = TABLES["vegas-strip"].rules


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def graded(monkeypatch):
    """The ids of the rounds that get graded. Grades are kept for four rounds at a time."""
    ids, grade_round = [], review_grading.grade_round
    monkeypatch.setattr(kept_grades, "CHUNK_ROUNDS", 4)
    monkeypatch.setattr(kept_grades, "_KEEP_SECONDS", 0)
    monkeypatch.setattr(
        review_grading, "grade_round", lambda *given: ids.append(given[4]) or grade_round(*given)
    )
    return ids


def run_job(store, player=1, **changes):
    return finished(review_history(store.path, ALL_TIME._replace(player=player, **changes)))


def test_each_seat_answers_for_its_own_insurance_splits_and_doubles(store, make_game):
    game = make_game("10 8 A 10 8 7 3 9 10 9", table="vegas-strip", seats=["Ann", "Bo"])
    game.set_bet(1, 20 * CHIP)
    play_script(store, game, "insure decline stand split stand double")
    ann, bo = (run_job(store, player.id).review for player in game.players)

    (insured,) = ann.costliest
    assert (insured.cell, insured.moves_before, insured.wanted) == (INSURANCE, 0, Move.DECLINE)
    assert insured.cost == pytest.approx(5 * CHIP * (1 - 3 * 94 / 307) / 2)
    assert (ann.total.decisions, ann.result) == (2, 250)

    assert {(m.cell, m.moves_before, m.played, m.bet) for m in bo.costliest} == {
        (("hard 11", 1), 4, Move.STAND, 20 * CHIP),
        (("hard 17", 1), 5, Move.DOUBLE, 20 * CHIP),
    }
    assert bo.cells["pair 8", 1] == bo.cells[INSURANCE] == (1, 0, 0)
    assert (bo.accuracy, bo.result) == (0.5, -60 * CHIP)


def test_hands_are_never_added_to_chips(store, make_game):
    play_script(store, make_game("K 9 Q 9"), "stand")
    plain = run_job(store)
    assert (plain.review.betting, plain.review.result, plain.without_betting) == (False, CHIP, 0)
    play_rounds(store, make_game(table="vegas-strip"), 15)
    mixed = run_job(store)
    with read_history(store.path) as history:
        assert mixed.review.result == history.totals(1).net
    assert (mixed.review.betting, mixed.review.rounds, mixed.without_betting) == (True, 15, 1)
    assert run_job(store, sitting=1) == plain


def test_a_review_is_kept_whole(store, make_game):
    assert kept_review(store.path, ALL_TIME) is None
    play_rounds(store, make_game(table="vegas-strip"), 30)
    assert kept_review(store.path, ALL_TIME) is None
    report = run_job(store)
    assert report.review.costliest and kept_review(store.path, ALL_TIME) == report


def afresh(store, job):
    store.path.with_name(GRADES_NAME).unlink()
    return finished(job)


@pytest.mark.parametrize("sitting", [None, 1])
def test_only_the_newer_rounds_are_graded(store, make_game, graded, sitting):
    play_rounds(store, game := make_game(), 10)
    run_job(store, sitting=sitting)
    play_rounds(store, game, 3)
    behind = kept_review(store.path, request := ALL_TIME._replace(sitting=sitting))
    assert (behind.review.rounds, behind.newer) == (10, 3)
    grown = run_job(store, sitting=sitting).review
    assert grown.rounds == 13 and graded == [*range(1, 14)]
    whole = afresh(store, review_history(store.path, request)).review
    assert (grown.parts, grown.costliest) == (whole.parts, whole.costliest)


def test_a_review_grows_and_after_a_cancel_goes_on_where_it_stopped(store, make_game, graded):
    play_rounds(store, make_game(), 10)
    job = review_history(store.path, ALL_TIME)
    first, second = next(job), next(job)
    assert [(each.review.rounds, each.newer) for each in (first, second)] == [(4, 6), (8, 2)]
    job.close()
    assert kept_review(store.path, ALL_TIME) == second
    assert run_job(store).review.rounds == 10 and graded == [*range(1, 11)]


def test_review_and_progress_grade_each_round_once_between_them(store, make_game, graded):
    play_rounds(store, make_game(table="vegas-strip"), 10)
    next(job := review_history(store.path, ALL_TIME))
    job.close()
    assert kept_play(store.path, 1, RULES).graded == 4
    log = finished(grade_play(store.path, 1, RULES)).log
    report = run_job(store)
    assert graded == [*range(1, 11)]
    assert afresh(store, review_history(store.path, ALL_TIME)) == report
    assert afresh(store, grade_play(store.path, 1, RULES)).log == log


def test_sharing_grades_neither_skips_nor_adds_rounds_without_betting(store, make_game):
    for table in ("vegas-strip", "game21", "vegas-strip", "game21"):
        play_rounds(store, make_game(table=table), 3)
    report = run_job(store)
    assert (report.review.rounds, kept_play(store.path, 1, RULES).graded) == (6, 0)
    assert afresh(store, grade_play(store.path, 1, RULES)).graded == 12
    assert kept_review(store.path, ALL_TIME) == report


def test_recent_costs_are_kept_and_forget_older_rounds(store, make_game, graded, monkeypatch):
    monkeypatch.setattr(recent_mistakes, "RECENT_ROUNDS", 6)
    game = make_game("2 9 3 9 " * 3 + "2 9 4 9 " + "K 9 Q 9 " * 6, table="vegas-strip")
    for _ in range(9):
        play_script(store, game, "stand")
    steps = []
    assert [*finished(recent_costs(store.path, 1), steps.append)] == [("hard 6", 9)]
    play_script(store, game, "stand")
    assert finished(recent_costs(store.path, 1)) == {}
    assert steps == [(4, 6)] and graded == [*range(4, 11)]


def test_grades_are_kept_by_standard_count_and_method(store, make_game, graded, monkeypatch):
    play_script(store, make_game("K 9 Q 9"), "stand")
    own = Strategy(index_set=IndexSet.NONE)
    strategies = own, own._replace(name="Renamed"), own._replace(counting=Counting(SYSTEMS["ko"]))
    others = [{"standard": Standard.INDEX, "strategy": each} for each in strategies]
    others.append({"standard": Standard.PERFECT})
    for changes in [{}, *others] * 2:
        run_job(store, **changes)
    assert len(graded) == 4
    monkeypatch.setattr(grade_file, "METHOD_VERSION", 99)
    assert kept_review(store.path, ALL_TIME) is None
    run_job(store)
    methods = sql(store.path.with_name(GRADES_NAME), "SELECT DISTINCT method FROM grades")
    assert (len(graded), methods) == (5, [(99,)])


def test_another_historys_grades_are_not_used(tmp_path, open_store, make_game):
    won, lost = open_store(tmp_path / "won"), open_store(tmp_path / "lost")
    play_script(won, make_game("K 9 Q 9"), "stand")
    play_script(lost, make_game("9 K 9 Q"), "stand")
    run_job(won)
    shutil.copy(tmp_path / "won" / GRADES_NAME, tmp_path / "lost")
    assert kept_review(lost.path, ALL_TIME) is None and run_job(lost).review.result == -CHIP


@pytest.mark.parametrize("place", [0, 4096, -1500, None])
def test_damaged_or_unwritable_grades_change_no_review(store, make_game, place):
    play_rounds(store, make_game(), 8)
    report, file = run_job(store), store.path.with_name(GRADES_NAME)
    if place is None:
        file.unlink()
        file.mkdir()
    else:
        content = bytearray(file.read_bytes())
        content[place : place + 900] = b"\xff" * 900
        file.write_bytes(content)
    assert kept_review(store.path, ALL_TIME) in (None, report) and run_job(store) == report
    assert place is None or kept_review(store.path, ALL_TIME) == report


@pytest.mark.parametrize(
    "change",
    [
        *(f"record = replace(record, 'stand', '{moves}')" for moves in ("stanb", "", "split")),
        "record = replace(record, 'stand', 'stand stand')",
        "record = replace(record, '16]', '0]')",
        "record = CAST(x'ff' AS TEXT)",
        "seats = '[[7,0]]'",
        "time = 'noon'",
        "sitting = 9",
    ],
)
def test_a_round_that_does_not_replay_is_skipped_and_counted(store, make_game, change):
    game = make_game("K 9 Q 9 K 9 Q 9 K 10 Q 8")
    for _ in range(3):
        play_script(store, game, "stand")
    sql(store.path, f"UPDATE rounds SET {change} WHERE id = 1")
    report = run_job(store)
    assert (report.review.rounds, report.review.result, report.damaged) == (2, 2 * CHIP, 1)
    assert finished(recent_costs(store.path, 1)) == {}


def test_a_kept_review_is_read_without_numpy(store, make_game):
    play_rounds(store, make_game(), 3)
    run_job(store)
    code = (
        "import pathlib, sys; from game21_qt.storage.review import *;"
        "report = kept_review(pathlib.Path(sys.argv[1]), ReviewRequest(1, None, Standard.CHART));"
        "print(report.review.rounds, 'numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, store.path]).split() == [
        b"3",
        b"False",
    ]
