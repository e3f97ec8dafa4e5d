import math
import random
from itertools import accumulate

import pytest

from game21_qt import Game21
from game21_qt.analysis import review_grading
from game21_qt.analysis.advice import Standard
from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.grades import MAX_LISTED, MAX_POINTS, METHOD_VERSION, add_up, join
from game21_qt.analysis.review import review_of, verdict
from game21_qt.analysis.review_grading import grade_round
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import CHIP
from tests.strategies import deal_any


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


def grades_of(records, standard=Standard.CHART):
    return [grade_round(record, 0, standard, Strategy()) for record in records]


def review_from(grades):
    return review_of(add_up(grades), grades[0].chart)


def scripted(game, moves):
    game.new_hand()
    for move in moves.split():
        game.play(move)
    return game.round.record


@pytest.fixture(scope="module")
def poor_grades():
    return grades_of(records_of(poorly, 1200))


@pytest.fixture(scope="module")
def poor_play(poor_grades):
    return review_from(poor_grades)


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
    review = review_from(grades_of(records_of(by_the_chart, 300, table)))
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


def test_a_void_round_is_skipped(make_game):
    record = scripted(make_game("10 5 2 4"), "stand")
    assert grade_round(record._replace(cards=record.cards[:4]), 0, Standard.CHART) is None


def test_a_side_bet_that_was_paid_in_a_void_round_is_counted(make_game):
    game = make_game("8S 5C 8H 4D", "vegas-strip", side_bets="perfect-pairs buster")
    for key in ("perfect-pairs", "buster"):
        game.set_side_bet(0, key, 5 * CHIP)
    record = scripted(game, "stand")
    review = review_from(grades_of([record._replace(cards=record.cards[:4])]))
    assert (review.result, review.side_bets.staked) == (30 * CHIP, 5 * CHIP)
    assert review.parts.table == 0 and sum(review.parts) == review.result


def test_runs_that_are_joined_give_the_same_review(poor_grades, poor_play):
    runs = [add_up(poor_grades[start : start + 70]) for start in range(0, 1200, 70)]
    joined = review_of(join([join(runs[:9]), *runs[9:]]), poor_play.chart)
    assert joined[:3] == poor_play[:3] and joined.costliest == poor_play.costliest
    assert joined.total == pytest.approx(poor_play.total) and joined.verdict == poor_play.verdict
    results = [0, *accumulate(grade.net for grade in poor_grades)]
    assert all(point.result == results[point.rounds] for point in joined.points)
    assert {min(results), max(results), results[-1]} <= {point.result for point in joined.points}


def test_a_change_in_the_grading_comes_with_a_new_method_version():
    """Kept grades would otherwise be out of date. Raise the version, then correct the figures."""
    records = list(records_of(poorly, 60))
    reviews = [review_from(grades_of(records, each)) for each in (Standard.CHART, Standard.PERFECT)]
    cost = sum(review.total.cost for review in reviews)
    expected = sum(review.points[-1].expected for review in reviews)
    assert (METHOD_VERSION, cost, expected) == pytest.approx((7, 31164.265362, -31362.426184))


@pytest.mark.parametrize(
    ("bets", "deviations", "words"),
    [
        ([5] * 19, -3, "only 19 rounds, it is too soon"),
        ([5] * 99 + [500], -1, "A few large bets"),
        ([5] * 99, 0.1, "close to the average"),
        ([5] * 99, -1.07, "about 1 sitting in 7 this long is this unlucky"),
        (
            [5] * 99,
            2.33,
            "Unusual: with the same play, about 1 sitting in 100 this long is this lucky",
        ),
        ([5] * 99, -50, "fewer than 1 sitting in 1,000"),
    ],
)
def test_the_verdict_claims_no_more_than_is_known(bets, deviations, words):
    even_rounds = sum(bet**2 for bet in bets) ** 2 / sum(bet**4 for bet in bets)
    assert words in str(verdict(len(bets), even_rounds, deviations))


def test_side_bets_cost_their_edge_and_leave_the_verdict_and_the_range_alone(poor_grades):
    def with_side_bets(record):
        stake = record.stakes[0]._replace(side_bets=(("21+3", 2000), ("perfect-pairs", 100)))
        return record._replace(stakes=(stake._replace(funds=10**6),))

    plain = review_from(poor_grades[:100])
    review = review_from(grades_of(map(with_side_bets, records_of(poorly, 100))))
    assert plain.parts.side_bets == plain.side_bets.staked == 0
    assert review.side_bets.staked == 100 * 2100
    assert review.parts.side_bets == -round(100 * (2000 * 0.0462096974 + 100 * 0.0610932476))
    assert sum(review.parts) == review.result == plain.result + review.side_bets.net
    assert review.parts[:2] == plain.parts[:2] and review.verdict == plain.verdict
    assert review.main_luck == plain.main_luck == plain.parts.luck != review.parts.luck
    end, plain_end = review.points[-1], plain.points[-1]
    assert abs(review.side_bets.net) > end.spread == plain_end.spread
    assert end.result - end.expected == pytest.approx(plain.parts.luck, abs=1)
    grades = grades_of(map(with_side_bets, records_of(poorly, 5)))
    counted = review_of(add_up(grades), plain.chart, is_counted=True)
    assert sum(counted.counted.parts) == counted.result and counted.counted.parts.side_bets < 0


def test_a_mistake_does_not_show_a_hole_card_that_was_face_down(make_game):
    record = scripted(make_game("KS KC 2H 9D", "spanish-21"), "stand")
    (mistake,) = grade_round(record, 0, Standard.CHART).mistakes
    assert [card.code for card in mistake.dealer] == ["KC"]
