"""The solver against the round itself, on small shoes, under the rarer rules and the variants."""

import random
from collections import Counter

import pytest

from game21_qt.analysis.advice import TooFewCardsError
from game21_qt.analysis.pricing import price
from game21_qt.analysis.starting_hands import round_gain, starting_hands
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Suits
from game21_qt.blackjack.rules import RULES, Rules, without_conflicts
from game21_qt.blackjack.tables import TABLES
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.notation import from_codes
from tests.analysis.brute_force import BruteForce, shoe_of

SPANISH, FREE_BET = TABLES["spanish-21"].rules, TABLES["free-bet"].rules
SWITCHES = (
    *("hit_soft_17", "auto_stand_21", "double_after_split", "resplit_aces", "hit_split_aces"),
    *("surrender_against_ace", "original_bets_only", "double_on_any_cards", "push_22"),
)


def random_rules(rng):
    values = TABLES["vegas-strip"].rules.as_dict() | {key: rng.random() < 0.5 for key in SWITCHES}
    for key in ("variant", "early_surrender", "blackjack_pays"):
        values[key] = rng.choice(list(RULES[key].options))
    values["hole_card"] = rng.choice(("peek", "peek", "no-peek", "none"))
    values |= {"charlie": rng.choice((0, 5)), "split_hands": rng.choice((2, 3))}
    if values["variant"] == "double-exposure":
        values |= {"hole_card": "peek", "insurance": False}
    return Rules(**without_conflicts(values))


def compare_at_random(seed):
    """Compare every decision on one hand, and return their kinds."""
    rng = random.Random(seed)
    rules, small = random_rules(rng), rng.choice((2, 3, 4, 5))
    large = rng.choice((6, 7, 8, 9))
    shown = [rng.choice((1, 10, large)), rng.choice((small, large))]
    shown = shown[: 1 + variant_of(rules).shows_hole_card]
    hand = rng.choice([(large, large), (1, 1), (small, large), (1, small), (10, large)])
    hand = rng.choice([hand, hand, (small, small, 1), (1, 2, 3, small)])
    shoe = Counter([*hand, *shown, 1, small, large, *[10] * (9 if hand[0] == hand[-1] else 5)])
    brute, kinds = BruteForce(rules, shoe_of(shoe), *shown), set()
    for cards, decision in [
        (hand, {}),
        (hand[:2], {"asking": Move.SURRENDER}),
        ((*hand, small), {"doubled": True}),
    ]:
        if position := brute.position(cards, **decision):
            try:
                values = price(position).values
            except TooFewCardsError:
                continue
            assert values == pytest.approx(brute.values(cards, **decision), abs=1e-12), position
            kinds |= {rules.variant, *decision, *values}
    return kinds


def test_random_combinations_of_rules():
    kinds = set().union(*map(compare_at_random, range(40)))
    assert kinds >= {*RULES["variant"].options, "asking", "doubled", Move.SPLIT}


@pytest.mark.parametrize("changes", [{}, {"hole_card": "none", "original_bets_only": True}])
def test_free_hands_are_played_in_their_own_way(changes):
    rules = FREE_BET.changed(changes | {"split_hands": 3})
    brute = BruteForce(rules, shoe_of({1: 1, 3: 1, 7: 4, 10: 11}), 10)
    assert price(brute.position((7, 7))).values == pytest.approx(brute.values((7, 7)), abs=1e-12)


@pytest.mark.parametrize(("hand", "rest"), [("6S 7S", "8S 8H 8S"), ("7S 7H", "7S 7S 7H")])
def test_suits_bear_on_a_bonus_even_after_a_split(hand, rest):
    held = tuple(from_codes(hand))
    shoe = Counter([*held, *from_codes(rest), *[10] * 11, 9])
    brute = BruteForce(SPANISH.changed({"split_hands": 3}), shoe, 9)
    position = brute.position(held)
    values = price(position).values
    assert values == pytest.approx(brute.values(held), abs=1e-12)
    assert values != pytest.approx(price(position._replace(suits=Suits())).values)


@pytest.mark.parametrize(
    ("table", "changes", "shown"),
    [
        ("vegas-strip", {"early_surrender": "all"}, (1,)),
        ("european", {"surrender": True, "early_surrender": "ten", "push_22": True}, (1,)),
        ("european", {"original_bets_only": True, "double": "any"}, (10,)),
        ("spanish-21", {"hole_card": "no-peek"}, (10,)),
        ("free-bet", {}, (9,)),
        ("double-exposure", {}, (9, 1)),
    ],
)
def test_the_value_of_a_whole_round(table, changes, shown):
    rules = TABLES[table].rules.changed(changes | {"split_hands": 2, "hit_split_aces": False})
    shoe = shoe_of({1: 2, 9: 3, 10: 8})
    tree = Tree(rules, shown[0], without(shoe, shown), (), *shown[1:])
    played = BruteForce(rules, shoe, *shown).round_value()
    assert round_gain(tree, list(starting_hands(tree))) == pytest.approx(played, abs=1e-12)


def test_a_later_split_hand_risks_nothing_to_a_natural_under_original_bets_only(make_game):
    game = make_game("8 K 8 9 9", "european", original_bets_only=True)
    game.new_hand()
    game.play("split")
    game.stand()
    second = game.round.position
    own, first = (price(second._replace(is_first_hand=is_first)) for is_first in (False, True))
    refund = own.values[Move.STAND] - first.values[Move.STAND]
    assert refund == pytest.approx(second.unseen[0] / sum(second.unseen))
