"""A match in the window."""

import random

import pytest
from PySide6.QtCore import Qt

from game21_qt.blackjack.match import new_match
from game21_qt.blackjack.players import MAX_SEATS, SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import parse_cards, pick_cards
from game21_qt.cards.source import CardStack
from game21_qt.engine import GameEngine
from game21_qt.storage.history import read_history
from game21_qt.storage.store import Store
from tests.fitting import cut_off

Key = Qt.Key
ANN_WINS = "10 10 9 10 7 9  "
BOTH_WIN = "10 10 9 10 10 9  "


def start(sit, cards, rounds=2, **options):
    player = sit(table="vegas-strip", seats=["Ann", "Bo"], **options)
    player.choose(player.ui.menuGame, "Match")
    field = player.dialog().ui.rounds
    field.selectAll()
    player.qtbot.keyClicks(field, f"{rounds}\r")
    player.come_back()
    player.game.source = CardStack(pick_cards(parse_cards(cards), player.game.shoe.remaining))
    return player


def banner(player):
    return player.banner.label.text()


def test_a_match_is_played_to_its_standings_and_again_by_keys(sit):
    player = start(sit, ANN_WINS + BOTH_WIN)
    assert banner(player) == "Round 1 of 2 · All level" and not player.action("Seats").isEnabled()
    player.press("n", "s", "s")
    assert banner(player) == "After round 1 of 2 · Ann leads by 10"
    player.press("n")
    assert banner(player) == "Round 2 of 2 · Ann leads by 10"
    player.press("s", "s")
    assert (player.enabled, player.scene.exhibit, len(player.face_up) > 3) == ([], None, True)
    player.press(Key.Key_Space, Key.Key_Space, Key.Key_Return)
    assert player.description == (
        "Ann wins the match. 2 rounds at Vegas Strip. Place 1: Ann, +10. Place 2: Bo, 0."
    )
    assert player.scene.exhibit.amounts == ["+10", "0"]
    player.press("r")
    assert (banner(player), player.scene.prompt) == ("Round 1 of 2 · All level", None)
    assert [each.bankroll for each in player.game.players] == [1000 * CHIP] * 2


def test_one_escape_too_many_shows_the_standings_and_does_not_lose_them(sit):
    player = start(sit, ANN_WINS, rounds=1)
    player.press("n", "s", "s", Key.Key_Escape)
    assert player.notice == "Ann wins the match"
    player.press(Key.Key_Escape)
    assert player.is_live


def test_done_leads_back_to_an_untouched_game_by_mouse(sit):
    player = start(sit, BOTH_WIN, rounds=1, saved=True)
    player.press("n", "s", "s")
    player.tap_notice("Standings")
    assert player.notice == "The match is a tie"
    player.tap_notice("Done (Esc)")
    assert player.is_live and (player.game.match, player.scene.prompt) == (None, None)
    assert [(each.bankroll, each.scores) for each in player.game.players] == [(100_000, {})] * 2
    with read_history(player.engine.store.path) as history:
        assert history.hand_count() == 0


def test_a_broke_player_is_offered_no_buy_in_and_the_match_goes_on(sit):
    player = start(sit, "10 10 9 7 10 9  " * 2 + "10 9 10 9", rounds=3)
    player.engine.set_bet(0, 500 * CHIP)
    player.press(*"nssnss")
    assert not player.action("BuyIn").isEnabled() and not player.scene.answers
    player.press("n")
    assert player.label("promptLabel") == "Bo to play"


def test_the_banner_tells_nothing_before_the_cards_do(sit):
    player = start(sit, "A 10 9 K 7 9", speed="fast")
    player.press("n")
    player.press("s", wait=False)
    assert player.game.rounds_played == 1 and banner(player) == "Round 1 of 2 · All level"
    player.wait()
    assert banner(player).endswith("Ann leads by 12.50")


def test_leaving_early_asks_first_from_the_felt_and_from_the_lobby(sit):
    player = start(sit, ANN_WINS)
    player.press(Key.Key_Escape)
    player.answer("Cancel")
    assert not player.is_live
    next(tile for tile in player.shell.tiles() if tile.title == "Downtown").choose()
    player.answer("Leave Match")
    assert player.is_live and (player.game.match, player.game.table.title) == (None, "Downtown")


def test_an_unsaved_deal_above_a_match_is_asked_about_first(sit, monkeypatch):
    player = start(sit, ANN_WINS)
    player.action("EditDeal").trigger()
    editor = player.mode
    monkeypatch.setattr(type(editor), "has_unsaved_changes", True)
    player.shell.tiles()[0].choose()
    assert player.mode is editor and "match" not in player.dialog().text()
    player.answer("Cancel")
    monkeypatch.undo()


def test_a_match_goes_on_after_a_restart(sit, qtbot, tmp_path):
    player = start(sit, ANN_WINS + BOTH_WIN, saved=True)
    player.press("n", "s", "s", "n", "s")
    assert player.window.close()
    player.engine.store.close()
    store = Store(tmp_path)
    player = sit(engine=GameEngine(store.load_game(random.Random()), store))
    qtbot.waitUntil(lambda: not player.is_live)
    player.wait()
    assert banner(player) == "Round 2 of 2 · Ann leads by 10"
    player.press("s", Key.Key_Return)
    assert player.notice == "Ann wins the match"


def test_a_lone_player_is_given_an_opponent_and_needs_one(sit, qtbot):
    player = sit("K 9 5 9")
    player.choose(player.ui.menuGame, "Match")
    dialog, ui = player.dialog(), player.dialog().ui
    assert [each.name for each in ui.players.choices()] == ["You", "Computer 2"]
    assert cut_off(dialog) == [] and dialog.width() <= 884 and dialog.height() <= 436
    ui.players.rows[1].remove.click()
    qtbot.keyClick(dialog, Key.Key_Return)
    assert ui.problem.text() == "A match needs at least two players."


@pytest.mark.parametrize("size", [(900, 480), (900, 1200)])
def test_seven_standings_lie_clear_of_their_buttons(sit, qtbot, make_game, size):
    game, names = make_game(), [SeatChoice(letter * 24) for letter in "WMABCDE"]
    game.match = new_match(TABLES["game21"], names, 1, 1000 * CHIP, random.Random(1))
    player = sit(engine=GameEngine(game))
    player.window.resize(*size)
    qtbot.waitUntil(lambda: not player.is_live)
    player.wait()
    player.press(*"s" * MAX_SEATS, Key.Key_Return)
    board = player.scene.exhibit.board
    assert player.scene.sceneRect().contains(board) and board.height() / MAX_SEATS > 30
    assert not board.intersects(player.scene.notice.sceneBoundingRect())
    assert cut_off(player.window) == [] and player.window.width() == 900


def test_a_match_is_offered_from_another_game_which_cancel_does_not_leave(sit, qtbot):
    player = sit(table="vegas-strip", seats=["Ann", "Bo"])
    player.shell.start_mode("game", "war")
    player.choose(player.ui.menuGame, "Match")
    qtbot.keyClick(player.dialog(), Key.Key_Escape)
    player.come_back()
    assert player.mode.scope == "war"
    player.choose(player.ui.menuGame, "Match")
    qtbot.keyClick(player.dialog(), Key.Key_Return)
    player.come_back()
    assert banner(player) == "Round 1 of 10 · All level"
    assert player.window.settings.preferences.game == "blackjack"  # So a restart resumes it.
