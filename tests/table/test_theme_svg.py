"""SVG as drawing programs and deck authors leave it."""

import base64
import os
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from game21_qt.table.themes import reading
from game21_qt.table.themes.names import BACK, element_ids
from tests.table.theme_samples import (
    PAPER,
    card_image,
    colour_of,
    draw,
    sheet,
    shown,
    write_card,
    write_svg,
)

pytestmark = pytest.mark.usefixtures("qapp")

SHAPE = (
    '<rect width="50" height="70" rx="2"/><rect x="15" y="25" width="20" height="20" fill="#000"/>'
)
CARD = f'<g fill="{colour_of("AS")}">{SHAPE}</g>'
CODES = ["AS", "10H", "QD"]
GNOME = Path("/usr/share/aisleriot/cards")


def dark_width(card):
    return sum(card.pixelColor(x, 35).lightness() < 60 for x in range(card.width()))


@pytest.mark.parametrize(
    ("page", "background"),
    [
        ('viewBox="0 0 220 310"', ""),
        ('width="210mm" height="297mm"', ""),
        ('viewBox="0 0 220 310"', '<rect width="100%" height="100%" fill="white"/>'),
        ("", ""),
    ],
)
def test_the_empty_page_around_a_card_is_trimmed(tmp_path, page, background):
    write_svg(tmp_path / "AS.svg", f'{background}<g transform="translate(77 111)">{CARD}</g>', page)
    pictures = draw(tmp_path)[0]
    assert shown(pictures) == {"AS": "AS"}
    assert dark_width(pictures["AS"]) == pytest.approx(20, abs=1)


def test_an_images_margin_is_trimmed_unless_it_is_the_cards_paper(tmp_path):
    page = QImage(200, 280, QImage.Format.Format_ARGB32)
    for name, art in {"AS": card_image(), "2S": card_image(20, 20)}.items():
        page.fill(0)
        with QPainter(page) as painter:
            painter.drawImage(90, 130, art)
        page.save(str(tmp_path / f"{name}.png"))
    pictures = draw(tmp_path)[0]
    assert [dark_width(pictures[code]) for code in ("AS", "2S")] == pytest.approx([20, 5], abs=1)


@pytest.mark.parametrize(
    ("around", "card"),
    [
        ("<defs>{}</defs>", '<g id="{id}"><use xlink:href="#base" fill="{fill}"/></g>'),
        ("{}", '<symbol id="{id}" viewBox="0 0 50 70"><use href="#base" fill="{fill}"/></symbol>'),
        (
            '<g style="display:none" transform="translate(-400 900)">{}</g>',
            '<style>.{code} {{fill:{fill}}}</style><use id="{id}" class="{code}" href="#base"/>',
        ),
    ],
    ids=["in defs", "symbols", "hidden and off the page"],
)
def test_cards_that_a_file_defines_but_does_not_show(tmp_path, around, card):
    cards = "".join(
        card.format(id=element_ids(code)[1], code=f"c{code}", fill=colour_of(code))
        for code in CODES
    )
    body = f'<defs><g id="base">{SHAPE}</g></defs>{around.format(cards)}'
    for path in (write_svg(tmp_path / "cards.svg", body), tmp_path):
        pictures = draw(path)[0]
        assert shown(pictures) == {code: code for code in CODES}
        assert dark_width(pictures["QD"]) == pytest.approx(20, abs=1)


def test_a_pattern_a_clip_and_a_symbol_are_drawn(tmp_path):
    extras = {
        BACK: '<pattern id="a" width="1" height="1" patternUnits="userSpaceOnUse">'
        '<rect width="9" height="9" fill="blue"/></pattern><pattern id="b" xlink:href="#a"/>'
        '<rect width="50" height="70" fill="url(#b)"/>',
        "AS": '<clipPath id="c"><rect width="50" height="20"/></clipPath>'
        '<rect width="900" height="900" fill="blue" clip-path="url(#c)"/>',
        "2S": '<symbol id="s" viewBox="0 0 1000 400"><rect width="1000" height="400" fill="#none"/>'
        '</symbol><use href="#s" width="50" height="20" fill="blue"/>',
    }
    path = sheet(tmp_path / "deck.svg", "gnome", extras)
    pictures = draw(path, list(extras))[0]
    colours = {
        code: [card.pixelColor(25, y).name() for y in (10, 60)] for code, card in pictures.items()
    }
    assert colours == {BACK: ["#0000ff"] * 2, "AS": ["#0000ff", PAPER], "2S": ["#0000ff", PAPER]}


