import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import cell_key_of
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.drills.hand_drills import StrategyDrill
from game21_qt.features.drills.mode import DrillMode
from game21_qt.features.drills.progress import DrillRun, system_key
from game21_qt.features.drills.storage import progress_from_text
from game21_qt.features.drills.tray_drills import TrueCountDrill
from game21_qt.shell.settings import DRILL_PACES
from game21_qt.storage.codec import game_to_text
from game21_qt.storage.store import Store
from tests.features.drills.driver import FakeTime, choose, start, wait_for_notice
from tests.features.drills.test_records import TEST_OUT
from tests.fitting import SIZES, cut_off

Key = Qt.Key


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(DrillMode, "right_answer_milliseconds", 0)
    monkeypatch.setattr(StrategyDrill, "length", 6)
    monkeypatch.setattr(TrueCountDrill, "length", 5)
    monkeypatch.setitem(DRILL_PACES, "steady", 0.01)


def move(player, *, rightly):
    wait_for_notice(player)
    position = player.game.round.position
    wanted = chart_for(position.rules).move(position)
    made = wanted if rightly else next(each for each in position.legal if each != wanted)
    player.press(player.action(made.title()).shortcut()[0].key())
    return wanted, made


def test_a_drill_that_is_being_made_ready_can_be_cancelled(sit, qtbot):
    player = sit(table="vegas-strip", saved=True)
    player.window.resize(*SIZES[0])
    ui = choose(player, "test-out").ui
    assert not ui.cancelButton.isVisible()
    qtbot.mouseClick(ui.startButton, Qt.MouseButton.LeftButton)
    assert ui.progress.isVisible() and ui.cancelButton.isVisible() and not ui.shoes.isVisible()
    qtbot.mouseClick(ui.cancelButton, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: not player.engine.solver.queue.busy, timeout=30_000)
    assert player.is_live and ui.startButton.hasFocus() and ui.shoes.isVisible()
    assert not (ui.progress.isVisible() or ui.cancelButton.isVisible())


def test_a_whole_strategy_drill_is_kept_and_plotted_and_leaves_the_game_alone(sit, qtbot, tmp_path):
    player = sit("10 K 6 9", "vegas-strip", saved=True)
    player.press(Key.Key_N, Key.Key_C, Key.Key_F)
    before, coach = game_to_text(player.game), player.panel("coach")
    page = start(player, "strategy")
    assert not (page.isVisible() or coach.isVisible() or player.action("Hint").isEnabled())
    assert not player.shell.mascot.isVisible()
    assert player.score == "Question 1 of 6 · 0 right"

    spoken = []
    player.view.announced.connect(spoken.append)
    wanted, made = move(player, rightly=False)
    assert player.notice == f"{wanted.title()}, not {made}"
    reason = player.scene.notice.notice.detail.splitlines()[0]
    assert "is worse by" not in reason and reason in spoken[-1] and ".." not in spoken[-1]
    assert player.enabled == ["New Hand"]
    missed = player.mode.drill.hand
    player.press(Key.Key_Space)
    with qtbot.waitSignals([page.ui.accuracyPlot.drawn, page.ui.speedPlot.drawn], timeout=30_000):
        for number in range(5):
            wait_for_notice(player)
            assert (player.mode.drill.hand == missed) == (number == 3)
            move(player, rightly=True)

    assert page.isVisible()
    assert page.ui.tiles.stats[0][:3] == ("Last run", "83%", "5 of 6 right")
    assert page.ui.accuracyPlot.accessibleDescription() == "83"
    assert game_to_text(player.game) == before
    player.type(Key.Key_Escape)
    assert coach.isVisible() and player.shell.mascot.isVisible()
    assert player.label("bankrollLabel") == "Bankroll 995"

    player.engine.store.close()
    store = Store(tmp_path)
    kept = store.load_drills(progress_from_text)[1]
    store.close()
    assert [(run.drill, run.answered, run.right) for run in kept.runs] == [("strategy", 6, 5)]
    assert list(kept.misses["strategy"]) == [missed]


def test_the_review_leads_to_a_drill_of_its_mistakes(sit, qtbot):
    player = sit("K 6 Q 9 5", "game21", saved=True)
    player.press(Key.Key_H)
    review = player.page("review")
    with qtbot.waitSignal(review.loaded, timeout=30_000):
        player.choose(player.ui.menuLearn, "Review")
    qtbot.mouseClick(review.ui.drillButton, Qt.MouseButton.LeftButton)
    wait_for_notice(player)
    assert cell_key_of(player.game.round.position) == ("hard 20", 6)
    assert not review.isVisible()


def test_that_drill_is_at_the_table_that_was_reviewed(sit, qtbot):
    player = sit("K 6 Q 9 5", "double-exposure", saved=True)
    player.press("n")
    player.move("hit")
    player.engine.ask_for_table(TABLES["vegas-strip"])
    review = player.page("review")
    with qtbot.waitSignal(review.loaded, timeout=30_000):
        player.choose(player.ui.menuLearn, "Review")
    qtbot.mouseClick(review.ui.drillButton, Qt.MouseButton.LeftButton)
    wait_for_notice(player)
    assert player.game.table.title == "Double Exposure"


