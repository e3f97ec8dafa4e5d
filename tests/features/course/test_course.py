import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox

from game21_qt.features.course.catalogue import LESSONS, CourseRecord
from game21_qt.storage.days import Days
from tests.driver import LEFT
from tests.features.learning import own_game, stored_record
from tests.fitting import SIZES, cut_off

Key = Qt.Key


def open_course(player):
    player.click_rail("sectionLearn")
    return player.page("course")


def start(player, number):
    player.qtbot.mouseClick(open_course(player).grid.buttons[number - 1], LEFT)
    player.wait()


def answer(player, *, rightly=True):
    """Finish the step on the felt, and go on."""
    player.wait()
    task = player.mode.run.task
    step = task.step
    if step.question:
        player.qtbot.keyClicks(player.view, str(step.figures["answer"].value + (not rightly)))
        player.press(Key.Key_Return)
    elif rightly:
        for move in step.right_moves:
            assert task.is_check or player.scene.notice.notice.detail == f"Press {move.title()}"
            player.move(move)
    else:
        player.move(next(m for m in player.game.legal_moves if m not in step.right_moves))
    assert player.fox_says == (step.say(step.after) or None)
    player.press(Key.Key_Space)


def test_the_whole_course_by_keys_leaves_the_players_own_game_alone(sit):
    player = sit("10 6 6 9", "vegas-strip", saved=True)
    player.press("n")
    before = own_game(player)
    page = open_course(player)
    player.type(Key.Key_Return)
    for number, lesson in enumerate(LESSONS, 1):
        assert player.window.windowTitle() == f"Lesson {number}: {lesson.title} — Game 21"
        for _ in (*lesson.hands, *lesson.check):
            answer(player)
        assert player.notice == ("Lesson passed" if number < 12 else "Course passed")
        player.press(Key.Key_Space)
    assert page.isVisible() and player.is_live
    assert {button.tile.mark for button in page.grid.buttons} == {"✓ Passed"}
    assert not stored_record(player, CourseRecord).lessons_left
    assert own_game(player) == before
    player.type(Key.Key_Escape)
    assert player.badges == ["6", "16"] and "Hit" in player.enabled and not player.fox_says


def test_a_wrong_move_is_not_played_and_nothing_gives_the_answer_away(sit):
    player = sit()
    player.action("Chart").trigger()
    start(player, 1)
    assert player.badges == ["Dealer · 8", "You · 20"] and player.enabled == ["Hit", "Stand"]
    assert not player.panel("chart").isVisible()
    assert not any(player.action(name).isEnabled() for name in ("Hint", "Chart", "Seats"))
    sentence = player.fox_says
    player.qtbot.mouseClick(player.shell.mascot.face, LEFT)
    player.click_felt("Hit")
    assert player.scene.notice.notice.detail == "Do not hit here. Press Stand"
    assert player.badges[1] == "You · 20" and player.fox_says == sentence
    player.click_felt("Stand")
    assert player.notice == "You win, 20 over 18"
    player.tap_notice("Go On")
    assert player.score == "Hand 2 of 4"


def test_a_check_must_be_all_right_and_counts_from_its_last_answer(sit, qtbot):
    player = sit(saved=True)
    start(player, 2)
    qtbot.mouseClick(player.banner.extra_button, LEFT)
    for rightly in (True, False, True):
        answer(player, rightly=rightly)
    assert player.scene.notice.notice[:2] == ("Not quite yet", "2 of 3 right")
    assert not stored_record(player, CourseRecord).passed
    player.tap_notice("Try Again")
    answer(player)
    answer(player)
    player.move(player.mode.run.wanted)
    assert stored_record(player, CourseRecord).passed == {"stand"}
    player.press(Key.Key_Escape)
    marks = [button.tile.mark for button in player.page("course").grid.buttons]
    assert marks[:3] == ["Next", "✓ Passed", ""]


def test_the_placement_test_passes_each_known_lesson_and_then_asks_only_the_rest(sit, qtbot):
    player = sit()
    qtbot.mouseClick(open_course(player).test_button, LEFT)
    assert player.score == "Question 1 of 24"
    while not player.mode.run.is_over:
        answer(player, rightly=player.mode.run.task.lesson.key not in ("soft", "count"))
    assert player.notice == "10 of 12 lessons passed" and "Soft hands" in player.fox_says
    player.tap_notice("All Lessons")
    qtbot.mouseClick(player.page("course").test_button, LEFT)
    for _ in range(4):
        answer(player)
    assert player.notice == "Course passed"


def test_each_person_has_a_course_of_their_own(sit, qtbot):
    player = sit(seats=["Ann", "Bo"], saved=True)
    page = open_course(player)
    box = page.findChild(QComboBox, "learnerBox")
    assert [box.itemText(n) for n in range(box.count())] == ["Ann", "Bo", "You"]  # Who has left.
    qtbot.keyClick(box, Key.Key_Down)
    start(player, 1)
    qtbot.mouseClick(player.banner.extra_button, LEFT)
    for _ in range(3):
        answer(player)
    ann, bo = (each.id for each in player.engine.own_game.players)
    assert stored_record(player, CourseRecord, bo).passed == {"goal"}
    assert stored_record(player, CourseRecord, ann).passed == set()
    player.press(Key.Key_Escape)
    qtbot.keyClick(box, Key.Key_Up)
    assert page.grid.buttons[0].tile.mark == "Start here"


@pytest.mark.parametrize("name", ["Course", "Daily", "Puzzles", "Progress"])
def test_each_page_fits_any_window(sit, name):
    player = sit(seats=["Wolfgang Amadeus Mozart", "Bo"], saved=True)
    player.action(name).trigger()
    assert player.page(name.lower()).isVisible()
    for size in (*SIZES, SIZES[0]):
        player.window.resize(*size)
        assert not cut_off(player.window), size


def test_a_fraction_is_never_read_as_another_number(sit, qtbot):
    player = sit()
    start(player, 11)
    qtbot.mouseClick(player.banner.extra_button, LEFT)
    player.wait()
    player.press("3", ".", "1", Key.Key_Return)
    assert player.scene.notice.notice.detail == "It must be a whole number"
    player.press(Key.Key_Backspace, Key.Key_Backspace, Key.Key_Return)
    assert player.notice == "Right, 3"


def test_the_fox_keeps_up_with_the_cards_and_a_held_key_does_one_thing(sit):
    player = sit()
    start(player, 3)
    player.press("h")
    assert player.fox_says == "That is enough."
    assert player.shell.learner.progress.get(Days).best_streak() == 1
    player.action("Puzzles").trigger()
    for key in (Key.Key_Return, Key.Key_Escape):
        held = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(player.window.focusWidget(), held)
        assert not player.engine.solver.queue.busy
        player.shell.show_felt()
    assert player.score == "Hand 1 of 3"


def test_a_total_that_is_short_of_room_drops_its_label_before_its_meaning(sit):
    player = sit()
    start(player, 7)
    player.window.resize(*SIZES[0])
    assert not cut_off(player.window) and player.badges[1] in ("Soft 18", "You · Soft 18")
