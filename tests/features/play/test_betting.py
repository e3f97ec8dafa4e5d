"""Betting on the felt: the rack, its buttons, typing on a circle, and choosing a bet."""

import pytest
from PySide6.QtCore import QPointF, Qt

from tests.driver import RIGHT
from tests.features.play.test_fast_input import second_click

STRIP = "vegas-strip"
ONE, TWENTY_FIVE, FIVE_HUNDRED = "Chip1", "Chip3", "Chip5"
Key = Qt.Key


def bets(player):
    return [stake.bet / 100 for stake in player.game.stakes]


def type_text(player, text):
    for letter in text:
        player.type(letter)


def test_clicks_raise_the_bet_and_right_clicks_take_it_back(sit):
    player = sit(table=STRIP)
    player.click_felt(TWENTY_FIVE, TWENTY_FIVE, ONE)
    assert player.stacks == [56]
    player.click_felt(TWENTY_FIVE, button=RIGHT)
    player.tap_circle(0, RIGHT)
    assert player.stacks == [30]
    player.click_felt(FIVE_HUNDRED)
    assert player.stacks == [500] and "DoubleBet" not in player.felt_buttons


def test_clear_undo_twice_and_repeat(sit):
    player = sit("K 9 Q 9", STRIP)
    assert not {"UndoBet", "RepeatBet"} & player.felt_buttons
    player.click_felt("ClearBet", TWENTY_FIVE, "DoubleBet")
    assert player.stacks == [50]
    for before in ([25], [], [5]):
        player.click_felt("UndoBet")
        assert player.stacks == before
    player.click_felt(TWENTY_FIVE, "NewHand", "Stand")
    assert not {"UndoBet", "RepeatBet"} & player.felt_buttons
    player.press(Key.Key_Delete, "e", "w")
    assert player.stacks == [60]
    player.press("u", "u")
    assert player.stacks == []


def test_repeat_is_the_bet_before_it_was_doubled(sit):
    player = sit("6 6 5 10 K 10", STRIP)
    player.click_felt("NewHand", "Double", "ClearBet", "RepeatBet")
    assert player.stacks == [5]


def test_a_bet_is_typed_on_its_circle_and_a_bad_one_is_explained(sit):
    player = sit(table=STRIP)
    type_text(player, "750\r")
    entry = player.window.focusWidget()
    assert player.dialog() is None and player.notice == "This table takes whole chips, 5 to 500."
    assert entry.geometry().contains(player.scene.layout.spots[0].circle.center().toPoint())
    type_text(player, "75\r")
    player.type(Key.Key_Up)
    assert (player.stacks, player.notice, entry.isVisible()) == ([80], "Place your bet", False)
    player.tap_circle(0)
    assert entry.selectedText() == "80"
    player.type("9")
    player.type(Key.Key_Escape)
    assert (player.stacks, entry.isVisible(), player.view.hasFocus()) == ([80], False, True)


@pytest.mark.parametrize("deal", [lambda p: p.type("n"), lambda p: p.click_felt("NewHand")])
def test_dealing_places_a_typed_bet_and_never_deals_past_a_bad_one(sit, deal):
    player = sit("K 9 Q 9", STRIP)
    type_text(player, "750")
    deal(player)
    assert not player.game.in_play
    type_text(player, "40")
    deal(player)
    assert player.game.in_play and player.stacks == [40]


def test_a_bad_bet_keeps_its_reason_until_the_bet_is_changed_another_way(sit):
    player = sit(table=STRIP)
    player.type("3")
    player.tap(QPointF(400, 150))
    assert (player.stacks, player.notice) == ([5], "This table takes whole chips, 5 to 500.")
    player.click_felt(ONE)
    assert (player.stacks, player.notice) == ([6], "Place your bet")


def test_a_free_circle_adds_a_spot_with_a_bet_of_its_own(sit):
    player = sit("K 9 8 Q 7 9", STRIP)
    player.tap(player.scene.layout.free_circles[1].center())
    player.click_felt(TWENTY_FIVE)
    player.press("a", Key.Key_Delete)
    assert bets(player) == [5, 30, 0]
    player.press(Key.Key_Delete)
    assert bets(player) == [5, 30]
    player.press("n", "s", "s")
    assert player.ribbons == ["Win +5", "Lose −30"]
    player.press(*"aaaaaaa")
    assert len(bets(player)) == 7 and not player.scene.layout.free_circles


def test_a_name_plate_or_a_circle_chooses_that_bet(sit):
    player = sit(table=STRIP, seats=["Ann", "Bo", "Cy"])
    player.tap(player.scene.layout.plates[2].center())
    player.click_felt(TWENTY_FIVE)
    assert player.scene.captions.bankroll.caption == "Cy"
    player.tap_circle(1)
    player.click_felt(ONE)
    player.press(Key.Key_Left, "w")
    assert bets(player) == [10, 6, 30]
    circles = [item.circle for item in player.scene.circles.items[:3]]
    assert [circle.is_lit for circle in circles] == [True, False, False]
    assert len({circle.colour for circle in circles}) == 3


def test_the_felt_shows_nothing_that_is_of_no_use_yet(sit):
    def shown():
        amounts = [badge.text for badge in player.scene.captions.amounts.items]
        return amounts, player.felt("UndoBet").isVisible(), player.felt("RepeatBet").isVisible()

    player = sit(table=STRIP)
    assert shown() == ([], False, False)
    player.click_felt(ONE)
    assert shown() == (["6"], True, False)


def test_the_cards_go_on_while_a_player_sits_out(sit):
    player = sit("K 9 Q 9", STRIP, seats=["Ann", "Bo"])
    player.click_felt("ClearBet", "NewHand")
    assert [badge.text for badge in player.scene.captions.amounts.items] == ["No bet"]
    player.click_felt("Stand")
    assert [each.bankroll / 100 for each in player.game.players] == [1000, 1005]


def test_the_second_click_on_a_move_never_lands_on_a_chip(sit):
    player = sit("K 9 Q 9", STRIP)
    player.click_felt(ONE, "NewHand", "Stand")
    for name in (ONE, "DoubleBet", "NewHand"):
        second_click(player.felt(name), QPointF(10, 10))
    assert player.stacks == [6] and not player.game.in_play
    player.click_felt(ONE)
    second_click(player.felt(ONE), QPointF(10, 10))
    assert player.stacks == [8]
