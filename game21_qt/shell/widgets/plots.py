"""A titled plot in the theme's colours, with the lines, bars and bands that pages draw."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from game21_qt.i18n.numbers import format_number, signed
from game21_qt.shell.widgets.colours import paint_panel, series_colour, tokens
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.plot_canvas import Axis, PlotCanvas, Shape, Stroke

_HALF_BAR = 0.36


class Plot(QWidget):
    """A panel that holds a title and a `PlotCanvas`."""

    drawn = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._drawing: Callable[[Plot], None] | None = None
        self._title = Note(self)
        self._title.setWordWrap(True)
        self._title.setMinimumWidth(1)
        self.canvas = PlotCanvas(self)
        self.canvas.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 9, 12, 8)
        column.setSpacing(2)
        column.addWidget(self._title, 0, Qt.AlignmentFlag.AlignTop)
        column.addWidget(self.canvas, 1)

    def set_title(self, title: str) -> None:
        self._title.setText(title)
        self.setAccessibleName(title)

    def draw(self, drawing: Callable[["Plot"], None]) -> None:
        """Call `drawing` now, and again whenever the palette changes."""
        self._drawing, canvas = drawing, self.canvas
        canvas.shapes, canvas.x_axis, canvas.y_axis = [], Axis(), Axis()
        drawing(self)
        canvas.show()
        canvas.update()
        self.drawn.emit()

    def clear(self) -> None:
        """Hide the plot, and leave only its title."""
        self._drawing = None
        self.canvas.hide()

    # For a drawing to use.

    def colour(self, number: int = 0, opacity: float = 1) -> QColor:
        """Return the colour of the series with this number."""
        colour = series_colour(self.palette(), number)
        colour.setAlphaF(opacity)
        return colour

    def line(
        self, xs: Sequence[float], ys: Sequence[float], colour: int = 0, base: float | None = None
    ) -> None:
        """Draw a line. With a `base`, also rule that level and shade the area between them."""
        if base is not None:
            shade = self.colour(colour, 0.14)
            self._add([xs[0], *xs, xs[-1]], [base, *ys, base], shade, Stroke.FILLED)
            self.dashes([xs[0], xs[-1]], [base, base])
        self._add(xs, ys, self.colour(colour), Stroke.THICK)

    def dashes(self, xs: Sequence[float], ys: Sequence[float]) -> None:
        self._add(xs, ys, tokens(self.palette()).muted, Stroke.DASHED)

    def dots(self, xs: Sequence[float], ys: Sequence[float], colour: int = 0) -> None:
        self._add(xs, ys, self.colour(colour), Stroke.DOTS)

    def whisker(self, x: float, low: float, high: float) -> None:
        self._add([x, x], [low, high], tokens(self.palette()).muted, Stroke.THIN)

    def bars(self, xs: Sequence[int], heights: Sequence[float], colours: list[QColor]) -> None:
        """Draw a bar at each of these rising whole numbers, which are marked with their signs."""
        for x, height, colour in zip(xs, heights, colours, strict=True):
            left, right = x - _HALF_BAR, x + _HALF_BAR
            self._add([left, left, right, right], [0, height, height, 0], colour, Stroke.FILLED)
        self.fit_x(xs[0] - 0.7, xs[-1] + 0.5, most=11, label=signed)

    def band(self, xs: Sequence[float], lows: Sequence[float], highs: Sequence[float]) -> None:
        """Shade the area between two curves."""
        outline = [*xs, *xs[::-1]], [*lows, *highs[::-1]]
        self._add(*outline, self.colour(opacity=0.13), Stroke.FILLED)
        self._add(*outline, self.colour(opacity=0.3), Stroke.THIN)

    def fit_x(
        self, low: float, high: float, most: int = 5, label: Callable[[int], str] = format_number
    ) -> None:
        """Fit the bottom axis to this range, and mark it with at most `most` round numbers."""
        self.canvas.x_axis = _marked_axis(low, high + 0.02 * (high - low), most, label)

    def fit_y(
        self, low: float, high: float, most: int = 5, label: Callable[[int], str] = format_number
    ) -> None:
        """Do the same for the left axis, with a margin at both ends."""
        margin = max(0.06 * (high - low), 0.5)
        self.canvas.y_axis = _marked_axis(low - margin, high + margin, most, label)

    def mark_x(self, marks: Sequence[tuple[float, str]]) -> None:
        """Label the bottom axis at these values alone."""
        self.canvas.x_axis = self.canvas.x_axis._replace(marks=marks)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._drawing:
            self.draw(self._drawing)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(self, painter)

    def _add(self, xs: Sequence[float], ys: Sequence[float], colour: QColor, how: Stroke) -> None:
        self.canvas.shapes.append(Shape(xs, ys, colour, how))


def _marked_axis(low: float, high: float, most: int, label: Callable[[int], str]) -> Axis:
    steps = (digit * 10**power for power in range(19) for digit in (1, 2, 5))
    step = next(step for step in steps if high - low < step * most)
    marks = range(-int(-low // step) * step, int(high // 1) + 1, step)
    return Axis(low, high, [(at, label(at)) for at in marks])
