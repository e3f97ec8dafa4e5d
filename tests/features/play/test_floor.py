"""Side bets, free bets, rescue and early surrender in the real window."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from game21_qt.blackjack.events import EventKind
from tests.driver import RIGHT

Key = Qt.Key
ONE, FIVE = "Chip1", "Chip2"


def bets(player):
    return [
        (stake.bet / 100, {key: amount / 100 for key, amount in stake.side_bets})
        for stake in player.game.stakes
    ]


def side_circle(player, key, spot=0):
    return player.scene.layout.spots[spot].next_circle(key).center()


def tokens(player):
    return [item.token for item in player.scene.chips.items.values() if item.token]


def test_a_side_bet_is_made_with_the_mouse_and_explained_under_the_pointer(sit):
    player = sit(table="vegas-strip", side_bets="perfect-pairs=30/12/5 buster")
    card = player.scene.pay_table
    QTest.mouseMove(player.view.viewport(), side_circle(player, "perfect-pairs").toPoint())
    assert (card.table.title, card.table.lines[0]) == (
        "Perfect Pairs",
        ("Pair of one suit", "30 to 1"),
    )
    assert player.scene.sceneRect().contains(card.boundingRect())
    QTest.mouseMove(player.view.viewport(), QPointF(300, 100).toPoint())
    assert card.table is None and player.scene.notice.isVisible()

    player.tap(side_circle(player, "buster"))
    player.click_felt(FIVE, ONE, ONE, "DoubleBet")
    player.tap(side_circle(player, "buster"), RIGHT)
    assert bets(player) == [(5, {"buster": 13})] and player.stacks == [5, 13]
    player.click_felt("ClearBet")
    assert bets(player) == [(5, {})] and "ClearBet" not in player.felt_buttons
    player.click_felt("UndoBet")
    player.tap_circle(0)
    player.click_felt("ClearBet")
    player.tap(side_circle(player, "buster"))
    player.click_felt(ONE)
    assert (bets(player), player.notice) == ([(0, {})], "A side bet needs a main bet on its spot.")
    player.click_felt("UndoBet")
    assert (bets(player), player.notice) == ([(5, {"buster": 13})], "Place your bet")


def test_side_bets_are_made_copied_and_repeated_with_the_keys_alone(sit):
    player, spoken = sit("K K 9 Q Q 9", "spanish-21"), []
    player.view.announced.connect(spoken.append)
    player.press("a", Key.Key_Left)
    assert spoken[-1].startswith("Side bet 21+3.") and "Straight: 10 to 1." in spoken[-1]
    assert player.scene.pay_table.table.title == "21+3"
    for letter in "2\r":
        player.type(letter)
    player.press("l", Key.Key_Right, Key.Key_Right, Key.Key_Up)
    placed = [(5, {"21+3": 2}), (5, {"21+3": 2, "buster": 5})]
    assert bets(player) == placed

    player.press("n", "s", "s", Key.Key_Delete)
    assert bets(player) == [placed[0], (0, {})]  # The main bet is the chosen one again.
    player.press("e")
    assert bets(player) == placed


def test_side_bets_are_paid_and_taken_on_the_felt_before_anyone_plays(sit):
    player, moving = sit("8S 6D 8H KC 9", "free-bet", speed="fast"), []

    def watch(events):
        if events[0].kind is EventKind.SIDE_BETS_PAID:
            moving.append((player.notice, player.enabled))

    player.playback.started.connect(watch)
    player.press(Key.Key_Left, Key.Key_Up, Key.Key_Left, Key.Key_Up, "n")
    assert moving == [("Mixed pair pays 6 to 1", [])]
    assert (player.notice, player.stacks) == ("Mixed pair pays 6 to 1", [5, 35])
    assert [badge.text for badge in player.scene.circles.wins.items] == ["+30"]
    player.click_felt("Stand")
    assert player.scene.notice.notice.figure == "+30" and player.stacks == [5, 5, 5]
    assert player.scene.captions.bankroll.amount == 103_000


def test_free_moves_say_so_and_put_the_houses_token_on_the_felt(sit):
    player = sit("9 K 9 K 2 K 5", "free-bet")
    player.click_felt("NewHand")
    assert [player.felt(name).text() for name in ("Double", "Split")] == ["Double", "Free Split"]
    player.click_felt("Split")
    assert [player.felt(name).text() for name in ("Double", "Split")] == ["Free Double", "Split"]
    assert "The house doubles" in player.felt("Double").toolTip()
    player.click_felt("Double")
    assert (tokens(player), player.scene.captions.bankroll.amount) == (["FREE"] * 2, 99_500)
    player.click_felt("Stand")
    assert (player.ribbons, tokens(player)) == (["Win +10", "Lose, free"], [])


def test_early_surrender_is_a_question_even_without_insurance(sit):
    player = sit("K K 6 A K K 6 9", "vegas-strip", early_surrender="all", insurance=False)
    player.click_felt("NewHand")
    assert player.notice == "Surrender now?"
    assert player.felt_buttons - {"Lobby"} == {"Surrender", "SurrenderNow", "Decline"}
    assert "insurance" not in player.felt("Decline").toolTip()
    player.click_felt("SurrenderNow")
    assert player.notice == "You surrender half the bet"
    player.press("n", "x")
    assert player.enabled == ["Hit", "Stand", "Double"]


def test_a_doubled_hand_is_offered_its_rescue_even_without_surrender(sit):
    player = sit("5 9 4 K 3", "spanish-21", surrender=False)
    player.click_felt("NewHand", "Double")
    assert player.scene.notice.notice[:2] == (
        "Stand, or surrender the doubled hand?",
        "Stand plays for all 10. Surrender loses 5 and takes 5 back",
    )
    assert player.felt_buttons - {"Lobby"} == {"Stand", "Surrender"}
    player.press("r")
    assert player.game.players[0].bankroll == 99_500


def test_a_dealer_who_busts_for_a_side_bet_is_not_marked_as_the_winner(sit):
    player = sit("K 6 6 K Q", "spanish-21")
    player.tap(side_circle(player, "buster"))
    player.press("5", "n", "r")
    assert player.game.round.dealer.total == 26 and not player.scene.results.winners
