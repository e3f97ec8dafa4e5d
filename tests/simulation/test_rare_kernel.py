"""The kernel for the rare rules and Spanish 21 against the game itself, on the same cards."""

import random
from collections import Counter

import pytest

from game21_qt.analysis.chart import INSURANCE
from game21_qt.analysis.indices import IndexPlay
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules, without_conflicts
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.notation import parse_cards, pick_cards
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.rule_tables import card_code
from game21_qt.simulation.support import has_rare_rules
from game21_qt.simulation.tally import COUNTS
from tests.simulation.twins import erratic_twins, made_up, twins_playing

STRIP, SPANISH = TABLES["vegas-strip"], TABLES["spanish-21"]
CHOICES = {
    "variant": ["classic", "classic", "spanish-21"],
    "decks": [1, 2, 6],
    "penetration": [0.0, 0.75, 0.95],
    "hole_card": ["peek", "no-peek", "none"],
    "naturals": ["both"] * 6 + ["player", "none"],
    "blackjack_pays": ["3:2", "7:5", "2:1"],
    "double": ["any", "any", "9-11"],
    "split_hands": [2, 4],
    "early_surrender": ["auto", "none", "none", "ten", "ace", "all"],
    "charlie": [0, 0, 5, 5, 6, 7],
    **dict.fromkeys(["surrender", "surrender_against_ace", "insurance"], (True, True, False)),
    **dict.fromkeys(["original_bets_only", "double_on_any_cards", "push_22"], (True, False)),
    **dict.fromkeys(["hit_soft_17", "auto_stand_21", "double_after_split"], (True, False)),
    **dict.fromkeys(["resplit_aces", "hit_split_aces"], (True, False)),
}
RARE_EVENTS = (
    "Only the first bet is lost",
    "A hand of 5 cards wins",
    "doubled Charlie",
    "double after a hit",
    "push on 22",
    "rescue",
    "21 always wins",
    "A 21 of five cards pays 3 to 2",
    "6-7-8 pays 3 to 2",
    "ran out",
    "sat out",
    "resplit",
    *Move,
)


def random_plan(rng):
    drawn = {key: rng.choice(values) for key, values in CHOICES.items()}
    rules = Rules(**without_conflicts(STRIP.rules.as_dict() | drawn))
    counting = Counting(rng.choice(list(SYSTEMS.values())))
    spots, fresh = rng.choice([1, 3, 5, 7]), variant_of(rules).shoe_counts
    return SimulationPlan(
        TableRules("Test", rules),
        1,
        counting,
        seed=rng.getrandbits(32),
        spots=spots,
        others=rng.randint(0, min(2, 7 - spots)),
        sit_out_below=rng.choice([None, None, counting.betting_count(rules.decks, fresh) - 2]),
    )


def stacked(kernel, table, cards, moves, spots=1, plays=()):
    """Twins who prefer `moves` in every cell, after one round that starts with `cards`."""
    plan = SimulationPlan(table, 1, Counting(), spots=spots)
    strategy, variant = made_up(plan, lambda: moves, plays), variant_of(table.rules)
    picked = pick_cards(parse_cards(cards), list(variant.deck) * table.rules.decks)
    codes = [card_code(card, variant) for card in picked]
    return twins_playing(plan, kernel, strategy, strategy).stack(codes).play(1)


def test_any_play_under_random_rare_rules(rare_kernel):
    rng, seen = random.Random(0), Counter()
    for plan in (random_plan(rng) for _ in range(10)):
        if has_rare_rules(plan.table.rules):
            seen += erratic_twins(rare_kernel, plan, hits=0.5).play(40).seen
    assert not [event for event in RARE_EVENTS if not seen[event]]


@pytest.mark.parametrize(
    ("cards", "gain"),
    [
        ("6S 9H 7S 9D 8S", 3),
        ("8H 9H 6H 9D 7H", 2),
        ("6S 9H 7S 9D 8C", 1.5),
        ("7S 9H 7S 9D 7S", 3),
        ("7C 9H 7C 9D 7C", 2),
        ("6S 9H 6S 9D 9S", 1),
        ("2S 9H 3S 9D 4S 5S 7S", 1.5),
        ("2S 9H 3S 9D 4S 5S 4H 3H", 2),
        ("2S 9H 3S 9D 4S 5S 2H 3H 2D", 3),
        ("2S 9H 2S 9D 2H 2H 2D 2D 2C 2C 3S 2S", 3),
    ],
)
def test_each_bonus(rare_kernel, cards, gain):
    assert stacked(rare_kernel, SPANISH, cards, (Move.HIT,)).gain == gain


