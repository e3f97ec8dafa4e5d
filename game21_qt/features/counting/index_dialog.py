"""The dialog that adds or changes one of the player's own index plays."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from game21_qt.analysis.chart import INSURANCE, LETTERS, ROW_HANDS, ROWS, CellKey, RowKind
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.analysis.indices import IndexPlay
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import INSURANCE_MOVES, Move
from game21_qt.features.counting.count_spin_box import CountSpinBox
from game21_qt.features.counting.tab import form_layout
from game21_qt.features.counting.wording import hand_name
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import signed
from game21_qt.shell.widgets.note import Note

_Button = QDialogButtonBox.StandardButton


class IndexDialog(QDialog):
    """Asks for a hand, an index and two moves. Choosing a hand fills in our play for it."""

    entered = Signal(object)  # An IndexPlay.

    def __init__(
        self,
        play: IndexPlay,
        others: Sequence[IndexPlay],
        derived: Sequence[IndexPlay],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._taken, self._derived = {each.choice for each in others}, derived
        self.setWindowTitle(tr("Index Play"))
        self.hand, self.up, self.above, self.below = (QComboBox(self) for _ in range(4))
        self.index, self.note = CountSpinBox(Message("the index"), self), Note(self)
        self.note.setWordWrap(True)
        self.note.setMinimumSize(20 * (line := self.fontMetrics().height()), 2 * line)
        for row in (INSURANCE[0], *ROWS):
            self.hand.addItem(hand_name(row), row)
        for up in UP_CARDS:
            self.up.addItem(card_name(up), up)
        self.buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel, self)
        form, column = form_layout(), QVBoxLayout(self)
        form.addRow(tr("&Hand:"), self.hand)
        form.addRow(tr("&Dealer's card:"), self.up)
        form.addRow(tr("&Index:"), self.index)
        form.addRow(tr("&At or above it:"), self.above)
        form.addRow(tr("&Below it:"), self.below)
        column.addLayout(form)
        column.addWidget(self.note)
        column.addWidget(self.buttons)
        self._show(play)
        for box in (self.hand, self.up):
            box.activated.connect(self._suggest)
        for signal in (self.above.activated, self.below.activated, self.index.problem_changed):
            signal.connect(self._check)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    @property
    def play(self) -> IndexPlay:
        above, below = (Move(box.currentData()) for box in (self.above, self.below))
        return IndexPlay(self._place, self.index.value(), above, below)

    def accept(self) -> None:
        self.entered.emit(self.play)
        super().accept()

    @property
    def _place(self) -> CellKey:
        row = self.hand.currentData()
        return INSURANCE if row == INSURANCE[0] else (row, self.up.currentData())

    def _suggest(self) -> None:
        place = self._place
        moves = INSURANCE_MOVES if place == INSURANCE else (Move.STAND, Move.HIT)
        ours = [each for each in self._derived if each.place == place]
        free = [each for each in ours if each.choice not in self._taken]
        self._show([*free, *ours, IndexPlay(place, 0, *moves)][0])

    def _show(self, play: IndexPlay) -> None:
        row, up = play.place
        self.hand.setCurrentIndex(self.hand.findData(row))
        self.up.setCurrentIndex(self.up.findData(up))
        self.up.setEnabled(play.place != INSURANCE)
        self.index.setValue(play.count)
        for box, chosen in ((self.above, play.at_or_above), (self.below, play.below)):
            box.clear()
            for move in dict.fromkeys((*_moves_for(row), chosen)):
                box.addItem(str(MOVE_NAMES[move]), move.value)
            box.setCurrentIndex(box.findData(chosen.value))
        self._check()

    def _check(self) -> None:
        play, problem = self.play, self.index.problem
        if play.at_or_above is play.below:
            problem = Message("an index chooses between two different moves")
        elif play.choice in self._taken:
            problem = Message("you already have an index for these two moves on this hand")
        self.buttons.button(_Button.Ok).setEnabled(problem is None)
        if problem:
            self.note.show_problem(problem)
        elif (ours := our_index(play, self._derived)) is not None:
            self.note.show_remark(tr("At this table, ours is {count}.", count=signed(ours)))
        else:
            self.note.show_remark(tr("At this table, we find no such play at any likely count."))


def our_index(play: IndexPlay, derived: Sequence[IndexPlay]) -> int | None:
    """Return the solver's index for the same two moves on the same hand: the nearest, of two."""
    same = play.place, play.at_or_above, play.below
    counts = [each.count for each in derived if (each.place, each.at_or_above, each.below) == same]
    return min(counts, key=lambda count: abs(count - play.count), default=None)


def _moves_for(row: str) -> Sequence[Move]:
    if row == INSURANCE[0]:
        return INSURANCE_MOVES
    is_pair = ROW_HANDS[row].kind is RowKind.PAIR
    return [move for move in LETTERS if is_pair or move is not Move.SPLIT]
