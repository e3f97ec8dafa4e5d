"""The Course page: a tile for each lesson."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from game21_qt.features.course.catalogue import LESSONS, CourseRecord, number_of
from game21_qt.features.course.lesson import Lesson, dealing_order
from game21_qt.features.course.mode import lesson_look
from game21_qt.i18n.message import tr, trc
from game21_qt.shell.shell import Shell
from game21_qt.shell.tiles import Picture, PlacedCard, Tile
from game21_qt.shell.widgets.learner_box import LearnerBox
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.tile_page import TilePage


class CoursePage(TilePage):
    """Any lesson may be started. The first that is not passed is marked, and has the focus."""

    def __init__(
        self, shell: Shell, start: Callable[[Lesson], object], start_test: Callable[[], object]
    ) -> None:
        super().__init__(shell.view)
        self._learner, self._start = shell.learner, start
        self.note = Note(self)
        self.note.setWordWrap(True)
        self.note.setIndent(3)
        self.test_button = QPushButton(tr("Know It Already? &Take a Test"), self)
        self.test_button.setToolTip(tr("Two right answers pass a lesson, without playing it"))
        self.test_button.clicked.connect(lambda: start_test())
        header = QHBoxLayout()
        header.setContentsMargins(0, 0, 14, 0)
        header.addWidget(self.note, 1)
        header.addWidget(LearnerBox(shell.learner, self))
        header.addWidget(self.test_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 6, 2, 4)
        column.addLayout(header)
        column.addWidget(self.area, 1)
        shell.learner.chosen.connect(self.refresh)

    def refresh(self) -> None:
        left = self._learner.progress.get(CourseRecord).lessons_left
        if len(left) == len(LESSONS):
            text = tr("Each lesson is a few hands with the fox, and takes about a minute.")
        elif left:
            passed = len(LESSONS) - len(left)
            text = tr("{passed} of {total} lessons passed.", passed=passed, total=len(LESSONS))
        else:
            text = tr("You have passed the course. Any lesson can be played again.")
        self.note.show_remark(text)
        self.test_button.setVisible(bool(left))
        self.grid.show_tiles([self._tile(lesson, left) for lesson in LESSONS])

    def _tile(self, lesson: Lesson, left: list[Lesson]) -> Tile:
        is_next, mark = left[:1] == [lesson], "" if lesson in left else tr("✓ Passed")
        if is_next:
            mark = tr("Start here") if len(left) == len(LESSONS) else trc("the one to come", "Next")
        return Tile(
            str(lesson.title),
            _picture(lesson),
            partial(self._start, lesson),
            tr("Lesson {number}", number=number_of(lesson)),
            str(lesson.summary),
            mark=mark,
            is_current=is_next,
        )


def _picture(lesson: Lesson) -> Picture:
    """Return the lesson's first hand, facing the dealer's."""
    first, up, second, *_ = dealing_order(lesson.hands[0].cards)
    cards = (
        PlacedCard(first, -0.58, 0.03, -9),
        PlacedCard(second, -0.3, 0, 4),
        PlacedCard(None, 0.58, 0.02, 7),
        PlacedCard(up, 0.36, 0, -4),
    )
    return Picture(lesson_look(lesson), cards, card_width=0.52)
