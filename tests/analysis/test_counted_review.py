"""The review of counted play: the edge of a shoe, the kinds of error, and the prices of bets."""

import random
from dataclasses import replace
from functools import cache

import pytest

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.bet_grades import MAX_LISTED, BetGrader, BetMoment, Quiz, join_bets
from game21_qt.analysis.grades import add_up
from game21_qt.analysis.review import review_of
from game21_qt.analysis.review_grading import grade_round
from game21_qt.analysis.shoe_edge import EdgeEstimator, removal_effects
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.composition import full_counts, without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.ramp import parse_ramp
from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.spot import Stake
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import from_codes
from tools.bench.review import sample_shoe

RULES = TABLES["vegas-strip"].rules
COUNTER = Strategy(index_set=IndexSet.I18_FAB4, ramp=parse_ramp("2:4,4:12"), sit_out_below=-1)
FRESH = full_counts(6)
POOR = without(FRESH, [10] * 22 + [1] * 5)  # A true count of -5, and of +5:
RICH = without(FRESH, [2, 3, 4, 5, 6] * 6)
FUNDS = 1000 * CHIP


@cache
def effects():
    return removal_effects(chart_for(RULES))


@cache
def estimator(strategy=COUNTER):
    return EdgeEstimator(table_strategy(RULES, strategy), strategy.counting, effects())


def grader(strategy=COUNTER):
    return BetGrader(strategy, chart_for(RULES), estimator().fresh_edge, estimator().edge)


def graded(shoe, cards, moves, chips=5, strategy=COUNTER):
    dealt = tuple(from_codes(" ".join(f"{face}S" for face in cards).replace("T", "10")))
    stakes = (Stake(chips * CHIP, FUNDS, 0),)
    record = RoundRecord(RULES, stakes, shoe, dealt, tuple(map(Move, moves.split())))
    grade = grade_round(record, 0, Standard.INDEX, strategy)
    return grade._replace(betting=grader().grade_round(BetMoment(0, shoe, 1, FUNDS), grade.bets))


def review_from(*grades):
    return review_of(add_up(grades), chart_for(RULES), is_counted=True)


def departure(shoe, *chips, funds=FUNDS):
    moment, bets = BetMoment(0, shoe, len(chips), funds), tuple(each * CHIP for each in chips)
    return next(iter(grader().grade_round(moment, bets).sums.costliest), None)


def test_a_deal_that_takes_all_four_cards_of_a_rank_leaves_the_edge_a_number():
    rules = replace(TABLES["double-exposure"].rules, decks=1, split_hands=2)
    strategy, fresh = Strategy(index_set=IndexSet.NONE), full_counts(1)
    played = table_strategy(rules, strategy)
    edges = EdgeEstimator(played, strategy.counting, removal_effects(played.chart))
    assert edges.fresh_edge == pytest.approx(edges.solved_edge(fresh), abs=1e-6)
    shoe = without(fresh, [2, 5, 10])
    assert edges.edge(shoe) == pytest.approx(edges.solved_edge(shoe), abs=1e-3)


def test_a_fresh_shoe_has_the_house_edge_and_others_are_near_the_solvers():
    assert estimator().fresh_edge == pytest.approx(-chart_for(RULES).house_edge, abs=1e-4)
    for shoe in (POOR, sample_shoe(RULES, random.Random(3))):
        assert estimator().edge(shoe) == pytest.approx(estimator().solved_edge(shoe), abs=1e-3)


def test_the_estimate_includes_the_gain_from_the_indices_in_the_set():
    flat = estimator(COUNTER._replace(index_set=IndexSet.NONE))
    assert 0.001 < estimator().edge(RICH) - flat.edge(RICH) < 0.01


def test_a_nearly_empty_shoe_counts_as_a_fresh_one():
    assert estimator().edge((0,) * 9 + (3,)) == estimator().fresh_edge


def test_maximum_bets_at_minus_five_are_a_cost_and_not_luck():
    assert COUNTER.counting.betting_count(6, POOR) == -5
    review = review_from(*[graded(POOR, "T9TT", "stand", chips=500)] * 10)
    parts, bets = review.counted.parts, review.counted.bets
    assert review.accuracy == 1 and sum(parts) == review.result == 5000 * CHIP
    assert -0.03 < parts.timing / (5000 * CHIP) < -0.02
    assert (bets.departures, bets.costliest[0].wanted) == (10, ())
    assert bets.gain == pytest.approx(parts.table + parts.timing, abs=1)
    assert review.points[-1].expected == pytest.approx(review.result - parts.luck, abs=2)


