import math
import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game21_qt import Game21
from game21_qt.analysis import review_grading
from game21_qt.analysis.advice import Standard
from game21_qt.analysis.chart import INSURANCE
from game21_qt.analysis.review import MAX_LISTED, MAX_POINTS, sum_up, verdict
from game21_qt.analysis.review_grading import grade_round
from game21_qt.analysis.strategy import chart_for
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import CHIP
from game21_qt.storage.history import DamagedHistoryError, read_history
from game21_qt.storage.review import GradingProgress, review_history
from game21_qt.storage.store import Store
from tests.storage.playing import Clock, play_rounds, play_script
from tests.strategies import deal_any


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path, Clock())
    yield store
    store.close()


def by_the_chart(position):
    return chart_for(position.rules).move(position)


def poorly(position):
    """Insures, stands on what should be hit, and doubles what should be left alone."""
    if Move.INSURE in position.legal:
        return Move.INSURE
    is_rash = sum(position.cards) >= 17 and Move.DOUBLE in position.legal
    return Move.DOUBLE if is_rash else Move.STAND


def records_of(choose, rounds, table="vegas-strip"):
    game = Game21(table, random.Random(4))
    for _ in range(rounds):
        deal_any(game)
        while game.in_play:
            game.play(choose(game.round.position))
        yield game.round.record


def review_of(records, standard=Standard.CHART):
    return sum_up([grade_round(record, 0, standard) for record in records])


def scripted(game, moves):
    game.new_hand()
    for move in moves.split():
        game.play(move)
    return game.round.record


def run_job(store, player=1, sitting=None, standard=Standard.CHART):
    """The progress, and the answer."""
    job, progress = review_history(store.path, player, sitting, standard), []
    while True:
        try:
            progress.append(next(job))
        except StopIteration as end:
            return progress, end.value


@pytest.fixture(scope="module")
def poor_play():
    return review_of(records_of(poorly, 1200))


def test_luck_averages_zero_once_poor_play_is_priced(poor_play):
    error = poor_play.points[-1].spread / 2
    assert abs(poor_play.parts.luck) < 3 * error
    unpriced = poor_play.parts.luck + poor_play.parts.mistakes
    assert unpriced < -10 * error


def test_everything_adds_up(poor_play):
    review, end = poor_play, poor_play.points[-1]
    assert sum(review.parts) == review.result == end.result
    assert all(type(part) is int for part in review.parts)
    assert review.parts.table == -round(review.chart.house_edge * 1200 * 5 * CHIP)
    assert end.expected == pytest.approx(review.parts.table + review.parts.mistakes, abs=1)
    assert end.spread == pytest.approx(2 * review.chart.deviation * 5 * CHIP * math.sqrt(1200))
    by_cell = [sum(column) for column in zip(*review.cells.values(), strict=True)]
    assert by_cell == pytest.approx(list(review.total))


def test_a_long_run_is_thinned_and_lists_only_the_costliest(poor_play):
    rounds = [point.rounds for point in poor_play.points]
    assert (rounds[0], rounds[-1]) == (0, 1200) and len(rounds) <= MAX_POINTS + 2
    costs = [mistake.cost for mistake in poor_play.costliest]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) == MAX_LISTED < poor_play.total.mistakes


@pytest.mark.parametrize("table", ["game21", "vegas-strip"])
def test_chart_play_has_no_mistakes_and_needs_no_solver(table, monkeypatch):
    monkeypatch.delattr(review_grading, "advise")
    review = review_of(records_of(by_the_chart, 300, table))
    assert (review.accuracy, review.parts.mistakes, review.costliest) == (1, 0, [])
    assert review.total.decisions > 300


def test_a_move_that_suits_the_cards_left_is_never_a_mistake(make_game):
    """Three small cards have gone into this 16, so standing beats the chart's hit."""
    hit, stand = (scripted(make_game("4 10 5 9 7 10"), f"hit {last}") for last in ("hit", "stand"))
    assert not grade_round(hit, 0, Standard.CHART).mistakes
    assert not grade_round(stand, 0, Standard.CHART).mistakes
    assert not grade_round(stand, 0, Standard.PERFECT).mistakes
    (mistake,) = grade_round(hit, 0, Standard.PERFECT).mistakes
    assert (mistake.moves_before, mistake.wanted) == (1, Move.STAND)


def test_each_seat_answers_for_its_own_insurance_splits_and_doubles(store, make_game):
    game = make_game("10 8 A 10 8 7 3 9 10 9", table="vegas-strip", seats=["Ann", "Bo"])
    game.set_bet(1, 20 * CHIP)
    play_script(store, game, "insure decline stand split stand double")
    ann, bo = (run_job(store, player.id)[1].review for player in game.players)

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


def test_a_void_round_is_skipped(make_game):
    record = scripted(make_game("10 5 2 4"), "stand")
    assert grade_round(record._replace(cards=record.cards[:4]), 0, Standard.CHART) is None


def test_hands_are_never_added_to_chips(store, make_game):
    play_script(store, make_game("K 9 Q 9"), "stand")
    plain = run_job(store)[1]
    assert (plain.review.betting, plain.review.result, plain.left_out) == (False, CHIP, 0)
    play_rounds(store, make_game(table="vegas-strip"), 15)
    mixed = run_job(store)[1]
    with read_history(store.path) as history:
        assert mixed.review.result == history.totals(1).net
    assert (mixed.review.betting, mixed.review.rounds, mixed.left_out) == (True, 15, 1)
    assert run_job(store, sitting=1)[1] == plain


def test_only_new_rounds_are_graded_again(store, make_game):
    play_rounds(store, game := make_game(), 10)
    assert run_job(store, sitting=1)[0][0] == GradingProgress(0, 10)
    assert run_job(store)[0] == []
    play_rounds(store, game, 2)
    progress, report = run_job(store)
    assert progress[0] == GradingProgress(0, 2) and report.review.rounds == 12
    assert run_job(store, standard=Standard.PERFECT)[0][0] == GradingProgress(0, 12)


@pytest.mark.parametrize("moves", ["", "split", "stand stand"])
def test_a_round_that_does_not_replay_is_damage(store, make_game, moves):
    play_script(store, make_game("K 9 Q 9"), "stand")
    with closing(sqlite3.connect(store.path)) as connection, connection:
        connection.execute("UPDATE rounds SET record = replace(record, 'stand', ?)", (moves,))
    assert isinstance(run_job(store)[1], DamagedHistoryError)


@pytest.mark.parametrize(
    ("bets", "deviations", "words"),
    [
        ([5] * 19, -3, "only 19 rounds, it is too soon"),
        ([5] * 99 + [500], -1, "A few large bets"),
        ([5] * 99, 0.1, "close to the average"),
        ([5] * 99, -1.07, "about 1 sitting in 7 this long goes this badly"),
        (
            [5] * 99,
            2.33,
            "Unusual: with the same play, about 1 sitting in 100 this long goes this w",
        ),
        ([5] * 99, -50, "fewer than 1 sitting in 1,000"),
    ],
)
def test_the_verdict_claims_no_more_than_is_known(bets, deviations, words):
    assert words in str(verdict(bets, deviations))


def test_the_job_and_its_answer_can_be_named_without_numpy():
    code = "import sys, game21_qt.storage.review; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
