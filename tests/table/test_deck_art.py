"""The drawn deck, judged by the pixels it paints."""

import math
import re
from itertools import combinations, product

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPathStroker, QRegion, QTransform

from game21_qt.assets import resource_path
from game21_qt.table.art.deck import FACES, SUITS, DrawnDeck, suit_path
from game21_qt.table.art.indices import index_path, rank_path
from game21_qt.table.art.outlines import outline
from game21_qt.table.art.pips import pip_paths
from game21_qt.table.art.suits import pip_path

pytestmark = pytest.mark.usefixtures("qapp")

CARD = QRectF(0, 0, 250, 350)
STRIP = QRectF(0, 0, 0.24 * CARD.width(), 0.32 * CARD.height())
NUMBERS = FACES[1:10]


def render(deck: DrawnDeck, card: tuple[str, str] | None, width: int = 250) -> QImage:
    rect = QRectF(0, 0, width, 1.4 * width)
    image = QImage(rect.toAlignedRect().size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        if card:
            deck.paint_face(painter, rect, *card)
        else:
            deck.paint_back(painter, rect)
        assert painter.transform().isIdentity()
    return image


def surroundings(path, distance):
    """Return the area within `distance` of the outline of `path`."""
    stroker = QPainterPathStroker()
    stroker.setWidth(2 * distance)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(path)


def share_that_differs(a: QImage, b: QImage) -> float:
    pairs = [
        (a.pixelColor(x, y).getRgb(), b.pixelColor(x, y).getRgb())
        for x, y in product(range(a.width()), range(a.height()))
    ]
    return sum(math.dist(*pair) > 60 for pair in pairs) / len(pairs)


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


@pytest.mark.parametrize("suit", SUITS)
def test_pips_keep_well_away_from_both_indices(suit: str) -> None:
    half_turn = QTransform(-1, 0, 0, -1, CARD.width(), CARD.height())
    for face in NUMBERS:
        gutter = surroundings(index_path(face, suit), 0.06 * CARD.width())
        for pip in pip_paths(face, suit):
            assert not pip.intersects(gutter), face
            assert not half_turn.map(pip).intersects(gutter), face


def test_a_rank_is_large_and_clear_of_the_suit_below_it() -> None:
    for face, suit in product(FACES, SUITS):
        rank, index = rank_path(face), index_path(face, suit)
        assert rank.boundingRect().height() > 0.155 * CARD.height()
        assert not surroundings(rank, 3).intersects(index.subtracted(rank)), (face, suit)


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("width", [36, 50, 125, 480])
def test_bare_paper_surrounds_both_indices(width: int, four_colour: bool) -> None:
    scale = width / CARD.width()
    upright = QTransform.fromScale(scale, scale)
    inverted = QTransform(-scale, 0, 0, -scale, width, 1.4 * width)
    gap = max(1, round(0.035 * width))
    for card in product(FACES, SUITS):
        image = render(DrawnDeck(four_colour), card, width)
        bounds = index_path(*card).boundingRect()
        for end, inwards in ((upright, gap), (inverted, -gap)):
            box = end.mapRect(bounds).toAlignedRect()
            around = QRegion(box.united(box.translated(inwards, inwards))).subtracted(box)
            for strip in around:
                paper = image.copy(strip)
                paper.fill(QColor("#fffcf4"))
                assert image.copy(strip) == paper, card


@pytest.mark.parametrize("suit", SUITS)
def test_the_courts_differ_at_50_pixels_without_their_indices(suit: str) -> None:
    heads = [render(DrawnDeck(), (face, suit), 50).copy(14, 3, 33, 24) for face in "JQK"]
    assert min(share_that_differs(a, b) for a, b in combinations(heads, 2)) > 0.5


@pytest.mark.parametrize("card", list(product("JQK", SUITS)), ids="-".join)
def test_a_court_is_the_same_upside_down(card: tuple[str, str]) -> None:
    image = render(DrawnDeck(), card, 50)
    assert share_that_differs(image, image.transformed(QTransform().rotate(180))) < 0.01


@pytest.mark.parametrize(
    ("face", "emblem"), [("J", (154, 144.5, 19)), ("Q", (141, 153, 12.5)), ("K", (48, 153, 15.4))]
)
def test_a_court_bears_its_own_suit(face: str, emblem: tuple[float, float, float]) -> None:
    x, y, height = emblem
    near = product(range(-10, 11), repeat=2)
    points = [QPointF(x + dx * height / 20, y + dy * height / 20) for dx, dy in near]
    for suit in SUITS:
        image = render(DrawnDeck(), (face, suit), 1000)
        ink = image.pixelColor(4 * 32, 4 * 93)
        inked = [image.pixelColor((4 * point).toPoint()) == ink for point in points]
        misses = {
            other: sum(
                pip_path(other, *emblem).contains(point) != is_inked
                for point, is_inked in zip(points, inked, strict=True)
            )
            for other in SUITS
        }
        assert min(misses, key=misses.get) == suit


@pytest.mark.parametrize("name", ["jack", "queen", "king"])
def test_every_link_in_a_court_has_a_target_in_every_suit(name: str) -> None:
    # Qt draws nothing for a broken link.
    source = resource_path(f"art/{name}.svg").read_text(encoding="utf-8")
    links = re.findall(r'href="#([^"]+)"', source)
    assert "suit" in links
    for link, suit in product(links, SUITS):
        assert source.count(f' id="{link.replace("hearts", suit)}"') == 1, (link, suit)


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
