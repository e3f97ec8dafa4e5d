import pytest

from game21_qt.analysis.side_bet_price import NextRound, count_each_card, full_shoe
from game21_qt.analysis.side_bet_wording import SideBetAdvice
from game21_qt.cards.card import PACK
from game21_qt.jobs.analysis import table_side_bets
from tests.analysis.test_side_bet_pricing import STRIP, cards


def advice(side_bets, left=None, spots=1, **stakes):
    rules = STRIP.changed({"side_bets": side_bets})
    next_round = NextRound(rules, count_each_card(left) if left else full_shoe(rules), spots)
    return SideBetAdvice(next_round, table_side_bets(next_round), stakes)


@pytest.mark.parametrize(
    ("given", "sentence"),
    [
        ({"side_bets": "21+3"}, "21+3 is a bad bet. On average, 21+3 loses 4.62%."),
        (
            {"side_bets": "21+3 buster", "buster": 1000},
            "Both are bad bets. On average, 21+3 loses 4.62% and Buster loses 8.25% "
            "(0.82 of your 10 chips).",
        ),
        (
            {"side_bets": "perfect-pairs=50/50/50 lucky-ladies", "left": PACK},
            "Perfect Pairs is a good bet now. Lucky Ladies is a bad bet. On average, "
            "Perfect Pairs wins 200.00% and Lucky Ladies loses 38.16%.",
        ),
        (
            {"side_bets": "perfect-pairs=16/16/16", "left": PACK},
            "Perfect Pairs is a fair bet. On average, Perfect Pairs breaks even.",
        ),
        (
            {"side_bets": "21+3 buster", "left": cards("2S 3S")},
            "Too few cards are left to price the side bets.",
        ),
        (
            {"side_bets": "buster 21+3", "left": cards("2S 3S 4S")},
            "Buster cannot be priced now. 21+3 is a good bet now. On average, 21+3 wins 4,000.00%.",
        ),
    ],
)
def test_the_sentence_says_plainly_what_each_bet_is_worth(given, sentence):
    assert advice(**given).sentence == sentence


def test_a_figure_that_is_not_exact_says_so():
    crowded, alone = advice("buster", PACK, spots=7), advice("buster", PACK)
    assert "loses about" in crowded.sentence and "not exact" in crowded.explanation("buster")
    assert "about" not in alone.sentence and "not exact" not in alone.explanation("buster")
