"""New Hand and the moves: when each can be chosen, and why not."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeySequence

from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move, is_offered
from game21_qt.engine import GameEngine
from game21_qt.features.play.notices import DEAL
from game21_qt.i18n.message import Message, as_sentence
from game21_qt.windows.ui_main_window import Ui_MainWindow


class MoveActions(QObject):
    def __init__(self, ui: Ui_MainWindow, engine: GameEngine, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._playback = ui.tableView.playback
        self._actions: dict[str, QAction] = {DEAL: ui.actionNewHand}
        ui.actionNewHand.triggered.connect(engine.new_hand)
        for move in Move:
            self._actions[move] = getattr(ui, f"action{move.title()}")
            self._actions[move].triggered.connect(partial(engine.play, move))
        self._purposes = {action: action.toolTip() for action in self._actions.values()}
        for action in self._actions.values():
            ui.toolBar.widgetForAction(action).installEventFilter(self)
        ui.tableView.commanded.connect(self._obey)
        self._playback.busy_changed.connect(self._refresh)
        engine.happened.connect(self._refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A double click on a button is one click: the second was aimed at the hand before."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _obey(self, command: str) -> None:
        if command in self._actions:
            self._actions[command].trigger()  # This does nothing while it is disabled.

    def _refresh(self) -> None:
        game = self._engine.game
        self._offer(self._actions[DEAL], self._engine.deal_refusal())
        turn = game.round.turn if game.round and not self._playback.busy else None
        title = turn.offer.title if turn and turn.offer else MOVE_NAMES[Move.INSURE]
        self._actions[Move.INSURE].setIconText(str(title))
        for move in Move:
            self._actions[move].setVisible(is_offered(move, game.table.rules))
            self._offer(self._actions[move], self._engine.refusal(move))

    def _offer(self, action: QAction, refusal: Message | None) -> None:
        # The game is ahead of the felt, so its reasons would give away cards still in the air.
        busy = self._playback.busy
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        reason = f"\nNot now. {as_sentence(refusal)}" if refusal and not busy else ""
        action.setEnabled(not busy and refusal is None)
        action.setToolTip(f"{self._purposes[action]} ({key}){reason}")
