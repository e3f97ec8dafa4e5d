"""Plays a deal from a file or from the editor."""

import random
from collections.abc import Callable

from game21_qt.blackjack.staging import opening_moves, staged_game
from game21_qt.engine import GameEngine
from game21_qt.features.editor.open_deal import OpenDeal
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import tr
from game21_qt.shell.blackjack_modes import StagedMode
from game21_qt.shell.mode import Banner, Coaching
from game21_qt.shell.shell import Shell


class DealMode(StagedMode):
    """Plays a deal. A note poses a question, so the coach then speaks only after the move."""

    def __init__(
        self,
        engine: GameEngine,
        opened: OpenDeal,
        exit_label: str,
        edit: Callable[[], object] | None = None,
    ) -> None:
        deal = opened.file.deal
        text = isolate(deal.note) or tr("A set deal: nothing here counts toward your own game.")
        game = staged_game(deal, random.Random(opened.seed), opened.on_top)
        super().__init__(
            engine,
            game,
            Banner(text, exit_label, tr("Edit This Deal"), edit),
            opening_moves(game, deal),
            Coaching.AFTER_MOVE if deal.note else Coaching.AS_PREFERRED,
        )
        self.opened = opened

    def push(self, shell: Shell) -> None:
        """Put the deal on the felt, with the coach on if there is a question to answer."""
        shell.push_mode(self)
        if self.opened.file.deal.note:
            shell.settings.change(coach=True)
