from PySide6.QtCore import Qt

from tests.games.playing import Stacked
from tests.test_docs import PAGES

Key = Qt.Key


def lit(player):
    board = player.scene.pay_table.board
    return board.lit is not None and board.is_bright and board.lines[board.lit]


def wait_for_returns(player):
    player.qtbot.waitUntil(lambda: player.mode.feature.returns is not None, timeout=30_000)


def test_holding_by_click_lights_the_winning_line(sit_at):
    player = sit_at("poker", rng=Stacked("AH 2H KC 3H 4H 5H"), options={"speed": "fast"})
    player.push("Deal")
    for position in (0, 1, 2, 3, 4, 2):
        player.tap(player.scene.cards.piles[position].outline(0).center())
    assert [each.text for each in player.scene.badges.items] == [
        "HELD",
        "HELD",
        "3",
        "HELD",
        "HELD",
    ]
    assert player.spoken[-1] == "3: King of Clubs, not held." and not lit(player)
    player.push("Draw")
    assert (player.notice, player.chips) == ("Straight flush", 1245)
    assert lit(player) == ("Straight flush", "50")


def test_the_coach_prices_every_hold_and_a_low_pair_says_why_it_pays_nothing(sit_at):
    player = sit_at("poker", rng=Stacked(*["5H 5D JS QC KD 2C 7D 9H"] * 2))
    player.press(Key.Key_Space, "t", "f")
    assert player.fox_says == "Hold 5♥ 5♦. That brings back 4.12 for your 5, on average."
    assert [each.text for each in player.scene.badges.items] == [
        "Hold (1)",
        "Hold (2)",
        "3",
        "4",
        "5",
    ]
    rows = player.panel("pokerFigures").table.rows
    assert (len(set(rows)), rows[0]) == (32, ("5♥ 5♦", "4.12"))
    player.press("1", "2", Key.Key_Space)
    assert (player.notice, player.bright, lit(player)) == ("A pair of 5s", {"5H", "5D"}, False)
    assert player.detail.startswith("A pair pays only from jacks up")
    player.press("c", "n", "1", "2", "3", "4", "5", "d")
    assert player.fox_says == "Better: Hold 5♥ 5♦. It brings back 4.12 more, on average."
    wait_for_returns(player)
    assert dict(player.scene.session.board.lines) == {
        "The machine": "−0.05",
        "Mistakes": "−4.12",
        "Luck": "−5.83",
        "Result": "−10",
    }


def test_each_pay_table_is_labelled_with_its_return(sit_at):
    player = sit_at("poker")
    wait_for_returns(player)
    player.push("PayTable")
    menu = player.mode.menu
    returns = [choice.text().rpartition(" ")[2] for choice in menu.actions()]
    assert returns == ["99.54%", "98.45%", "98.39%", "97.30%", "96.15%", "95.00%"]
    assert " | ".join(returns) in PAGES["other-games.md"]
    player.choose(menu, "Full house 8, flush 5: returns 97.30%")
    board = player.scene.pay_table.board
    assert (board.heading[1], board.lines[3]) == ("returns 97.30%", ("Full house", "8"))


def test_a_typed_bet_is_dealt_and_a_key_during_the_deal_still_holds(sit_at):
    player = sit_at("poker")
    player.enter("20")
    player.playback.chosen_pace = 100
    player.press("n", "2", "4", wait=False)
    player.wait()
    assert (player.chips, player.game.record.hold) == (980, 0b01010)
    player.window.resize(900, 480)
    player.press("f")
    player.qtbot.waitUntil(lambda: player.label("promptLabel") == "Bankroll 980")


def test_space_does_not_throw_away_a_hand_with_nothing_held(sit_at):
    player = sit_at("poker", rng=Stacked("AH KH QH JH 10H 2C 3D 7S 8C 9D"))
    player.press(*[Key.Key_Space] * 4, Key.Key_Return)
    assert player.face_up == {"AH", "KH", "QH", "JH", "10H"} and player.game.in_play
    assert player.label("promptLabel") == "Hold a card first, or press D to draw five new cards."
    player.press("d")
    assert player.face_up == {"2C", "3D", "7S", "8C", "9D"}


def test_the_returns_do_not_hold_up_the_coach(sit):
    player = sit()
    player.wait_for_solver()
    player.shell.start_mode("game", "poker")
    assert player.mode.feature.returns is None and not player.engine.solver.queue.busy
    wait_for_returns(player)
