"""The Course page, and the modes that play its lessons."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import Message, tr
from game21_qt.shell.actions import Action
from game21_qt.shell.feature import Feature
from game21_qt.shell.goals import Badge, Suggestion, Urgency
from game21_qt.shell.pages import PageEntry, Section

if TYPE_CHECKING:
    from game21_qt.features.course.lesson import Lesson


class CourseFeature(Feature):
    def pages(self) -> Iterator[PageEntry]:
        yield PageEntry("course", Message("Course"), Section.LEARN, self._create_page)

    def actions(self) -> Iterator[Action]:
        open_page = partial(self.shell.pages.open, "course")
        yield Action("actionCourse", Message("C&ourse"), open_page, ("menuLearn", 1))

    def badges(self) -> Iterator[Badge]:
        from game21_qt.features.course.catalogue import LESSONS

        passed = len(LESSONS) - len(self._lessons_left())
        yield Badge("course", tr("Graduate"), tr("Pass every lesson"), passed, len(LESSONS))

    def suggestions(self) -> Iterator[Suggestion]:
        from game21_qt.features.course.catalogue import numbered_title

        for lesson in self._lessons_left()[:1]:
            yield Suggestion(
                Urgency.LESSON,
                numbered_title(lesson),
                tr("{summary}. It takes about a minute.", summary=lesson.summary),
                tr("&Start the Lesson"),
                partial(self._start, lesson),
            )

    def _lessons_left(self) -> list["Lesson"]:
        from game21_qt.features.course.catalogue import CourseRecord

        return self.shell.learner.progress.get(CourseRecord).lessons_left

    def _create_page(self) -> QWidget:
        from game21_qt.features.course.page import CoursePage

        return CoursePage(self.shell, self._start, self._start_test)

    def _start(self, lesson: "Lesson") -> None:
        from game21_qt.features.course.mode import LessonMode

        self.shell.push_mode(LessonMode(self.engine, self.shell, lesson), "course")

    def _start_test(self) -> None:
        from game21_qt.features.course.mode import PlacementTestMode

        self.shell.push_mode(PlacementTestMode(self.engine, self.shell), "course")
