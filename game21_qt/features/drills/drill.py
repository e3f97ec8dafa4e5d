"""A drill is a game of its own that asks questions. Each New Hand leads on to the next."""

import random

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.blackjack.tables import TableRules
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message


class Drill(Game21):
    """A subclass gives `_deal`, which sets `question` when one is due, and marks with `_give`."""

    length: int  # In questions.

    def __init__(self, table: TableRules, rng: random.Random) -> None:
        super().__init__(table, rng)
        self.rng = rng
        self.question: Question | None = None  # While it waits for an answer.
        self.mark: Mark | None = None  # From the answer until the next deal.
        self.answered = self.right = 0

    @property
    def is_over(self) -> bool:
        return self.answered == self.length

    def new_hand(self) -> list[Event]:
        if reason := self.deal_refusal():
            raise GameError(Message("cannot deal: {reason}", reason=reason))
        self.mark = None
        return self._deal()

    def answer(self, number: int) -> list[Event]:
        """To a question that wants a number."""
        is_asked = self.question and self.question.wants_number
        if reason := (None if is_asked else Message("no number has been asked for")):
            raise GameError(Message("cannot answer: {reason}", reason=reason))
        return self._give(self._mark_number(number))

    def change_refusal(self) -> Message | None:
        return Message("stop the drill first")

    def deal_refusal(self) -> Message | None:
        if self.is_over:
            return Message("the drill is over")
        return Message("answer first") if self.question or self.computer_to_play else None

    def _deal(self) -> list[Event]:
        raise NotImplementedError

    def _mark_number(self, number: int) -> Mark:
        raise NotImplementedError

    def _give(self, mark: Mark) -> list[Event]:
        self.question, self.mark = None, mark
        self.answered += 1
        self.right += mark.is_right
        return self._announce(EventKind.CHANGED)
