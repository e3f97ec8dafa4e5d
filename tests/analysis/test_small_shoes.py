"""The solver against `core` itself, for the rules that no outside figures cover."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from game21_qt.analysis.advice import TooFewCardsError
from game21_qt.analysis.pricing import price
from game21_qt.analysis.starting_hands import round_gain, starting_hands
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from tests.analysis.brute_force import BruteForce, RanOutError, shoe_of

STRIP = TABLES["vegas-strip"].rules
NO_PEEK = {"hole_card": "no-peek", "insurance": False}
RULES = {name: TABLES[name].rules for name in ("game21", "duke-jack", "european")} | {
    name: STRIP.changed(changes)
    for name, changes in {
        "peek": {},
        "no peek, hits soft 17": {"hole_card": "no-peek", "hit_soft_17": True},
        "no hole card, 6:5": {"hole_card": "none", "blackjack_pays": "6:5"},
        "no naturals": NO_PEEK | {"naturals": "none", "auto_stand_21": False},
        "player's naturals": NO_PEEK | {"naturals": "player", "double": "10-11"},
    }.items()
}
every_table = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def assert_agrees(brute, hand, **options):
    position = brute.position(hand, **options)
    assert price(position).values == pytest.approx(brute.values(hand, **options), abs=1e-12)


@every_table
@pytest.mark.parametrize("up", [1, 6, 10])
def test_hands_that_are_not_pairs(rules, up):
    brute = BruteForce(rules, shoe_of({1: 3, 4: 2, 6: 3, 10: 5}), up)
    for hand in [(10, 6), (4, 6), (1, 6), (6, 4, 4)]:
        assert_agrees(brute, hand)


@pytest.mark.parametrize("hand", [(1, 10), (10, 6, 5), (4, 6, 1)])
@pytest.mark.parametrize("name", ["game21", "no naturals"])
def test_21_where_the_player_still_decides(name, hand):
    assert_agrees(BruteForce(RULES[name], shoe_of({1: 2, 4: 1, 5: 2, 6: 1, 10: 6}), 10), hand)


@pytest.mark.parametrize("hand", [(10, 6), (1, 10)])
@pytest.mark.parametrize("hole_card", ["peek", "no-peek", "none"])
def test_insurance(hole_card, hand):
    brute = BruteForce(STRIP.changed({"hole_card": hole_card}), shoe_of({1: 3, 6: 3, 10: 6}), 1)
    played = brute.values(hand, asking=Move.INSURE)
    assert price(brute.position(hand, asking=Move.INSURE)).values == pytest.approx(
        {Move.INSURE: played[Move.INSURE] - played[Move.DECLINE], Move.DECLINE: 0}
    )


def test_a_peek_changes_the_chance_of_busting_and_the_dealers_totals():
    shoe = shoe_of({1: 1, 3: 1, 7: 1, 8: 1, 10: 5})  # Unseen: 7, 8 and four tens.
    peeked, blind = (
        price(BruteForce(rules, shoe, 1).position((10, 3)))
        for rules in (STRIP, STRIP.changed(NO_PEEK))
    )
    never = dict.fromkeys([17, 20, 21, Outcome.BUST], 0)
    assert peeked.dealer == pytest.approx(never | {18: 1 / 2, 19: 1 / 2})
    assert blind.dealer == pytest.approx(never | {18: 1 / 6, 19: 1 / 6, Outcome.BLACKJACK: 4 / 6})
    assert (peeked.bust, blind.bust) == pytest.approx((4 / 5, 4 / 6))


EIGHTS, ACES = {3: 2, 8: 6, 10: 9}, {1: 6, 9: 3, 10: 10}
SPLITS = [
    (8, 10, EIGHTS | {1: 1}, {"split_hands": 2}),
    (8, 1, EIGHTS | {1: 1}, {"split_hands": 3}),
    (8, 8, EIGHTS | {8: 7}, {"split_hands": 4}),
    (8, 10, {1: 1, 8: 6, 10: 9}, {"hole_card": "no-peek"}),
    (8, 1, EIGHTS | {1: 1}, {"hole_card": "none", "split_hands": 3}),
    (7, 6, {2: 2, 6: 1, 7: 3, 10: 10}, {"double": "9-11"}),
    (7, 6, {2: 2, 6: 1, 7: 3, 10: 10}, {"double": "10-11"}),
    (5, 6, {5: 5, 6: 1, 10: 11}, {"double_after_split": False}),
    (5, 6, {5: 5, 6: 1, 10: 11}, {}),
    (10, 6, {1: 2, 6: 2, 10: 12}, {"auto_stand_21": False, "split_hands": 3}),
    (10, 10, {1: 2, 7: 3, 10: 9}, NO_PEEK | {"naturals": "none", "split_hands": 3}),
    (1, 10, ACES, {}),
    (1, 10, ACES, {"resplit_aces": True}),
    (1, 1, ACES, {"resplit_aces": True, "split_hands": 3, "hole_card": "none"}),
    (1, 10, ACES, NO_PEEK | {"naturals": "player", "hit_split_aces": True}),
    (1, 6, {1: 5, 6: 2, 10: 12}, {"hit_split_aces": True, "resplit_aces": True}),
    (1, 6, {1: 3, 6: 2, 10: 9}, {"hit_split_aces": True, "auto_stand_21": False}),
]


@pytest.mark.parametrize(("pair", "up", "shoe", "changes"), SPLITS)
def test_splits(pair, up, shoe, changes):
    brute = BruteForce(STRIP.changed(changes), shoe_of(shoe), up)
    assert Move.SPLIT in brute.position((pair, pair)).legal
    assert_agrees(brute, (pair, pair))


@every_table
def test_the_value_of_a_whole_round(rules):
    rules = rules.changed({"split_hands": min(rules.split_hands, 2)})
    shoe = shoe_of({1: 3, 6: 3, 10: 8})
    for up in (1, 6, 10):
        tree = Tree(rules, up, without(shoe, [up]), ())
        mean = round_gain(tree, list(starting_hands(tree)))
        assert mean == pytest.approx(BruteForce(rules, shoe, up).round_value(), abs=1e-12)


def answers(rules, hand, up, rest):
    """The solver's values and the played-out ones. Either is None if it finds too few cards."""
    brute = BruteForce(rules, shoe_of(Counter([*hand, up, *rest])), up)
    position = brute.position(hand)
    solved = played = None
    if position:
        with suppress(TooFewCardsError):
            solved = price(position).values
        with suppress(RanOutError):
            played = brute.values(hand)
    return solved, played