def test_index_errors_are_told_from_basic_ones_and_the_parts_add_up():
    review = review_from(
        graded(RICH, "T32TT", "hit"),  # A departure that is missed.
        graded(FRESH, "T32TT", "stand"),  # One that is taken too soon.
        graded(RICH, "T32TT", "double"),  # Wrong at any count.
        graded(FRESH, "T72T", "stand"),
        graded(RICH, "TAT7", "insure stand"),
    )
    kinds = {(each.played, each.cell[1], each.index_count) for each in review.costliest}
    assert kinds == {("hit", 3, 5), ("stand", 3, 0), ("double", 3, None), ("stand", 7, None)}
    parts, index = review.counted.parts, review.counted.index_errors
    assert index[:2] == (4, 2) and parts.basic_errors < parts.index_errors < 0
    assert sum(parts) == review.result and all(type(part) is int for part in parts)


def test_a_player_is_graded_only_by_the_indices_in_the_set():
    assert not graded(RICH, "A687T", "stand").mistakes  # The whole set doubles soft 19 here.
    everything = COUNTER._replace(index_set=IndexSet.ALL)
    (missed,) = graded(RICH, "A687T", "stand", strategy=everything).mistakes
    assert (missed.wanted, missed.index_count) == (Move.DOUBLE, 5)


def test_an_index_play_made_far_from_its_index_is_a_basic_error():
    shoes = without(FRESH, [5] * 8), RICH
    (near,), (far,) = (graded(shoe, "T42TT", "hit").mistakes for shoe in shoes)
    assert (near.index_count, far.index_count) == (1, None)


def test_an_index_error_is_priced_by_the_count_and_not_by_cards_that_it_cannot_see():
    lows = [2, 3, 4, 5, 6] * 8
    few_tens, few_aces = without(FRESH, lows + [10] * 16), without(FRESH, lows + [1] * 16)
    (one,), (other,) = (graded(s, "TAT7", "decline stand").mistakes for s in (few_tens, few_aces))
    assert one.index_count == 4 and one.cost == pytest.approx(other.cost)
    tens = 0.3413  # Their mean share of 253 cards at a running count of +21, after 10, 10 and A.
    assert one.cost == pytest.approx(2.5 * CHIP * (3 * tens - 1), rel=0.01)


def test_overbetting_a_good_count_gains_on_average_but_is_charged_for_its_risk():
    assert departure(RICH, 60, 60) is None
    over, under = departure(RICH, 300), departure(RICH, 5)
    assert over.gain == pytest.approx(240 * CHIP * estimator().edge(RICH))
    variance = chart_for(RULES).deviation ** 2 * (300**2 - 60**2)
    assert over.risk == pytest.approx(CHIP * variance / 2000) and over.cost > 0 < over.gain
    assert (under.risk, under.cost) == (0, pytest.approx(55 * CHIP * under.edge))


def test_a_bet_that_the_bankroll_holds_down_is_no_departure():
    assert departure(RICH, 60, 30, funds=90 * CHIP + 50) is None
    assert departure(RICH, 60, 20, funds=90 * CHIP).wanted == (60 * CHIP, 30 * CHIP)


def test_sitting_out_is_a_departure_only_where_the_strategy_bets():
    bad, good = (grader().grade_sitting_out(BetMoment(0, s, 2, FUNDS)) for s in (POOR, RICH))
    assert (bad.sat_out, bad.departures, good.sat_out, good.departures) == (1, 0, 1, 1)
    assert good.gain == pytest.approx(-120 * CHIP * estimator().edge(RICH))
    many = join_bets([good] * 400)
    assert (many.departures, len(many.costliest)) == (400, MAX_LISTED)
    assert not grader(Strategy()).grade_sitting_out(BetMoment(0, RICH, 1, FUNDS)).departures


def test_a_failed_quiz_is_priced_by_the_bet_that_it_would_make():
    def sums(answer, system="Hi-Lo", is_shuffled=False):
        quiz = Quiz(BetMoment(0, RICH, 1, FUNDS), system, answer, 30, is_shuffled)
        graded = grader().grade_quiz(quiz)
        return graded.quizzes, graded.failures, graded.failures_cost

    assert [sums(30), sums(29), sums(3, "KO")] == [(1, 0, 0), (1, 1, 0), (0, 0, 0)]
    assert sums(3) == (1, 1, pytest.approx(55 * CHIP * estimator().edge(RICH)))
    assert sums(3, is_shuffled=True) == (1, 1, 0)
