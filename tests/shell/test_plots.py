from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from game21_qt.shell.widgets.plots import Plot


@pytest.fixture
def plot(qtbot):
    qtbot.addWidget(plot := Plot())
    plot.resize(400, 240)
    plot.show()
    return plot


def test_bars_rise_and_fall_from_zero_in_their_colours(plot):
    def drawing(plot):
        plot.bars([-1, 0, 1], [-2, 1, 4], [plot.colour(n) for n in range(3)])
        plot.fit_y(-2, 4)

    plot.draw(drawing)
    picture, canvas = plot.grab().toImage(), plot.canvas
    places = canvas.points([-1, 0, 1, -1, 0], [-1, 0.5, 3, 1, 3])
    colours = [picture.pixelColor(canvas.mapToParent(at).toPoint()) for at in places]
    assert colours == [*map(plot.colour, range(3)), *[plot.palette().base().color()] * 2]
    assert [text for _, text in canvas.labels()] == ["−2", "0", "2", "4", "−1", "0", "+1"]


@pytest.mark.parametrize("size", [(130, 90), (400, 240), (2000, 900)])
@pytest.mark.parametrize("top", [0, 1, 7, 100_000, 10**12])
def test_labels_are_whole_and_apart_at_any_size_and_scale(plot, size, top):
    def drawing(plot):
        plot.line([0, top], [-top, top], base=0)
        plot.fit_y(-top, top, most=9)
        plot.fit_x(0, top, most=9)

    plot.resize(size[0] + 150 * (top > 10**6), size[1])
    plot.draw(drawing)
    plot.grab()
    rects = [rect.adjusted(1, 2, -1, -2) for rect, _ in plot.canvas.labels()]
    assert len(rects) >= 2 and all(map(QRectF(plot.canvas.rect()).contains, rects))
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))
