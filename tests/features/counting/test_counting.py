import gc
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from game21_qt.features.counting.tracker import CountTracker
from game21_qt.shell.quiz_items import CARDS_TO_A_PAGE
from game21_qt.shell.settings import Settings

Key = Qt.Key


@pytest.fixture
def quizzed(sit, monkeypatch):
    """A player who is quizzed after every so many rounds."""

    def quizzed(cards, rounds=1, **options):
        monkeypatch.setattr(CountTracker, "rounds_between_quizzes", (rounds, rounds))
        player = sit(cards, "vegas-strip", **options)
        player.window.settings.change(count_shown="quiz")
        return player

    return quizzed


def choose(qtbot, box, text):
    for _ in range(box.findText(text) - box.currentIndex()):
        qtbot.keyClick(box, Key.Key_Down)
    assert box.currentText() == text


def test_the_page_turns_the_count_on_and_chooses_its_system(sit, qtbot):
    player = sit("10 K 6 5", "vegas-strip")
    assert player.window.findChild(QLabel, "countLabel") is None
    player.choose(player.ui.menuLearn, "My Strategy")
    page = player.page("counting")
    choose(qtbot, page.shown, "In the status bar")
    player.come_back()
    player.type(Key.Key_Escape)

    player.press(Key.Key_N)
    assert player.label("countLabel") == "Hi-Lo −1 · 5.9 decks left · True count −1"
    player.press(Key.Key_R)
    assert player.label("countLabel") == "Hi-Lo 0 · 5.9 decks left · True count 0"

    player.choose(player.ui.menuLearn, "My Strategy")
    choose(qtbot, page.count_tab.system, "KO")
    assert player.label("countLabel") == "KO −20"
    assert not page.count_tab.rounding.isEnabled()


def test_the_count_can_be_on_before_any_game_has_been_saved(sit, tmp_path):
    Settings(tmp_path).change(count_shown="yes")
    assert "Hi-Lo" in sit("", "vegas-strip", saved=True, tips=True).label("countLabel")


def test_the_count_moves_only_as_each_card_lands(sit):
    player = sit("2 3 4 5 6 6", "vegas-strip", speed="fast")
    player.window.settings.change(count_shown="yes")
    counts = []
    player.playback.shown.connect(
        lambda _: counts.append((player.label("countLabel").split()[1], len(player.face_up)))
    )
    player.press(Key.Key_N, Key.Key_R)
    assert {int(count) == face_up for count, face_up in counts} == {True}
    assert counts[-1] == ("+4", 4)


def test_a_right_answer_gives_the_table_back_and_typing_sets_no_bet(quizzed):
    player = quizzed("10 K 9 Q")
    player.press(Key.Key_N, Key.Key_S)
    assert player.notice == "What is the running count?"
    assert player.scene.notice.notice.detail == "Dealer wins, 20 over 19"
    assert player.label("countLabel") == "Hi-Lo, last known 0"
    player.press(Key.Key_Return, Key.Key_Space)  # Habit must not answer it, or deal.
    assert player.notice == "What is the running count?"
    player.press("7", Key.Key_Backspace, "3", "-", Key.Key_Return)
    assert (player.notice, player.dialog()) == ("Right, −3", None)
    assert player.label("countLabel") == "Hi-Lo, last known −3"
    player.press(Key.Key_Return)
    assert player.notice == "Dealer wins, 20 over 19"


def test_a_wrong_answer_by_mouse_replays_the_cards_a_page_at_a_time(quizzed):
    player = quizzed("", rounds=4, seats=["A", "B", "C", "D", "E"])
    while player.notice != "What is the running count?":
        player.press(Key.Key_N, Key.Key_X, Key.Key_S)
    player.press("9", "9")
    player.tap_notice("+")
    player.tap_notice("OK")
    assert player.notice.endswith("not +100")
    first = player.scene.prompt.exhibit.walkthrough
    assert (len(first.cards), player.card_items) == (CARDS_TO_A_PAGE, [])
    player.tap_notice("More Cards")
    second = player.scene.prompt.exhibit.walkthrough
    assert second.start == first.cards[-1].running
    shown = [each.card for each in (*first.cards, *second.cards)]
    assert sorted(card.code for card in shown) == sorted(
        card.code for card in player.game.shoe.cards[: player.game.shoe.top]
    )
    player.tap_notice("Go On")
    assert len(player.card_items) == len(player.game.round.cards)


def test_the_replayed_cards_are_freed_once_they_leave_the_felt(quizzed):
    player = quizzed("10 K 9 Q")
    player.press(Key.Key_N, Key.Key_S, "9", Key.Key_Return)
    exhibit = weakref.ref(player.scene.prompt.exhibit)
    player.tap_notice("Go On")
    gc.collect()
    assert exhibit() is None


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_N])
def test_a_quiz_can_be_skipped(quizzed, key):
    player = quizzed("10 K 9 Q  5 5 5 5")
    player.press(Key.Key_N, Key.Key_S, key)
    assert player.scene.prompt is None
    assert player.game.in_play == (key == Key.Key_N)


def test_the_coach_can_grade_by_index_plays(sit, qtbot):
    lows = "2 3 4 5 2 3 4 5"  # With one deck, these make 12 against 3 a stand.
    player = sit(f"{lows}  K 3 2 9 Q", "single-deck", saved=True, surrender=True)
    player.press(Key.Key_N, Key.Key_R, Key.Key_N, Key.Key_R, Key.Key_N, Key.Key_F)
    panel = player.panel("coach").ui
    player.wait_for_solver()
    assert panel.headline.text() == "Hit"
    choose(qtbot, panel.standard, "My strategy")
    player.wait_for_solver()
    assert panel.headline.text() == "Stand"
    assert "at a true count of +11 the index play is stand" in panel.disagreement.text()
