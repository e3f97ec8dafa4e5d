from PySide6.QtCore import Qt

from tests.driver import RIGHT
from tests.games.playing import war_shoe

Key = Qt.Key


def test_a_tie_is_priced_by_the_fox_and_fought_with_the_mouse(sit_at):
    player = sit_at("war", shoe=war_shoe("7C 7S AD 2D"), options={"speed": "fast"})
    player.push("Chip2")
    player.tap(player.scene.circles()[1].rect.center())
    player.push("Chip1", "DoubleBet", "Deal")
    assert (player.notice, player.chips, player.stacks) == ("The tie bet wins", 1010, [10])
    assert player.fox_says == "Go to war. It loses 3.89 on average, and surrendering loses 5."
    player.press("f")
    assert player.panel("warFigures").table.rows[1] == ("Tie again", "7.40%", "+10")
    player.push("GoToWar")
    assert (player.notice, player.chips) == ("You win the war, Ace over 2", 1030)
    assert (player.bright, player.stacks, player.score) == ({"AD"}, [10, 2], "You 1 · Dealer 0")
    assert [text for text in player.spoken if text.startswith(("You:", "Dealer:"))] == [
        "You: 7 of Clubs.",
        "Dealer: 7 of Spades.",
        "You: Ace of Diamonds.",
        "Dealer: 2 of Diamonds.",
    ]


def test_betting_and_surrendering_by_the_keys(sit_at):
    player = sit_at("war", shoe=war_shoe("KC KS"))
    player.enter("501")
    assert player.notice == "This table takes whole chips, 5 to 500."
    player.enter("20")
    player.press(Key.Key_Up, Key.Key_Space)
    assert (player.notice, player.chips) == ("A tie", 975)
    player.press("c", Key.Key_Space, "n", "r")
    assert (player.notice, player.chips) == ("You surrender half", 987.5)
    assert player.fox_says == "Going to war loses less: 9.73 on average, not 12.50."
    player.tap(player.scene.circles()[0].rect.center(), RIGHT)
    assert player.stacks == [] and not player.action("WarDeal").isEnabled()


def test_going_broke_and_buying_in(sit_at):
    player = sit_at("war", shoe=war_shoe("2C 3C"), bankroll=5)
    player.press("n")
    assert (player.detail, player.felt_buttons) == ("Out of chips", {"WarBuyIn", "WarLobby"})
    player.push("BuyIn")
    assert (player.chips, player.stacks) == (1000, [5])


def test_a_typed_bet_is_doubled_or_dealt_without_enter(sit_at):
    player = sit_at("war", shoe=war_shoe("3C 2C"))
    for key in "50w":
        player.type(key)
    assert player.stacks == [100]
    for key in (Key.Key_Delete, *"20n"):
        player.type(key)
    assert player.chips == 1020


def test_a_war_that_cannot_be_paid_for_is_not_advised(sit_at):
    player = sit_at("war", shoe=war_shoe("2C 2D"), bankroll=5)
    player.press("n")
    assert player.fox_says.startswith("Surrender.") and player.detail.startswith("Too few chips")
    player.press("c", "r")
    assert player.fox_says is None
