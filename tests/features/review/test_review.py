import gc
import random

import pytest
from PySide6.QtCore import Qt

from game21_qt import Game21
from game21_qt.analysis.advice import Standard
from game21_qt.blackjack.moves import Move
from game21_qt.features.review import model as review_models
from game21_qt.features.review.page import CHART_TAB, LUCK_TAB, MISTAKES_TAB, ReviewPage
from game21_qt.features.review.summary import marks_of
from game21_qt.shell.settings import Settings
from game21_qt.shell.strategies import Strategies
from game21_qt.storage.review import review_history
from game21_qt.storage.review_sums import ReviewRequest
from game21_qt.storage.store import Store
from tests.driver import CTRL
from tests.fitting import SIZES, cut_off
from tests.storage.playing import Clock, play_rounds, play_script, spoil_table
from tests.storage.stored import sql

LEFT = Qt.MouseButton.LeftButton
SLOW = 20_000  # Milliseconds. The first answer waits for a process to start.


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "data", Clock())
    yield store
    store.close()


@pytest.fixture
def settings():
    return Settings()


@pytest.fixture
def window(qtbot, store, settings):
    qtbot.addWidget(window := ReviewPage(store.path, settings, Strategies(settings)))
    window.resize(1280, 640)
    yield window
    qtbot.waitUntil(gc.isenabled, timeout=SLOW)  # As it is once no thread is left.


@pytest.fixture
def loading(qtbot, window):
    return lambda: qtbot.waitSignal(window.loaded, timeout=SLOW)


@pytest.fixture
def look(qtbot, window, loading):
    def look():
        with loading(), qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window.ui

    return look


@pytest.fixture
def played(store, make_game):
    """A win without betting, and then for chips a small mistake and a large one."""
    play_script(store, make_game("KS 9C QH 9D"), "stand")
    game = make_game("10S 8C 5H QD 5S 6C 6H 10D 9S 10C", table="vegas-strip")
    play_script(store, game, "stand")
    play_script(store, game, "hit hit")
    return game


def figures(window):
    return [stat.figure for stat in window.ui.tiles.stats]


def column(window, number):
    model = window.mistakes
    return [model.index(row, number).data() for row in range(model.rowCount())]


def click_row(qtbot, view, row, double=False):
    point = view.visualRect(view.model().index(row, 0)).center()
    qtbot.mouseClick(view.viewport(), LEFT, pos=point)
    if double:
        qtbot.mouseDClick(view.viewport(), LEFT, pos=point)


def test_from_empty_to_faultless_to_another_standard(
    qtbot, window, look, loading, store, settings, make_game
):
    ui = look()
    assert ui.emptyPage.note.isVisible() and not ui.retryButton.isEnabled() and not window.isModal()
    play_script(store, make_game("4 10 5 9 7 10"), "hit hit")
    with loading():
        window.refresh()
    assert figures(window)[:2] == ["100%", "−1"] and ui.tiles.stats[1].note == "wins minus losses"
    assert ui.noMistakes.isVisible() and not ui.retryButton.isEnabled()
    assert "too soon" in ui.verdict.text()

    with loading():
        qtbot.keyClick(ui.standard, Qt.Key.Key_End)
    assert settings.preferences.standard == "perfect" and figures(window)[0] == "50%"
    assert ui.retryButton.isEnabled() and ui.mistakes.isColumnHidden(review_models.BET)
    (mistake,) = window.mistakes.mistakes  # Its cost is in hundredths of one hand.
    assert column(window, review_models.COST) == [f"{round(mistake.cost)} in 100"]
    with loading():
        settings.change(standard="chart")
    assert ui.standard.currentText() == "The chart" and figures(window)[0] == "100%"


def test_side_bets_have_a_tile_and_an_early_surrender_is_not_insurance(
    window, look, store, make_game
):
    game = make_game("10H AH 6H 9S", table="vegas-strip", early_surrender="all", insurance=False)
    game.set_side_bet(0, "21+3", 1000)
    play_script(store, game, "decline stand")
    ui = look()
    tiles = {stat.caption: stat.figure for stat in ui.tiles.stats}
    assert (tiles["Result"], tiles["From side bets"]) == ("+45", "−0.46")
    assert ui.verdict.text().startswith("Side bets of 10 netted +50, against −0.46 on average")
    assert set(column(window, review_models.PLAYED)) == {"Play on", "Stand"}


def test_a_mistake_at_double_exposure_shows_both_cards_and_can_be_retried(qtbot, sit):
    player = sit("10S 10C 9H QD", "double-exposure", saved=True)
    player.press("n", "s")
    player.action("Review").trigger()
    page = player.page("review")
    qtbot.waitUntil(lambda: page.review is not None, timeout=SLOW)
    assert column(page, review_models.DEALER) == ["10♣ Q♦"]
    assert list(marks_of(page.review).values()) == [1]
    qtbot.mouseClick(page.ui.retryButton, LEFT)
    qtbot.waitUntil(lambda: not player.is_live)
    player.wait()
    assert player.face_up == {"10S", "10C", "9H", "QD"}
    player.press("h")
    player.wait_for_solver()
    assert player.shell.mascot.speech.caption == "19 against 20"
    assert player.fox_says.startswith("Hit was right")


