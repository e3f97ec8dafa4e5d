"""The lessons in order, and the record of those that a player has passed."""

from dataclasses import dataclass, field
from typing import ClassVar

from game21_qt.features.course.lesson import Lesson
from game21_qt.features.course.lessons import basics, moves, odds
from game21_qt.i18n.message import tr

LESSONS = (
    *(basics.GOAL, basics.STAND, basics.HIT, basics.CHIPS),
    *(moves.DOUBLE, moves.SOFT, moves.SOFT_DOUBLE, moves.SPLIT, moves.SURRENDER),
    *(odds.INSURANCE, odds.EDGE, odds.COUNT),
)


def number_of(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1


def numbered_title(lesson: Lesson) -> str:
    return tr("Lesson {number}: {title}", number=number_of(lesson), title=lesson.title)


@dataclass
class CourseRecord:
    topic: ClassVar[str] = "course"
    passed: set[str] = field(default_factory=set)  # The lessons' keys.

    @property
    def lessons_left(self) -> list[Lesson]:
        return [lesson for lesson in LESSONS if lesson.key not in self.passed]

    def next_after(self, lesson: Lesson) -> Lesson | None:
        """Return the next lesson that is not passed, going round to the first ones if need be."""
        left = self.lessons_left
        later = [each for each in left if number_of(each) > number_of(lesson)]
        return next(iter(later or left), None)