def test_the_running_count_drill_hides_the_count_and_keeps_its_own_pace(sit):
    player = sit("", "game21")
    player.window.settings.change(count_shown="yes")
    page = start(player, "running")
    assert "shuffles after every round" in page.ui.where.text()
    assert (player.game.table.title, player.playback.pace) == ("Vegas Strip", 0.01)
    assert player.window.findChild(QLabel, "countLabel").isHidden()
    shoe = player.game.shoe
    count = sum((card.value <= 6) - (card.value >= 10) for card in shoe.cards[: shoe.top])
    player.press(*str(count), Key.Key_Return)
    assert player.score == "Question 1 of 10 · 1 right"
    player.press(Key.Key_Escape)
    assert page.ui.emptyPage.note.isVisible()  # One answer is no result.
    assert (player.is_live, player.playback.pace, player.scene.prompt) == (True, 0, None)
    assert player.score == "You 0 · Dealer 0 · Pushes 0"


def test_the_true_count_drill_shows_the_tray_and_rules_it_after_the_answer(sit):
    player = sit("", "downtown")
    page = start(player, "true")
    said = []
    player.view.announced.connect(said.append)
    for _ in range(5):
        assert not player.scene.prompt.exhibit.tray.is_ruled
        player.press("9", "9", Key.Key_Enter)
        assert player.scene.prompt.exhibit.tray.is_ruled
        assert "The tray holds" in said[-1]
        player.press(Key.Key_Enter)
    assert page.ui.tiles.stats[0].note == "0 of 5 right"


def test_the_index_drill_gives_the_count_that_the_system_plays_by(sit):
    player = sit("", "vegas-strip")
    start(player, "index")
    assert player.notice.startswith("True count ")
    player.press(Key.Key_X if "Decline" in player.enabled else Key.Key_S)
    assert player.mode.drill.answered == 1
    player.window.shell.strategies.change(counting=Counting(SYSTEMS["ko"]))
    player.press(Key.Key_Escape)
    start(player, "index")
    assert player.notice.startswith("Running count ")


def test_stopping_half_way_shows_the_result_so_far(sit):
    player = sit()
    page = start(player, "strategy")
    for _ in range(5):
        move(player, rightly=True)
    player.press(Key.Key_Escape)
    assert page.isVisible()
    assert page.ui.tiles.stats[0].note == "5 of 5 right"


def test_every_drill_fits_at_every_size_with_start_in_view(sit, qtbot):
    player = sit()
    page = player.page("drills")
    page.progress.runs += [DrillRun("strategy", run, 20, 10 + run, 2.0) for run in range(10)]
    hi_lo = system_key(SYSTEMS["hi-lo"])
    page.progress.runs += [TEST_OUT._replace(system=hi_lo), DrillRun("true", 1, 5, 5, 2.0, hi_lo)]
    with qtbot.waitSignal(page.ui.speedPlot.drawn, timeout=30_000):
        player.choose(player.ui.menuLearn, "Drills")
    for size in SIZES:
        player.window.resize(*size)
        for row in reversed(range(len(KINDS))):
            page.ui.drills.setCurrentRow(row)
            assert not cut_off(player.window)
            assert page.ui.startButton.visibleRegion().boundingRect() == page.ui.startButton.rect()
            assert page.height() == page.parentWidget().height()
            assert not page.ui.drills.verticalScrollBar().maximum()
    assert page.ui.runs.isVisible() and page.ui.speedPlot.isVisible()

    page.ui.drills.setCurrentRow(1)  # Its empty results hide the table of runs.
    player.window.resize(*SIZES[0])
    qtbot.waitUntil(lambda: page.height() == page.parentWidget().height() < SIZES[0][1])


def test_no_card_of_a_counting_drill_goes_by_while_a_page_is_open(sit, qtbot):
    player = sit(table="vegas-strip")
    with qtbot.waitSignal(player.playback.busy_changed, timeout=30_000):
        player.shell.start_mode("drill", "running")
    assert player.playback.can_skip
    with qtbot.assertNotEmitted(player.playback.shown, wait=100):
        player.action("Counting").trigger()
    with qtbot.waitSignal(player.playback.shown):
        player.click_rail("sectionPlay")


def test_a_drill_goes_on_after_a_page_and_does_not_time_the_visit(sit, monkeypatch):
    player = sit(table="vegas-strip", saved=True)
    time = FakeTime(player)
    start(player, "strategy")
    for _ in range(5):
        wait_for_notice(player)
        player.action("Counting").trigger()
        time.now += 60
        player.click_rail("sectionPlay")
        time.now += 2
        monkeypatch.setattr(DrillMode, "right_answer_milliseconds", 60_000)
        move(player, rightly=True)
        player.action("Counting").trigger()
        monkeypatch.setattr(DrillMode, "right_answer_milliseconds", 0)
        player.click_rail("sectionPlay")
    (run,) = player.engine.store.load_drills(progress_from_text)[1].runs
    assert run[2:5] == (5, 5, 2)
