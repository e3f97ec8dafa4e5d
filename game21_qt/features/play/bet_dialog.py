"""The dialog in which a bet is typed."""

from PySide6.QtWidgets import QDialog, QWidget

from game21_qt.blackjack.players import next_stakes, shown_name
from game21_qt.cards.money import chips_text, parse_amount
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.play.ui_bet_dialog import Ui_BetDialog
from game21_qt.i18n.message import tr


class BetDialog(QDialog):
    """Asks for one spot's next bet, and stays open until the table accepts it."""

    def __init__(self, engine: GameEngine, spot: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._engine, self._spot = engine, spot
        self.ui = ui = Ui_BetDialog()
        ui.setupUi(self)
        game = engine.game
        rules, stake = game.table.rules, next_stakes(game.players, game.table.rules)[spot]
        limits = {"low": rules.min_bet, "high": rules.max_bet}
        if len(game.players) > 1:
            name = shown_name(game.players[stake.player].name)
            ui.prompt.setText(tr("Bet for {name}, from {low} to {high}:", name=name, **limits))
        else:
            ui.prompt.setText(tr("Bet, from {low} to {high}:", **limits))
        ui.amount.setText(chips_text(game.snapshot().spots[spot].next_bet))
        ui.amount.selectAll()
        ui.amount.textEdited.connect(ui.problem.clear)

    def accept(self) -> None:
        try:
            amount = parse_amount(self.ui.amount.text(), self._engine.game.table.rules.min_bet)
            problem = str(self._engine.game.bet_refusal(self._spot, amount) or "") or None
        except GameError as error:
            problem = str(error)
        self.ui.problem.show_problem(problem)
        if problem is None:
            self._engine.set_bet(self._spot, amount)
            super().accept()
