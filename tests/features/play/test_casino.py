"""Chips, the casino moves and several seats, through real clicks and keys."""

from tests.driver import LEFT

STRIP = "vegas-strip"


def test_a_betting_table_waits_for_the_bet(sit):
    player = sit(table=STRIP)
    assert (player.notice, player.enabled, player.stacks) == ("Place your bet", ["New Hand"], [5])
    assert player.label("bankrollLabel") == "Bankroll 1,000"


def test_a_doubled_stake_is_not_carried_into_the_next_bet(sit):
    player = sit("6 6 5 10 K 10  10 10 9 8", STRIP, speed="fast")
    player.press("n", "d")
    assert player.label("bankrollLabel") == "Bankroll 1,010"
    player.press("n")
    assert (player.stacks, player.label("bankrollLabel")) == ([5], "Bankroll 1,005")


def test_the_bankroll_changes_when_the_chips_arrive(sit):
    player = sit("K 9 Q 9", STRIP, speed="fast")
    player.press("n")
    seen = []
    player.playback.started.connect(lambda _: seen.append(player.label("bankrollLabel")))
    player.press("s")
    assert set(seen) == {"Bankroll 995"}
    assert player.label("bankrollLabel") == "Bankroll 1,005"


def test_split_hands_are_played_in_turn_and_settled_apart(sit):
    player = sit("8 9 8 10 6 10 A", STRIP, speed="fast")
    player.click("NewHand", "Split")
    assert (player.stacks, player.label("promptLabel")) == ([5, 5], "Hand 1 of 2")
    assert player.scene.captions.marker.rect == player.scene.layout.spots[0].hands[0].box
    player.click("Hit", "Stand")
    assert player.badges == ["19", "Bust 24", "Soft 19"]
    assert player.ribbons == ["Bust −5", "Push"]
    assert player.score == "You 0 · Dealer 1 · Pushes 1"


def test_split_is_not_offered_on_three_cards(sit):
    player = sit("4 9 4 10 4", STRIP)
    player.click("NewHand")
    assert player.enabled == ["Hit", "Stand", "Double", "Split", "Surrender"]
    player.click("Hit")
    assert player.enabled == ["Hit", "Stand"]


def test_insurance_and_even_money(sit):
    player = sit("10 A 9 K  A A K 9", STRIP, speed="fast")
    player.press("n")
    assert (player.notice, player.enabled) == ("Insurance for 2.50?", ["Insure", "Decline"])
    player.click_felt("Insure")
    assert player.label("bankrollLabel") == "Bankroll 1,000"
    player.press("n")
    assert (player.notice, player.enabled) == ("Even money?", ["Even Money", "Decline"])
    player.press("i")
    assert player.label("bankrollLabel") == "Bankroll 1,005"


def test_a_move_that_cannot_be_afforded_says_why_and_a_buy_in_follows(sit):
    player = sit("6 10 5 K", STRIP, min_bet=1000, max_bet=1000)
    player.press("n", "d")
    assert "Double" not in player.enabled
    assert "It costs 1,000, and the bankroll has 0." in player.action("Double").toolTip()
    player.press("s")
    assert (player.enabled, player.felt("BuyIn").text()) == ([], "Buy In for 10,000")
    player.click_felt("BuyIn")
    assert (player.label("bankrollLabel"), player.enabled) == ("Bankroll 10,000", ["New Hand"])


def test_players_are_named_bet_apart_and_take_turns(sit, qtbot):
    player = sit("10 9 7 K 6 K", STRIP)
    player.choose(player.ui.menuGame, "Players")
    qtbot.mouseClick(player.dialog().ui.players.add_person, LEFT)
    first, second = (row.name for row in player.dialog().ui.players.rows)
    second.selectAll()
    first.selectAll()
    qtbot.keyClicks(first, "<b>x")
    qtbot.keyClicks(second, "<B>X\r")
    assert "Two players are called" in player.dialog().ui.problem.text()
    second.selectAll()
    qtbot.keyClicks(second, "=1+1\r")
    player.come_back()
    player.tap_circle(1)
    player.click_felt("Chip3")
    assert player.stacks == [5, 30]
    player.press("n")
    assert player.label("promptLabel") == "<b>x to play"
    player.press("s")
    assert player.label("promptLabel") == "=1+1 to play"
    player.press("s")
    assert [plate.text for plate in player.scene.captions.names.items] == [
        "<b>x · 1,005",
        "=1+1 · 970",
    ]
    assert player.score == "Won–lost–pushed:  <b>x 1–0–0 · =1+1 0–1–0"


def test_resetting_the_score_asks_first(sit, qtbot):
    player = sit("K 9 Q 9")
    player.press("s")
    for answer, wins in (("Cancel", 1), ("Reset", 0)):
        player.choose(player.ui.menuGame, "Reset Score")
        player.answer(answer)
        assert player.score == f"You {wins} · Dealer 0 · Pushes 0"
