"""What is painted from kept pictures, or only where it changed, looks as if painted afresh."""

import pytest
from PySide6.QtCore import QCoreApplication, QPointF, QSizeF, QVariantAnimation
from PySide6.QtGui import QPainter

from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.chips import chips_for, paint_stack, stack_picture, stack_rect
from game21_qt.table.motion import MovingItem
from game21_qt.table.sparkles_item import SparklesItem
from game21_qt.table.view import TableView


def on_screen(window):
    """What was really painted. `grab` paints all anew, so it never shows a trail."""
    QCoreApplication.sendPostedEvents()  # A `grab` before the scene has caught up would make one.
    return window.screen().grabWindow(window.winId()).toImage()


def is_still(scene):
    moving = (item for item in scene.items() if isinstance(item, MovingItem))
    return all(item.findChild(QVariantAnimation).state().name == "Stopped" for item in moving)


def largest_difference(*pictures):
    images = [each.toImage() for each in pictures]
    one, other = (bytes(image.constBits()) for image in images)
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
@pytest.mark.parametrize("amount", [500, 3750, 99_950])
def test_a_stack_of_kept_chips_is_the_same_as_one_painted_whole(qapp, amount, ratio):
    rect = stack_rect(57)
    whole = blank_pixmap(rect.width(), rect.height(), ratio)
    with QPainter(whole) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-rect.topLeft())
        paint_stack(painter, chips_for(amount), 57)
    assert largest_difference(whole, stack_picture(chips_for(amount), 57, ratio)) <= 6


@pytest.mark.parametrize("count", [5, 40])
def test_sparkles_leave_no_trails(qtbot, count):
    view = TableView()
    qtbot.addWidget(view)
    view.setFrameShape(view.Shape.NoFrame)
    view.resize(400, 300)
    with qtbot.waitExposed(view):
        view.show()
    bare = view.grab().toImage()
    view.table.addItem(sparkles := SparklesItem(QPointF(200, 150), QSizeF(380, 280), count, 1000))
    animation = sparkles.findChild(QVariantAnimation)
    animation.pause()
    for time in (100, 300, 700):
        animation.setCurrentTime(time)
        qtbot.waitUntil(lambda: on_screen(view) == view.grab().toImage() != bare)


@pytest.mark.parametrize(
    ("game", "keys"), [("blackjack", "nsn"), ("war", "nnnn"), ("poker", "n1d"), ("klondike", "dtu")]
)
def test_play_leaves_no_trails(sit, qtbot, game, keys):
    player = sit("10 6 10 10 10 A 2 K 10", "vegas-strip", speed="fast")
    player.window.resize(1366, 768)
    player.shell.start_mode("game", game)
    player.wait()
    for key in keys:
        player.press(key)
        qtbot.waitUntil(lambda: is_still(player.view.table))  # Klondike waits for no card.
        qtbot.waitUntil(lambda: on_screen(player.window) == player.window.grab().toImage())
