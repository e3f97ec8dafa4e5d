"""The games beside blackjack: the lobby, the menus, and coming back."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import SeatChoice
from game21_qt.engine import GameEngine
from game21_qt.shell.settings import Settings
from game21_qt.storage.store import Store
from tests.driver import LEFT
from tests.fitting import cut_off
from tests.games.driver import TITLES, GameDriver


def choose_tile(player, title):
    player.action("Lobby").trigger()
    tiles = {button.tile.title: button for button in player.page("lobby").grid.buttons}
    player.qtbot.mouseClick(tiles[title], LEFT)
    player.wait()
    return GameDriver(player)


@pytest.mark.parametrize(("name", "keys"), [("war", "nn"), ("poker", "n24"), ("klondike", "ddu")])
def test_the_window_reopens_on_the_last_game_in_the_same_position(sit, tmp_path, name, keys):
    player = choose_tile(sit(saved=True), TITLES[name])
    player.press(*keys)
    before = player.description, player.score, player.face_up
    assert [tile.title for tile in player.shell.tiles() if tile.is_current] == [TITLES[name]]
    player.engine.store.close()  # And nothing else, as in a kill.

    store = Store(tmp_path)
    player = GameDriver(sit(engine=GameEngine(store.load_game(None), store)))
    assert (player.description, player.score, player.face_up) == before
    assert player.window.windowTitle() == f"{TITLES[name]} — Game 21"
    assert not (player.action("Hit").isEnabled() or "Hit" in player.felt_buttons)
    player.window.resize(900, 480)
    player.press("f")
    assert cut_off(player.window) == []
    player.action("Rules").trigger()
    assert player.dialog().ui.text.toPlainText().strip().startswith(TITLES[name])
    player.dialog().reject()
    choose_tile(player, "Game 21")
    assert player.is_live and player.window.settings.preferences.game == "blackjack"
    assert not any(each.startswith(name.title()) for each in player.felt_buttons)


def test_a_blackjack_hand_with_chips_in_it_comes_first(sit):
    blackjack = sit("10 9 6 7 10", "vegas-strip")
    blackjack.press("n")
    player = choose_tile(blackjack, "Casino War")
    assert (player.notice, player.chips) == ("Finish your blackjack hand first", 995)
    assert {tile.title: tile.mark for tile in player.shell.tiles()}["Vegas Strip"] == "Hand waiting"
    player.push("Blackjack")
    blackjack.press("s")
    assert choose_tile(blackjack, "Casino War").chips == 1005


def test_a_drill_or_the_editor_leads_back_to_the_game(sit_at):
    player = sit_at("poker")
    player.window.settings.change(coach=True, count_shown="yes")
    player.press("n")
    advice = player.fox_says
    assert advice.startswith(("Hold", "Draw")) and not player.action("Chart").isEnabled()
    player.action("EditDeal").trigger()
    assert not player.shell.mascot.isVisible() and not player.felt_buttons
    player.press(Qt.Key.Key_Escape)
    assert player.fox_says == advice and "PokerDraw" in player.felt_buttons


@pytest.mark.parametrize("name", TITLES)
def test_a_game_that_was_chosen_and_then_cancelled_offers_no_action(sit, name):
    player = sit()

    def offered():
        actions = (each for each in player.window.findChildren(QAction) if each.objectName())
        return {each.objectName() for each in actions if each.isVisible() or each.isEnabled()}

    player.press(Qt.Key.Key_E, modifier=Qt.KeyboardModifier.ControlModifier)
    player.press(Qt.Key.Key_Right, Qt.Key.Key_Space)
    before = offered()
    player.choose(player.menu("Games"), TITLES[name])
    player.answer("Cancel")
    assert player.mode.scope == "editor" and offered() == before
    assert not player.felt_buttons and player.window.settings.preferences.game == "blackjack"


def test_the_game_is_free_again_once_a_computer_has_ended_that_hand(sit):
    blackjack = sit("10 10 9 9 8 7 10", "vegas-strip", seats=["Ann", SeatChoice("Bo", True)])
    blackjack.press("n")
    blackjack.engine.solver._charts.clear()
    blackjack.engine.play(Move.STAND)
    blackjack.shell.start_mode("game", "war")
    player = GameDriver(blackjack)
    assert player.notice == "Finish your blackjack hand first"
    player.wait_for_solver()
    assert (player.notice, player.chips) == ("Place your bet", 1005)


def test_a_table_is_chosen_from_another_game_with_no_hand_dealt_on_the_way(sit, tmp_path):
    Settings(tmp_path).change(game="war")
    player = choose_tile(sit(), "Vegas Strip")
    own = player.engine.own_game
    assert (own.table.title, own.round, player.shell.pages.current) == ("Vegas Strip", None, "play")
