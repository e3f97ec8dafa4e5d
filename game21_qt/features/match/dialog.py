"""The dialog that sets a match up."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from game21_qt.blackjack.match import MAX_ROUNDS, new_match
from game21_qt.blackjack.players import MAX_STARTING_BANKROLL, MIN_STARTING_BANKROLL
from game21_qt.cards.money import CHIP
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.match.ui_dialog import Ui_MatchDialog
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.table_looks import table_look

_USUAL_ROUNDS = 10


class MatchDialog(QDialog):
    """Starts from the present table and players, with a computer to oppose a lone one."""

    chosen = Signal(object)  # The new Match.

    def __init__(self, engine: GameEngine, parent: QWidget) -> None:
        super().__init__(parent)
        game = self._game = engine.own_game
        self._tables = engine.tables_with(game.table)
        self.ui = ui = Ui_MatchDialog()
        ui.setupUi(self)
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Start Match"))
        ui.table.addItems([isolate(table.listed_title) for table in self._tables])
        ui.table.setCurrentIndex(self._tables.index(game.table))
        ui.rounds.name = Message("the number of rounds")
        ui.rounds.setRange(1, MAX_ROUNDS)
        ui.rounds.setValue(_USUAL_ROUNDS)
        ui.bankroll.name = Message("the number of chips")
        ui.bankroll.setRange(MIN_STARTING_BANKROLL, MAX_STARTING_BANKROLL)
        ui.bankroll.setValue(game.buy_in_amount // CHIP)
        for box in (ui.rounds, ui.bankroll):
            box.problem_changed.connect(ui.problem.clear)
        ui.table.currentIndexChanged.connect(self._show_terms)
        ui.players.changed.connect(self._show_terms)
        ui.players.show_players(game.players, has_spots=False)
        if len(game.players) == 1:
            ui.players.add_computer.click()
        ui.players.rows[0].name.setFocus()

    def accept(self) -> None:
        ui = self.ui
        table, bankroll = self._tables[ui.table.currentIndex()], ui.bankroll.value() * CHIP
        try:
            if problem := ui.rounds.problem or ui.bankroll.problem:
                raise GameError(problem)
            choices, rng = ui.players.choices(), self._game.shoe.rng
            match = new_match(table, choices, ui.rounds.value(), bankroll, rng)
        except GameError as error:
            ui.problem.show_problem(error.message)
            return
        super().accept()
        self.chosen.emit(match)

    def _show_terms(self) -> None:
        ui = self.ui
        table = self._tables[ui.table.currentIndex()]
        rules = table.rules
        ui.picture.show_seating(ui.players.choices(), table.shown_title, table_look(table))
        ui.bankroll.setEnabled(rules.betting)
        ui.terms.show_remark(
            tr("Whoever ends with the most chips wins. There are no buy-ins.")
            if rules.betting
            else tr("With no betting here, the match goes by hands won.")
        )
        ui.problem.clear()
