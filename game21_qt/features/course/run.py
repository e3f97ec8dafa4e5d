"""Plays steps of the course in order, and marks the answers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game21_qt.analysis.wording import move_mark
from game21_qt.blackjack.count_keeper import RunningCount
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.questions import CountWalkthrough, Mark, mark_count
from game21_qt.blackjack.set_hands import deal_set_cards, flat_bet_game, halt_on, position_for
from game21_qt.errors import GameError
from game21_qt.features.course.lesson import BET, Lesson, Measure, Step, dealing_order
from game21_qt.i18n.message import Message, tr

TEST_QUESTIONS = 2  # From each lesson, in the placement test.


class Task(NamedTuple):
    """A step, with its lesson."""

    lesson: Lesson
    step: Step
    is_check: bool


def lesson_tasks(lesson: Lesson) -> list[Task]:
    return [Task(lesson, step, is_check=False) for step in lesson.hands] + check_tasks(lesson)


def check_tasks(lesson: Lesson) -> list[Task]:
    return [Task(lesson, step, is_check=True) for step in lesson.check]


def placement_tasks(lessons: Iterable[Lesson]) -> list[Task]:
    return [task for lesson in lessons for task in check_tasks(lesson)[-TEST_QUESTIONS:]]


class CourseRun:
    """Deals each task on a game of its own. A command returns its events, or raises `GameError`.

    In a hand that is being taught, only the right move is played. In a check, the first move is
    marked, and not played.
    """

    def __init__(self, tasks: Sequence[Task]) -> None:
        self.tasks = tasks
        self.game = flat_bet_game(tasks[0].lesson.table, BET)
        self.place = -1  # In `tasks`.
        self.marks: dict[int, Mark] = {}  # By place.
        self.refused: Move | None = None  # A wrong move that was just tried in a taught hand.
        self._moves: list[Move] = []  # The right ones that are still to be made.
        self._count = RunningCount(Counting(SYSTEMS["hi-lo"]), self.game.snapshot())

    @property
    def is_over(self) -> bool:
        return self.place == len(self.tasks)

    @property
    def task(self) -> Task:
        """The one on the felt. After the last, it stays there."""
        return self.tasks[min(self.place, len(self.tasks) - 1)]

    @property
    def mark(self) -> Mark | None:
        return self.marks.get(self.place)

    @property
    def wanted(self) -> Move | None:
        """The right move, if one is being waited for."""
        return self._moves[0] if self._moves else None

    @property
    def wants_number(self) -> bool:
        return not (self.is_over or self.mark) and self.task.step.question is not None

    @property
    def last_move(self) -> Move | None:
        """The latest in the hand on the felt."""
        return self.game.round.moves[-1] if self.game.round and self.game.round.moves else None

    def checks(self, lesson: Lesson) -> list[bool | None]:
        """Return whether each of a lesson's check questions was right, or None if it is to come."""
        places = (n for n, task in enumerate(self.tasks) if task.is_check and task.lesson is lesson)
        return [self.marks[place].is_right if place in self.marks else None for place in places]

    def deal_refusal(self) -> Message | None:
        if self.is_over:
            return Message("the lesson is over")
        return Message("answer first") if self.wanted or self.wants_number else None

    def deal(self) -> list[Event]:
        """Go on to the next task, or to the end."""
        if self.place >= 0 and (reason := self.deal_refusal()):
            raise GameError(Message("cannot deal: {reason}", reason=reason))
        self.place += 1
        if self.is_over:
            return self._changed()
        game, (lesson, step, _) = self.game, self.task
        events = game.abandon_round()
        if game.table != lesson.table:
            events += game.set_table(lesson.table)
        if step.cards:
            events += deal_set_cards(game, dealing_order(step.cards))
        self._moves = step.right_moves
        while step.question and self._moves:
            events += game.play(self._moves.pop(0))
        self._count = RunningCount(self._count.counting, game.snapshot())
        for event in events:
            self._count.see(event)
        return events + self._changed()

    def play(self, move: Move) -> list[Event]:
        if not (wanted := self.wanted):
            raise GameError(move_refused(move, Message("no move has been asked for")))
        if self.task.is_check:
            halt_on(self.game, move)
            self.marks[self.place], self._moves = move_mark(move, wanted), []
            return self._changed()
        position_for(self.game, move)  # An illegal move is refused as such.
        self.refused = None if move is wanted else move
        return self._changed() if self.refused else self.game.play(self._moves.pop(0))

    def answer(self, number: int) -> list[Event]:
        if not self.wants_number:
            raise GameError(Message("cannot answer: no number has been asked for"))
        figure = self.task.step.figures["answer"]
        right = int(figure.value)
        if figure.measure is Measure.RUNNING_COUNT:
            mark = mark_count(number, right, "", self._walkthrough(figure.amount))
        elif number == right:
            mark = Mark(True, tr("Right, {number}", number=right))
        else:
            mark = Mark(False, tr("It is {right}, not {number}", right=right, number=number))
        self.marks[self.place] = mark
        return self._changed()

    def _walkthrough(self, start: int) -> CountWalkthrough:
        cards = self._count.walkthrough().cards
        return CountWalkthrough(
            start, tuple(card._replace(running=card.running + start) for card in cards)
        )

    def _changed(self) -> list[Event]:
        return [Event(EventKind.CHANGED, self.game.snapshot())]
