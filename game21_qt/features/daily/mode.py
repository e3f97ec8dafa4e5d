"""Plays a challenge on the felt, and saves every move of a first try as it is made."""

from contextlib import suppress
from functools import partial

from game21_qt.analysis.wording import hand_text
from game21_qt.blackjack.commentary import money_text, result_text
from game21_qt.blackjack.events import Event, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.questions import Question
from game21_qt.blackjack.set_hands import deal_set_cards, flat_bet_game
from game21_qt.cards.money import chips_text
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.daily import grading, wording
from game21_qt.features.daily.record import Attempt, ChallengeRecord
from game21_qt.features.daily.rounds import BET, ROUNDS, TABLE, cards_of
from game21_qt.i18n.message import Message, tr
from game21_qt.shell.guided_mode import GO_ON, Cue, GuidedMode
from game21_qt.shell.mascot.face import Expression
from game21_qt.shell.mascot.layout import Speech
from game21_qt.shell.mode import Banner, Status
from game21_qt.shell.shell import Shell
from game21_qt.table.notice_item import SEPARATOR, Button, Notice
from game21_qt.table.plaque import Finish
from game21_qt.table.style import Look

DAILY_LOOK = Look("navy", "mahogany")
_TOPIC, _GRADE_AGAIN = "challenge", "grade again"


class ChallengeMode(GuidedMode):
    """Goes on from where the first try stopped. Once that is finished, nothing is saved."""

    def __init__(self, engine: GameEngine, shell: Shell, code: str) -> None:
        super().__init__(engine, shell, flat_bet_game(TABLE, BET))
        self.code = code
        self._record = self.progress.get(ChallengeRecord)
        first_try = self._record.attempts.get(code, Attempt())
        self._is_first_try = not first_try.is_finished
        self.attempt = first_try if self._is_first_try else Attempt()
        self._number = len(self.attempt.results)  # Of the round on the felt, from 0.
        self._grade: grading.Grade | None = None  # Of that round.
        self._failure = ""
        self.game.players[0].bankroll += self.attempt.net
        text = tr("Challenge {code}. Stop when you like: it goes on from here.", code=code)
        if not self._is_first_try:
            text = tr("Challenge {code}, for practice. Only your first try counts.", code=code)
        self.banner = Banner(text, tr("Stop"))

    def opening(self) -> list[Event]:
        self.engine.solver.chart(TABLE.rules, _TOPIC)  # So that the first grade need not wait.
        events = self._deal_round()
        stored, self.attempt.moves = self.attempt.moves, []
        with suppress(GameError):  # Only damage makes a stored move illegal.
            for move in stored:
                events += self.game.play(move)
                self.attempt.moves.append(move)
        self._grade_if_over()
        return events

    def deal(self) -> None:
        if self.attempt.is_finished:
            self.shell.leave_mode()
        elif not self.deal_refusal():
            self.engine.run(self._deal_round)

    def play(self, move: Move) -> None:
        self.engine.run(partial(self._play, move))

    def deal_refusal(self) -> Message | None:
        return None if self._grade else Message("finish this hand first")

    def run_command(self, command: str) -> None:
        if command == _GRADE_AGAIN:
            self._grade_if_over()
            self.refresh()
        else:
            super().run_command(command)

    def title(self) -> str:
        return tr("Challenge {code}", code=self.code)

    def look(self, snapshot: Snapshot | None) -> Look:
        return DAILY_LOOK

    def status(self, snapshot: Snapshot | None) -> Status:
        is_shown = bool(snapshot and snapshot.is_settled)  # The grade may be ahead of the cards.
        so_far = Attempt(self.attempt.results[: self._number + is_shown])
        chips = tr(
            "Chips so far: you {own}, the fox {fox}",
            own=chips_text(so_far.net, signed=True),
            fox=chips_text(so_far.fox_net, signed=True),
        )
        return Status(f"{self._place} · {wording.cost_text(so_far)}", chips)

    def cue(self) -> Cue:
        snapshot, grade = self.game.snapshot(), self._grade
        if snapshot.position:
            speech = Speech(tr("I get the same cards as you. Can you play them as well?"))
            is_first = not (self._number or self.attempt.moves)
            question = Question(hand_text(snapshot.position), self._place)
            return Cue(question, speech=speech if is_first else None)
        if self._failure:
            button = Button(tr("Try Again"), _GRADE_AGAIN)
            notice = Notice(tr("The round could not be graded"), self._failure, (button,))
            return Cue(notice, Expression.WINCING)
        if grade is None:
            return Cue(Notice(result_text(snapshot), money_text(snapshot)))
        label = tr("See the Result") if self.attempt.is_finished else tr("Go On")
        buttons, result = (Button(label, GO_ON),), grade.result
        chips = tr(
            "You {own}, the fox {fox}",
            own=chips_text(result.net, signed=True),
            fox=chips_text(result.fox_net, signed=True),
        )
        # The plaque is about the moves, and not about who won.
        if worst := grade.worst:
            by = tr(
                "By {chips} chips, on average",
                chips=chips_text(max(each.cost for each in result.mistakes)),
            )
            speech = Speech(worst.why, caption=hand_text(worst.advice.position))
            return Cue(
                Notice(worst.headline, f"{by}{SEPARATOR}{chips}", buttons),
                Expression.WINCING,
                speech,
            )
        sentence = tr("I could do no better.")
        if result.net < 0:
            sentence = tr("That loss was luck, and costs your score nothing.")
        notice = Notice(tr("Well played"), chips, buttons, Finish.GOLD)
        return Cue(notice, Expression.PLEASED, Speech(sentence))

    @property
    def _place(self) -> str:
        return tr("Round {number} of {total}", number=self._number + 1, total=ROUNDS)

    def _deal_round(self) -> list[Event]:
        self._number, self._grade = len(self.attempt.results), None
        return deal_set_cards(self.game, cards_of(self.code, self._number))

    def _play(self, move: Move) -> list[Event]:
        events = self.game.play(move)
        self.attempt.moves.append(move)
        self._save()
        self._grade_if_over()
        return events

    def _grade_if_over(self) -> None:
        self._failure = ""
        if not self.game.in_play:
            arguments = self.code, self._number, tuple(self.attempt.moves)
            queue = self.engine.solver.queue
            queue.run(grading.grade, *arguments, done=self._take_grade, failed=self._fail)

    def _take_grade(self, grade: grading.Grade) -> None:
        if self.shell.modes.top is self:  # If not, the round is graded again when it is resumed.
            self._grade = grade
            self.attempt.results.append(grade.result)
            self.attempt.moves = []
            if self._is_first_try:
                self._record.attempts[self.code] = self.attempt
                self.progress.note_decisions(*grade.decisions, saved_with=[self._record])
            self.refresh()

    def _fail(self, reason: str) -> None:
        self._failure = reason
        self.refresh()

    def _save(self) -> None:
        if self._is_first_try:
            self._record.attempts[self.code] = self.attempt
            self.progress.save(self._record)
