"""The drills at the variants' tables and under the rarer rules."""

import random

import pytest

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import ROW_SHEETS, cell_key_of
from game21_qt.analysis.columns import column_for
from game21_qt.analysis.mastery import DecisionLog, right_in_a_row
from game21_qt.analysis.sheets import sheets_at
from game21_qt.analysis.strategy import IndexSet, Strategy, usual_strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.counting.wording import count_method
from game21_qt.features.drills import testout
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.drills.hand_drills import IndexDrill, StrategyDrill
from game21_qt.features.drills.progress import DrillHand, DrillProgress, DrillRun, Lapse, Misses
from game21_qt.features.drills.storage import progress_from_text, progress_to_text
from game21_qt.features.drills.summary import place_text
from game21_qt.features.drills.tray_drills import DecksLeftDrill, TrueCountDrill

SPANISH, FREE_BET, EXPOSED = (TABLES[n] for n in ("spanish-21", "free-bet", "double-exposure"))
EARLY = TABLES["vegas-strip"].changed({"early_surrender": "all"})
ONE_DECK = FREE_BET.changed({"decks": 1, "charlie": 5, "hit_split_aces": True})


def drill_at(table, misses):
    return StrategyDrill(table, chart_for(table.rules), {}, misses, random.Random(1))


def ask(drill, misses, hand):
    drill.answered = 0
    misses.clear()
    misses[hand] = Lapse(0, 0)
    drill.deal()
    return drill.game.round.position


@pytest.mark.parametrize("table", [SPANISH, FREE_BET, EXPOSED, EARLY, ONE_DECK])
def test_hands_of_every_sheet_are_dealt_as_named_and_a_miss_comes_back(table):
    drill, chart = drill_at(table, misses := Misses()), chart_for(table.rules)
    shuffled = random.Random(2).sample(list(drill._weights), len(drill._weights))
    kinds = {(ROW_SHEETS.get(hand.row), *hand[2:], hand.up % 2): hand for hand in shuffled}
    hands = list(kinds.values())
    assert {sheet for sheet, *_ in kinds} >= set(sheets_at(table.rules))
    for hand in hands:
        position = ask(drill, misses, hand)
        assert (cell_key_of(position), position.is_early_surrender) == (
            hand.place,
            hand.before_peek,
        )
        drill.play(next(move for move in position.legal if move is not chart.move(position)))
        assert not drill.mark.is_right and drill.mark.detail
    stored = progress_to_text({1: DrillProgress(misses={"strategy": misses})})
    assert progress_from_text(stored)[1].misses == {"strategy": {hands[-1]: Lapse(0, 3)}}
    assert {hand.place for hand in drill._weights} >= right_in_a_row(chart, []).keys()


def test_mastery_counts_a_doubled_hand_and_only_hands_that_can_come_up():
    drill, log = drill_at(SPANISH, misses := Misses()), DecisionLog()
    for _ in range(3):
        assert ask(drill, misses, DrillHand("doubled hard 16", 10)).doubled
        drill.play(Move.SURRENDER)
        log.add(drill.decision, 0)
    runs = right_in_a_row(chart_for(SPANISH.rules), [log])
    assert {place: run for place, run in runs.items() if run} == {("doubled hard 16", 10): 3}
    assert ("hard 20", 10) not in runs and ("3-card hard 20", 10) in runs
    assert ("free pair 10", 6) not in right_in_a_row(chart_for(FREE_BET.rules), [])


def test_a_wrong_early_surrender_is_a_miss_and_a_right_decline_masters_nothing():
    drill, log, runs = drill_at(EARLY, misses := Misses()), DecisionLog(), []
    for move in (Move.DECLINE, Move.SURRENDER):
        ask(drill, misses, DrillHand("hard 12", 10, before_peek=True))
        drill.play(move)
        log.add(drill.decision, 0)
        runs.append(right_in_a_row(chart_for(EARLY.rules), [log])["hard 12", 10])
    assert runs == [None, 0]


def test_an_index_for_an_early_surrender_is_asked_before_the_peek():
    played = table_strategy(EARLY.rules, Strategy(index_set=IndexSet.I18_FAB4))
    drill = IndexDrill(EARLY, played, misses := Misses(), random.Random(1))
    hand = next(each for each in drill._weights if each.place == ("hard 14", 10))
    position = ask(drill, misses, hand)
    assert position.legal == (Move.SURRENDER, Move.DECLINE)
    drill.play(Move.DECLINE if drill.count >= hand.at_count else Move.SURRENDER)
    assert not drill.mark.is_right and "your strategy" not in drill.mark.detail


def test_the_page_says_beforehand_what_a_variant_changes():
    own = Strategy(index_set=IndexSet.I18_FAB4)
    assert "since Double Exposure has no index plays" in place_text(KINDS["index"], EXPOSED, own)
    assert "for classic blackjack" in place_text(KINDS["strategy"], FREE_BET, own)
    assert "a shoe starts at −24" in place_text(KINDS["running"], SPANISH, own)
    assert count_method(own.counting, SPANISH.rules).startswith("Start at −24 ")


def test_spanish_trays_hold_decks_of_48_and_the_true_count_goes_by_52():
    decks = DecksLeftDrill(SPANISH, Strategy(), random.Random(1))
    decks.deal()
    assert (decks.question.detail, decks.question.exhibit.deck_size) == (
        "Shoe of 6 decks of 48 cards",
        48,
    )
    decks._fill(96)
    decks.answer(4)
    assert decks.mark.text == "Right, 4 decks left"
    true = TrueCountDrill(SPANISH, Strategy(), random.Random(1))
    true.deal()
    true._fill(80)
    true.running = -12
    true.answer(-3)
    assert (true.mark.is_right, true.mark.detail) == (True, "−12 ÷ 4 full decks left = −3")
    assert "208 cards are left, so divide by 4 full decks" in str(true._mark_number(5))


@pytest.mark.parametrize(("table", "start"), [(SPANISH, -24), (EXPOSED, 0)])
def test_a_test_out_is_counted_from_its_start_and_its_errors_are_stored(table, start):
    strategy = usual_strategy()._replace(index_set=IndexSet.NONE)
    played = table_strategy(table.rules, strategy)
    test = testout.TestOut(table, strategy, played, 1, random.Random(3))
    count, game = test.start_count, test.game
    assert count == start
    while not test.report:
        if test.question:
            events = test.answer(count)
        elif not game.in_play:
            events = test.deal()
        else:
            move = game.round.position.legal[-1 if Move.DECLINE in game.legal_moves else 1]
            events = game.play(move) if game.computer_to_play else test.play(move)
        count += sum(strategy.counting.system.tags[e.card.points - 1] for e in events if e.card)
        test.see(events)
    assert {slip.part.value for slip in test.report.slips} - {"bet"} == {"play"}
    columns = {slip.place[1] for slip in test.report.slips if slip.place}
    assert (min(columns) >= column_for((2, 2))) == (table is EXPOSED)
    progress = DrillProgress([DrillRun("test-out", 0, 9, 5, 1.0, "", test.report)])
    assert progress_from_text(progress_to_text({1: progress})) == {1: progress}
