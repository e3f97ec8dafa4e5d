"""A drill is a game of its own that asks questions. Each New Hand leads on to the next."""

import random

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.blackjack.tables import TableRules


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
        self._refuse("deal", self.deal_refusal())
        self.mark = None
        return self._deal()

    def answer(self, number: int) -> list[Event]:
        """To a question that wants a number."""
        is_asked = self.question and self.question.wants_number
        self._refuse("answer", None if is_asked else "no number has been asked for")
        return self._give(self._mark_number(number))

    def change_refusal(self) -> str | None:
        return "stop the drill first"

    def deal_refusal(self) -> str | None:
        if self.is_over:
            return "the drill is over"
        return "answer first" if self.question or self.computer_to_play else None

    def _deal(self) -> list[Event]:
        raise NotImplementedError

    def _mark_number(self, number: int) -> Mark:
        raise NotImplementedError

    def _give(self, mark: Mark) -> list[Event]:
        self.question, self.mark = None, mark
        self.answered += 1
        self.right += mark.is_right
        return self._announce(EventKind.CHANGED)
