"""Mashed keys, double clicks and interruptions lose no card and play no unseen hand."""

import random

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from tests.driver import LEFT

LOW = "2S 9H 2D 9C 2H 2C 3S 3H"
PLAIN = Qt.KeyboardModifier.NoModifier


def second_click(widget, point):
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        QApplication.sendEvent(widget, QMouseEvent(kind, point, point, LEFT, LEFT, PLAIN))


def test_keys_do_nothing_while_cards_move(sit):
    player = sit(LOW, speed="slow", wait=False)
    player.press(*"hhsn", wait=False)
    player.press(Qt.Key.Key_Escape)
    assert player.badges == ["9", "4"]


def test_even_without_animation_a_card_is_seen_before_the_next_key_counts(sit):
    player = sit(LOW)
    player.press(*"hhh", wait=False)
    assert player.badges == ["9", "6"]


def test_a_held_key_is_one_press(sit):
    player = sit(LOW)
    player.press("h")
    assert not any(action.autoRepeat() for action in player.ui.menuMove.actions() if action.text())
    player.press("s")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, PLAIN, " ", True)
    QApplication.sendEvent(player.view, held)
    assert not player.game.in_play


def test_a_double_click_is_one_hit(sit):
    player = sit(LOW)
    player.click("Hit")
    second_click(player.button("Hit"), QPointF(20, 20))
    player.window.settings.change(tap_to_play=True)
    second_click(player.view.viewport(), QPointF(200, 100))
    assert len(player.game.player_cards) == 3


def test_a_click_on_the_felt_finishes_the_animation_and_does_nothing_else(sit):
    player = sit(LOW, speed="slow", wait=False)
    player.window.settings.change(tap_to_play=True)
    player.tap(QPointF(200, 100))
    assert player.face_up == {"2S", "2D", "9H"}
    player.wait()
    assert player.badges == ["9", "4"]


def test_resizing_in_flight_leaves_every_card_in_its_place(sit, qtbot):
    player = sit(LOW, speed="fast")
    with qtbot.waitSignal(player.playback.started):
        player.press("h", wait=False)
    player.window.resize(1020, 600)
    player.wait()
    places = player.scene.layout.spots[0].hands[0].cards + player.scene.layout.dealer.cards
    assert sorted(item.pose for item in player.card_items) == sorted(places)
    assert player.scene.geometry.width == 1020 - player.ui.rail.width() - 1  # The brass edge.


def test_quitting_in_flight_counts_the_round_once(sit):
    player = sit("K 9 Q 8", speed="fast")
    player.press("s", wait=False)
    player.window.close()
    assert (player.game.score, player.score) == ((1, 0, 0), "You 1 · Dealer 0 · Pushes 0")


def test_mashing_keeps_the_felt_and_the_game_in_agreement(sit, qtbot):
    player, rng = sit(speed="fast"), random.Random(4)
    rounds = []
    player.playback.shown.connect(lambda e: e.kind.name == "SETTLED" and rounds.append(e))
    for _ in range(400):
        player.press(rng.choice("hhsnn "), wait=False)
        if rng.random() < 0.1:
            player.window.resize(rng.randrange(800, 1000), rng.randrange(560, 700))
        QApplication.processEvents()
    player.wait()
    assert len(rounds) > 5
    assert sum(player.game.score) == len(rounds)
    assert len(player.card_items) == len(player.game.shoe.on_table)
    piles = player.scene
    assert len(player.card_items) + piles.shoe.count + piles.tray.count == 52