def test_the_latest_sitting_and_then_all_time(qtbot, window, look, loading, played):
    ui = look()
    assert ui.sittings.currentIndex().data().startswith("Vegas Strip · ")
    assert not ui.scopeNote.isVisible()
    assert figures(window)[:2] == ["0%", "−10"]
    parts = [round(100 * float(text.replace("−", "-"))) for text in figures(window)[2:]]
    assert sum(parts) == -1000
    assert column(window, review_models.HAND) == ["5♠ 6♥ 9♠ (20)", "5♠ 6♥ (11)", "10♠ 5♥ (15)"]
    assert window.frameGeometry().width() <= 1366 and window.frameGeometry().height() <= 700

    with qtbot.waitSignal(ui.plot.drawn, timeout=SLOW), loading():
        click_row(qtbot, ui.sittings, 0)
    assert list(ui.plot.canvas.shapes[-1].ys) == [0, -5, -10]
    assert ui.scopeNote.text() == "Left out: 1 round without betting."
    qtbot.mouseClick(ui.tabs, LEFT, pos=ui.tabs.tabRect(CHART_TAB).center())
    assert ui.chart.isVisible() and not ui.retryButton.isEnabled()
    assert ui.chart.marks == {("hard 15", 8): 1, ("hard 11", 6): 1, ("hard 20", 6): 1}


def test_retry_comes_before_the_answer(qtbot, window, look, loading, played, store):
    ui = look()
    assert column(window, review_models.ANSWER) == ["Hidden"] * 3
    requests = [
        (lambda: qtbot.mouseClick(ui.retryButton, LEFT), (3, 1)),
        (lambda: click_row(qtbot, ui.mistakes, 2, double=True), (2, 0)),
        (lambda: [qtbot.keyClick(ui.mistakes, k) for k in (Qt.Key_Up, Qt.Key_Return)], (3, 0)),
    ]
    for ask, wanted in requests:
        with qtbot.waitSignal(window.retry_requested) as request:
            ask()
        (retry,) = request.args
        assert (retry.stored.id, retry.moves_before) == wanted
    assert retry.stored.record.moves == (Move.HIT, Move.HIT)

    qtbot.mouseClick(ui.showAnswers, LEFT)
    assert column(window, review_models.ANSWER) == ["Stand", "Double", "Hit"]
    with loading():
        window.refresh()
    assert ui.mistakes.currentIndex().row() == 1
    window.hide()
    assert column(window, review_models.ANSWER) == ["Hidden"] * 3


def test_slow_grading_can_be_cancelled_and_started_again(qtbot, window, loading, played):
    ui = window.ui
    with qtbot.waitSignal(ui.pages.currentChanged, timeout=SLOW):
        window.show()
    qtbot.waitUntil(lambda: window.grader.queue.busy)
    assert ui.progress.isVisible()
    qtbot.mouseClick(ui.cancelButton, LEFT)
    assert "cancelled" in ui.waitMessage.headline.text() and not window.grader.queue.busy
    qtbot.mouseClick(ui.againButton, LEFT)
    qtbot.waitUntil(lambda: window.grader.queue.busy)
    window.hide()
    assert not window.grader.queue.busy
    with loading():
        window.show()
    assert ui.mistakes.isVisible()


def test_partial_figures_are_marked_and_a_pause_keeps_them(qtbot, sit):
    player = sit(table="vegas-strip", saved=True)
    store = player.window.engine.store
    play_rounds(store, Game21("vegas-strip", random.Random(1)), 410)
    next(job := review_history(store.path, ReviewRequest(1, 1, Standard.CHART)))
    job.close()
    player.window.resize(*SIZES[0])
    strip = (page := player.page("review")).ui.grading
    page.grader.reported.connect(strip.button.click, Qt.ConnectionType.SingleShotConnection)
    with qtbot.waitSignal(strip.paused, timeout=SLOW):
        player.press("r", modifier=CTRL)
    assert strip.status.text() == "Partial figures: they cover the first 200 of 410 rounds."
    assert (page.review.rounds, strip.button.text()) == (200, "Go On")
    assert strip.isVisible() and page.ui.tiles.isVisible() and not page.grader.queue.busy
    qtbot.waitUntil(lambda: page.size() == page.parentWidget().size())  # Nothing scrolls.
    assert not cut_off(player.window)
    with qtbot.waitSignal(page.loaded, timeout=SLOW):
        qtbot.mouseClick(strip.button, LEFT)
    assert page.review.rounds == 410 and not strip.isVisible()


