import random
from collections import Counter
from itertools import pairwise

import pytest

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import cell_key_of
from game21_qt.analysis.indices import IndexPlay
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from game21_qt.errors import GameError
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.drills.count_drills import RunningCountDrill
from game21_qt.features.drills.hand_drills import IndexDrill, StrategyDrill
from game21_qt.features.drills.kind import DrillSetup
from game21_qt.features.drills.progress import INTERVALS, DrillHand, Lapse, Misses

STRIP = TABLES["vegas-strip"]


def strategy_drill(table=STRIP, costs=None, misses=None, seed=1):
    misses = Misses() if misses is None else misses
    return StrategyDrill(table, chart_for(table.rules), costs or {}, misses, random.Random(seed))


def answer(drill, *, rightly=True):
    drill.deal()
    position = drill.game.round.position
    wanted = chart_for(position.rules).move(position)
    drill.play(wanted if rightly else next(move for move in position.legal if move != wanted))
    assert drill.mark.is_right == rightly
    return position


@pytest.mark.parametrize("name", ["game21", "single-deck", "european"])
def test_every_hand_that_can_be_asked_is_dealt_as_named(name):
    table = TABLES[name]
    drill = strategy_drill(table, misses=(misses := Misses()))
    for hand in list(drill._weights)[:: table.rules.decks]:
        drill.answered = 0
        misses.clear()
        misses[hand] = Lapse(0, 0)
        position = answer(drill)
        assert len(position.cards) == 2 + hand.after_hit
        assert cell_key_of(position) == hand[:2]


def test_a_run_ends_after_its_last_answer_and_takes_one_answer_a_hand():
    drill = strategy_drill()
    for number in range(drill.length):
        answer(drill, rightly=number % 4 > 0)
        with pytest.raises(GameError, match="no hand is being played"):
            drill.play(Move.HIT)
    assert (drill.answered, drill.right, drill.is_over) == (40, 30, True)
    with pytest.raises(GameError, match="the drill is over"):
        drill.deal()


def test_a_question_cannot_be_skipped_or_answered_in_the_wrong_kind():
    drill = strategy_drill()
    drill.deal()
    with pytest.raises(GameError, match="answer first"):
        drill.deal()
    with pytest.raises(GameError, match="no number"):
        drill.answer(3)


def test_what_has_cost_the_most_is_dealt_first():
    costs = {("hard 12", 4): 900.0, ("hard 13", 2): 100.0}
    runs = [strategy_drill(costs=costs, seed=seed) for seed in range(40)]
    firsts = Counter(cell_key_of(answer(drill)) for drill in runs)
    assert set(firsts) == set(costs)
    assert firsts["hard 12", 4] >= 32


def test_a_missed_hand_comes_back_at_growing_intervals_across_runs_until_it_is_learnt():
    misses = Misses()
    drill = strategy_drill(misses=misses)
    answer(drill, rightly=False)
    missed, seen = drill.hand, [0]
    for number in range(1, sum(INTERVALS) + len(INTERVALS) + 1):
        if drill.is_over:
            drill = strategy_drill(misses=misses, seed=number)
        answer(drill)
        seen += [number] * (drill.hand == missed)
    assert [later - earlier - 1 for earlier, later in pairwise(seen)] == list(INTERVALS)
    assert not misses


def test_missing_a_hand_again_starts_its_intervals_afresh():
    hand = DrillHand("hard 12", 4)
    misses = Misses({hand: Lapse(3, 0)})
    answer(strategy_drill(misses=misses), rightly=False)
    assert misses == {hand: Lapse(0, INTERVALS[0])}


