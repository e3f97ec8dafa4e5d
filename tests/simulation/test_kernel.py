"""The kernel against the game itself, round for round on the same cards."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game21_qt.analysis.chart import ROWS
from game21_qt.analysis.columns import UP_CARDS
from game21_qt.analysis.indices import IndexPlay
from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack.counting import ESTIMATES, ROUNDINGS, SYSTEMS, Counting, own_system
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import MAX_SEATS
from game21_qt.blackjack.ramp import MAX_COUNT
from game21_qt.blackjack.rules import COMMON_KEYS, RULES
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.layout import CARDS, PAGE
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.tally import COUNTS, TENTHS
from tests.simulation.twins import Twins, erratic_twins, made_up, twins_playing
from tests.strategies import any_rules, house_rules, quick, seeds

STRIP = TABLES["vegas-strip"]
DEEP = STRIP.changed({"decks": 1, "penetration": 0.95, "resplit_aces": True})
HI_LO, KO = Counting(), Counting(SYSTEMS["ko"])
WILD = [
    own_system("5 5 5 5 5 5 5 5 5 4.5"),
    own_system("-5 -5 -5 -5 -5 -5 -5 -5 -5 -4.5"),
    own_system("5 5 5 5 5 5 -4.5 -5 -5 -0.5"),  # Balanced.
]
COUNTINGS = [Counting(*each) for each in product([*SYSTEMS.values(), *WILD], ROUNDINGS, ESTIMATES)]
ALWAYS_STAND = bytes(len(COUNTS) + CARDS * PAGE)


def common(rules):
    """These rules less any that need the rare kernel."""
    rare = {key: RULES[key].default for key in RULES if key not in COMMON_KEYS}
    del rare["surrender_against_ace"]
    return rules.map(lambda each: replace(each, **rare))


COMMON_RULES = common(house_rules())


@st.composite
def seatings(draw):
    spots = draw(st.integers(1, MAX_SEATS))
    return {
        "spots": spots,
        "others": draw(st.integers(0, MAX_SEATS - spots)),
        "sit_out_below": draw(st.none() | st.integers(-1, 1)),
    }


@quick(5)
@given(rules=common(any_rules()), seed=seeds())
def test_the_chart_without_a_count(kernel, rules, seed):
    twins = Twins(SimulationPlan(TableRules("Test", rules), 1, seed=seed), kernel).play(200)
    assert twins.seen[Move.HIT] and not twins.seen[Move.INSURE]


@quick(12)
@given(rules=COMMON_RULES, counting=st.sampled_from(COUNTINGS), seed=seeds())
def test_any_play_with_any_count(kernel, rules, counting, seed):
    plan = SimulationPlan(TableRules("Test", rules), 1, counting, seed=seed)
    assert erratic_twins(kernel, plan).play(120).seen[Move.STAND]


@quick(18)
@given(rules=COMMON_RULES, counting=st.sampled_from(COUNTINGS), seats=seatings(), seed=seeds())
def test_any_spots_and_other_players(kernel, rules, counting, seats, seed):
    plan = SimulationPlan(TableRules("Test", rules), 1, counting, seed=seed, **seats)
    twins = erratic_twins(kernel, plan).play(40)
    assert twins.staked == plan.spots * (40 - twins.seen["sat out"])


@pytest.mark.parametrize("hole_card", ["peek", "no-peek", "none"])
@pytest.mark.parametrize(("spots", "others", "rounds"), [(1, 0, 600), (3, 4, 150)])
def test_a_shoe_that_runs_out(kernel, hole_card, spots, others, rounds):
    table = DEEP.changed({"hole_card": hole_card, "hit_split_aces": hole_card == "none"})
    plan = SimulationPlan(table, 1, HI_LO, seed=1, spots=spots, others=others)
    seen = erratic_twins(kernel, plan).play(rounds).seen
    assert all(seen[each] > 1 for each in (*Move, "ran out", "resplit")), seen


@pytest.mark.parametrize("system", [SYSTEMS["hi-lo"], *WILD], ids=lambda each: str(each.tags))
def test_seven_spots_that_need_more_than_the_deck_are_void(kernel, system):
    plan = SimulationPlan(DEEP.changed({"hit_split_aces": True}), 1, Counting(system), spots=7)
    greedy = made_up(plan, lambda: (Move.SPLIT, Move.HIT))
    twins = twins_playing(plan, kernel, greedy, greedy)
    assert twins.stack([1, 2, 3, 4, 5, 6, 7, 9] * 2).play(1).seen["void"] == 1
    assert twins.gain == 0 and twins.play(25).seen["ran out"] > 5


def test_seven_spots_can_all_split_to_four_hands(kernel):
    plan = SimulationPlan(STRIP, 1, HI_LO, spots=7)
    splitting = made_up(plan, lambda: (Move.SPLIT, Move.STAND))
    twins = twins_playing(plan, kernel, splitting, splitting).stack([10] * 7 + [7] + [10] * 50)
    assert twins.play(1).gain == 28


def test_real_index_plays_with_a_ramp(kernel):
    plan = SimulationPlan(STRIP, 1, HI_LO, ((1, 2), (3, 8)))
    twins = Twins(plan, kernel).play(1000)
    assert all(twins.seen[move] for move in Move)
    results = SimulationResults(plan, twins.machine.tally(), 0)
    assert results.house_edge == pytest.approx(-twins.gain / twins.staked)
    assert results.average_bet == pytest.approx(twins.staked / 1000) and twins.staked > 1000


@pytest.mark.parametrize("others", [0, 3])
def test_the_sums_over_shoes_weigh_bets_by_spots_and_leave_out_rounds_sat_out(kernel, others):
    plan = SimulationPlan(STRIP, 1, HI_LO, ((1, 2), (3, 8)), sit_out_below=0, others=others)
    twins, shoes = Twins(plan._replace(spots=2), kernel), []
    while len(shoes) < 6:
        if not twins.play(1).machine.state.top:
            shoes.append((round(TENTHS * twins.gain), twins.staked))
            twins.gain = twins.staked = 0
    gains, bets = np.array(shoes).T
    tally = twins.machine.tally()
    assert tally.shoes == (6, gains @ gains, gains @ bets, bets @ bets)
    assert sum(tally.rounds[:MAX_COUNT]) == twins.seen["sat out"] > 0
    assert not any(tally.squares[:MAX_COUNT])


def test_an_own_chart_is_played_without_a_count_and_only_by_the_player(kernel):
    never_hit = tuple((place, (Move.STAND,)) for place in product(ROWS, UP_CARDS))
    twins = Twins(SimulationPlan(STRIP, 1, chart=never_hit, others=2), kernel).play(100)
    assert twins.seen.keys() & set(Move) == {Move.STAND, Move.DECLINE}
    assert any(Move.HIT in twins.play(1).game.round.moves for _ in range(10))


@pytest.mark.parametrize(
    ("counting", "index_set", "insures"),
    [
        (HI_LO, IndexSet.NONE, False),
        (HI_LO, IndexSet.I18_FAB4, True),
        (KO, IndexSet.ALL, True),
    ],
)
def test_each_set_of_indices(kernel, counting, index_set, insures):
    plan = SimulationPlan(STRIP, 1, counting, index_set=index_set, spots=2)
    twins = Twins(plan, kernel).stack([*[6, 5, 4, 3, 2] * 24, *[1] * 24])  # The count rises.
    assert bool(twins.play(60).seen[Move.INSURE]) == insures


def test_own_indices_on_an_own_chart(kernel):
    plan = SimulationPlan(STRIP, 1, HI_LO, chart=((("pair 10", 6), (Move.HIT,)),))
    plan = plan._replace(index_set=IndexSet.OWN)
    for index, move in ((-1, Move.DOUBLE), (0, Move.HIT)):  # The count is rounded down to −1.
        plays = (IndexPlay(("pair 10", 6), index, Move.DOUBLE, Move.HIT),)
        twins = Twins(plan._replace(own_indices=plays), kernel).stack([10, 6, 10, 9, 10])
        assert twins.play(1).game.round.moves == [move]


def test_the_player_sits_last_and_counts_the_other_hands(kernel):
    plan = SimulationPlan(STRIP, 1, KO, index_set=IndexSet.OWN, others=1)
    plan = plan._replace(own_indices=(IndexPlay(("hard 12", 8), -16, Move.STAND, Move.HIT),))
    # The other player's 7,2 draws a 3 and a 5, which take the count from −18 to the index.
    twins = Twins(plan, kernel).stack([7, 10, 8, 2, 2, 9, 3, 5]).play(1)
    assert twins.game.round.moves == [Move.HIT, Move.HIT, Move.STAND, Move.STAND]


def test_ko_bets_by_the_running_count(kernel):
    twins = Twins(SimulationPlan(STRIP, 1, KO), kernel).play(1)
    assert twins.machine.tally().rounds[COUNTS.index(4 - 4 * 6)] == 1


def test_the_hole_card_shown_after_a_surrender_is_counted(kernel):
    plan = SimulationPlan(DEEP, 1, KO, index_set=IndexSet.NONE)
    twins = Twins(plan, kernel).stack([10, 10, 6, 5])
    assert twins.play(1).seen[Move.SURRENDER] == 1
    # The second bet would be at −1 without the 5.
    assert twins.play(1).machine.tally().rounds[COUNTS.index(0)] == 2


@pytest.mark.parametrize("system", [*SYSTEMS.values(), *WILD], ids=lambda each: str(each.tags))
def test_every_way_of_counting(kernel, system):
    table, rng = STRIP.changed({"decks": 8}), random.Random(0)
    ways = product(ROUNDINGS, ESTIMATES) if system.is_balanced else [()]
    for counting in (Counting(system, *way) for way in ways):
        machine = KernelRunner(SimulationPlan(table, 1, counting), ALWAYS_STAND, kernel)
        machine.begin(0)
        s, shoe = machine.state, machine.state.cards[:416].tolist()
        by_tag = sorted(shoe, key=lambda card: system.tags[card - 1])
        for order in (by_tag, by_tag[::-1], rng.sample(shoe, len(shoe))):
            places = s.fresh + np.cumsum([0, *s.steps[order]])
            # A round past the last card can count two cards too many.
            stray = 2 * abs(s.steps).max()
            assert stray <= places.min() and places.max() + stray < len(s.keys)
            for seen in (*range(0, 417, 26), 13, 14, 415):
                left = Counter(order[seen:])
                count = counting.betting_count(8, tuple(left[card] for card in range(1, 11)))
                assert COUNTS[s.keys[places[seen]]] == max(-MAX_COUNT, min(MAX_COUNT, count))


def test_every_card_is_as_likely_in_every_place(kernel):
    machine = KernelRunner(SimulationPlan(DEEP, 1), ALWAYS_STAND, kernel)
    s, shuffles, found = machine.state, 4000, np.zeros((52, 11))
    for chunk in range(shuffles):
        machine.begin(chunk)
        kernel(s, 5)  # The shoe is shuffled as it is played, and by then to its end.
        found[np.arange(52), s.cards[:52]] += 1
    expected = shuffles * np.array([4] * 9 + [16]) / 52
    chi_squared, freedom = ((found[:, 1:] - expected) ** 2 / expected).sum(), 52 * 9
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5
