"""The keys work by their place on a keyboard that has no Latin letters."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit
from shiboken6 import delete

from game21_qt.windows.keyboard_layouts import LatinKeyFilter
from tests.driver import CTRL

PLAIN = Qt.KeyboardModifier.NoModifier
# By the mark on a US keyboard: the scan code, and the virtual key on a Mac.
PLACES = {"S": (31, 1), "K": (37, 40), "Q": (16, 12), "N": (49, 45), "2": (3, 19)}


@pytest.fixture(autouse=True)
def key_filter(qapp):
    key_filter = LatinKeyFilter(qapp)
    yield
    delete(key_filter)


def press(player, place, text, modifiers=PLAIN):
    """Press the key at `place`, on a layout where it types `text`."""
    scan_code, virtual_key = PLACES[place]
    native = scan_code + 8 * (sys.platform != "win32"), virtual_key, 0
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), modifiers, *native, text)
    QApplication.sendEvent(player.window.windowHandle(), event)
    player.wait()


@pytest.mark.parametrize(("s", "k", "q"), ["ылй", "σκ;", "דל/"], ids=["ru", "gr", "il"])
def test_keys_and_shortcuts_work(sit, s, k, q):
    player = sit("K 9 9 Q")
    press(player, "S", s)
    assert player.notice == "Push, both have 19"
    press(player, "K", k, CTRL)
    assert player.panel("chart").isVisible()
    press(player, "Q", q, CTRL)
    assert not player.window.isVisible()


def test_a_latin_layout_keeps_its_own_letters(sit):
    player = sit("K 9 9 Q")
    press(player, "S", "o")  # Dvorak.
    press(player, "Q", "'", CTRL)
    assert player.game.in_play and player.window.isVisible()


def test_a_field_still_takes_the_letter_that_was_typed(sit):
    player = sit("K 9 9 Q")
    field = QLineEdit(player.window)
    field.show()
    field.setFocus()
    press(player, "S", "ы")
    assert field.text() == "ы" and player.game.in_play


def test_digits_need_no_shift_on_a_french_keyboard(sit):
    player = sit()
    player.shell.start_mode("game", "klondike")
    player.wait()
    press(player, "2", "é")
    by_place = player.mode.scene.selected
    player.press(Qt.Key.Key_Escape, "2")
    assert by_place == player.mode.scene.selected is not None
