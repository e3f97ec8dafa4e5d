"""Where a card lies on a board scene: on which layer, and in whose row.

Game Builder's editor takes an element's `x` and `y` for pixels. Its isometric view takes them for
a column and a row. Nothing in a file says which is meant, so the numbers have to tell.
"""

import math
from collections.abc import Sequence
from typing import Any

from game21_qt.blackjack.deal import Row
from game21_qt.storage.game_file_schema import Board, as_truth
from game21_qt.storage.loose_json import fold, lookup_unchecked

Point = tuple[float, float]

_TILES_BETWEEN_CARDS = 1.25


class Layers:
    """A scene's layers. As in Game Builder, a name means the first layer that has exactly it."""

    def __init__(self, scene: object) -> None:
        listed = lookup_unchecked(scene, "layers")
        self._by_name: dict[str, dict[str, Any]] = {}
        for layer in listed if isinstance(listed, list) else ():
            if isinstance(layer, dict):
                name = lookup_unchecked(layer, "name")
                self._by_name.setdefault("Layer" if name is None else str(name), layer)
        self._hidden = {
            name
            for name, layer in self._by_name.items()
            if as_truth(lookup_unchecked(layer, "visible")) is False
        }

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def hides(self, element: object) -> bool:
        """Return whether `element` is on a hidden layer. One on an unknown layer is shown."""
        name = lookup_unchecked(element, "layer")
        return name is not None and str(name) in self._hidden

    def open_to_cards(self) -> list[str]:
        """Return the names of the visible layers that hold elements, and not tiles."""
        return [
            name
            for name, layer in self._by_name.items()
            if name not in self._hidden and fold(lookup_unchecked(layer, "kind")) != "tile"
        ]


def are_cells(board: Board, points: Sequence[Point]) -> bool:
    """Return whether these are columns and rows: as pixels, they would be a heap in the corner."""
    side = max(board.cols, board.rows)  # The isometric view shows a square.
    is_inside = all(0 <= _nearest(value) < side for point in points for value in point)
    return bool(points) and is_inside and board.tile_size > 1


def rows_at(board: Board, points: Sequence[Point], *, in_cells: bool) -> list[Row]:
    """Return whose card lies at each point. The far half of the board is the dealer's."""
    cells = [(_nearest(x), _nearest(y)) for x, y in points]
    if not in_cells:
        is_far = [y < board.height / 2 for _, y in points]
    elif len({col + row for col, row in cells}) <= 2 < len({row for _, row in cells}):
        # The hands are level on the screen, where the grid's rows run aslant.
        is_far = [col + row + 1 < (board.cols + board.rows) / 2 for col, row in cells]
    else:
        is_far = [row + 0.5 < board.rows / 2 for _, row in cells]
    return [Row.DEALER if each else Row.PLAYER for each in is_far]


def spread(
    board: Board, row: Row, count: int, *, in_cells: bool, y: float | None = None
) -> list[Point]:
    """Return places for `count` cards about the middle of the board, at `y` if that is on it."""
    if not count:
        return []
    depth = board.rows if in_cells else board.height
    if y is None or not 0 <= y < depth:
        y = depth * (0.25 if row is Row.DEALER else 0.75)
        if in_cells:
            y = math.ceil(y) - 1 if row is Row.DEALER else math.floor(y)
    if not in_cells:
        step = min(board.tile_size * _TILES_BETWEEN_CARDS, board.width / count)
        left = (board.width - step * (count - 1)) / 2
    elif count <= board.cols:
        step, left = 1, (board.cols - count) // 2
    else:  # Some share a cell, and the fraction keeps their order.
        step = board.cols / count
        left = (step - 1) / 2
    return [(round(left + step * place, 3), y) for place in range(count)]


def _nearest(value: float) -> int:
    return math.floor(value + 0.5)
