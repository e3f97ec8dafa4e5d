"""Plays a deal from a file or from the editor."""

import random
from collections.abc import Callable

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.staging import opening_moves, staged_game
from game21_qt.engine import GameEngine
from game21_qt.features.editor.open_deal import OpenDeal
from game21_qt.i18n.direction import isolate
from game21_qt.i18n.message import tr
from game21_qt.shell.blackjack_modes import StagedMode
from game21_qt.shell.mode import Banner, Coaching
from game21_qt.shell.shell import Shell


class DealMode(StagedMode):
    """Plays a deal. A note poses a question, which the coach answers after the move."""

    def __init__(
        self,
        engine: GameEngine,
        shell: Shell,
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
        self._again = lambda: shell.push_mode(DealMode(engine, shell, opened, exit_label, edit))

    def show_events(self, events: list[Event]) -> None:
        if self.banner and any(event.kind is EventKind.SETTLED for event in events):
            self.banner = self.banner._replace(
                extra_label=tr("Try Again"), extra_command=self._again
            )
        super().show_events(events)
