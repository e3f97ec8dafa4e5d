import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from game21_qt.blackjack.tables import TABLES
from game21_qt.engine import GameEngine
from game21_qt.features.help.rules_help import RulesHelp, blackjack_rules
from game21_qt.features.lobby.rules_dialog import RulesDialog
from game21_qt.features.preferences.deck_picker import DeckPicker
from game21_qt.features.preferences.dialog import PreferencesDialog
from game21_qt.shell.settings import Settings
from game21_qt.shell.theme import apply_theme, follow_theme_preference, game21_palette
from game21_qt.shell.widgets.colours import contrast, series_colour, tokens
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.plots import Plot
from game21_qt.shell.widgets.stat_tiles import Stat, StatTiles

SYSTEM_PALETTES = {  # Window, base and text.
    "fusion light": ("#efefef", "#ffffff", "#000000"),
    "fusion dark": ("#323232", "#242424", "#f0f0f0"),
    "breeze dark": ("#2a2e32", "#1b1e20", "#fcfcfc"),
    "low contrast": ("#eee8d5", "#fdf6e3", "#657b83"),
}


def palette_named(name):
    if name == "game21":
        return game21_palette()
    window, base, text = map(QColor, SYSTEM_PALETTES[name])
    palette = QPalette(window, window)
    palette.setColor(QPalette.ColorRole.Base, base)
    palette.setColor(QPalette.ColorRole.Text, text)
    return palette


def colour_of(widget):
    return widget.grab().toImage().pixelColor(6, widget.height() // 2)


@pytest.fixture
def themed(qapp):
    apply_theme("game21")
    yield
    apply_theme("game21")


def test_contrast_is_measured_as_wcag_does():
    assert contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    assert contrast(QColor("white"), QColor("#767676")) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", ["game21", *SYSTEM_PALETTES])
def test_every_text_is_readable_on_every_background(qapp, name):
    palette = palette_named(name)
    colours = tokens(palette)
    for ground in ("background", "surface", "raised", "selection"):
        for text in ("text", "muted", "accent", "gain", "loss"):
            assert contrast(getattr(colours, text), getattr(colours, ground)) >= 4.5, (text, ground)
    assert contrast(colours.on_accent, colours.accent) >= 4.5
    assert all(contrast(series_colour(palette, n), colours.surface) >= 3 for n in range(3))


def test_changing_a_token_does_not_change_the_theme(qapp):
    tokens(game21_palette()).accent.setAlpha(0)
    assert tokens(game21_palette()).accent == QColor("#ecd08a")


def test_the_theme_switches_live_both_ways_and_is_remembered(themed, qtbot, qapp, tmp_path):
    settings = Settings(tmp_path)
    follow_theme_preference(settings)
    dialog = PreferencesDialog(settings, None)
    qtbot.addWidget(dialog)
    dialog.show()
    note = dialog.findChild(Note)
    for key, name, is_dark in (("f", "system", False), ("g", "game21", True)):
        dialog.ui.theme.view().keyboardSearch("")  # Forget the letter typed before.
        qtbot.keyClicks(dialog.ui.theme, key)
        qapp.processEvents()
        colours = tokens(qapp.palette())
        assert Settings(tmp_path).preferences.theme == name
        assert (colours.background.lightness() < 30) == is_dark
        assert colour_of(dialog) == colours.background
        assert colour_of(dialog.ui.chooseCards) == colours.raised
        assert note.palette().windowText().color() == colours.muted


def test_the_controls_follow_a_change_in_the_systems_palette(themed, qtbot, qapp):
    apply_theme("system")
    button = QPushButton("Run")
    button.setProperty("primary", True)
    qtbot.addWidget(button)
    button.show()
    assert colour_of(button) == tokens(qapp.palette()).accent != QColor("#ecd08a")
    qapp.setPalette(palette_named("breeze dark"))
    assert colour_of(button) == QColor("#ecd08a")


def test_every_dialog_fits_a_small_screen(themed, qtbot):
    parent, settings = QWidget(), Settings()
    qtbot.addWidget(parent)
    engine, small = GameEngine(parent=parent), QSize(884, 436)  # 900 × 480, less a frame.
    for dialog in (
        PreferencesDialog(settings, parent),
        DeckPicker(settings, parent),
        RulesDialog(engine, engine.game.table, {}, parent),
        RulesHelp(blackjack_rules(TABLES["vegas-strip"]), [], [], parent),
    ):
        dialog.show()
        needed = dialog.minimumSizeHint().expandedTo(dialog.minimumSize())
        assert needed.boundedTo(small) == needed, dialog
        dialog.close()
    engine.close()


def test_a_plots_title_sets_no_minimum_width(qtbot):
    plot = Plot()
    qtbot.addWidget(plot)
    plot.set_title("Likely bankroll in chips, round by round. " * 3)
    assert plot.minimumSizeHint().width() < 50


def test_a_narrow_tile_grows_to_hold_its_wrapped_caption(qtbot):
    page = QWidget()
    qtbot.addWidget(page)
    column, tiles = QVBoxLayout(page), StatTiles()
    column.addWidget(tiles)
    column.addStretch(1)
    tiles.show_stats([Stat("Bankroll that is needed", "3,780", "for a 5% risk of ruin")])
    page.resize(600, 400)
    page.show()
    wide, line = tiles.height(), tiles.fontMetrics().height()
    page.resize(page.width() - tiles.width() + 130, 400)
    assert tiles.width() == 130
    assert tiles.height() >= wide + 2 * line
