"""The fox's widget: what fits in his box, and what passes through it."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPalette

from game21_qt.shell.mascot.face import Expression, Face
from game21_qt.shell.mascot.layout import Speech, face_side, lay_out
from tests.fitting import SIZES, cut_off

# The verdict's tests check that no sentence is longer.
LONGEST = "Surrender was right: with these cards, it does at least as well as surrendering."
SPEECH = Speech(LONGEST, "Surrender was right", "Hand 2 · 10 or 20 against an ace")
NAMED = SPEECH._replace(caption="Wolfgang Amadeus Mozart, hand 12 · 10 or 20 against an ace")


def size_of_text(box, speech):
    """Check that every part is whole and clear of the others, and return the text's size."""
    layout, side = lay_out(box, speech, "Why?"), face_side(box)
    face, button, whole = (
        QRectF(0, 0, side, side),
        QRectF(layout.button),
        QRectF(0, 0, *box.toTuple()),
    )
    assert all(whole.contains(part) for part in (face, button, layout.bubble)), box
    assert not (face.intersects(layout.bubble) or face.intersects(button)), box
    for text in (layout.caption, layout.sentence):
        lines = [text.lineAt(number) for number in range(text.lineCount())]
        assert sum(line.textLength() for line in lines) == len(text.text())
        for line in lines:
            rect = line.naturalTextRect().translated(text.position())
            assert layout.bubble.contains(rect) and not rect.intersects(button), box
    return layout.sentence.font().pixelSize()


def test_the_longest_sentence_fits_in_any_box_and_grows_with_it(qapp):
    corners = product((140, 170, 200, 259, 260, 330, 440, 800), (100, 120, 200, 420))
    for box in (*corners, (360, 56), (400, 60), (700, 60), (1000, 80)):
        for speech in (SPEECH, NAMED, Speech("Hit.")):
            size_of_text(QSize(*box), speech)
    for box, least in (((170, 100), 10), ((400, 60), 11), ((425, 206), 15), ((800, 420), 26)):
        assert size_of_text(QSize(*box), SPEECH) >= least, box


@pytest.mark.parametrize("side", [44, 200])
def test_the_expressions_differ_clearly(qtbot, side):
    face, pictures = Face(None), []
    qtbot.addWidget(face)
    face.resize(side, side)
    face.setPalette(QPalette(QColor("#1c7d4d")))  # Not whichever theme the last test left.
    for expression in Expression:
        face.set_expression(expression)
        pictures.append(face.grab().toImage().scaled(44, 44))
    points = list(product(range(44), repeat=2))
    for one, other in combinations(pictures, 2):
        changed = sum(
            abs(one.pixelColor(*point).lightness() - other.pixelColor(*point).lightness()) > 40
            for point in points
        )
        assert changed > 0.08 * len(points)


def test_he_keeps_to_his_box_and_the_rest_of_it_belongs_to_the_felt(sit):
    player = sit("10 K 6 7")
    fox, view = player.shell.mascot, player.view
    fox.say(Speech("Hit."), Expression.ADVISING, player.action("Why"))
    for size in SIZES:
        player.window.resize(*size)
        assert not cut_off(player.window)
        box = view.table.geometry.coach_box.toRect()
        assert fox.parent() is view and fox.geometry() == box
        assert QRect(0, 0, box.width(), box.height()).contains(fox.childrenRect())
        assert view.childAt(box.bottomRight()) is view.viewport()
        for part in (fox.face, fox.bubble, fox.button):
            assert view.childAt(part.mapTo(view, part.rect().center())) is part
    where = fox.bubble.mapTo(view, fox.bubble.rect().center())
    fox.rest()
    assert view.childAt(where) is view.viewport()
