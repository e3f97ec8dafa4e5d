"""Plays a puzzle run on the felt, and saves its score after every answer."""

import random
from functools import partial

from PySide6.QtCore import QTimer

from game21_qt.analysis.wording import cell_text, hand_text, move_mark
from game21_qt.blackjack.events import Event, EventKind, Snapshot
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.questions import Question
from game21_qt.blackjack.set_hands import without_pauses
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.engine import GameEngine
from game21_qt.features.puzzles.puzzles import Puzzle
from game21_qt.features.puzzles.run import BET, LEVELS, MISTAKES_ALLOWED, PuzzleRecord, PuzzleRun
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.shell.guided_mode import LEAVE, Cue, GuidedMode
from game21_qt.shell.mascot.face import Expression
from game21_qt.shell.mascot.layout import Speech
from game21_qt.shell.mode import Banner, Status
from game21_qt.shell.shell import Shell
from game21_qt.table.notice_item import SEPARATOR, Button, Notice
from game21_qt.table.plaque import Finish
from game21_qt.table.style import Look

PUZZLE_LOOK = Look("mulberry", "black")
_AGAIN = "again"


class PuzzleMode(GuidedMode):
    right_answer_milliseconds = 700  # For which a right answer is shown.

    def __init__(self, engine: GameEngine, shell: Shell, ranked: list[list[Puzzle]]) -> None:
        self.run = PuzzleRun(ranked, random.Random())
        super().__init__(engine, shell, self.run.game)
        self._ranked = ranked
        self._record = self.progress.get(PuzzleRecord)
        self._best = self._record.best  # Before this run.
        self._has_ended = False
        self._next_timer = QTimer(self, singleShot=True)
        self._next_timer.timeout.connect(self.deal)
        text = tr("Puzzle run: the hands get harder until you have made three mistakes.")
        self.banner = Banner(text, tr("Stop"))

    def deactivate(self) -> None:
        super().deactivate()
        self._next_timer.stop()

    def opening(self) -> list[Event]:
        return without_pauses(self.run.deal())

    def deal(self) -> None:
        self._next_timer.stop()
        if self.run.is_over:
            self._has_ended = True
            self.refresh()
        elif self.run.answer:
            self.engine.run(self.opening)

    def play(self, move: Move) -> None:
        self.engine.run(partial(self._play, move))

    def deal_refusal(self) -> Message | None:
        if self._has_ended:
            return Message("the run is over")
        return None if self.run.answer else Message("answer first")

    def run_command(self, command: str) -> None:
        if command == _AGAIN:
            self.shell.push_mode(PuzzleMode(self.engine, self.shell, self._ranked), "puzzles")
        else:
            super().run_command(command)

    def title(self) -> str:
        return tr("Puzzle run")

    def look(self, snapshot: Snapshot | None) -> Look:
        return PUZZLE_LOOK

    def status(self, snapshot: Snapshot | None) -> Status:
        score = self.run.score
        text = tr(
            "{solved} solved · Mistakes {mistakes} of {allowed}",
            solved=score.solved,
            mistakes=len(score.misses),
            allowed=MISTAKES_ALLOWED,
        )
        return Status(text, self._best_text)

    def cue(self) -> Cue:
        run, position = self.run, self.game.snapshot().position
        if self._has_ended:
            return self._ending()
        hearts = "♥" * run.mistakes_left + "♡" * len(run.score.misses)
        if position:
            level = tr("Level {level} of {levels}", level=run.level, levels=LEVELS)
            speech = Speech(tr("What is the best move?")) if run.number == 1 else None
            return Cue(Question(hand_text(position), f"{level}{SEPARATOR}{hearts}"), speech=speech)
        assert run.answer and run.played
        cell, wanted, cost = run.answer
        if not cost:
            return Cue(move_mark(run.played, wanted, cell_text(cell)), Expression.PLEASED)
        loss = tr(
            "Better by {chips} chips, on average",
            chips=chips_text(max(1, round(cost * BET * CHIP))),
        )
        speech = Speech(run.why, caption=cell_text(cell))
        return Cue(
            move_mark(run.played, wanted, f"{loss}{SEPARATOR}{hearts}"), Expression.WINCING, speech
        )

    def _ending(self) -> Cue:
        solved = self.run.score.solved
        text = trn("{count} puzzle solved", "{count} puzzles solved", solved)
        buttons = Button(tr("Play Again"), _AGAIN), Button(tr("Done"), LEAVE)
        if solved > self._best:
            notice = Notice(text, tr("Your best run yet"), buttons, Finish.ROYAL)
            return Cue(notice, Expression.PLEASED)
        return Cue(Notice(text, self._best_text, buttons), Expression.RESTING)

    @property
    def _best_text(self) -> str:
        return tr("Best run {count}", count=self._best) if self._best else ""

    def _play(self, move: Move) -> list[Event]:
        run, record = self.run, self._record
        decision = run.play(move)
        if run.number == 1:
            record.scores.append(0)
        record.scores[-1] = run.score.solved
        record.last_run = run.score
        self.progress.note_decisions(decision, saved_with=[record])
        if not decision.cost:
            self._next_timer.start(self.right_answer_milliseconds)
        return [Event(EventKind.CHANGED, self.game.snapshot())]
