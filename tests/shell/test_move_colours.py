from itertools import combinations
from math import dist

import pytest

from game21_qt.analysis.chart import LETTERS
from game21_qt.blackjack.moves import Move
from game21_qt.shell.widgets.colours import MIN_CONTRAST, contrast, tokens
from game21_qt.shell.widgets.move_colours import bar_colour, cell_colour
from tests.shell.test_theme import SYSTEM_PALETTES, palette_named

PALETTES = ["game21", "fusion light"]


@pytest.mark.parametrize("name", ["game21", *SYSTEM_PALETTES])
def test_letters_can_be_read_on_every_cell_and_every_bar_shows(qapp, name):
    palette = palette_named(name)
    colours = tokens(palette)
    for move in Move:
        assert contrast(colours.text, cell_colour(move, palette)) >= MIN_CONTRAST
        assert contrast(colours.raised, bar_colour(move, palette)) >= 3


@pytest.mark.parametrize("name", PALETTES)
def test_no_two_moves_cells_look_alike(qapp, name):
    fills = [cell_colour(move, palette_named(name)).getRgb() for move in LETTERS]
    assert min(dist(*pair) for pair in combinations(fills, 2)) > 40


def test_each_move_has_the_hue_of_its_button_on_the_felt(sit):
    player = sit("8 9 8 10", "vegas-strip")
    player.press("n")
    for move in LETTERS:
        image = player.felt(move.title()).grab().toImage()
        button = image.pixelColor(6, image.height() // 2)
        for palette in map(palette_named, PALETTES):
            for tint in (cell_colour(move, palette), bar_colour(move, palette)):
                if move is Move.SURRENDER:
                    assert max(tint.hsvSaturationF(), button.hsvSaturationF()) < 0.25
                else:
                    assert abs((tint.hue() - button.hue() + 180) % 360 - 180) < 15, move
