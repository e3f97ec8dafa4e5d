"""The dialog that chooses who sits at the table, and the starting bankroll."""

from PySide6.QtWidgets import QDialog, QWidget

from game21_qt.blackjack.players import MAX_STARTING_BANKROLL, MIN_STARTING_BANKROLL, check_players
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.play.ui_players_dialog import Ui_PlayersDialog
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.table_looks import table_look
from game21_qt.shell.widgets.message_boxes import ask


class PlayersDialog(QDialog):
    """Changes nothing until it is accepted."""

    def __init__(self, engine: GameEngine, parent: QWidget) -> None:
        super().__init__(parent)
        self._engine = engine
        self.ui = ui = Ui_PlayersDialog()
        ui.setupUi(self)
        ui.bankroll.name = Message("the starting bankroll")
        ui.bankroll.setRange(MIN_STARTING_BANKROLL, MAX_STARTING_BANKROLL)
        ui.bankroll.setValue(engine.game.starting_bankroll // CHIP)
        ui.bankroll.valueChanged.connect(self._offer_fresh_start)
        ui.bankroll.problem_changed.connect(ui.problem.clear)
        ui.players.changed.connect(self._show_seating)
        ui.players.show_players(engine.game.players)
        ui.players.rows[0].name.setFocus()

    def accept(self) -> None:
        ui = self.ui
        try:
            check_players(ui.players.choices())
            if ui.bankroll.problem:
                raise GameError(ui.bankroll.problem)
        except GameError as error:
            ui.problem.show_problem(error.message)
            return
        if not ui.afresh.isChecked():
            self._apply()
            return
        chips = chips_text(ui.bankroll.value() * CHIP)
        question = tr("Start everyone afresh with {chips} chips?", chips=chips)
        detail = tr(
            "Every bankroll is replaced, even those of players who are away. "
            "Scores and the history are kept."
        )
        ask(self, question, detail, {tr("Start Afresh"): self._apply})

    def _apply(self) -> None:
        self._engine.set_starting_bankroll(self.ui.bankroll.value() * CHIP)
        self._engine.set_seats(self.ui.players.choices())
        if self.ui.afresh.isChecked():
            self._engine.restart_bankrolls()
        super().accept()

    def _offer_fresh_start(self) -> None:
        """With nobody new to give it to, a changed bankroll would seem to do nothing."""
        if len(self.ui.players.rows) <= len(self._engine.game.players):
            self.ui.afresh.setChecked(True)

    def _show_seating(self) -> None:
        table = self._engine.game.table
        self.ui.picture.show_seating(
            self.ui.players.choices(), table.shown_title, table_look(table)
        )
        self.ui.problem.clear()
