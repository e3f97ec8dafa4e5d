import sys

import pytest
from PySide6.QtCore import QPoint, Qt

from game21_qt.engine import GameEngine
from game21_qt.features.play.sounds import sound_for
from game21_qt.shell.settings import Preferences, Settings
from game21_qt.table.sounds import Sounds
from game21_qt.table.style import Look
from game21_qt.windows.crash_report import report_crashes
from game21_qt.windows.main_window import MainWindow
from tests.driver import LEFT


def felt_colour(player):
    return player.view.grab().toImage().pixelColor(150, 300)


def test_preferences_apply_at_once_and_are_remembered(sit, qtbot, tmp_path):
    player = sit()
    assert felt_colour(player).green() > felt_colour(player).blue()
    player.choose(player.ui.menuGame, "Preferences")
    form = player.dialog().ui
    qtbot.keyClicks(form.felt, "b")
    qtbot.keyClicks(form.speed, "s")
    qtbot.mouseClick(form.tapToPlay, LEFT, pos=QPoint(8, form.tapToPlay.height() // 2))
    assert felt_colour(player).blue() > felt_colour(player).green()
    assert Settings(tmp_path).preferences == Preferences(
        speed="slow", felt="blue", sound=False, tap_to_play=True
    )


def test_the_geometry_is_remembered(sit):
    first = sit()
    first.window.resize(800, 610)
    first.window.close()
    assert sit().window.height() == 610


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_edited_by_hand_keeps_what_makes_sense(qapp, tmp_path, encoding):
    text = "[General]\r\nfelt = Blue \r\nspeed=warp\r\nsound=FALSE\r\ntap_to_play=1,2\r\ngeometry=x"
    (tmp_path / "preferences.ini").write_text(text, encoding=encoding)
    settings = Settings(tmp_path)
    assert settings.preferences == Preferences(felt="blue", sound=False)
    assert settings.geometry.isEmpty()


def test_help_gives_this_tables_rules_and_keys(sit):
    player = sit("5 5 5 5", "duke-jack")
    player.press(Qt.Key.Key_F1)
    text = player.dialog().ui.text.toPlainText()
    assert all(words in text for words in ("Duke Jack", "stands by itself on 21", "New Hand"))
    assert "Surrender" not in text


def test_each_event_of_a_hand_has_its_sound(make_game):
    game = make_game("K 9 Q 8")
    sounds = [sound_for(event) for event in game.new_hand() + game.stand()]
    assert [name for name in sounds if name] == ["deal"] * 4 + ["flip", "win"]


def test_sounds_are_loaded_only_after_the_first_deal(qtbot, make_game, tmp_path, monkeypatch):
    window = MainWindow(settings=Settings(tmp_path), empty_look=Look())
    qtbot.addWidget(window)
    playback, steps = window.ui.tableView.playback, []
    playback.forced_pace = 0.01
    playback.busy_changed.connect(lambda: steps.append("dealing" if playback.busy else "dealt"))
    monkeypatch.setattr(Sounds, "load", lambda sounds: steps.append("sounds"))
    with qtbot.waitExposed(window):
        window.show()
    window.start(GameEngine(make_game("K 9 Q 8")))
    qtbot.waitUntil(lambda: "sounds" in steps)
    assert steps[:3] == ["dealing", "dealt", "sounds"]


def test_a_fault_is_logged_and_reported(sit, tmp_path, monkeypatch):
    player = sit()
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_crashes(player.window, tmp_path / "errors.log")
    sys.excepthook(KeyError, KeyError("planted"), None)
    assert "KeyError: 'planted'" in (tmp_path / "errors.log").read_text()
    assert str(tmp_path / "errors.log") in player.dialog().text()
