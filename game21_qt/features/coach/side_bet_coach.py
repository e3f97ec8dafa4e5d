"""Decides when the coach speaks about the side bets, and asks the solver for their prices."""

from collections import Counter

from PySide6.QtCore import QObject, Signal

from game21_qt.analysis.side_bet_price import NextRound, TablePrices, count_each_card, full_shoe
from game21_qt.analysis.side_bet_wording import SideBetAdvice
from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.engine import GameEngine
from game21_qt.features.coach.coach import Coach
from game21_qt.features.coach.side_bet_topic import offers_side_bets
from game21_qt.shell.blackjack_modes import StagedMode
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState

_TOPIC = "side bets"


class SideBetCoach(QObject):
    """Holds the next round as `question`, while it can take side bets, and the `advice` on them."""

    changed = Signal()

    def __init__(self, coach: Coach, engine: GameEngine, shell: Shell) -> None:
        super().__init__(shell)
        self.question: NextRound | None = None
        self.stakes: dict[str, int] = {}  # What people have placed on each, over all their spots.
        self.failure = ""
        self._coach, self._solver, self._presenter = coach, engine.solver, shell.presenter
        self._requested: NextRound | None = None
        self._answer: tuple[NextRound, TablePrices] | None = None
        self._is_asked = False
        self._has_moved_on = False  # From the last round, and so from the verdict on it.
        self._presenter.changed.connect(self._follow_state)
        self._presenter.event_shown.connect(self._follow_event)
        self._solver.side_bets_priced.connect(self._take_prices)
        self._solver.failed.connect(self._take_failure)
        shell.settings.changed.connect(self._request)
        shell.modes.switched.connect(self._forget)
        self._follow_state(self._presenter.state)

    @property
    def is_wanted(self) -> bool:
        """Whether the prices are to be given, at least among the figures."""
        is_staged = isinstance(self._presenter.state.mode, StagedMode)  # It is about one hand.
        is_coaching = self._coach.speaks in ("before", "after") and not is_staged
        return self.question is not None and (self._is_asked or is_coaching)

    @property
    def is_speaking(self) -> bool:
        """Whether the fox is to speak of them. His verdict on the last move comes first."""
        has_verdict = self._coach.question is not None
        return self.is_wanted and (self._is_asked or self._has_moved_on or not has_verdict)

    @property
    def advice(self) -> SideBetAdvice | None:
        if self.is_wanted and self._answer and self._answer[0] == self.question:
            return SideBetAdvice(*self._answer, self.stakes)
        return None

    def hint(self) -> None:
        """Speak of the side bets, if it is between rounds, whatever the preferences."""
        if self.question:
            self._is_asked = True
            if self.failure:
                self._requested = None
            self._request()

    def move_on(self) -> None:
        """Let the side bets take the place of the verdict on the last move."""
        self._has_moved_on = True
        self.changed.emit()

    def _follow_state(self, state: TableState) -> None:
        if offers_side_bets(state):
            self._set_question(_next_round(state), _stakes(state.snapshot))
        elif not state.is_busy or getattr(state.snapshot, "in_play", False):
            self._forget()  # But not while a chip is merely on its way to a circle.

    def _follow_event(self, event: object) -> None:
        if not isinstance(event, Event):  # It belongs to another game.
            return
        if event.kind is EventKind.CHANGED and event.spot is not None and self.question:
            self.move_on()
        elif event.kind in (EventKind.SEATED, EventKind.SWEPT):
            self._forget()
            self._follow_state(self._presenter.state)

    def _forget(self) -> None:
        self._is_asked = self._has_moved_on = False
        self._set_question(None, {})

    def _set_question(self, question: NextRound | None, stakes: dict[str, int]) -> None:
        if (question, stakes) != (self.question, self.stakes):
            self.question, self.stakes = question, stakes
            self._request()

    def _request(self) -> None:
        if self.question != self._requested:
            self._requested, self.failure = None, ""
            if self.question and self.is_wanted and not self.advice:
                self._requested = self.question
                self._solver.price_side_bets(self.question, _TOPIC)
        self.changed.emit()

    def _take_prices(self, question: NextRound, prices: TablePrices) -> None:
        if question == self.question:
            self._answer, self.failure = (question, prices), ""
            self.changed.emit()

    def _take_failure(self, topic: str, reason: str) -> None:
        if topic == _TOPIC and self._requested and not self.advice:
            self.failure = reason
            self.changed.emit()


def _next_round(state: TableState) -> NextRound | None:
    """Return the round to come, or None if the game has dealt cards that the felt has not shown."""
    seen: Snapshot = state.snapshot
    game = state.blackjack.game
    if game.in_play or (game.table, len(game.shoe)) != (seen.table, seen.shoe):
        return None
    # Between rounds, the shoe holds just the cards that have not been seen.
    left = full_shoe(seen.rules) if seen.shuffle_due else count_each_card(game.shoe.remaining)
    return NextRound(seen.rules, left, max(1, sum(bool(spot.next_bet) for spot in seen.spots)))


def _stakes(seen: Snapshot) -> dict[str, int]:
    stakes: Counter[str] = Counter()
    for spot in seen.spots:
        if not seen.players[spot.player].computer:
            stakes.update({wager.key: wager.stake for wager in spot.next_wagers})
    return dict(stakes)
