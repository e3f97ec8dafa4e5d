from PySide6.QtGui import QColor

from game21_qt.shell.widgets.heading import ElidedHeading

TITLE = "Single Deck (house rules) · Today, 3:42 AM"


def test_a_heading_without_room_keeps_its_ends_and_its_colour(qtbot):
    qtbot.addWidget(heading := ElidedHeading())
    heading.setStyleSheet("Heading { color: red; background: black; }")
    heading.setText(TITLE)
    heading.adjustSize()
    assert heading.shown_text() == TITLE
    heading.resize(heading.width() - 40, heading.height())
    start, end = heading.shown_text().split("…")
    assert start.startswith("Single Deck") and end.endswith("3:42 AM")
    image = heading.grab().toImage()
    pixels = (image.pixelColor(x, y) for x in range(60) for y in range(image.height()))
    assert QColor("red") in pixels
