"""The drawn deck, judged by the pixels it paints."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from game21_qt.table.art.deck import FACES, SUITS, DrawnDeck, suit_path
from game21_qt.table.art.indices import index_path
from game21_qt.table.art.outlines import outline
from game21_qt.table.art.pips import pip_paths

pytestmark = pytest.mark.usefixtures("qapp")

CARD = QRectF(0, 0, 250, 350)
STRIP = QRectF(0, 0, 0.24 * CARD.width(), 0.32 * CARD.height())
NUMBERS = FACES[1:10]


def render(deck: DrawnDeck, card: tuple[str, str] | None) -> QImage:
    image = QImage(CARD.size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        if card:
            deck.paint_face(painter, CARD, *card)
        else:
            deck.paint_back(painter, CARD)
        assert painter.transform().isIdentity()
    return image


def test_all_52_faces_differ_even_when_fanned() -> None:
    strips = [render(DrawnDeck(), card).copy(STRIP.toRect()) for card in product(FACES, SUITS)]
    assert len(strips) == 52
    assert all(a != b for a, b in combinations(strips, 2))


@pytest.mark.parametrize("suit", SUITS)
def test_a_number_card_shows_that_many_separate_pips(suit: str) -> None:
    for face in NUMBERS:
        pips = pip_paths(face, suit)
        image = render(DrawnDeck(), (face, suit))
        assert len(pips) == int(face)
        assert not any(a.intersects(b) for a, b in combinations(pips, 2))
        for pip in pips:
            assert image.pixelColor(pip.boundingRect().center().toPoint()).lightness() < 128
            assert not pip.intersects(STRIP)


def test_every_index_lies_inside_the_strip_a_fanned_card_shows() -> None:
    for face, suit in product(FACES, SUITS):
        assert STRIP.contains(index_path(face, suit).boundingRect()), (face, suit)


@pytest.mark.parametrize("card", list(product("AJQK", ["spades", "hearts"])), ids="-".join)
def test_no_picture_strays_into_the_strip(card: tuple[str, str]) -> None:
    bare = QImage(CARD.size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image = render(DrawnDeck(), card)
    index = index_path(*card)
    with QPainter(bare) as painter:
        painter.fillRect(CARD, image.pixelColor(4, 100))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(index, image.pixelColor(32, 92))
    inside_the_edge = QRect(8, 8, 52, 104)
    assert image.copy(inside_the_edge) == bare.copy(inside_the_edge)


def test_four_colour_changes_only_diamonds_and_clubs() -> None:
    for card in product(FACES, SUITS):
        changed = render(DrawnDeck(), card) != render(DrawnDeck(four_colour=True), card)
        assert changed == (card[1] in ("diamonds", "clubs")), card


@pytest.mark.parametrize(("suit", "hue"), [("diamonds", 215), ("clubs", 140)])
def test_four_colour_diamonds_are_blue_and_clubs_green(suit: str, hue: int) -> None:
    pip = render(DrawnDeck(four_colour=True), ("3", suit)).pixelColor(125, 175)
    assert pip.hue() == pytest.approx(hue, abs=20)


def test_the_back_has_round_corners_a_white_border_and_a_dark_field() -> None:
    back = render(DrawnDeck(), None)
    assert back.pixelColor(0, 0).alpha() == 0
    assert back.pixelColor(6, 175).lightness() > 240
    assert back.pixelColor(45, 90).lightness() < 128


def test_another_picture_can_take_the_place_of_the_mascot() -> None:
    class OwnPicture(DrawnDeck):
        def paint_mascot(self, painter: QPainter, medallion: QRectF) -> None:
            painter.fillRect(medallion, QColor("cyan"))

    assert render(OwnPicture(), None).pixelColor(125, 175) == QColor("cyan")


@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_fills_the_rectangle_it_is_given(suit: str) -> None:
    rect = QRectF(10, 20, 100, 100)
    bounds = suit_path(suit, rect).boundingRect()
    assert rect.contains(bounds)
    assert bounds.height() > 95


def test_unsupported_path_data_is_refused() -> None:
    with pytest.raises(ValueError, match="unsupported"):
        outline("M0 0 l5 5")
