import math
import random

import pytest
from PySide6.QtWidgets import QLabel

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.events import EventKind
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from game21_qt.errors import GameError
from game21_qt.features.drills import testout
from game21_qt.features.drills.storage import progress_from_text
from game21_qt.features.drills.testout_grading import Answer, Grader
from game21_qt.features.drills.testout_marks import Part, PartScore
from game21_qt.shell.settings import DRILL_PACES
from game21_qt.storage.codec import game_to_text
from tests.features.drills.driver import FakeTime, Key, start
from tests.fitting import SIZES, cut_off
from tests.tabbing import faults

STRIP = TABLES["vegas-strip"]
MINE = Strategy(index_set=IndexSet.I18_FAB4, ramp=((1, 2), (3, 8)), sit_out_below=-1, unit=10)
SEAT = 3


class Counter:
    """Plays a test-out from the cards that it is shown, and nothing else."""

    def __init__(self, table, strategy, shoes, seed):
        self.strategy, self.rules = strategy, table.rules
        self.played = table_strategy(table.rules, strategy)
        self.test = testout.TestOut(table, strategy, self.played, shoes, random.Random(seed))
        self.system, self.shuffles = strategy.counting.system, 0
        self.start_shoe()

    def start_shoe(self):
        self.running, self.unseen = self.system.start(self.rules.decks), 52 * self.rules.decks

    @property
    def count(self):
        return math.floor(self.running * (52 / self.unseen if self.system.is_balanced else 1))

    def watch(self, events):
        game = self.test.game
        while game.computer_to_play:
            events += game.play(self.played.chart.move(game.round.position))
        self.test.see(events)
        for event in events:
            if event.kind is EventKind.SHUFFLED:
                self.shuffles += 1
                self.start_shoe()
            elif event.card:
                self.running += self.system.tags[event.card.points - 1]
                self.unseen -= 1

    def finish(self):
        test, game = self.test, self.test.game
        while not test.report:
            if test.question:
                self.watch(test.answer(self.running))
            elif game.in_play:
                self.watch(test.play(self.played.move(game.round.position, self.count)))
            else:
                game.set_bet(SEAT, 100 * self.strategy.bet_at(self.count, self.rules))
                self.watch(test.deal())
        return test.report


@pytest.mark.parametrize(
    ("table", "strategy"),
    [
        ("vegas-strip", MINE),
        ("downtown", MINE._replace(counting=Counting(SYSTEMS["ko"]), index_set=IndexSet.NONE)),
        ("european", MINE._replace(counting=Counting(SYSTEMS["halves"]), index_set=IndexSet.NONE)),
    ],
)
def test_a_perfect_counter_passes_after_whole_shoes(table, strategy):
    counter = Counter(TABLES[table], strategy, shoes=2, seed=4)
    report, test = counter.finish(), counter.test
    assert report.is_passed and not report.slips
    assert all(score.right == score.asked > 0 for score in report.scores)
    assert (counter.shuffles, test.game.snapshot().shuffle_due) == (1, True)
    assert [player.computer for player in test.game.players].count(True) == 6
    for shoe in (1, 2):
        answers = [answer for answer in test.answers if answer.shoe == shoe]
        assert (answers[0].part, answers[-1].part) == (Part.BET, Part.COUNT)
        assert answers[0].unseen == 52 * counter.rules.decks
    with pytest.raises(GameError, match="the test-out is over"):
        test.deal()


def test_a_shoe_that_runs_out_in_a_round_ends_there():
    table = TABLES["single-deck"].changed({"penetration": 0.95})
    counter = Counter(table, Strategy(index_set=IndexSet.NONE), shoes=2, seed=1)
    counter.finish()
    assert counter.shuffles > 1
    assert max(answer.round for answer in counter.test.answers) <= 3


def graded(*answers):
    """Each is a part, the real running count, and what was given, with three decks left."""
    answers = [
        Answer(part, shoe[0] if shoe else 1, number, running, 156, given)
        for number, (part, running, given, *shoe) in enumerate(answers, 1)
    ]
    _, slips = Grader(MINE, table_strategy(STRIP.rules, MINE)).grade(answers)
    return [(slip.round, slip.wanted) for slip in slips]


def test_a_slip_in_the_count_is_charged_once_and_only_until_the_shuffle():
    count, bet = Part.COUNT, Part.BET
    assert graded((count, 1, 4), (bet, 1, 20), (count, 5, 8), (count, 2, 2)) == [(1, 1)]
    assert graded((bet, 1, 20), (count, 1, 4)) == [(2, 1)]
    assert graded((count, 1, 1), (bet, 1, 20), (count, 1, 1)) == [(2, 10)]
    assert graded((count, 1, 4), (bet, 1, 20, 2), (count, 1, 1, 2)) == [(1, 1), (2, 10)]
    assert graded((count, 1, 2), (count, 1, 3)) == [(1, 1), (2, 1)]


