"""The column beside the editor's felt: typed rows, the card inspector and the coach's prices."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from game21_qt.analysis.advice import Advice
from game21_qt.blackjack.deal import MAX_NOTE_LENGTH, Row, faults
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.staging import position_of
from game21_qt.cards.card import FACE_TITLES, SUITS
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import card_of
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.editor.deal_edits import row_text, with_row_typed, with_table
from game21_qt.features.editor.draft import Draft
from game21_qt.features.editor.labels import slot_name
from game21_qt.features.editor.ui_panel import Ui_EditorPanel
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.advice_view import AdviceView
from game21_qt.shell.widgets.note import Note
from game21_qt.table.art.deck import FACES

_SUIT_NAMES = {
    "spades": Message("Spades"),
    "hearts": Message("Hearts"),
    "diamonds": Message("Diamonds"),
    "clubs": Message("Clubs"),
}

_TOPIC = "editor"


class EditorPanel(QWidget):
    """Shows a `Draft` as fields, and changes it as they are edited."""

    def __init__(self, draft: Draft, engine: GameEngine, shell: Shell) -> None:
        super().__init__(shell.window)
        self._draft, self._engine, self._strategies = draft, engine, shell.strategies
        self._position: Position | None = None
        self._is_waiting = False  # For prices.
        self.ui = ui = Ui_EditorPanel()
        ui.setupUi(self)
        self.coach = AdviceView(shell.settings, self)
        self.coach.ui.choices.setRowVisible(self.coach.ui.speaks, False)
        self.insurance_note = Note(self)
        self.insurance_note.setWordWrap(True)
        self.insurance_note.setContentsMargins(ui.fields.contentsMargins())
        self.insurance_note.setText(tr("Insurance is offered first. These prices come after it."))
        ui.column.addWidget(self.insurance_note)
        ui.column.addWidget(self.coach, 1)
        self._fields: dict[Row, QLineEdit] = {row: getattr(ui, row) for row in Row}
        for row, field in self._fields.items():
            field.editingFinished.connect(partial(self._apply_row, row))
        ui.rank.addItems([str(FACE_TITLES.get(face, face)) for face in FACES])
        ui.suit.addItems([str(_SUIT_NAMES[suit]) for suit in SUITS])

        for signal in (ui.rank.activated, ui.suit.activated, ui.faceUp.clicked):
            signal.connect(self._apply_card)
        ui.table.activated.connect(self._apply_table)
        ui.bet.name = Message("the bet")
        ui.bet.valueChanged.connect(self._apply_bet)
        ui.bet.problem_changed.connect(self._show_bet_problem)
        ui.note.editingFinished.connect(self._apply_note)
        ui.note.inputRejected.connect(self._show_note_limit)
        draft.changed.connect(self._show_draft)
        shell.settings.changed.connect(self._request_prices)
        shell.strategies.changed.connect(self._request_prices)
        draft.refused.connect(self._show_problem)
        engine.solver.advised.connect(self._show_prices)
        engine.solver.failed.connect(self._show_failure)
        self._show_draft()

    def apply_pending_text(self) -> bool:
        """Apply text that is still being typed, and return whether all of it was valid."""
        # A toolbar button does not take the focus, so no field has finished editing.
        if self.ui.bet.problem:
            self._show_bet_problem()
            return False
        self.ui.bet.interpretText()
        self._apply_note()
        return all(self._apply_row(row) for row in Row)

    def _show_draft(self) -> None:
        ui, deal, chosen = self.ui, self._draft.deal, self._draft.chosen
        for row, field in self._fields.items():
            field.setText(row_text(deal, row))
        if ui.note.toPlainText() != deal.note:  # Or the cursor would jump to the start.
            ui.note.setPlainText(deal.note)
        self._show_problem(None)
        self._show_table()
        staged = self._draft.chosen_card
        ui.inspector.setEnabled(staged is not None)
        ui.chosen.setText(slot_name(chosen) if chosen else tr("No card chosen"))
        ui.rank.setCurrentIndex(FACES.index(staged.card.face) if staged else -1)
        ui.suit.setCurrentIndex(SUITS.index(staged.card.suit) if staged else -1)
        ui.faceUp.setChecked(bool(staged and staged.face_up))
        self._request_prices()

    def _show_table(self) -> None:
        ui, deal = self.ui, self._draft.deal
        here, rules = self._engine.own_game.table, deal.table.rules
        self._tables = self._engine.tables_with(here, deal.table)
        ui.table.clear()
        ui.table.addItems([table.listed_title for table in self._tables])
        ui.table.setCurrentIndex(self._tables.index(deal.table))
        ui.bet.blockSignals(True)
        ui.bet.setRange(rules.min_bet, rules.max_bet)
        ui.bet.setValue(min(deal.bet // CHIP, rules.max_bet))
        ui.bet.blockSignals(False)
        ui.fields.setRowVisible(ui.bet, rules.betting)

    def _show_problem(self, problem: str | None) -> None:
        self.ui.problem.show_problem(problem)
        self.ui.fields.setRowVisible(self.ui.problem, problem is not None)

    def _show_bet_problem(self) -> None:
        self._show_problem(str(self.ui.bet.problem or "") or None)

    def _show_note_limit(self) -> None:
        self._show_problem(tr("a note has at most {most} characters", most=MAX_NOTE_LENGTH))

    def _request_prices(self) -> None:
        deal, self._position, self._is_waiting = self._draft.deal, None, False
        try:
            if wrong := faults(deal):
                reason = next(iter(wrong.values()))
                raise GameError(Message("this deal is impossible: {reason}", reason=reason))
            self._position = position_of(deal)
        except GameError as error:
            self.coach.show_note(as_sentence(error))
        else:
            self._is_waiting = True
            self._engine.solver.advise(self._position, self._strategies.graded, _TOPIC)
        at = self._position
        self.insurance_note.setVisible(bool(at and at.rules.insurance and at.up == 1))

    def _show_prices(self, advice: Advice) -> None:
        if (advice.position, advice.strategy) == (self._position, self._strategies.graded):
            self._is_waiting = False
            self.coach.show_advice(advice, None)

    def _show_failure(self, topic: str, sentence: str) -> None:
        if topic == _TOPIC and self._is_waiting:
            self.coach.show_note(sentence)

    def _apply_row(self, row: Row) -> bool:
        text = self._fields[row].text()
        if text == row_text(self._draft.deal, row):
            return True
        return self._draft.edit(lambda deal: with_row_typed(deal, row, text))

    def _apply_card(self) -> None:
        ui, slot, staged = self.ui, self._draft.chosen, self._draft.chosen_card
        if slot and staged:
            card = card_of(FACES[ui.rank.currentIndex()], SUITS[ui.suit.currentIndex()])
            self._draft.replace(slot, staged._replace(card=card, face_up=ui.faceUp.isChecked()))

    def _apply_table(self, index: int) -> None:
        self._draft.edit(lambda deal: with_table(deal, self._tables[index]), self._draft.chosen)

    def _apply_bet(self, chips: int) -> None:
        self._change(bet=chips * CHIP)

    def _apply_note(self) -> None:
        if (document := self.ui.note.document()).isModified():
            document.setModified(False)
            self._change(note=" ".join(document.toPlainText().split()))

    def _change(self, **fields: Any) -> None:
        self._draft.edit(lambda deal: deal._replace(**fields), self._draft.chosen)