def test_each_player_has_a_review_of_their_own(qtbot, window, look, loading, store, make_game):
    play_script(store, make_game("K 5 9 Q 6 9", seats=["<b>x", "Zoë"]), "stand stand")
    ui = look()
    assert ui.player.currentText() == "<b>x" and figures(window)[0] == "100%"
    with loading():
        qtbot.keyClick(ui.player, Qt.Key.Key_Down)
    assert figures(window)[0] == "0%"


def test_damage_met_by_the_worker_is_explained_and_passed_on(qtbot, window, look, played, store):
    store.close()
    spoil_table(store.path, "rounds")
    with qtbot.waitSignal(window.damage_found, timeout=SLOW):
        ui = look()
    assert "is damaged" in ui.emptyPage.note.text() and ui.emptyPage.note.isVisible()


def test_a_short_page_gives_the_plot_a_tab_of_its_own(qtbot, window, look, played):
    ui = look()
    assert ui.plot.isVisible() and not ui.tabs.isTabVisible(LUCK_TAB)
    window.resize(820, 360)
    assert ui.mistakes.isVisible() and not ui.plot.isVisible()
    qtbot.mouseClick(ui.tabs, LEFT, pos=ui.tabs.tabRect(LUCK_TAB).center())
    assert ui.plot.isVisible() and ui.verdict.isVisible() and not ui.retryButton.isEnabled()
    window.resize(1280, 640)
    assert ui.plot.isVisible() and ui.mistakes.isVisible() and ui.retryButton.isEnabled()


def test_the_page_fits_at_every_size(qtbot, sit):
    player = sit("K K 9 Q 7 9 5", "vegas-strip", seats=["Ann", "Zoë"], saved=True)
    player.press(*"nhs")
    ui = (page := player.page("review")).ui
    with qtbot.waitSignal(page.loaded, timeout=SLOW):
        player.press("r", modifier=CTRL)
    assert ui.mistakes.hasFocus()
    for size in reversed(SIZES):
        player.window.resize(*size)
        assert not cut_off(player.window)
        qtbot.waitUntil(lambda: page.size() == page.parentWidget().size())  # Nothing scrolls.
        assert ui.mistakes.isVisible()
        for tab in filter(ui.tabs.isTabVisible, (LUCK_TAB, CHART_TAB, MISTAKES_TAB)):
            qtbot.mouseClick(ui.tabs, LEFT, pos=ui.tabs.tabRect(tab).center())
            assert ui.tabs.currentIndex() == tab and not cut_off(player.window)


def test_a_row_says_soft_and_two_of_three_is_rounded_up(window, look, store, make_game):
    game = make_game("K 9 Q 9 K 10 Q 8 AS 9 6H 10")
    for _ in range(3):
        play_script(store, game, "stand")
    look()
    assert figures(window)[0] == "66.7%"
    assert column(window, review_models.HAND) == ["A♠ 6♥ (Soft 17)"]


def test_the_band_is_shaded_at_the_largest_bets(qtbot, window, look, store, make_game):
    game = make_game(table="vegas-strip", min_bet=1_000_000, max_bet=1_000_000)
    play_rounds(store, game, 12)
    with qtbot.waitSignal(window.ui.plot.drawn, timeout=SLOW):
        plot = look().plot
    canvas, point = plot.canvas, window.review.points[-2]
    picture = plot.grab().toImage()

    def colours(spreads):
        chips = (point.expected + spreads * point.spread) / 100
        at = canvas.mapToParent(canvas.points([point.rounds], [chips])[0]).toPoint()
        return {picture.pixelColor(at.x(), at.y() + down).name() for down in (-1, 0, 1)}

    background = plot.palette().base().color().name()
    assert background not in colours(0.8) | colours(-0.8) and background in colours(1.1)


def test_a_second_opening_needs_no_worker_and_newer_rounds_follow(
    qtbot, window, look, loading, played, store
):
    ui, before = look(), figures(window)
    window.hide()
    qtbot.addWidget(again := ReviewPage(store.path, Settings(), Strategies(Settings())))
    again.grader.queue.run = None
    with qtbot.waitSignal(again.loaded):
        again.show()
    assert figures(again) == before
    play_rounds(store, played, 1)
    with loading():
        with qtbot.waitSignal(window.grader.reported):
            window.show()
        assert (figures(window), ui.scopeNote.text()) == (before, "Adding 1 newer round…")
    assert window.review.rounds == 3 and not ui.scopeNote.isVisible()


def test_a_damaged_round_is_left_out_and_counted(window, look, played, store):
    sql(store.path, "UPDATE rounds SET record = replace(record, 'stand', 'stanb')")
    ui = look()
    assert window.review.rounds == 1 and "Left out: 1 damaged round" in ui.scopeNote.text()
