import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from game21_qt.table.card_images import CardImages
from game21_qt.table.shoe_item import ShoeItem
from game21_qt.table.tray_item import TrayItem
from tests.table.pixels import drawn, drawn_rect, screen_pixels

BOX = QRectF(20.3, 10.6, 260, 270)
BACK = QColor("#0000ff")


class BlueDeck:
    def __init__(self):
        self.backs = 0

    def paint_back(self, painter, rect):
        self.backs += 1
        painter.fillRect(rect, BACK)


@pytest.fixture
def stand(qapp):
    scenes = []

    def stand(kind, capacity=312, ratio=1, box=BOX, art=None):
        scene = QGraphicsScene(0, 0, 300, 300)
        scenes.append(scene)
        if kind is ShoeItem:
            item = ShoeItem(scene)
        else:
            scene.addItem(item := TrayItem())
        item.place(CardImages(art or BlueDeck(), ratio), box, capacity)
        return item

    return stand


def where(item, colour):
    """The rows and columns of the pixels that are nearly `colour`."""
    image = screen_pixels(item.scene())
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    wanted = [colour.blue(), colour.green(), colour.red(), 255]
    return np.nonzero(abs(pixels.astype(int) - wanted).max(axis=2) < 24)


@pytest.mark.parametrize("kind", [ShoeItem, TrayItem])
@pytest.mark.parametrize("size", [(45, 80), (80, 80), (150, 270), (260, 270), (270, 120)])
@pytest.mark.parametrize("capacity", [48, 416])
def test_all_of_it_is_inside_its_box(stand, kind, size, capacity):
    box = QRectF(10, 10, *size)
    item = stand(kind, capacity, 2, box)
    item.set_count(capacity)
    # Strictly inside, so nothing was cut off at the edge.
    painted = drawn_rect(screen_pixels(item.scene(), 2)).adjusted(-1, -1, 1, 1)
    assert QRectF(box.topLeft() * 2, box.size() * 2).contains(QRectF(painted))
    assert max(painted.width() / size[0], painted.height() / size[1]) > 1.8


@pytest.mark.parametrize("kind", [ShoeItem, TrayItem])
def test_the_top_card_is_drawn_at_its_pose_unless_it_is_empty(stand, kind):
    item = stand(kind)
    assert not len(where(item, BACK)[0])
    for count in (1, 312):
        item.set_count(count)
        rows, columns = where(item, BACK)
        assert (columns.mean(), rows.mean()) == pytest.approx(item.top[:2], abs=item.top.width / 6)


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_the_trays_stack_is_as_high_as_its_count(stand, decks):
    tray, heights = stand(TrayItem, 52 * decks), []
    for quarter in range(1, 5):
        tray.set_count(13 * decks * quarter)
        heights.append(-where(tray, BACK)[0].max())
    step = tray.level(0).y() - tray.level(13 * decks).y()
    assert step > 12
    assert np.diff(heights) == pytest.approx([step] * 3, abs=1)


def test_the_cut_card_comes_toward_the_mouth_and_then_is_gone(stand):
    shoe, red, rows = stand(ShoeItem), QColor("#e02c3c"), []
    for count in (312, 200, 120):
        shoe.set_count(count, cut=78)
        rows.append(where(shoe, red)[0].mean())
    assert rows[0] < rows[1] < rows[2]
    shoe.set_count(78, cut=78)
    assert not len(where(shoe, red)[0])


def test_a_hidden_shoe_hides_its_face_plate(stand):
    shoe = stand(ShoeItem)
    shoe.hide()
    assert [item.isVisible() for item in shoe.scene().items()] == [False, False]
    shoe.show()
    assert [item.isVisible() for item in shoe.scene().items()] == [True, True]


@pytest.mark.parametrize("kind", [ShoeItem, TrayItem])
def test_a_new_count_renders_no_card(stand, kind):
    art = BlueDeck()
    item = stand(kind, art=art)
    for count in (0, 5, 200):
        item.set_count(count)
        screen_pixels(item.scene())
        assert art.backs == 1


@pytest.mark.parametrize("kind", [ShoeItem, TrayItem])
@pytest.mark.parametrize("ratio", [1.25, 1.5, 1.75])
def test_it_is_not_resampled_wherever_the_view_lies(stand, kind, ratio):
    item = stand(kind, ratio=ratio)
    item.set_count(100)
    grabs = [drawn(screen_pixels(item.scene(), ratio, QPoint(n, n))) for n in range(4)]
    assert grabs[1:] == grabs[:-1]


@pytest.mark.parametrize("kind", [ShoeItem, TrayItem])
@pytest.mark.parametrize("ratio", [1.25, 2])
def test_it_looks_the_same_at_every_scale(stand, kind, ratio):
    def thumbnail(ratio):
        item = stand(kind, ratio=ratio)
        item.set_count(250)
        smooth = Qt.TransformationMode.SmoothTransformation
        image = screen_pixels(item.scene(), ratio).scaledToWidth(20, smooth)
        return np.frombuffer(image.constBits(), np.uint8).astype(int)

    assert abs(thumbnail(ratio) - thumbnail(1)).max() < 24
