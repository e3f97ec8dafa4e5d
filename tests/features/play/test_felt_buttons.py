"""The buttons on the felt, and a whole evening played with them or with the keys."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QAbstractButton

from tests.driver import LEFT
from tests.features.play.test_fast_input import second_click

STRIP = "vegas-strip"
MOVES = ["Hit", "Stand", "Double", "Split", "Surrender", "Insure", "Decline"]
# A split with a double that both win, an insured hand against blackjack, and then three losses.
EVENING = "8 6 8 10 3 K 10 10  10 A 9 K  10 10 7 9  10 10 7 9  10 10 7 9"
Key = Qt.Key


def bankroll(player):
    return player.scene.captions.bankroll.amount / 100


def lobby_tile(player, title):
    tiles = player.page("lobby").findChildren(QAbstractButton)
    return next(tile for tile in tiles if tile.accessibleName().startswith(title))


def test_an_evening_with_the_mouse_on_the_felt_alone(sit, qtbot):
    player = sit(EVENING, STRIP)
    player.click_felt("ClearBet", "Chip4", "NewHand", "Split", "Double", "Stand")
    assert (player.ribbons, bankroll(player)) == (["Win +200", "Win +100"], 1300)
    player.click_felt("NewHand", "Insure")
    assert bankroll(player) == 1300
    player.click_felt("Chip5", *["NewHand", "Stand"] * 3)
    assert bankroll(player) == 0 and "NewHand" not in player.felt_buttons
    player.click_felt("BuyIn")
    assert (bankroll(player), player.stacks) == (1000, [5])
    player.click_felt("Lobby")
    qtbot.mouseClick(lobby_tile(player, "Downtown"), LEFT)
    player.wait()
    assert player.felt("Lobby").text() == "Downtown" and "NewHand" in player.felt_buttons


def test_an_evening_with_the_keys_alone(sit, qtbot):
    player = sit(EVENING, STRIP)

    def keys(*pressed):
        for key in pressed:
            player.type(key)

    keys(*"100\r", *"npds")
    assert bankroll(player) == 1300
    keys(*" i", *"500ns", *" s s")
    assert bankroll(player) == 0
    keys(" ")
    assert (bankroll(player), player.stacks) == (1000, [5])
    qtbot.keyClick(player.view, "g", Qt.KeyboardModifier.ControlModifier)
    keys(Key.Key_Right, Key.Key_Return)
    assert player.game.table.title == "Atlantic City" and player.view.hasFocus()


@pytest.mark.parametrize("size", [(900, 480), (2560, 1440)])
def test_each_move_has_a_place_of_its_own_and_deal_never_moves(sit, size):
    player = sit("8 A 8 9", STRIP)
    player.window.resize(*size)
    deal, places = player.felt("NewHand").geometry(), {}
    for name in ("NewHand", "Decline"):
        player.click_felt(name)
        places |= {move: player.felt(move).geometry() for move in player.enabled}
        assert player.felt_buttons - {"Lobby"} == set(player.enabled)
    assert set(places) == set(MOVES) and player.felt("NewHand").geometry() == deal
    for one, other in combinations([deal, *places.values()], 2):
        assert not one.intersects(other) and min(one.height(), other.height()) >= 40
    plain = sit()
    plain.window.resize(*size)
    assert plain.felt("NewHand").geometry() == deal
    assert all(plain.felt(move).geometry() == places[move] for move in ("Hit", "Stand"))


def test_a_button_shows_its_key_and_says_why_it_is_off(sit):
    player = sit("10S 9H 5D 9C")
    assert [player.felt(name).accessibleDescription() for name in ("Hit", "NewHand")] == ["H", "N"]
    assert "Finish this hand first" in player.felt("NewHand").toolTip()
    assert not player.felt("Double").isVisible()


def test_a_double_click_on_the_felt_is_one_hit(sit):
    player = sit("2S 9H 2D 9C 2H 2C")
    player.click_felt("Hit")
    second_click(player.felt("Hit"), QPointF(20, 20))
    assert len(player.game.player_cards) == 3


def test_the_keys_come_back_to_the_felt_from_a_button_that_tab_reached(sit):
    player = sit("K 9 Q 8 2 9 2 9")
    player.felt("Stand").setFocus()
    player.type(Key.Key_Space)
    assert player.score.startswith("You 1") and player.view.hasFocus()


def test_the_sign_says_that_a_change_of_table_is_waiting(sit):
    player = sit("10S 9H 5D 9C 2C")
    player.press("h")
    player.choose(player.menu("Table"), "Downtown")
    sign = player.felt("Lobby")
    assert (sign.text(), sign.accessibleDescription()) == ("Game 21", "Next: Downtown")


def test_the_editors_felt_has_no_blackjack_buttons(sit):
    player = sit(table=STRIP)
    player.action("EditDeal").trigger()
    assert not [each for each in player.view.findChildren(QAbstractButton) if each.isVisible()]


def test_f11_goes_to_full_screen_and_back(sit):
    player = sit()
    for is_full in (True, False):
        player.press(Key.Key_F11)
        assert player.window.isFullScreen() == player.action("FullScreen").isChecked() == is_full
