"""The Players dialog."""

from PySide6.QtCore import Qt

from game21_qt.cards.money import CHIP
from tests.driver import LEFT
from tests.fitting import cut_off

Key = Qt.Key


def open_players(player):
    player.choose(player.ui.menuGame, "Players")
    return player.dialog().ui


def retype(player, field, text):
    field.selectAll()
    player.qtbot.keyClicks(field, text)


def accept(player):
    player.qtbot.keyClick(player.dialog(), Key.Key_Return)
    if player.dialog() is None:
        player.come_back()


def test_a_full_table_fits_a_small_screen_and_each_has_a_colour(sit, qtbot):
    player = sit(table="vegas-strip")
    ui = open_players(player)
    for button in [ui.players.add_person, ui.players.add_computer] * 3:
        qtbot.mouseClick(button, LEFT)
    assert not ui.players.add_person.isVisible() and cut_off(player.dialog()) == []
    assert player.dialog().width() <= 884 and player.dialog().height() <= 436
    qtbot.keyClick(ui.players.rows[0].colour, Key.Key_End)
    accept(player)
    seated = [(each.name, each.computer, each.colour) for each in player.game.players]
    assert seated[:3] == [("You", False, 6), ("Player 2", False, 1), ("Computer 3", True, 2)]
    assert seated[6] == ("Computer 7", True, 0)


def test_a_row_is_worked_by_keys_and_spots_never_exceed_the_table(sit, qtbot):
    player = sit(table="vegas-strip", seats=["Ann", "Bo"])
    ui, dialog = open_players(player), player.dialog()
    qtbot.waitUntil(dialog.isActiveWindow)
    for key in (Key.Key_Tab, Key.Key_Right, Key.Key_Tab, Key.Key_End):
        qtbot.keyClick(dialog.focusWidget(), key)
    assert [(each.computer, each.spots) for each in ui.players.choices()] == [(True, 6), (False, 1)]
    qtbot.mouseClick(ui.players.add_person, LEFT)
    assert [each.name for each in ui.picture.spots] == ["Ann"] * 5 + ["Bo", "Player 3"]
    accept(player)
    assert [len(each.spots) for each in player.game.players] == [5, 1, 1]
    assert open_players(player).players.rows[0].spots.currentText() == "5 spots"


def test_a_player_who_comes_back_finds_their_chips(sit, qtbot):
    player = sit("10 9 7 K 6 K", "vegas-strip", seats=["Ann", "Bo"])
    player.press("n", "s", "s")
    qtbot.mouseClick(open_players(player).players.rows[0].remove, LEFT)
    accept(player)
    players = open_players(player).players
    qtbot.mouseClick(players.add_person, LEFT)
    for row, name in zip(players.rows, ("Bea", "Ann"), strict=True):
        retype(player, row.name, name)
    accept(player)
    chips = [(each.name, each.bankroll) for each in player.game.players]
    assert chips == [("Bea", 99_500), ("Ann", 100_500)]


def test_the_starting_bankroll_is_for_newcomers_until_a_fresh_start_is_confirmed(sit, qtbot):
    player = sit(table="vegas-strip")
    ui = open_players(player)
    qtbot.mouseClick(ui.players.add_person, LEFT)
    retype(player, ui.bankroll, "5")
    accept(player)
    assert "starting bankroll" in ui.problem.text() and len(player.game.players) == 1
    retype(player, ui.bankroll, "250")
    accept(player)
    assert [each.bankroll // CHIP for each in player.game.players] == [1000, 250]
    assert player.game.snapshot().buy_in == 250 * CHIP

    open_players(player).afresh.click()
    for answer, chips in (("Cancel", 1000), ("Start Afresh", 250)):
        accept(player)
        assert "afresh with 250 chips?" in player.dialog().text()
        player.answer(answer)
        assert player.game.players[0].bankroll == chips * CHIP
    assert player.dialog() is None


def test_a_new_bankroll_with_nobody_new_offers_a_fresh_start(sit):
    player = sit(table="vegas-strip")
    retype(player, open_players(player).bankroll, "600")
    accept(player)
    player.answer("Start Afresh")
    assert player.game.players[0].bankroll == 600 * CHIP
