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
        self, set_state: Callable[[StagedDeal, Slot | None], None], before: _State, after: _State
    ) -> None:
        super().__init__()
        self._set_state, self._before, self._after = set_state, before, after

    def undo(self) -> None:
        self._set_state(*self._before)

    def redo(self) -> None:
        self._set_state(*self._after)


class Draft(QObject):
    """A deal, its chosen card and its undo stack. Every change goes through `edit`."""

    changed = Signal()
    refused = Signal(str)  # Why a change was not made.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.file = GameFile(StagedDeal(), {})
        self.path: Path | None = None
        self.chosen: Slot | None = None
        self.undo_stack = QUndoStack(self, undoLimit=500)

    @property
    def deal(self) -> StagedDeal:
        return self.file.deal

    @property
    def chosen_card(self) -> StagedCard | None:
        return self.deal.row(self.chosen.row)[self.chosen.place] if self.chosen else None

    def start(self, file: GameFile, path: Path | None) -> None:
        """Begin on another deal, with an empty undo history."""
        self.file, self.path = file, path
        self.undo_stack.clear()
        self._set_state(file.deal, None)

    def save(self, path: Path) -> None:
        """Write the deal to `path`. Raises `GameError` if that fails."""
        write_game_file(path, self.file)
        self.path = path
        self.undo_stack.setClean()
        self.changed.emit()

    def choose(self, slot: Slot | None) -> None:
        self._set_state(self.deal, slot)

    def edit(self, change: Callable[[StagedDeal], StagedDeal], chosen: Slot | None = None) -> bool:
        """Apply `change` as one undo step. If it is refused, emit why and return False."""
        try:
            deal = change(self.deal)
        except GameError as error:
            self.refused.emit(str(error))
            return False
        if deal == self.deal:
            self._set_state(deal, self.chosen)
        else:
            self.undo_stack.push(_Change(self._set_state, (self.deal, self.chosen), (deal, chosen)))
        return True

    def add(self, card: Card, slot: Slot | None) -> None:
        """Insert `card` at `slot`, or in the next empty one for None."""
        target = slot or edits.next_empty_slot(self.deal)
        self.edit(lambda deal: edits.with_new_card(deal, target, card), target)

    def move(self, source: Slot, target: Slot) -> None:
        self.edit(lambda deal: edits.with_card_moved(deal, source, target), target)

    def remove(self, slot: Slot | None) -> None:
        if slot:
            self.edit(lambda deal: edits.without_card(deal, slot))

    def flip(self, slot: Slot) -> None:
        """Turn a card over."""
        staged = self.deal.row(slot.row)[slot.place]
        self.replace(slot, staged._replace(face_up=not staged.face_up))

    def replace(self, slot: Slot, staged: StagedCard) -> None:
        self.edit(lambda deal: edits.with_card(edits.without_card(deal, slot), slot, staged), slot)

    def _set_state(self, deal: StagedDeal, chosen: Slot | None) -> None:
        self.file, self.chosen = self.file._replace(deal=deal), chosen
        self.changed.emit()
