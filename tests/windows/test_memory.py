"""The window over a stored game."""

import random

from PySide6.QtCore import Qt

from game21_qt.blackjack.tables import TABLES
from game21_qt.engine import GameEngine
from game21_qt.storage.store import Store


def come_back_later(sit, player, table=None):
    player.window.close()
    player.engine.store.close()
    store = Store(player.engine.store.path.parent)
    game = store.load_game(random.Random())
    game.ask_for_table(table or game.table)
    return sit(engine=GameEngine(game, store))


def test_quitting_forfeits_no_stake_even_in_the_middle_of_a_move(sit):
    player = sit("5S 9H 4D 9C KS", "vegas-strip", speed="fast", saved=True)
    player.press("n")
    player.press("h", wait=False)
    player = come_back_later(sit, player)
    assert player.face_up == {"5S", "4D", "KS", "9H"}
    player.press("s")
    assert player.label("bankrollLabel") == "Bankroll 1,005"


def test_a_loss_survives_new_hand_and_a_restart(sit):
    player = sit("10 10 6 K  10 10 6 K", "vegas-strip", saved=True)
    player.press(*"nsnnnn")
    player = come_back_later(sit, player)
    assert player.score == "You 0 · Dealer 1 · Pushes 0"
    assert player.label("bankrollLabel") == "Bankroll 990"


def test_another_table_waits_for_the_saved_hand(sit):
    player = come_back_later(sit, sit("K 9 Q 9", saved=True), TABLES["european"])
    player.press("s")
    assert player.notice == "You win, 20 over 18"
    player.press("n")
    assert player.game.table.title == "European"


def test_practice_is_not_saved(sit, make_game):
    player = sit("KS 9H QD 9C", saved=True)
    player.shell.start_mode("practice", make_game("K 9 Q 9"))
    player.wait()
    player.press("s")
    player = come_back_later(sit, player)
    assert (player.face_up, player.game.score) == ({"KS", "QD", "9H"}, (0, 0, 0))


def test_a_second_copy_is_told_once_and_plays_on(sit, qtbot, make_game):
    first = sit(saved=True)
    second = sit(engine=GameEngine(make_game("K 9 Q 9"), Store(first.engine.store.path.parent)))
    assert "already open" in second.dialog().text()
    second.answer("OK")
    second.press("s")
    assert (second.game.score.wins, second.dialog()) == (1, None)


def test_a_hand_from_the_history_is_replayed_on_the_felt(sit, qtbot):
    player = sit("8S 9H 8D 10C 6S 10H AD", "vegas-strip", saved=True)
    player.press(*"nphs")
    played = player.face_up, player.badges
    player.press("n")
    player.choose(player.ui.menuLearn, "History")
    hands = player.page("history").ui.hands
    qtbot.waitUntil(lambda: hands.model().rowCount() >= 2)
    hands.selectRow(hands.model().rowCount() - 1)
    with qtbot.waitSignal(player.engine.happened):
        qtbot.keyClick(hands, Qt.Key.Key_Return)
    player.wait()
    assert (player.face_up, player.badges) == played
    assert player.banner.isVisible()


def test_choosing_the_present_table_cancels_a_change_that_was_waiting(sit):
    player = sit("10 10 6 10", "downtown", saved=True)
    player.press("n")
    player = come_back_later(sit, player, TABLES["european"])
    player.press("s")
    player.choose(player.menu("Table"), "Downtown")
    player.press("n")
    assert player.game.table == TABLES["downtown"]
