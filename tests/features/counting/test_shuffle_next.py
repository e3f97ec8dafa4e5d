"""Once the shoe is over, the count on view is that of the next."""

import pytest
from PySide6.QtCore import Qt

from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.ramp import parse_ramp
from game21_qt.features.counting.tracker import CountTracker
from game21_qt.storage.count_log import CountLog


@pytest.mark.parametrize("penetration", [0, 0.75])
def test_the_status_bar_and_the_bet_are_for_the_fresh_shoe(sit, penetration):
    player = sit("2 3 4 5", "vegas-strip", penetration=penetration)
    player.shell.strategies.change(ramp=parse_ramp("-19:8"), counting=Counting(SYSTEMS["ko"]))
    player.window.settings.change(count_shown="yes")
    if penetration:  # Take the shoe up to the cut card, with the low cards left.
        shoe = player.game.shoe
        shoe.cards.sort(key=lambda card: card.points < 6)
        shoe.top = shoe.discards = 233
    player.press("n")
    assert "Fresh" not in player.label("countLabel")  # The count holds for the hand in play.
    player.press("r")
    assert player.label("countLabel") == "KO −20 · Fresh shoe next"
    assert player.label("nextBetLabel") == "Bet 5 (M)"


def test_the_quiz_asks_about_the_old_shoe_and_says_to_start_again(sit, monkeypatch):
    monkeypatch.setattr(CountTracker, "rounds_between_quizzes", (1, 1))
    player = sit("2 3 4 5", "vegas-strip", penetration=0)
    player.shell.strategies.change(counting=Counting(SYSTEMS["halves"]))
    player.window.settings.change(count_shown="quiz")
    player.press("n", "r")
    assert player.notice == "What is the running count, before the shuffle?"
    player.press(*"3.5", Qt.Key.Key_Return)
    assert player.notice == "It is +4, not +3.5"
    assert player.scene.notice.notice.detail == "Shuffle next: start again from 0"
    assert player.label("countLabel").endswith("last known 0")
    ((_, quiz),) = player.shell.learner.progress.get(CountLog).quizzes
    assert (quiz.answer, quiz.running, quiz.is_shuffled) == (3.5, 4, True)
