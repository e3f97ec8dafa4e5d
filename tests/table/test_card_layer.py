import pytest
from PySide6.QtCore import QPoint, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.cards.card import PACK
from game21_qt.table import card_images, card_layer
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.card_images import CardImages
from game21_qt.table.card_layer import CardLayer
from game21_qt.table.motion import Pose
from game21_qt.table.pile import Pile, PileCard
from game21_qt.table.shoe_item import ShoeItem
from tests.table.pixels import drawn, screen_pixels

NEVER_ENDS = 1_000_000  # Milliseconds.


class CountingDeck:
    """Paints plain cards, and notes the width of each."""

    def __init__(self):
        self.faces, self.rects = [], []

    def paint_face(self, painter, rect, face, suit):
        self.faces.append(round(rect.width()))
        self.paint_back(painter, rect)

    def paint_back(self, painter, rect):
        self.rects.append(painter.deviceTransform().mapRect(rect))
        painter.fillRect(rect, Qt.GlobalColor.white)


@pytest.fixture
def scene(qapp):
    return QGraphicsScene(0, 0, 260, 260)


def piles(cards, pose):
    return {0: Pile([PileCard(key, card, pose) for key, card in enumerate(cards)], QRectF())}


def seek(item, share):
    item.findChild(QVariantAnimation).setCurrentTime(round(share * NEVER_ENDS))


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize("angle", [0, 90, -90])
def test_a_resting_card_is_its_picture_pixel_for_pixel(scene, ratio, angle):
    layer = CardLayer(scene, CardImages(DrawnDeck(), ratio))
    for offset, width in enumerate((86, 90, 101, 112.4)):
        layer.arrange(piles(PACK[-1:], Pose(130 + 0.3 * offset, 131, width, angle, turn=1)))
        picture = layer.images.picture(PACK[-1], width).toImage()
        expected = drawn(picture.transformed(QTransform().rotate(angle)))
        assert drawn(screen_pixels(scene, ratio, QPoint(offset, 2 * offset + 1))) == expected


@pytest.mark.parametrize("ratio", [1.25, 1.5, 1.75])
def test_a_cards_edges_are_on_device_pixels(qapp, ratio):
    images = CardImages(CountingDeck(), ratio)
    for width in range(40, 60):
        images.picture(None, width)
    edges = [edge for rect in images.art.rects for edge in rect.getCoords()]
    assert edges == pytest.approx([round(edge) for edge in edges])


def test_a_whole_deck_is_rendered_once_and_another_size_takes_its_place(qapp):
    images = CardImages(CountingDeck(), 2)
    for width in (190, 190, 90, 90):
        for card in (None, *PACK):
            images.picture(card, width)
    assert len(images.art.faces) == 2 * 52
    assert sum(images.has_picture(card, 190) for card in PACK) == card_images.MAX_PICTURES - 54


def test_the_cache_is_bounded_and_cards_on_the_table_outlive_it(scene, monkeypatch):
    monkeypatch.setattr(card_images, "MAX_PICTURES", 6)
    layer = CardLayer(scene, CardImages(CountingDeck()))
    for _ in range(2):
        layer.arrange(piles(PACK, Pose(0, 0, 100)))
    assert sum(layer.images.has_picture(card, 100) for card in PACK) == 4
    assert len(layer.images.art.faces) == 52


@pytest.mark.parametrize(("count", "milliseconds"), [(3, NEVER_ENDS), (10, 0)])
def test_cards_of_a_new_size_are_rendered_a_few_to_a_frame(
    scene, qtbot, monkeypatch, count, milliseconds
):
    monkeypatch.setattr(card_layer, "_RENDER_SECONDS", 0)
    layer = CardLayer(scene, CardImages(CountingDeck()))
    rendered, timer = layer.images.art.faces, scene.findChild(QTimer)
    layer.arrange(piles(PACK[: count + 1], Pose(0, 0, 60)))
    for cards in (count + 1, count):  # One goes while it waits.
        layer.arrange(piles(PACK[:cards], Pose(0, 0, 100)), milliseconds)
    layer.finish()
    assert (set(rendered), layer.is_sharp) == ({60}, False)
    assert layer.items[0].outline.width() == pytest.approx(100)
    after_each_frame = []
    timer.timeout.connect(lambda: after_each_frame.append(rendered.count(100)))
    qtbot.waitUntil(lambda: not timer.isActive())
    assert after_each_frame == list(range(1, count + 1))
    assert layer.is_sharp
    assert all(item.transform().isIdentity() for item in layer.items.values())


def test_a_few_cards_that_jump_to_a_new_size_are_sharp_at_once(scene):
    layer = CardLayer(scene, CardImages(CountingDeck()))
    for width in (60, 100):
        layer.arrange(piles(PACK[:4], Pose(0, 0, width)))
    assert layer.images.art.faces == [60] * 4 + [100] * 4
    assert not scene.findChild(QTimer).isActive()


def test_a_card_that_is_turned_up_as_it_changes_size_shows_its_face(scene):
    layer = CardLayer(scene, CardImages(CountingDeck()))
    layer.arrange(piles([None], Pose(0, 0, 60)))
    layer.arrange(piles(PACK[:1], Pose(0, 0, 100, turn=1)), NEVER_ENDS)
    assert (layer.items[0].card, layer.images.art.faces) == (PACK[0], [100])


def test_a_shoe_that_is_never_placed_has_its_front_in_the_scene(scene):
    shoe = ShoeItem(scene)
    assert scene.items() == [shoe._front, shoe]


def test_a_dealt_card_slides_from_under_the_face_plate_and_then_flies_over_all(scene):
    layer, end = CardLayer(scene, CardImages(DrawnDeck())), Pose(0, 500, 120)
    shoe = ShoeItem(scene)
    shoe.place(layer.images, QRectF(0, 0, 260, 260), 52)
    start = shoe.top
    layer.arrange(piles(PACK[:1], end), NEVER_ENDS, deal_from=start)
    card = layer.items[0]
    seek(card, 0.25)
    assert card.pose._replace(x=start.x, y=start.y) == start
    assert (card.pose.x < start.x, card.pose.y > start.y + start.width / 2) == (True, True)
    assert scene.items().index(card) == 1
    assert scene.items()[-1] is shoe
    seek(card, 0.6)
    assert scene.items()[0] is card
    assert start.width < card.pose.width < end.width
    layer.finish()
    assert card.pose == end
