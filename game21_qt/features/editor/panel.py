"""The editor's widgets: the felt, the typed rows, the inspector and the coach's prices."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from game21_qt.analysis.advice import Advice
from game21_qt.blackjack.deal import MAX_NOTE_LENGTH, Row, faults
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.staging import position_of
from game21_qt.cards.card import FACE_NAMES, SUITS
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import card_of
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.editor.deal_edits import row_text, with_row_typed
from game21_qt.features.editor.draft import Draft
from game21_qt.features.editor.ui_panel import Ui_EditorPage
from game21_qt.i18n.message import as_sentence
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.advice_view import AdviceView
from game21_qt.table.art.deck import FACES

_OWNERS = {Row.DEALER: "Dealer's card", Row.PLAYER: "Player's card", Row.NEXT: "Next card"}


class EditorPage(QWidget):
    def __init__(
        self, draft: Draft, engine: GameEngine, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._draft, self._engine, self._settings = draft, engine, settings
        self._position: Position | None = None
        self.ui = ui = Ui_EditorPage()
        ui.setupUi(self)
        self.coach = AdviceView(settings, self)
        self.coach.ui.choices.setRowVisible(self.coach.ui.speaks, False)
        ui.side.addWidget(self.coach, 1)
        self._fields: dict[Row, QLineEdit] = {row: getattr(ui, row) for row in Row}
        for row, field in self._fields.items():
            field.editingFinished.connect(partial(self._take_row, row))
        ui.rank.addItems([FACE_NAMES.get(face, face) for face in FACES])
        ui.suit.addItems([suit.title() for suit in SUITS])
        ui.note.setMaxLength(MAX_NOTE_LENGTH)

        ui.view.added.connect(draft.add)
        ui.view.moved.connect(draft.move)
        ui.view.removed.connect(draft.remove)
        ui.view.turned.connect(draft.turn)
        ui.view.picked.connect(draft.choose)
        for signal in (ui.rank.activated, ui.suit.activated, ui.faceUp.clicked):
            signal.connect(self._take_card)
        ui.table.activated.connect(self._take_table)
        ui.bet.valueChanged.connect(self._take_bet)
        ui.note.editingFinished.connect(self._take_note)
        draft.changed.connect(self.show_draft)
        draft.refused.connect(self._show_problem)
        engine.solver.advised.connect(self._show_price)

    def take_typing(self) -> bool:
        """Accept what is half typed, as a toolbar button does not take the focus. False if bad."""
        self.ui.bet.interpretText()
        self._take_note()
        return all(self._take_row(row) for row in Row)

    def show_draft(self) -> None:
        ui, deal, chosen = self.ui, self._draft.deal, self._draft.chosen
        ui.view.show_deal(deal, chosen)
        for row, field in self._fields.items():
            field.setText(row_text(deal, row))
        ui.note.setText(deal.note)
        ui.note.setCursorPosition(0)  # A long note shows its start.
        self._show_problem(None)
        self._show_table()
        laid = self._draft.chosen_card
        ui.inspector.setEnabled(laid is not None)
        ui.chosen.setText(
            f"{_OWNERS[chosen.row]} {chosen.place + 1}" if chosen else "No card chosen"
        )
        ui.rank.setCurrentIndex(FACES.index(laid.card.face) if laid else -1)
        ui.suit.setCurrentIndex(SUITS.index(laid.card.suit) if laid else -1)
        ui.faceUp.setChecked(bool(laid and laid.face_up))
        ui.view.setAccessibleDescription(f"{ui.chosen.text()}: {laid.card}" if laid else "")
        self._ask_price()

    def _show_table(self) -> None:
        ui, deal = self.ui, self._draft.deal
        here, rules = self._engine.own_game.table, deal.table.rules
        self._tables = self._engine.tables_with(here, deal.table)
        ui.table.clear()
        ui.table.addItems([table.title for table in self._tables])
        ui.table.setCurrentIndex(self._tables.index(deal.table))
        ui.bet.blockSignals(True)
        ui.bet.setRange(rules.min_bet, rules.max_bet)
        ui.bet.setValue(min(deal.bet // CHIP, rules.max_bet))
        ui.bet.blockSignals(False)
        for widget in (ui.bet, ui.betLabel):
            widget.setVisible(rules.betting)

    def _show_problem(self, problem: str | None) -> None:
        self.ui.problem.show_problem(problem)
        self.ui.problem.setVisible(problem is not None)

    def _ask_price(self) -> None:
        deal, self._position = self._draft.deal, None
        try:
            if wrong := faults(deal):
                raise GameError(f"this deal is impossible: {next(iter(wrong.values()))}")
            self._position = position_of(deal)
        except GameError as error:
            self.coach.show_note(as_sentence(error))
        else:
            counting = self._settings.preferences.index_counting
            self._engine.solver.advise(self._position, counting, "editor")

    def _show_price(self, advice: Advice) -> None:
        if self.coach.is_wanted(advice, self._position):
            self.coach.show_advice(advice, None)

    def _take_row(self, row: Row) -> bool:
        text = self._fields[row].text()
        if text == row_text(self._draft.deal, row):
            return True
        return self._draft.edit(lambda deal: with_row_typed(deal, row, text))

    def _take_card(self) -> None:
        ui, slot, laid = self.ui, self._draft.chosen, self._draft.chosen_card
        if slot and laid:
            card = card_of(FACES[ui.rank.currentIndex()], SUITS[ui.suit.currentIndex()])
            self._draft.replace(slot, laid._replace(card=card, face_up=ui.faceUp.isChecked()))

    def _take_table(self, index: int) -> None:
        self._change(table=self._tables[index])

    def _take_bet(self, chips: int) -> None:
        self._change(bet=chips * CHIP)

    def _take_note(self) -> None:
        if self.ui.note.text() != self._draft.deal.note:
            self._change(note=self.ui.note.text().strip())

    def _change(self, **fields: Any) -> None:
        self._draft.edit(lambda deal: deal._replace(**fields), self._draft.chosen)
