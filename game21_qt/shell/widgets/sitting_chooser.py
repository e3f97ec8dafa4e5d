"""The choice of a player, and of one sitting or all time."""

from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Signal
from PySide6.QtWidgets import QComboBox, QListView

from game21_qt.cards.money import chips_text
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import signed
from game21_qt.shell.dates import when_text, widest_when_text
from game21_qt.shell.widgets.card_rows import ROOT, Index, Role
from game21_qt.shell.widgets.heading import ElidedHeading
from game21_qt.shell.widgets.titled_rows import RowTexts, TitledRows
from game21_qt.storage.history import History
from game21_qt.storage.recording import Occupant
from game21_qt.storage.stored import Sitting, Totals

LATEST = -1  # In place of a sitting's id: whichever is the newest.
FIRST_LISTED = 100  # More sittings are read as the list is scrolled.


class HistoryScope(NamedTuple):
    """Whose hands to show, and from which sitting."""

    player: int = 0
    sitting: int | None = None  # None is all time.


class Choices(NamedTuple):
    """The chosen scope, and the players and sittings that there are to choose from."""

    scope: HistoryScope
    players: list[Occupant]
    sittings: list[Sitting]  # The latest, as far back as the chosen one at least.
    sitting_count: int
    all_time: Totals


def read_choices(wanted: HistoryScope, listed: int, history: History) -> Choices:
    """Return the choices for `wanted`, or for the nearest scope that the history has."""
    players = history.players()
    known = [player.id for player in players]
    player = known[0] if known and wanted.player not in known else wanted.player
    if wanted.sitting not in (None, LATEST):
        listed = max(listed, history.count_sittings(player, wanted.sitting or 0))
    sittings, count = history.sittings(player, listed), history.count_sittings(player)
    sitting = next((each.id for each in sittings if wanted.sitting in (each.id, LATEST)), None)
    return Choices(HistoryScope(player, sitting), players, sittings, count, history.totals(player))


class ChooserForm(Protocol):
    """The widgets that a form needs for a `SittingChooser`."""

    player: QComboBox
    sittings: QListView
    sittingTitle: ElidedHeading
    sittingBox: QComboBox


class SittingChooser(QObject):
    """Controls a box of players, and the sittings as either a sidebar or a drop-down list."""

    chosen = Signal()  # The player has changed `wanted`, or scrolled to more than are `listed`.

    def __init__(self, form: ChooserForm, sitting: int | None = None) -> None:
        super().__init__(form.sittings)
        self.wanted = HistoryScope(sitting=sitting)
        self.listed = FIRST_LISTED
        self.sittings = SittingsModel(self)
        self.sittings.more_wanted.connect(self._list_more)
        self._form = form
        self._players: list[Occupant] = []
        self._is_populating = False
        for view in (form.sittings, form.sittingBox):
            view.setModel(self.sittings)
            view.setItemDelegate(TitledRows(self.sittings.row_texts, view))
        widest_note = f"{widest_when_text()} · {_hands_text(10_000)}"
        width = form.sittings.fontMetrics().horizontalAdvance(widest_note) + 52
        form.sittings.setFixedWidth(width)
        form.sittingBox.view().setMinimumWidth(width)
        form.player.activated.connect(self._choose_player)
        form.sittingBox.activated.connect(self._select_row)
        form.sittings.selectionModel().currentChanged.connect(self._choose_sitting)

    def set_compact(self, is_compact: bool) -> None:
        """Show the drop-down list, or else the sidebar and the chosen sitting's title."""
        self._form.sittingBox.setVisible(is_compact)
        self._form.sittings.setVisible(not is_compact)
        self._form.sittingTitle.setVisible(not is_compact)

    def show(self, choices: Choices) -> None:
        """List the players and the sittings, and select those of the scope."""
        scope = choices.scope
        self.wanted = scope._replace(sitting=LATEST) if self.wanted.sitting == LATEST else scope
        self._show_players(choices.players, scope.player)
        self._is_populating = True
        self.sittings.show(choices)
        row = self.sittings.row_of(scope.sitting)
        self._select_row(row)
        self._is_populating = False
        self._form.sittingBox.setCurrentIndex(row)
        self._form.sittingTitle.setText(self._form.sittingBox.currentText())

    def _show_players(self, players: list[Occupant], chosen: int) -> None:
        box = self._form.player
        if players != self._players:
            self._players = players
            box.clear()
            for each in players:
                box.addItem(tr("{name} (computer)", name=each.name) if each.computer else each.name)
        box.setCurrentIndex([each.id for each in players].index(chosen))
        box.setVisible(len(players) > 1)

    def _list_more(self) -> None:
        self.listed = 2 * self.sittings.rowCount()
        self.chosen.emit()

    def _select_row(self, row: int) -> None:
        if row != self._form.sittings.currentIndex().row():
            self._form.sittings.setCurrentIndex(self.sittings.index(row))

    def _choose_player(self, row: int) -> None:
        self.wanted = self.wanted._replace(player=self._players[row].id)
        self.chosen.emit()

    def _choose_sitting(self, index: QModelIndex) -> None:
        if not self._is_populating:
            self.wanted = self.wanted._replace(sitting=self.sittings.id_at(index.row()))
            self.chosen.emit()


