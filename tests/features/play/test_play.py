"""Whole hands, through real clicks and keys."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QLabel

WIN = "10S 9H 5D 9C 4S"  # 15 and then 19, against 18.


def test_it_opens_on_a_dealt_hand(sit):
    player = sit(WIN)
    assert player.face_up == {"10S", "5D", "9H"}
    assert len(player.card_items) == 4
    assert player.badges == ["9", "15"]
    assert player.enabled == ["Hit", "Stand"]
    assert player.score == "You 0 · Dealer 0 · Pushes 0"
    assert player.dialog() is None


def test_a_plain_table_shows_only_its_own_moves(sit):
    shown = [a.iconText() for a in sit().ui.menuMove.actions() if a.isVisible() and a.text()]
    assert shown == ["Hit", "Stand"]


@pytest.mark.parametrize("speed", ["none", "fast"])
def test_a_hand_with_the_mouse(sit, speed):
    player = sit(WIN, speed=speed)
    player.click("Hit", "Stand")
    assert player.notice == "You win, 19 over 18"
    assert player.score == "You 1 · Dealer 0 · Pushes 0"
    assert player.enabled == ["New Hand"]
    player.click_felt("NewHand")
    assert (len(player.card_items), player.notice) == (4, None)


def test_three_hands_with_the_keys(sit):
    player = sit("K 9 9 Q  10 4 6 2 K  10 10 3 6 9")
    player.press("s")
    assert player.notice == "Push, both have 19"
    player.press("n", "h")
    assert player.notice == "Dealer wins, you bust with 26"
    player.press(Qt.Key.Key_Space, "s")
    assert player.notice == "You win, dealer busts with 25"
    assert player.score == "You 1 · Dealer 1 · Pushes 1"


def test_new_hand_is_no_way_out_of_a_losing_hand(sit):
    player = sit("10S 10H 6D 10C")
    player.press("n", Qt.Key.Key_Return)
    player.click("NewHand")
    assert player.face_up == {"10S", "6D", "10H"}
    assert "Finish this hand first" in player.action("NewHand").toolTip()


def test_the_hole_card_and_the_result_appear_nowhere_before_their_time(sit):
    player = sit("10S 6H 9D QC 2S", speed="fast")
    spoken, seen = [], []

    def look(events):
        labels = [label.text() for label in player.window.findChildren(QLabel)]
        tips = [action.toolTip() for action in player.ui.toolBar.actions()]
        written = [player.description, player.notice or "", *player.badges, *labels, *tips, *spoken]
        seen.append((events[0].kind.name, " | ".join(written), player.enabled))

    player.view.announced.connect(spoken.append)
    player.playback.started.connect(look)
    assert [item.card for item in player.card_items].count(None) == 1
    player.press("s")

    assert [kind for kind, *_ in seen] == ["HOLE_TURNED", "DEALT", "SETTLED"]
    turning, drawing, settling = (written for _, written, _ in seen)
    assert "Queen" not in turning and "16" not in turning
    assert "Queen of Clubs" in drawing and "2 of Spades" not in drawing and "18" not in drawing
    for written in (turning, drawing):
        assert "win" not in written and "You 0" in written and "no hand" not in written.lower()
    assert "You win, 19 over 18" in settling
    assert all(enabled == [] for *_, enabled in seen)
    assert spoken == [
        "Dealer: Queen of Clubs, 16",
        "Dealer: 2 of Spades, 18",
        "You win, 19 over 18.",
    ]


def test_the_description_says_what_is_face_up(sit):
    assert sit("AS 9H 6D KC").description == (
        "Dealer: 9 of Hearts, a face-down card, total 9. "
        "You: Ace of Spades, 6 of Diamonds, total soft 17."
    )


def test_the_table_is_chosen_between_hands(sit):
    player = sit("5 9 5 9 K")
    player.press("h")
    player.choose(player.menu("Table"), "Duke Jack")
    assert player.game.table.title == "Game 21"
    player.press("s")
    player.choose(player.menu("Table"), "Duke Jack")
    assert player.game.table.rules.naturals == "player"
    assert player.window.windowTitle() == "Duke Jack — Game 21"
    assert (player.card_items, player.enabled) == ([], ["New Hand"])


def test_a_natural_wins_at_once_at_duke_jack(sit):
    player = sit("A 6 K 5", "duke-jack")
    assert (player.notice, player.enabled) == ("Blackjack! You win", ["New Hand"])


def test_tapping_the_felt_plays_only_when_asked_for(sit):
    player = sit(WIN)
    upper, lower = QPointF(200, 200), QPointF(200, player.view.height() - 200)
    player.tap(upper)
    assert player.badges == ["9", "15"]
    player.window.settings.change(tap_to_play=True)
    for point in (upper, lower, lower):
        player.tap(point)
        player.wait()
    assert player.notice == "You win, 19 over 18"


def test_practice_leaves_the_players_own_game_alone(sit, make_game):
    player = sit("10S 9H 5D 9C")
    assert player.banner is None
    player.shell.start_mode("practice", make_game("K 9 Q 8"))
    player.wait()
    player.press("s")
    assert player.score == "You 1 · Dealer 0 · Pushes 0"
    player.qtbot.mouseClick(player.banner.exit_button, Qt.MouseButton.LeftButton)
    player.wait()
    assert (player.face_up, player.score) == ({"10S", "5D", "9H"}, "You 0 · Dealer 0 · Pushes 0")
