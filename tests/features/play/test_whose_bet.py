"""A bet stays with its player and its spot, as spots and players come and go."""

from PySide6.QtCore import Qt

from game21_qt.blackjack.players import SeatChoice
from tests.features.play.test_betting import STRIP, TWENTY_FIVE, bets, type_text

Key = Qt.Key
FRIENDS = ["Ann", "Bo"]


def test_a_free_circle_at_the_left_adds_the_spot_there(sit):
    player = sit(table=STRIP)
    player.tap(min(player.scene.layout.free_circles, key=lambda rect: rect.x()).center())
    player.click_felt(TWENTY_FIVE)
    assert bets(player) == [30, 5]


def test_the_buttons_follow_the_chosen_bet(sit):
    player = sit(table=STRIP, seats=FRIENDS)
    player.press(Key.Key_Delete)
    assert not player.felt("DoubleBet").isEnabled()
    player.press(Key.Key_Right)
    assert player.felt("DoubleBet").isEnabled()


def test_giving_up_a_spot_leaves_the_same_player_chosen(sit):
    player = sit(table=STRIP, seats=FRIENDS)
    player.press("a", Key.Key_Delete, Key.Key_Delete)
    player.click_felt(TWENTY_FIVE)
    assert bets(player) == [30, 5]


def test_the_chosen_player_stays_when_a_round_drops_anothers_empty_spot(sit):
    player = sit("K Q 9 K Q 9", STRIP, FRIENDS)
    player.press("a", Key.Key_Delete, Key.Key_Right, "n", "s", "s")
    player.click_felt(TWENTY_FIVE)
    assert player.scene.captions.bankroll.caption == "Bo" and bets(player)[-1] == 30


def test_repeat_brings_back_the_players_own_bets(sit):
    player = sit("K Q J 9 K Q J 9", STRIP, FRIENDS)
    player.press("a", "w", "w", Key.Key_Right, "w", "n", "s", "s", "s")
    player.press(Key.Key_Left, Key.Key_Delete, Key.Key_Delete, Key.Key_Right, "w", "a", "e")
    assert bets(player) == [5, 10, 20]


def test_repeat_is_off_when_the_bankroll_cannot_cover_it(sit):
    player = sit("K 9 7 9  K 9 7 9", STRIP)
    player.click_felt("Chip5", "NewHand", "Stand", "NewHand", "Stand")
    assert not player.felt("RepeatBet").isEnabled()


def test_a_half_typed_bet_is_dropped_when_the_players_change(sit):
    player = sit(table=STRIP, seats=FRIENDS)
    type_text(player, "400")
    player.engine.set_seats([SeatChoice("Bo")])
    player.press("n")
    assert player.stacks == [5]


def go_broke(sit):
    player = sit("K K 9 7 Q 9", STRIP, FRIENDS)
    player.game.players[0].bankroll = 5_00
    player.press("n", "s", "s")
    return player


def test_a_broke_player_can_sit_out_with_clear(sit):
    player = go_broke(sit)
    assert not player.felt("NewHand").isEnabled()
    player.click_felt("ClearBet")
    assert player.felt("NewHand").isEnabled()


def test_undo_does_not_reach_back_past_a_buy_in(sit):
    player = go_broke(sit)
    player.press(Key.Key_Right, "w", "y", "u")
    assert bets(player) == [5, 10]


def test_a_computer_does_not_take_over_a_persons_bet(sit):
    player = sit(table=STRIP, seats=[*FRIENDS, "Cy"])
    player.press(Key.Key_Right, Key.Key_Delete, Key.Key_Right, "w")
    player.engine.set_seats([SeatChoice("Ann"), SeatChoice("Bo", True), SeatChoice("Cy", True)])
    assert bets(player) == [5, 5, 5]


def test_enter_presses_the_button_in_focus_and_does_not_deal(sit):
    player = sit(table=STRIP)
    player.felt("DoubleBet").setFocus()
    player.type(Key.Key_Return)
    assert (bets(player), player.game.in_play) == ([10], False)
