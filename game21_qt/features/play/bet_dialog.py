"""Typing a bet."""

from PySide6.QtWidgets import QDialog, QWidget

from game21_qt.cards.money import chips_text, parse_chips
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.play.ui_bet_dialog import Ui_BetDialog


class BetDialog(QDialog):
    def __init__(self, engine: GameEngine, seat: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._engine, self._seat = engine, seat
        self.ui = ui = Ui_BetDialog()
        ui.setupUi(self)
        game = engine.game
        rules, player = game.table.rules, game.players[seat]
        whose = f" for {player.name}" if len(game.players) > 1 else ""
        ui.prompt.setText(f"Bet{whose}, from {rules.min_bet:,} to {rules.max_bet:,}:")
        ui.amount.setText(chips_text(engine.game.snapshot().spots[seat].next_bet))
        ui.amount.selectAll()
        ui.amount.textEdited.connect(ui.problem.clear)

    def accept(self) -> None:
        try:
            amount = parse_chips(self.ui.amount.text())
            problem = str(self._engine.game.bet_refusal(self._seat, amount) or "") or None
        except GameError as error:
            problem = str(error)
        self.ui.problem.show_problem(problem)
        if problem is None:
            self._engine.set_bet(self._seat, amount)
            super().accept()
