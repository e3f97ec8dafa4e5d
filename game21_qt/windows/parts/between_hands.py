"""What can be changed only between hands: bets, the players and the score."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from game21_qt.engine import GameEngine
from game21_qt.features.play.betting import BetChange
from game21_qt.features.play.notices import BUY_IN
from game21_qt.features.play.scene import BlackjackScene
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.windows.ui_main_window import Ui_MainWindow


class BetweenHands(QObject):
    def __init__(
        self, ui: Ui_MainWindow, engine: GameEngine, window: QWidget, scene: BlackjackScene
    ) -> None:
        super().__init__(window)
        self._ui, self._engine, self._window = ui, engine, window
        view = ui.tableView
        self._scene = scene
        scene.bet_changed.connect(self._change_bet)
        scene.bet_typed.connect(self._open_bet)
        view.commanded.connect(self._obey)
        ui.actionBet.triggered.connect(lambda: self._open_bet(""))
        ui.actionBuyIn.triggered.connect(engine.buy_in)
        ui.actionSeats.triggered.connect(self._open_seats)
        ui.actionResetScore.triggered.connect(self._ask_to_reset)
        view.playback.busy_changed.connect(self._refresh)
        engine.happened.connect(self._refresh)

    def _refresh(self) -> None:
        ui, game = self._ui, self._engine.game
        is_free = not ui.tableView.playback.busy and self._engine.change_refusal() is None
        for action in (ui.actionBet, ui.actionBuyIn):
            action.setVisible(game.table.rules.betting)
        for action in (ui.actionBet, ui.actionSeats, ui.actionResetScore):
            action.setEnabled(is_free)
        ui.actionBuyIn.setEnabled(is_free and game.deal_refusal() is not None)

    def _obey(self, command: str) -> None:
        if command == BUY_IN:
            self._ui.actionBuyIn.trigger()

    def _change_bet(self, change: BetChange) -> None:
        self._engine.change_bet(*change)

    def _open_bet(self, typed: str) -> None:
        from game21_qt.features.play.bet_dialog import BetDialog

        seat = self._scene.betting.spot
        dialog = open_dialog(BetDialog(self._engine, seat, self._window))
        if typed:  # Only now, because opening selects the text.
            dialog.ui.amount.setText(typed)

    def _open_seats(self) -> None:
        from game21_qt.features.play.players_dialog import SeatsDialog

        open_dialog(SeatsDialog(self._engine, self._window))

    def _ask_to_reset(self) -> None:
        from game21_qt.shell.widgets.message_boxes import ask

        detail = "Wins, losses and pushes go back to 0. Chips and the history are kept."
        ask(self._window, "Reset the score?", detail, {"Reset": self._engine.reset_score})