@every_table
def test_without_a_split_there_are_too_few_cards_just_when_they_can_run_out(rules):
    rng, kinds, refused = random.Random(1), [*range(1, 11), 1, 10, 10], Counter()
    for _ in range(40):
        hand, up = tuple(rng.sample(range(1, 11), 2)), rng.choice(kinds)
        solved, played = answers(rules, hand, up, rng.choices(kinds, k=rng.randint(1, 6)))
        assert solved == (played and pytest.approx(played, abs=1e-12))
        refused[solved is None] += 1
    assert refused[True] and refused[False]


@pytest.mark.parametrize("split_hands", [2, 3, 4])
@pytest.mark.parametrize(("pair", "up"), [(1, 6), (6, 10), (9, 2)])
def test_a_split_is_refused_if_the_cards_can_run_out_and_at_most_two_cards_sooner(
    pair, up, split_hands
):
    rules = STRIP.changed({"split_hands": split_hands, "resplit_aces": True})
    refusals = Counter()
    for tens in range(11):
        solved, played = answers(rules, (pair, pair), up, [pair] * 2 + [10] * tens)
        refusals.update(solver=solved is None, real=played is None)
        assert solved is None or solved == pytest.approx(played, abs=1e-12)
    assert 0 < refusals["real"] <= refusals["solver"] <= refusals["real"] + 2


def test_insurance_has_no_exact_value_if_the_player_can_take_the_dealers_second_card():
    shoe = shoe_of({1: 1, 2: 2, 3: 1, 10: 1})
    position = BruteForce(RULES["european"], shoe, 1).position((2, 3), asking=Move.INSURE)
    with pytest.raises(TooFewCardsError):
        price(position)
    assert price(position._replace(rules=STRIP)).values[Move.INSURE] == 0.25
