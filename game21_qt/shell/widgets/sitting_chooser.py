"""The choice of a player, and of one sitting or all time."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QListView,
)

from game21_qt.blackjack.commentary import plural
from game21_qt.cards.money import chips_text
from game21_qt.shell.widgets.card_rows import (
    ROOT,
    WIDEST_TIME,
    Index,
    Role,
    when_text,
)
from game21_qt.shell.widgets.titled_rows import TitledRows
from game21_qt.storage.history import History, Sitting, Totals
from game21_qt.storage.recording import Occupant

LATEST = -1  # In place of a sitting's id: whichever is the newest.


class Scope(NamedTuple):
    player: int = 0
    sitting: int | None = None  # None is all time.


class Choices(NamedTuple):
    scope: Scope
    players: list[Occupant]
    sittings: list[Sitting]
    all_time: Totals


def read_choices(wanted: Scope, history: History) -> Choices:
    """For `wanted`, or the nearest to it that the history has."""
    players = history.players()
    known = [player.id for player in players]
    player = known[0] if known and wanted.player not in known else wanted.player
    sittings = history.sittings(player)
    sitting = next((each.id for each in sittings if wanted.sitting in (each.id, LATEST)), None)
    return Choices(Scope(player, sitting), players, sittings, history.totals(player))


class SittingChooser(QObject):
    """Runs a box of players and a list of sittings."""

    chosen = Signal()  # The player has changed `wanted`.

    def __init__(self, box: QComboBox, view: QListView, sitting: int | None = None) -> None:
        super().__init__(view)
        self.wanted = Scope(sitting=sitting)
        self.sittings = SittingsModel(self)
        self._box, self._view = box, view
        self._players: list[Occupant] = []
        self._filling = False
        view.setModel(self.sittings)
        view.setItemDelegate(TitledRows(self.sittings.painted, view))
        width = view.fontMetrics().horizontalAdvance(f"{WIDEST_TIME} · 1,000 hands") + 44
        view.setFixedWidth(width)
        box.setFixedWidth(width)
        box.activated.connect(self._choose_player)
        view.selectionModel().currentChanged.connect(self._choose_sitting)

    def show(self, choices: Choices) -> None:
        scope = choices.scope
        self.wanted = scope._replace(sitting=LATEST) if self.wanted.sitting == LATEST else scope
        self._show_players(choices.players, scope.player)
        self._filling = True
        self.sittings.show(choices.all_time, choices.sittings)
        if (row := self.sittings.row_of(scope.sitting)) != self._view.currentIndex().row():
            self._view.setCurrentIndex(self.sittings.index(row))
        self._filling = False

    def _show_players(self, players: list[Occupant], chosen: int) -> None:
        if players != self._players:
            self._players = players
            self._box.clear()
            self._box.addItems([each.name + " (computer)" * each.computer for each in players])
        self._box.setCurrentIndex([each.id for each in players].index(chosen))
        self._box.setVisible(len(players) > 1)

    def _choose_player(self, row: int) -> None:
        self.wanted = self.wanted._replace(player=self._players[row].id)
        self.chosen.emit()

    def _choose_sitting(self, index: QModelIndex) -> None:
        if not self._filling:
            self.wanted = self.wanted._replace(sitting=self.sittings.id_at(index.row()))
            self.chosen.emit()


def result_of(totals: Totals) -> tuple[str, int]:
    """The net as text and as a number: in chips, or without betting in hands."""
    if totals.betting:
        return chips_text(totals.net, signed=True), totals.net
    lead = totals.wins - totals.losses
    return f"{lead:+,}".replace("-", "−") if lead else "0", lead


class SittingsModel(QAbstractListModel):
    """All time, and then each sitting."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._all_time = Totals()
        self._sittings: list[Sitting] = []

    def show(self, all_time: Totals, sittings: list[Sitting]) -> None:
        """Where sittings have only been added, the view keeps its place."""
        old, added = self._sittings, len(sittings) - len(self._sittings)
        if [each.id for each in sittings[max(0, added) :]] != [each.id for each in old] or not old:
            self.beginResetModel()
            self._sittings = sittings
            self.endResetModel()
        elif added:
            self.beginInsertRows(ROOT, 1, added)
            self._sittings = sittings
            self.endInsertRows()
        self._all_time, self._sittings = all_time, sittings
        self.dataChanged.emit(self.index(0), self.index(len(sittings)))

    def id_at(self, row: int) -> int | None:
        return self._sittings[row - 1].id if row > 0 else None

    def row_of(self, sitting: int | None) -> int:
        return next((row for row, each in enumerate(self._sittings, 1) if each.id == sitting), 0)

    def lines(self, row: int) -> tuple[str, str, Totals]:
        """A row's title, the note under it, and its totals."""
        if row == 0:
            counts = plural(len(self._sittings), "sitting"), plural(self._all_time.hands, "hand")
            return "All time", " · ".join(counts), self._all_time
        sitting = self._sittings[row - 1]
        note = f"{when_text(sitting.started)} · {plural(sitting.totals.hands, 'hand')}"
        return sitting.table.title, note, sitting.totals

    def painted(self, row: int) -> tuple[str, str, str, float]:
        title, note, totals = self.lines(row)
        result, sign = result_of(totals)
        if not totals.betting:  # A bare number here would pass for chips.
            result = f"{totals.wins:,}–{totals.losses:,}"
        return title, note, result, sign

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._sittings) + 1

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self.lines(index.row())[0]
        if role == Role.AccessibleTextRole:
            title, note, totals = self.lines(index.row())
            return f"{title}, {note}, net {result_of(totals)[0]}"
        return None
