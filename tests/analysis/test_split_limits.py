"""No resplit is forced, so a split is worth the best of the limits on hands."""

import pytest

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.coaching import advise
from game21_qt.analysis.pricing import price
from game21_qt.analysis.review_grading import judge
from game21_qt.analysis.strategy import Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.tables import TABLES
from tests.analysis.brute_force import BruteForce, shoe_of

STRIP = TABLES["vegas-strip"].rules
LEGAL = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT)
TENS = Position(STRIP, (10, 10), 6, (4, 4, 4, 4, 4, 3, 4, 4, 4, 20), LEGAL, 100, spare_hands=3)


@pytest.mark.parametrize("spare_hands", [1, 2, 3])
@pytest.mark.parametrize("from_split", [False, True])
def test_tens_are_split_once_however_many_hands_are_left(spare_hands, from_split):
    position = TENS._replace(spare_hands=spare_hands, from_split=from_split)
    advice = advise(position)
    assert advice.wanted[Standard.PERFECT] is Move.SPLIT
    assert advice.prices.values[Move.SPLIT] == pytest.approx(0.7253, abs=5e-5)
    assert judge(position, Move.SPLIT, Standard.CHART, None) == (Move.STAND, 0)
    _, cost = judge(position, Move.STAND, Standard.PERFECT, None)
    assert cost == pytest.approx(0.7253 - 0.7153, abs=1e-4)


def test_a_bankroll_for_three_hands_leaves_the_choice_of_two(make_game):
    values = []
    for bets in (2, 3):
        game = make_game("10 6 10 9", "vegas-strip")
        game.players[0].bankroll = bets * STRIP.min_bet * 100
        game.new_hand()
        assert game.round.position.spare_hands == bets - 1
        values.append(price(game.round.position).values[Move.SPLIT])
    assert values[1] == pytest.approx(values[0], abs=1e-12)


def test_a_table_that_allows_more_hands_never_charts_a_split_lower():
    once, more = (chart_for(STRIP.changed({"split_hands": n})).cells for n in (2, 4))
    gains = {
        place: more[place].values[Move.SPLIT] - cell.values[Move.SPLIT]
        for place, cell in once.items()
        if Move.SPLIT in cell.values
    }
    assert min(gains.values()) > -1e-12
    assert gains["pair 8", 6] > 0.05


def test_an_index_is_where_splitting_once_pays():
    # Solving every count in turn puts this crossing at +6.1. With forced resplits it is +7.
    indices = table_strategy(TABLES["single-deck"].rules, Strategy())
    assert [play.count for play in indices.plays if play.place == ("pair 10", 4)] == [6]


def test_the_best_limit_can_lie_between_the_least_and_the_most():
    brute = BruteForce(STRIP, shoe_of({7: 6, 8: 5}), 7)
    two, three, four = brute.splits((8, 8))
    assert three > max(two, four) + 1e-4
    assert price(brute.position((8, 8))).values[Move.SPLIT] == pytest.approx(three, abs=1e-12)