def test_a_wild_count_excuses_nothing():
    lost = (Part.COUNT, 0, -20), (Part.BET, 0, 0), (Part.COUNT, 0, -20)
    assert graded(*lost) == [(1, 0), (2, 10), (3, 0)]


def test_the_pass_marks_are_met_exactly():
    marks = [("play", 49, 50), ("play", 48, 49), ("bet", 9, 10), ("count", 8, 9), ("play", 0, 0)]
    assert [PartScore(*each).is_passed for each in marks] == [True, False, True, False, True]


@pytest.fixture
def player(sit, monkeypatch):
    monkeypatch.setitem(DRILL_PACES, "steady", 0)
    player = sit("", "downtown", saved=True)
    player.shell.strategies.change(name="Mine", index_set=IndexSet.NONE, ramp=())
    player.window.settings.change(count_shown="yes", coach=True)
    return player


@pytest.mark.parametrize(("on_felt", "errors"), [(0, 1), (19, 0)])
def test_a_bet_may_go_by_the_tray_without_the_cards_on_the_felt(on_felt, errors):
    grader = Grader(MINE, table_strategy(TABLES["downtown"].rules, MINE))
    bet = Answer(Part.BET, 1, 3, 5, 69, 20, on_felt=on_felt)  # For +2, where it is really +3.
    assert len(grader.grade([bet])[1]) == errors


def test_a_test_out_by_keys_gives_no_help_and_ends_in_a_stored_report(player):
    before, time = game_to_text(player.engine.own_game), FakeTime(player)
    page = start(player, "test-out")
    test = player.mode.test
    player.game.shoe.rng.seed(3)
    player.game.shoe.cards.sort()
    player.game.shoe.shuffle()
    chart, hits = chart_for(player.game.table.rules), 0
    assert not any(player.action(name).isEnabled() for name in ("Hint", "Chart", "Seats"))
    assert player.window.findChild(QLabel, "countLabel").isHidden()
    player.press(Key.Key_Delete)  # Sitting out is against this strategy.
    while not test.report:
        player.wait_for_solver()
        time.now += 2
        if test.question:
            shoe = player.game.shoe
            when = ", before the shuffle" if player.game.snapshot().shuffle_due else ""
            assert player.notice == f"What is the running count{when}?" and not player.felt_buttons
            count = sum((card.value <= 6) - (card.value >= 10) for card in shoe.cards[: shoe.top])
            player.press(*str(count), Key.Key_Return)
            assert player.is_live or not player.scene.prompt
        elif player.game.in_play:
            assert not (player.badges or player.fox_says)
            position = player.game.round.position
            wrong = next(move for move in position.legal if move is not chart.move(position))
            player.move(chart.move(position) if hits else wrong)
            hits += 1
        else:
            player.press(*[Key.Key_Up] * (test.round == 1), Key.Key_Space)

    report = page.report.ui
    assert player.is_live and report.verdict.isVisible()
    assert report.verdict.text() == "Test-out not passed"
    assert faults(player.window) == []
    report.doneButton.setFocus()
    assert "1 shoe at Downtown · Mine, Hi-Lo · 2.0 s a decision" in report.about.text()
    assert [stat.sign for stat in report.tiles.stats] == [-1, 1, -1]
    assert report.tiles.stats[0].note == f"{hits - 1} of {hits} right; 98% passes"
    bet, move = ([cell.text for cell in row] for row in page.report.errors.rows)
    assert bet == ["Shoe 1, round 1", "Bet", "The bet", "Running 0, true 0", "Sit out", "5"]
    assert move[1] == "Play" and Move(move[4].lower()) is not Move(move[5].lower())
    player.window.resize(*SIZES[0])
    assert not cut_off(player.window)
    assert game_to_text(player.engine.own_game) == before
    (run,) = player.engine.store.load_drills(progress_from_text)[1].runs
    assert (run.drill, run.time, run.report) == ("test-out", int(time.now), test.report)

    player.type(Key.Key_Return)
    assert page.ui.tiles.stats[0].figure == "Not passed" and not cut_off(player.window)
    page.ui.runs.setFocus()
    player.type(Key.Key_Return)
    assert report.errors.isVisible() and player.is_live


def test_leaving_a_test_out_asks_first_and_records_nothing(player):
    page = start(player, "test-out")
    player.press(Key.Key_Space)
    player.wait_for_solver()
    player.press(Key.Key_Escape)
    player.answer("Cancel")
    assert player.mode.test.round == 1
    player.press(Key.Key_Escape)
    player.answer("Leave")
    assert player.is_live and page.ui.emptyPage.isVisible()
    assert not (page.progress.runs or player.scene.captions.hides_totals or player.scene.prompt)