def test_a_cards_own_outline_is_cut_off_at_rounder_corners_too(tmp_path):
    paper = '<rect x=".3" y=".3" width="49.4" height="69.4" rx="6" fill="#fff" stroke="#000" '
    write_svg(tmp_path / "AS.svg", paper + 'stroke-width=".6"/><circle cx="25" cy="35" r="9"/>')
    card = draw(tmp_path, ["AS"], 200)[0]["AS"]
    assert min(card.pixelColor(step, step).lightness() for step in range(6, 20)) > 200


def test_a_grid_covers_the_files_width_and_height(tmp_path):
    path = sheet(tmp_path / "deck.svg", "gnome")
    path.write_text(
        path.read_text().replace('"0 0 650 350"', '"5 0 640 350" width="650" height="350"')
    )
    card = draw(path, ["AS"])[0]["AS"]
    assert [x for x in range(50) if card.pixelColor(x, 35).lightness() < 60] == [*range(15, 35)]


def test_text_in_a_font_that_is_not_installed_is_drawn(tmp_path):
    text = '<text x="5" y="50" font-size="50" style="font-family:No Such Font">A</text>'
    write_svg(tmp_path / "AS.svg", f'<rect width="50" height="70" fill="white"/>{text}')
    assert list(draw(tmp_path)[0]) == ["AS"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_any_encoding_and_undeclared_namespaces(tmp_path, encoding):
    (tmp_path / "AS.svg").write_text(
        f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?><svg viewBox="0 0 50 70">'
        f'<x:y>é</x:y><defs><g id="c">{CARD}</g></defs><use xlink:href="#c"/></svg>',
        encoding=encoding,
    )
    assert shown(draw(tmp_path)[0]) == {"AS": "AS"}


def test_a_link_is_followed_only_to_a_picture_file(tmp_path):
    write_card(tmp_path / "art/my ace.png", "AS")
    write_svg(tmp_path / "art/drawing.svg", CARD)
    links = {"AS": "../art/my%20ace.png", "2S": tmp_path / "art/drawing.svg", "3S": "gone.png"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(links.setdefault("4S", tmp_path / "pipe"))
    for code, link in links.items():
        write_svg(tmp_path / f"deck/{code}.svg", f'<image width="50" height="70" href="{link}"/>')
    pictures, flaws = draw(tmp_path / "deck")
    assert (shown(pictures), str(flaws["2S"])) == ({"AS": "AS"}, "blank")


def test_a_picture_inside_an_svg_has_the_same_limit(tmp_path, monkeypatch):
    write_card(tmp_path / "art.bmp", "AS")
    data = base64.b64encode((tmp_path / "art.bmp").read_bytes()).decode()
    image = f'<image width="50" height="70" xlink:href="data:image/bmp;base64,{data}"/>'
    write_svg(tmp_path / "AS.svg", image)
    assert shown(draw(tmp_path)[0]) == {"AS": "AS"}
    monkeypatch.setattr(reading, "MAX_PIXELS", 1000)
    assert "AS.svg is 50 × 70 pixels, over the limit" in str(draw(tmp_path)[1]["AS"])


def test_svg_that_is_too_deep_or_multiplies_is_refused(tmp_path):
    doubling = "".join(
        f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 2 + "</g>" for n in range(18)
    )
    write_svg(tmp_path / "AS.svg", "<g>" * 1000 + CARD + "</g>" * 1000)
    write_svg(tmp_path / "2S.svg", f'<g id="g0"/>{doubling}')
    write_svg(tmp_path / "3S.svg", f'<g id="loop">{CARD}<use href="#loop"/></g>')
    pictures, flaws = draw(tmp_path)
    assert str(flaws["AS"]) == "AS.svg is nested more than 200 deep"
    assert str(flaws["2S"]) == "2S.svg has more than 300,000 elements"
    assert list(pictures) == ["3S"]


@pytest.mark.skipif(not GNOME.is_dir(), reason="needs gnome-cards-data")
@pytest.mark.parametrize("name", ["anglo_poker", "simplistic", "tango_nuevo"])
def test_gnome_decks_made_of_symbols_and_clips(name):
    pictures, flaws = draw(GNOME / f"{name}.svgz", ["5C", "KH", BACK])
    assert (len(pictures), flaws) == (3, {})
    assert pictures["5C"].pixelColor(25, 5).lightness() > QColor("silver").lightness()
