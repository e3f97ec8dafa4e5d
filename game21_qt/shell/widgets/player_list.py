"""The list in which players are added, changed and removed."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from game21_qt.blackjack.players import MAX_SEATS, Player, SeatChoice, shown_name
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.player_row import ROW_HEIGHT, PlayerRow

_SPACING = 9
_NAME_LEFT = 54  # Where a row's name begins.


class PlayerList(QWidget):
    """A row for each player, in playing order. No two have the same colour."""

    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[PlayerRow] = []
        self._has_spots = True
        self.add_person = QPushButton(tr("Add a &Person"), self, autoDefault=False)
        self.add_computer = QPushButton(tr("Add a &Computer"), self, autoDefault=False)
        self.add_person.clicked.connect(self._add_person)
        self.add_computer.clicked.connect(self._add_computer)
        buttons = QHBoxLayout()
        buttons.setContentsMargins(_NAME_LEFT, 0, 0, 0)
        buttons.setSpacing(8)
        for button in (self.add_person, self.add_computer):
            button.setFixedHeight(ROW_HEIGHT)
            buttons.addWidget(button)
        buttons.addStretch()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(_SPACING)
        self._layout.addLayout(buttons)
        self._layout.addStretch()
        self.setMinimumHeight(MAX_SEATS * (ROW_HEIGHT + _SPACING))  # So it never changes size.

    def show_players(self, players: Sequence[Player], *, has_spots: bool = True) -> None:
        """Fill the empty list. Without `has_spots`, each player has one, and cannot choose."""
        self._has_spots = has_spots
        for each in players:
            spots = len(each.spots) if has_spots else 1
            self._add_row(SeatChoice(each.name, each.computer, each.id, each.colour, spots))
        self.setFocusProxy(self.rows[0].name)

    def choices(self) -> list[SeatChoice]:
        """Return who is to be seated. A new name typed over a player's renames that player."""
        typed = {row.choice.name.casefold() for row in self.rows}
        return [
            row.choice._replace(id=row.original.id)
            if shown_name(row.original.name).casefold() not in typed
            and row.original.computer == row.choice.computer
            else row.choice
            for row in self.rows
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        """Outline a row for each player that could still be added."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(tokens(self.palette()).border, 1, Qt.PenStyle.DashLine))
            for place in range(len(self.rows), MAX_SEATS):
                top = place * (ROW_HEIGHT + _SPACING)
                painter.drawEllipse(QPointF(16, top + ROW_HEIGHT / 2), 12, 12)
                if place > len(self.rows):  # The buttons are in the first.
                    row = QRectF(_NAME_LEFT, top, self.width() - _NAME_LEFT, ROW_HEIGHT)
                    painter.drawRoundedRect(row.adjusted(0.5, 2.5, -0.5, -2.5), 6, 6)

    def _add_person(self) -> None:
        row = self._add_newcomer(computer=False)
        row.name.selectAll()

    def _add_computer(self) -> None:
        self._add_newcomer(computer=True)

    def _add_newcomer(self, *, computer: bool) -> PlayerRow:
        choices = self.choices()
        names = (
            tr("Computer {seat}", seat=seat) if computer else tr("Player {number}", number=seat)
            for seat in count(len(self.rows) + 1)
        )
        name = next(name for name in names if all(name != each.name for each in choices))
        colour = min(set(range(MAX_SEATS)) - {each.colour or 0 for each in choices})
        row = self._add_row(SeatChoice(name, computer, colour=colour))
        self._make_room(row)
        if not computer or self.add_computer.isHidden():
            row.name.setFocus()
        return row

    def _add_row(self, choice: SeatChoice) -> PlayerRow:
        row = PlayerRow(choice, self)
        row.spots.setVisible(self._has_spots)
        row.changed.connect(self._follow_row)
        row.colour.currentIndexChanged.connect(self._swap_colours)
        row.remove.clicked.connect(self._remove_row)
        self._layout.insertWidget(len(self.rows), row)
        self.rows.append(row)
        row.show()
        self._renumber()
        return row

    def _remove_row(self) -> None:
        row = self._sending_row()
        place = self.rows.index(row)
        self.rows.remove(row)
        self._renumber()
        self.rows[min(place, len(self.rows) - 1)].name.setFocus()
        row.hide()
        row.deleteLater()

    def _sending_row(self) -> PlayerRow:
        sender = self.sender()
        return next(row for row in self.rows if sender is row or sender.parent() is row)

    def _follow_row(self) -> None:
        self._make_room(self._sending_row())

    def _make_room(self, row: PlayerRow) -> None:
        """Take extra spots from the others, and lastly from `row`, until the table has enough."""
        for each in (*(other for other in self.rows[::-1] if other is not row), row):
            excess = sum(other.spots.currentIndex() + 1 for other in self.rows) - MAX_SEATS
            if excess > 0:
                each.spots.blockSignals(True)
                each.spots.setCurrentIndex(max(0, each.spots.currentIndex() - excess))
                each.spots.blockSignals(False)
        self.changed.emit()

    def _swap_colours(self, colour: int) -> None:
        """Give whoever had this colour the first that is free."""
        chooser = self._sending_row()
        free = set(range(MAX_SEATS)) - {row.colour.currentIndex() for row in self.rows}
        for row in self.rows:
            if row is not chooser and row.colour.currentIndex() == colour:
                row.colour.setCurrentIndex(min(free))
        self.changed.emit()

    def _renumber(self) -> None:
        for number, row in enumerate(self.rows, 1):
            row.set_number(number)
            row.remove.setEnabled(len(self.rows) > 1)
        buttons = [self.add_person, self.add_computer]
        for button in buttons:
            button.setVisible(len(self.rows) < MAX_SEATS)
        self.update()
        self.changed.emit()
