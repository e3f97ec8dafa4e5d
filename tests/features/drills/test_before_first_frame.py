"""A drill can begin before the table is populated, by a key that is pressed as the window opens."""

import pytest

from game21_qt.engine import GameEngine
from game21_qt.shell.settings import Settings
from game21_qt.windows.main_window import MainWindow


@pytest.mark.parametrize("kind", ["countdown", "pairs", "decks", "true", "bets"])
def test_a_drills_picture_waits_for_the_first_frame(qtbot, make_game, tmp_path, kind):
    settings = Settings(tmp_path)
    settings.change(speed="none", sound=False)
    window = MainWindow(GameEngine(make_game("", "vegas-strip")), settings)
    qtbot.addWidget(window)
    window.shell.start_mode("drill", kind)
    table = window.ui.tableView.table
    qtbot.waitUntil(lambda: table.exhibit is not None)
    assert not (table.is_populated or table.exhibit.isVisible())
    window.show()
    qtbot.waitUntil(lambda: table.is_populated)
    assert table.exhibit.isVisible()
