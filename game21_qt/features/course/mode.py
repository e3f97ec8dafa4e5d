"""Plays a lesson on the felt, or the test that takes the place of the lessons."""

import random
from collections.abc import Sequence
from functools import partial

from game21_qt.analysis.wording import hand_text
from game21_qt.blackjack.commentary import money_text, result_text
from game21_qt.blackjack.events import Event, Snapshot
from game21_qt.blackjack.labels import MOVE_NAMES, MOVE_WORDS
from game21_qt.blackjack.mood import mood_of
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.questions import Question
from game21_qt.engine import GameEngine
from game21_qt.features.course.catalogue import LESSONS, CourseRecord, numbered_title
from game21_qt.features.course.lesson import Lesson
from game21_qt.features.course.run import (
    CourseRun,
    Task,
    check_tasks,
    lesson_tasks,
    placement_tasks,
)
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.shell.guided_mode import GO_ON, LEAVE, Cue, GuidedMode
from game21_qt.shell.mascot.face import Expression
from game21_qt.shell.mascot.layout import Speech
from game21_qt.shell.mode import Banner, Status
from game21_qt.shell.shell import Shell
from game21_qt.table.notice_item import Button, Notice
from game21_qt.table.plaque import Finish
from game21_qt.table.style import Look

_FELTS = ("teal", "blue", "plum")
_NEXT_LESSON, _CHECK_AGAIN, _REPLAY = "next lesson", "check again", "replay"
# What the fox says in the middle of a hand, by the last move and the next.
_GOING_ON = {
    (Move.HIT, Move.HIT): Message("That is still too low to stand on."),
    (Move.HIT, Move.STAND): Message("That is enough."),
}
_AS_USUAL = Message("Now play on as usual, one hand at a time.")


class CourseMode(GuidedMode):
    """Plays `tasks`. A lesson is passed as soon as all of its check's questions are right."""

    def __init__(self, engine: GameEngine, shell: Shell, tasks: Sequence[Task]) -> None:
        self.run = CourseRun(tasks)
        super().__init__(engine, shell, self.run.game)
        self.labels_hands = True
        self.record = self.progress.get(CourseRecord)
        self.had_lessons_left = bool(self.record.lessons_left)

    def ending(self) -> Cue:
        """Return what to show after the last task."""
        raise NotImplementedError

    def place_text(self) -> str:
        """Return how far the player has got."""
        raise NotImplementedError

    def opening(self) -> list[Event]:
        return self.run.deal()

    def deal(self) -> None:
        self.engine.run(self.run.deal)

    def play(self, move: Move) -> None:
        self.engine.run(partial(self.run.play, move))

    def answer(self, number: int) -> None:
        self.engine.run(partial(self.run.answer, number))

    def deal_refusal(self) -> Message | None:
        return self.run.deal_refusal()

    def look(self, snapshot: Snapshot | None) -> Look:
        return lesson_look(self.run.tasks[0].lesson)

    def status(self, snapshot: Snapshot | None) -> Status:
        return Status(self.place_text() if snapshot else "")

    def show_events(self, events: list[Event]) -> None:
        lesson = self.run.task.lesson
        if self.run.mark or self.run.last_move:
            self.progress.note_day()
        if all(self.run.checks(lesson)) and lesson.key not in self.record.passed:
            self.record.passed.add(lesson.key)
            self.progress.save(self.record)
        super().show_events(events)

    def cue(self) -> Cue:
        run, step, snapshot = self.run, self.run.task.step, self.game.snapshot()
        if run.is_over:
            return self.ending()
        after = Speech(step.say(step.after)) if step.after else None
        if run.mark:
            return Cue(
                run.mark, Expression.PLEASED if run.mark.is_right else Expression.WINCING, after
            )
        if run.wants_number:
            plaque = Question(step.say(step.question), tr("Type it, then Enter"), wants_number=True)
        elif run.wanted and snapshot.position:
            plaque = Question(hand_text(snapshot.position), self._instruction(run.wanted))
        else:
            return Cue(_result_notice(snapshot), Expression.ADVISING, after)
        if run.task.is_check:
            return Cue(
                plaque, speech=Speech(tr("This one is up to you."), caption=self.place_text())
            )
        expression = Expression.WINCING if run.refused else Expression.ADVISING
        sentence = step.say(step.before)
        if run.last_move and run.wanted:  # The first sentence was about other cards.
            sentence = str(_GOING_ON.get((run.last_move, run.wanted), _AS_USUAL))
        return Cue(plaque, expression, Speech(sentence))

    def _instruction(self, wanted: Move) -> str:
        if self.run.task.is_check:
            return tr("What is the best move?")
        if refused := self.run.refused:
            values = {"wrong": MOVE_WORDS[refused], "move": MOVE_NAMES[wanted]}
            return tr("Do not {wrong} here. Press {move}", **values)
        return tr("Press {move}", move=MOVE_NAMES[wanted])