def result_of(totals: Totals) -> tuple[str, int]:
    """Return the net as text and as a number: in chips, or without betting in hands."""
    if totals.betting:
        return chips_text(totals.net, signed=True), totals.net
    lead = totals.wins - totals.losses
    return signed(lead), lead


def _hands_text(count: int) -> str:
    return trn("{count} hand", "{count} hands", count)


class SittingsModel(QAbstractListModel):
    """A row for all time, and then one for each sitting, the newest first."""

    more_wanted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._count, self._has_more = 0, False
        self._all_time = Totals()
        self._sittings: list[Sitting] = []

    def show(self, choices: Choices) -> None:
        """Replace the rows. Where they have changed only at the ends, a view keeps its place."""
        sittings, self._has_more = choices.sittings, False
        old, new = [each.id for each in self._sittings], [each.id for each in sittings]
        added = new.index(old[0]) if old and old[0] in new else len(new)
        if not (kept := new[added:][: len(old)]) or kept != old[: len(kept)]:
            self.beginResetModel()
            self._sittings = sittings
            self.endResetModel()
        else:
            self._splice(len(kept), len(old), sittings[added + len(kept) :])
            self._splice(0, 0, sittings[:added])
        self._all_time, self._sittings = choices.all_time, sittings
        self._count, self._has_more = choices.sitting_count, len(sittings) < choices.sitting_count
        self.dataChanged.emit(self.index(0), self.index(len(sittings)))

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self._has_more = False  # Until they come.
            self.more_wanted.emit()

    def id_at(self, row: int) -> int | None:
        return self._sittings[row - 1].id if row > 0 else None

    def row_of(self, sitting: int | None) -> int:
        return next((row for row, each in enumerate(self._sittings, 1) if each.id == sitting), 0)

    def row_texts(self, row: int) -> RowTexts:
        title, note, totals = self._describe(row)
        result, sign = result_of(totals)
        if not totals.betting:  # A bare number here would pass for chips.
            result = tr("{wins}–{losses}", wins=totals.wins, losses=totals.losses)
        return title, note, result, sign

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._sittings) + 1

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row = index.row()
        if role == Role.DisplayRole:
            title = self._describe(row)[0]
            return f"{title} · {when_text(self._sittings[row - 1].started)}" if row else title
        if role == Role.AccessibleTextRole:
            title, note, totals = self._describe(row)
            net = result_of(totals)[0]
            return tr("{title}, {note}, net {net}", title=title, note=note, net=net)
        return None

    def _splice(self, start: int, end: int, sittings: list[Sitting]) -> None:
        """Put these in place of the sittings from `start` to `end`, and tell the views."""
        if start < end:
            self.beginRemoveRows(ROOT, start + 1, end)
            del self._sittings[start:end]
            self.endRemoveRows()
        if sittings:
            self.beginInsertRows(ROOT, start + 1, start + len(sittings))
            self._sittings[start:start] = sittings
            self.endInsertRows()

    def _describe(self, row: int) -> tuple[str, str, Totals]:
        """Return a row's title, the note under it, and its totals."""
        if row == 0:
            count = trn("{count} sitting", "{count} sittings", self._count)
            return tr("All time"), f"{count} · {_hands_text(self._all_time.hands)}", self._all_time
        sitting = self._sittings[row - 1]
        note = f"{when_text(sitting.started)} · {_hands_text(sitting.totals.hands)}"
        title = isolate(sitting.table.listed_title) if sitting.table else tr("Unknown table")
        return title, note, sitting.totals