def test_each_split_card_keeps_its_suit(rare_kernel):
    # The diamond is split off last, and so is played before the heart.
    cards = "7S 9H 7H 9D 7D 6S 8S 6D 8D 8H 6C"
    assert stacked(rare_kernel, SPANISH, cards, (Move.SPLIT, Move.HIT)).gain == 3 + 2 + 1.5


def test_a_doubled_21_has_no_bonus(rare_kernel):
    assert stacked(rare_kernel, SPANISH, "6S 9H 7S 9D 8S", (Move.DOUBLE,)).gain == 2


@pytest.mark.parametrize(
    ("hole_card", "cards", "gain"),
    [("peek", "A K K A", 1.5), ("none", "A K K A", 1.5), ("none", "6S K 7S 8S A", 3)],
)
def test_a_21_beats_the_dealers_natural(rare_kernel, hole_card, cards, gain):
    twins = stacked(rare_kernel, SPANISH.changed({"hole_card": hole_card}), cards, (Move.HIT,))
    assert twins.game.round.dealer.is_two_card_21 and twins.gain == gain


@pytest.mark.parametrize(
    ("hole_card", "early", "gain"),
    [("peek", "ace", -0.5), ("peek", "ten", -1), ("none", "ace", -0.5), ("none", "ten", -1)],
)
def test_only_an_early_surrender_keeps_half_from_a_natural(rare_kernel, hole_card, early, gain):
    table = STRIP.changed({"hole_card": hole_card, "early_surrender": early})
    assert stacked(rare_kernel, table, "K A 6 Q", (Move.SURRENDER,)).gain == gain


def test_every_spot_is_asked_to_surrender_first_and_is_then_not_insured(rare_kernel):
    table = STRIP.changed({"early_surrender": "all"})
    plays = (
        IndexPlay(INSURANCE, -9, Move.INSURE, Move.DECLINE),
        IndexPlay(("hard 16", 1), 0, Move.HIT, Move.SURRENDER),
    )
    # The count is −1 once the cards are dealt, and would be 0 after the first spot's three hits.
    twins = stacked(rare_kernel, table, "7 K A 7 6 9 2 2 3", (Move.HIT,), 2, plays)
    assert twins.game.round.moves[:3] == [Move.DECLINE, Move.SURRENDER, Move.INSURE]
    assert twins.gain == 1 - 0.5 - 0.5


def test_a_natural_takes_only_the_original_bet_even_from_hands_that_bust(rare_kernel):
    table = TABLES["european"].changed({"original_bets_only": True})
    twins = stacked(rare_kernel, table, "8 K 8 7 Q 7 J A", (Move.SPLIT, Move.HIT))
    assert (twins.gain, twins.machine.state.top) == (-1, 8)


def test_a_soft_21_draws_to_a_charlie_and_the_dealer_takes_no_card(rare_kernel):
    table = STRIP.changed({"charlie": 5, "hole_card": "none"})
    twins = stacked(rare_kernel, table, "A 9 2 3 5 K", (Move.HIT,))
    assert (twins.gain, twins.machine.state.top) == (1, 6)


def test_seven_spots_that_need_more_than_the_deck_are_void(rare_kernel):
    table = SPANISH.changed({"decks": 1, "penetration": 0.95})
    cards = "A 2 3 4 5 6S 7S 9 A 2 3 4 5 6H 7H 9"
    twins = stacked(rare_kernel, table, cards, (Move.SPLIT, Move.HIT), spots=7)
    assert twins.seen["void"] == 1 and twins.play(15).seen["ran out"] > 5


@pytest.mark.parametrize(("system", "count"), [("hi-lo", -5), ("ko", -44)])
def test_the_missing_tens_count_as_seen(rare_kernel, system, count):
    twins = erratic_twins(rare_kernel, SimulationPlan(SPANISH, 1, Counting(SYSTEMS[system])))
    assert twins.play(1).machine.tally().rounds[COUNTS.index(count)] == 1


def test_the_common_kernel_keeps_the_tables_that_it_can_play():
    changes = {"blackjack_pays": "7:5", "surrender_against_ace": False, "side_bets": "buster"}
    assert not has_rare_rules(STRIP.rules.changed(changes))
