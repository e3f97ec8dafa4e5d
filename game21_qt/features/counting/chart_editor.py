"""A strategy chart whose cells can be changed."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QMenu, QWidget

from game21_qt.analysis.chart import LETTERS, CellKey
from game21_qt.analysis.wording import moves_text
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import tr, trn
from game21_qt.shell.widgets.chart_grid import ChartGrid
from game21_qt.shell.widgets.colours import tokens

_CHOICES = (
    (Move.HIT,),
    (Move.STAND,),
    (Move.DOUBLE, Move.HIT),
    (Move.DOUBLE, Move.STAND),
    (Move.SPLIT,),
    (Move.SURRENDER, Move.HIT),
    (Move.SURRENDER, Move.STAND),
    (Move.SURRENDER, Move.SPLIT),
)
_MOVE_KEYS = {Qt.Key(ord(letter)): move for move, letter in LETTERS.items()}
_MENU_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Menu)


class ChartEditor(ChartGrid):
    """A click or Enter offers a cell's moves, and a move's letter sets it."""

    edited = Signal(object, object)  # A cell and its moves, which are () for the best chart's.

    def __init__(self, parent: QWidget) -> None:
        self.outlined: Collection[CellKey] = ()
        super().__init__(parent)
        self.is_editable = True
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def outline(self, places: Collection[CellKey]) -> None:
        """Outline the cells that differ from the best chart."""
        self.outlined = places
        self.show_marked_sheets()
        self.update()

    def marked_cells(self) -> Mapping[CellKey, int]:
        return dict.fromkeys(self.outlined, 1)

    def marks_text(self, count: int) -> str:
        return trn("{count} cell differs.", "{count} cells differ.", count)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        cells = self.drawing.cells
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(tokens(self.palette()).accent, 2))
            for place in cells.keys() & self.outlined:
                painter.drawRoundedRect(cells[place].adjusted(1, 1, -1, -1), 3, 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.chart and self.pointer and self.is_editable:
            self._offer_moves(self.pointer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place, key = self.pointer if self.chart and self.is_editable else None, Qt.Key(event.key())
        if place and key in _MENU_KEYS:
            self._offer_moves(place)
        elif place and key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._edit(place, ())
        elif place and key in _MOVE_KEYS:
            self._step_through(place, _MOVE_KEYS[key])
        else:
            super().keyPressEvent(event)

    def _choices(self, place: CellKey) -> list[tuple[Move, ...]]:
        assert self.chart
        return [moves for moves in _CHOICES if set(moves) <= self.chart.cells[place].values.keys()]

    def _step_through(self, place: CellKey, move: Move) -> None:
        """Set a cell to `move`. Asked again, change what it falls back on."""
        assert self.chart
        now = self.chart.cells[place].moves
        if choices := [moves for moves in self._choices(place) if moves[0] is move]:
            step = choices.index(now) + 1 if now in choices else 0
            self._edit(place, choices[step % len(choices)])

    def _offer_moves(self, place: CellKey) -> None:
        assert self.chart
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for moves in self._choices(place):
            action = menu.addAction(moves_text(moves), partial(self._edit, place, moves))
            action.setCheckable(True)
            action.setChecked(moves == self.chart.cells[place].moves)
        menu.addSeparator()
        menu.addAction(tr("Whatever is best at the table"), partial(self._edit, place, ()))
        menu.popup(self.mapToGlobal(self.drawing.cells[place].bottomLeft().toPoint()))

    def _edit(self, place: CellKey, moves: tuple[Move, ...]) -> None:
        self.edited.emit(place, moves)
        self.point_at(place)
