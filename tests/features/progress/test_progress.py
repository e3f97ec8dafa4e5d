import random
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

from PySide6.QtCore import Qt

from game21_qt import Game21
from game21_qt.analysis.grades import Decision
from game21_qt.blackjack.moves import Move
from game21_qt.engine import GameEngine
from game21_qt.features.course.catalogue import LESSONS, CourseRecord
from game21_qt.features.daily.record import Attempt, ChallengeRecord, RoundResult
from game21_qt.features.progress.badges import EarnedBadges
from game21_qt.storage.days import Days
from game21_qt.storage.play_log import grade_play
from game21_qt.storage.progress import local_now
from game21_qt.storage.store import Store
from tests.driver import LEFT
from tests.features.learning import stored_record
from tests.storage.playing import play_rounds

RELEASE = Path(__file__).parents[2] / "releases" / "1.0.0"


def open_progress(player):
    page = player.page("progress")
    with player.qtbot.waitSignal(page.loaded, timeout=30_000):
        player.action("Progress").trigger()
    return page


def figures(page):
    return [stat.figure for stat in page.ui.tiles.stats]


def test_play_and_drills_together_fill_the_chart_and_the_weak_hand_is_drilled(sit, qtbot):
    player = sit("10 6 3 K 9  10 6 3 K 9  10 7 6 K", "vegas-strip", saved=True)
    player.press(*"nsnsns")
    progress = player.shell.learner.progress
    progress.note_decisions(Decision(("hard 13", 6), Move.STAND, 0))
    page = open_progress(player)
    chart = page.ui.chart
    assert {cell: run for cell, run in chart.runs.items() if run is not None} == {
        ("hard 13", 6): 3,
        ("hard 16", 7): 0,
    }
    assert chart.describe(("hard 16", 7)) == "16 against 7: hit. You missed it last time."
    assert figures(page) == ["1 day", "1", "75%", "0"]
    assert len({tile.badge.key for tile in page.ui.badges.tiles}) == 12
    assert page.ui.suggestion.title.text() == "Next — Lesson 1: Beat the dealer"

    progress.get(CourseRecord).passed |= {lesson.key for lesson in LESSONS}
    player.shell.show_felt()
    assert open_progress(player).ui.suggestion.title.text() == "Next — Today's challenge"
    assert not page.loader.queue.busy  # Nothing is graded twice.
    today = local_now().date().isoformat()
    progress.get(ChallengeRecord).attempts[today] = Attempt([RoundResult(0, 0)] * 20)
    player.shell.show_felt()
    assert (
        open_progress(player).ui.suggestion.title.text() == "Next — A drill, with your weak hands"
    )
    assert stored_record(player, EarnedBadges).keys == {"course", "fox"}

    with qtbot.waitSignal(player.shell.modes.switched, timeout=30_000):
        qtbot.mouseClick(page.ui.suggestion.button, LEFT)
    assert player.mode.drill.hand.place == ("hard 16", 7)
    player.wait()
    player.press("h", Qt.Key.Key_Escape)
    progress.get(CourseRecord).passed.clear()
    assert open_progress(player).ui.chart.runs["hard 16", 7] == 1
    assert figures(page)[3] == "2"  # A badge is kept for good.


def test_partial_figures_are_marked_and_a_pause_keeps_them(sit, qtbot):
    player = sit(table="vegas-strip", saved=True)
    store, game = player.window.engine.store, Game21("vegas-strip", random.Random(1))
    play_rounds(store, game, 410)
    next(job := grade_play(store.path, 1, game.table.rules))
    job.close()
    strip = (page := player.page("progress")).ui.grading
    page.loader.reported.connect(strip.button.click, Qt.ConnectionType.SingleShotConnection)
    with qtbot.waitSignal(strip.paused, timeout=30_000):
        player.action("Progress").trigger()
    assert strip.status.text() == "Partial figures: they cover the first 200 of 410 rounds."
    assert strip.isVisible() and figures(page)[2].endswith("%") and not page.loader.queue.busy
    with qtbot.waitSignal(page.loaded, timeout=30_000):
        qtbot.mouseClick(strip.button, LEFT)
    assert not strip.isVisible()


def test_the_first_releases_history_fills_each_players_chart_and_days(sit, tmp_path):
    with closing(Store(shutil.copytree(RELEASE, tmp_path / "old"))) as store:
        player = sit(engine=GameEngine(store.load_game(random.Random()), store))
        page, learner = open_progress(player), player.shell.learner
        met = [{cell for cell, run in page.ui.chart.runs.items() if run is not None}]
        (day,) = stored_record(player, Days).days
        assert abs(day.date - date(2026, 12, 25)).days <= 1
        with player.qtbot.waitSignal(page.loaded, timeout=30_000):
            learner.choose(learner.people[1].id)
        met.append({cell for cell, run in page.ui.chart.runs.items() if run is not None})
        assert len(met[0]) >= 5 and met[1] and met[0] != met[1]
        assert store.take_notices() == []


def test_without_a_saved_game_it_still_shows_the_chart_and_starts_its_suggestion(sit):
    player = sit()
    page = open_progress(player)
    assert figures(page) == ["0 days", "0", "–", "0"] and len(page.ui.chart.runs) == 340
    player.type(Qt.Key.Key_Return)
    assert player.window.windowTitle().startswith("Lesson 1")