def test_the_index_drill_asks_on_both_sides_of_each_index_and_survives_missing_them_all():
    indices, misses, sides = table_strategy(STRIP.rules, Strategy()), Misses(), Counter()
    for seed in range(3):
        drill = IndexDrill(STRIP, indices, misses, random.Random(seed))
        while not drill.is_over:
            drill.deal()
            count = int(drill.question.text.split()[-1].replace("−", "-"))
            play = next(
                p for p in indices.plays if (*p.place, p.after_hit, p.count) == drill.hand[:4]
            )
            is_above = count >= play.count
            drill.play(play.below if is_above else play.at_or_above)
            sides[is_above] += 1
            assert not drill.mark.is_right
    assert min(sides.values()) > 30


@pytest.mark.parametrize("name", ["hi-lo", "ko", "halves"])
def test_the_running_count_drill_wants_the_tags_of_the_cards_shown_since_the_shuffle(name):
    table, system = TABLES["single-deck"], SYSTEMS[name]
    drill = RunningCountDrill(table, Counting(system), random.Random(2))
    count, shuffles = system.start(1), 0
    while not drill.is_over:
        events = drill.deal()
        while drill.game.computer_to_play:
            events += drill.game.play(chart_for(table.rules).move(drill.game.round.position))
        drill.see(events)
        for event in events:
            if event.kind.name == "SHUFFLED":
                count, shuffles = system.start(1), shuffles + 1
            count += system.tags[event.card.points - 1] if event.card else 0
        if drill.question:
            drill.answer(count)
    assert drill.right == drill.length
    assert shuffles > 2


def test_the_index_drill_asks_for_every_index_in_the_set_and_no_other():
    played = table_strategy(STRIP.rules, Strategy(index_set=IndexSet.I18_FAB4))
    drill, asked = IndexDrill(STRIP, played, Misses(), random.Random(1)), set()
    while not drill.is_over:
        drill.deal()
        position = drill.game.round.position
        drill.play(played.move(position, drill.count))
        asked.add((cell_key_of(position), drill.hand.at_count))
    assert asked == {(play.place, play.count) for play in played.plays}
    assert (len(asked), drill.right) == (22, drill.length)


def test_indices_that_cannot_come_up_at_the_table_are_refused():
    own = (IndexPlay(("hard 15", 10), 0, Move.SURRENDER, Move.HIT),)
    table = TABLES["european"]
    played = table_strategy(table.rules, Strategy(index_set=IndexSet.OWN, own_indices=own))
    with pytest.raises(GameError, match="none of your index plays can come up at European"):
        IndexDrill(table, played, Misses(), random.Random(1))


def test_a_drill_moves_to_a_casino_only_for_what_its_table_lacks():
    unstaked = TABLES["game21"].changed({"penetration": 0.75})
    moved = [key for key, kind in KINDS.items() if kind.table_for(unstaked) == STRIP]
    assert moved == ["bets", "test-out"]
    assert str(KINDS["bets"].table_refusal(unstaked)) == "Game 21 (house rules) has no betting"


def test_a_high_table_allows_every_move():
    table = STRIP.changed({"min_bet": 1000, "max_bet": 5000})
    drill = strategy_drill(table, costs={("pair 9", 3): 1.0})
    drill.deal()
    assert drill.game.legal_moves == ["hit", "stand", "double", "split", "surrender"]


@pytest.mark.parametrize("key", [key for key in KINDS if key != "test-out"])
def test_every_drill_is_built_from_its_catalogue_entry_and_reaches_a_question(key):
    kind, strategy = KINDS[key], Strategy(ramp=((2, 4),))
    setup = DrillSetup(kind.table_for(STRIP), strategy, Misses(), random.Random(1))
    drill = kind.build(setup, *(job.function(*job.arguments) for job in kind.jobs(setup)))
    while not drill.question:
        drill.see(drill.deal())
        while drill.game.computer_to_play:
            drill.see(drill.game.play(chart_for(STRIP.rules).move(drill.game.round.position)))
    assert str(drill.deal_refusal()) == "answer first"
    if drill.question.wants_number:
        with pytest.raises(GameError, match="no move has been asked for"):
            drill.play(Move.HIT)
        drill.answer(999)
        assert (drill.answered, drill.right, drill.question) == (1, 0, None)