class LessonMode(CourseMode):
    """One lesson, or only some `tasks` of it."""

    def __init__(
        self, engine: GameEngine, shell: Shell, lesson: Lesson, tasks: Sequence[Task] = ()
    ) -> None:
        super().__init__(engine, shell, tasks or lesson_tasks(lesson))
        self.lesson = lesson
        self._show_banner(may_skip=not tasks)

    def title(self) -> str:
        return numbered_title(self.lesson)

    def place_text(self) -> str:
        task = self.run.task
        alike = [each for each in self.run.tasks if each.is_check == task.is_check]
        values = {"number": alike.index(task) + 1, "total": len(alike)}
        if task.is_check:
            return tr("Check {number} of {total}", **values)
        return tr("Hand {number} of {total}", **values)

    def show_events(self, events: list[Event]) -> None:
        self._show_banner(may_skip=not self.run.task.is_check)
        super().show_events(events)

    def ending(self) -> Cue:
        checks, back = self.run.checks(self.lesson), Button(tr("All Lessons"), LEAVE)
        score = tr("{right} of {total} right", right=checks.count(True), total=len(checks))
        if not all(checks):
            again = Button(tr("Replay Lesson"), _REPLAY), Button(tr("Try Again"), _CHECK_AGAIN)
            speech = Speech(tr("Get them all right to pass."))
            return Cue(Notice(tr("Not quite yet"), score, again), Expression.ADVISING, speech)
        notice = Notice(tr("Lesson passed"), score, (back,), Finish.ROYAL)
        if following := self.record.next_after(self.lesson):
            buttons = back, Button(tr("Next Lesson"), _NEXT_LESSON)
            speech = Speech(tr("Well done! Next comes “{title}”.", title=following.title))
            return Cue(notice._replace(buttons=buttons), Expression.PLEASED, speech)
        return _course_passed(back) if self.had_lessons_left else Cue(notice, Expression.PLEASED)

    def run_command(self, command: str) -> None:
        if command == _CHECK_AGAIN:
            tasks = check_tasks(self.lesson)
            self._start(self.lesson, random.sample(tasks, len(tasks)))
        elif command == _REPLAY:
            self._start(self.lesson)
        elif command == _NEXT_LESSON and (lesson := self.record.next_after(self.lesson)):
            self._start(lesson)
        else:
            super().run_command(command)

    def _show_banner(self, *, may_skip: bool) -> None:
        text = tr("{lesson}. Nothing here counts toward your own game.", lesson=self.title())
        skip = self._start_check if may_skip else None
        self.banner = Banner(text, tr("Stop"), tr("Skip to the Check"), skip)

    def _start_check(self) -> None:
        self._start(self.lesson, check_tasks(self.lesson))

    def _start(self, lesson: Lesson, tasks: Sequence[Task] = ()) -> None:
        self.shell.push_mode(LessonMode(self.engine, self.shell, lesson, tasks), "course")


class PlacementTestMode(CourseMode):
    """A few questions from each lesson that is not passed."""

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        self._lessons = shell.learner.progress.get(CourseRecord).lessons_left
        super().__init__(engine, shell, placement_tasks(self._lessons))
        text = tr("Placement test: a lesson is passed when you get its questions right.")
        self.banner = Banner(text, tr("Stop"))

    def title(self) -> str:
        return tr("Placement test")

    def place_text(self) -> str:
        total = len(self.run.tasks)
        return tr(
            "Question {number} of {total}", number=min(self.run.place + 1, total), total=total
        )

    def ending(self) -> Cue:
        back = Button(tr("All Lessons"), LEAVE)
        if not (missed := [each for each in self._lessons if not all(self.run.checks(each))]):
            return _course_passed(back)
        total = len(self._lessons)
        text = trn(
            "{passed} of {count} lesson passed",
            "{passed} of {count} lessons passed",
            total,
            passed=total - len(missed),
        )
        speech = Speech(tr("“{title}” is worth a look.", title=missed[0].title))
        return Cue(Notice(text, buttons=(back,)), Expression.ADVISING, speech)


def lesson_look(lesson: Lesson) -> Look:
    """Return the felt of a lesson. Each third of the course has its own."""
    return Look(_FELTS[LESSONS.index(lesson) * len(_FELTS) // len(LESSONS)], "walnut")


def _result_notice(snapshot: Snapshot) -> Notice:
    finish = Finish.GOLD if mood_of(snapshot).is_good else Finish.PLAIN
    buttons = (Button(tr("Go On"), GO_ON),)
    return Notice(result_text(snapshot), money_text(snapshot), buttons, finish)


def _course_passed(back: Button) -> Cue:
    notice = Notice(tr("Course passed"), tr("That earns a badge"), (back,), Finish.ROYAL)
    speech = Speech(tr("You know it all! Try it on the daily challenge, under Learn."))
    return Cue(notice, Expression.PLEASED, speech)
