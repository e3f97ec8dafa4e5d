from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication


def test_on_wayland_the_window_comes_back_from_full_screen_at_its_size(sit, qtbot, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    player = sit()
    window, size = player.window, player.window.size()
    player.press(Qt.Key.Key_F11)
    assert window.isFullScreen()
    player.action("FullScreen").trigger()
    window.resize(size - QSize(6, 33))  # As Qt does there, by the size of its frame.
    qtbot.waitUntil(lambda: window.size() == size)
