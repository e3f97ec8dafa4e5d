"""The deal being edited, with its file and its undo history."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from game21_qt.blackjack.deal import Slot, StagedCard, StagedDeal
from game21_qt.cards.card import Card
from game21_qt.errors import GameError
from game21_qt.features.editor import deal_edits as edits
from game21_qt.storage.game_file import GameFile, write_game_file

_State = tuple[StagedDeal, Slot | None]


class _Change(QUndoCommand):
    def __init__(
        self, show: Callable[[StagedDeal, Slot | None], None], before: _State, after: _State
    ) -> None:
        super().__init__()
        self._show, self._before, self._after = show, before, after

    def undo(self) -> None:
        self._show(*self._before)

    def redo(self) -> None:
        self._show(*self._after)


class Draft(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.file = GameFile(StagedDeal(), {})
        self.path: Path | None = None
        self.chosen: Slot | None = None
        self.history = QUndoStack(self, undoLimit=500)

    @property
    def deal(self) -> StagedDeal:
        return self.file.deal

    @property
    def chosen_card(self) -> StagedCard | None:
        return self.deal.row(self.chosen.row)[self.chosen.place] if self.chosen else None

    def start(self, file: GameFile, path: Path | None) -> None:
        self.file, self.path = file, path
        self.history.clear()
        self._show(file.deal, None)

    def save(self, path: Path) -> None:
        write_game_file(path, self.file)
        self.path = path
        self.history.setClean()
        self.changed.emit()

    def choose(self, slot: Slot | None) -> None:
        self._show(self.deal, slot)

    def edit(self, change: Callable[[StagedDeal], StagedDeal], chosen: Slot | None = None) -> bool:
        """Make one step that can be undone, or say why not."""
        try:
            deal = change(self.deal)
        except GameError as error:
            self.refused.emit(str(error))
            return False
        if deal == self.deal:
            self._show(deal, self.chosen)
        else:
            self.history.push(_Change(self._show, (self.deal, self.chosen), (deal, chosen)))
        return True

    def add(self, card: Card, slot: Slot | None) -> None:
        target = slot or edits.vacancy(self.deal)
        self.edit(lambda deal: edits.with_new_card(deal, target, card), target)

    def move(self, source: Slot, target: Slot) -> None:
        self.edit(lambda deal: edits.with_card_moved(deal, source, target), target)

    def remove(self, slot: Slot | None) -> None:
        if slot:
            self.edit(lambda deal: edits.without_card(deal, slot))

    def turn(self, slot: Slot) -> None:
        laid = self.deal.row(slot.row)[slot.place]
        self.replace(slot, laid._replace(face_up=not laid.face_up))

    def replace(self, slot: Slot, laid: StagedCard) -> None:
        self.edit(lambda deal: edits.with_card(edits.without_card(deal, slot), slot, laid), slot)

    def _show(self, deal: StagedDeal, chosen: Slot | None) -> None:
        self.file, self.chosen = self.file._replace(deal=deal), chosen
        self.changed.emit()
