"""The count in ordinary play: shown in the status bar, or asked for now and then."""

import random

from PySide6.QtCore import QObject

from game21_qt.analysis.bet_grades import Quiz
from game21_qt.blackjack.commentary import result_text
from game21_qt.blackjack.count_keeper import RunningCount, divisor_text, next_shoe, short_deck_note
from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.cards.money import chips_text
from game21_qt.engine import GameEngine
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import signed
from game21_qt.shell.actions import key_name
from game21_qt.shell.blackjack_modes import BlackjackMode
from game21_qt.shell.mode import Coaching
from game21_qt.shell.next_bet import advised_bet
from game21_qt.shell.quiz import QuizController
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.storage.count_log import CountLog, moment_now


class CountTracker(QObject):
    """Counts the cards as they are shown on the blackjack felt."""

    rounds_between_quizzes = (3, 6)

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__(shell)
        self._engine, self._presenter, self._settings = engine, shell.presenter, shell.settings
        self._shell, self._strategies = shell, shell.strategies
        self._label = shell.status_bar.add_label("countLabel")
        self._bet_label = shell.status_bar.add_label("nextBetLabel")
        self._shown = shell.settings.preferences.count_shown
        self._count = RunningCount(self._strategies.current.counting, engine.game.snapshot())
        self._rounds_to_quiz = random.randint(*self.rounds_between_quizzes)
        self._quiz = QuizController(shell.view, self)
        self._quiz.answered.connect(self._mark)
        self._quiz.went_on.connect(self._quiz.clear)
        self._quiz.escaped.connect(self._quiz.clear)
        shell.modes.about_to_switch.connect(self._quiz.clear)
        engine.happened.connect(self._drop_quiz)
        shell.presenter.event_shown.connect(self._see)
        shell.presenter.changed.connect(self._follow_state)
        shell.settings.changed.connect(self._follow_settings)
        shell.strategies.changed.connect(self._follow_settings)
        if shell.modes.is_started:
            self._start_count()

    def _follow_settings(self) -> None:
        counting, shown = self._strategies.current.counting, self._settings.preferences.count_shown
        if (self._count.counting, self._shown) != (counting, shown):
            self._shown = shown
            self._quiz.clear()
            self._start_count()
        self._show_count()

    def _start_count(self) -> None:
        """Start from the cards that have been shown, which the game may be ahead of."""
        shown = self._presenter.state.snapshot
        snapshot = shown if isinstance(shown, Snapshot) else self._engine.game.snapshot()
        self._count = RunningCount(self._strategies.current.counting, snapshot)
        self._show_count()

    def _see(self, event: object) -> None:
        if not isinstance(event, Event):  # It belongs to another game.
            return
        self._count.see(event)
        if event.kind is EventKind.SETTLED and self._may_quiz(self._presenter.state):
            self._rounds_to_quiz -= 1
        self._show_count()

    def _may_quiz(self, state: TableState) -> bool:
        mode = state.mode
        return self._shown == "quiz" and isinstance(mode, BlackjackMode) and mode.allows_quiz

    def _follow_state(self, state: TableState) -> None:
        self._show_count()
        is_due = self._rounds_to_quiz <= 0 and self._may_quiz(state) and not state.is_busy
        if is_due and state.snapshot and state.snapshot.is_settled:
            self._rounds_to_quiz = random.randint(*self.rounds_between_quizzes)
            self._quiz.ask(self._count.question._replace(detail=result_text(state.snapshot)))

    def _show_count(self) -> None:
        if not self._shell.modes.is_started:  # Another feature may change a setting as it loads.
            return
        self._label.setText(text := self._count_text())
        self._label.setToolTip(short_deck_note(self._count.counting.system, self._count.rules))
        may_help = self._presenter.state.blackjack_coaching is not Coaching.NEVER
        self._label.setVisible(bool(text) and may_help)
        self._bet_label.setText(text := self._bet_text())
        self._bet_label.setVisible(bool(text))

    def _bet_text(self) -> str:
        if (bet := advised_bet(self._shell)) is None:
            return ""
        if not bet:
            return tr("Sit out")
        key = key_name(self._shell.actions["actionStrategyBet"])
        if any(len(each.spots) > 1 and not each.computer for each in self._engine.game.players):
            return tr("Bet {chips} on each ({key})", chips=chips_text(bet), key=key)
        return tr("Bet {chips} ({key})", chips=chips_text(bet), key=key)

    def _count_text(self) -> str:
        count, system = self._count, self._count.counting.system
        if self._shown == "no":
            return ""
        if self._shown == "quiz":
            known = signed(count.last_known)
            return tr("{system}, last known {count}", system=system.shown_title, count=known)
        if count.is_shoe_over:
            start = signed(count.fresh_count)
            return tr(
                "{system} {running} · Fresh shoe next", system=system.shown_title, running=start
            )
        if not system.is_balanced:
            return tr(
                "{system} {running}", system=system.shown_title, running=signed(count.running)
            )
        return tr(
            "{system} {running} · {decks} left · True count {true}",
            system=system.shown_title,
            running=signed(count.running),
            decks=divisor_text(
                round(count.counting.decks_left(count.cards_unseen), 1), count.rules
            ),
            true=signed(count.true_count),
        )

    def _mark(self, answer: float) -> None:
        self._quiz.show_mark(self._count.mark(answer))
        self._show_count()
        if self._presenter.state.blackjack.saves_rounds:
            self._record(answer)

    def _record(self, answer: float) -> None:
        """Keep the answer for the review of the learner, or else of the first person seated."""
        game, learner, count = self._engine.game, self._shell.learner, self._count
        player = learner.player if learner.player in game.players else learner.people[0]
        moment = moment_now(player, next_shoe(game.snapshot()))
        quiz = Quiz(moment, count.counting.system.title, answer, count.running, count.is_shoe_over)
        progress = learner.progress_of(player.id)
        (log := progress.get(CountLog)).add_quiz(game.table, quiz)
        progress.save(log)
        self._engine.follow_store()

    def _drop_quiz(self, events: list[Event]) -> None:
        if any(event.kind is not EventKind.CHANGED for event in events):
            self._quiz.clear()
