"""In each translation, nothing is cut off in the smallest window, and no Alt key is shared."""

import inspect

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QLabel,
    QMenu,
    QMenuBar,
    QPushButton,
    QTabBar,
    QWidget,
)

from game21_qt.blackjack.tables import TABLES
from game21_qt.features.course.catalogue import LESSONS
from game21_qt.i18n.language import ENGLISH, language_codes, set_language
from game21_qt.shell.mascot.layout import Speech, lay_out
from tests.fitting import SIZES, cut_in_controls, cut_off, recording_cuts
from tests.i18n.tour import WALKS, in_the_simulator

WIDTH, HEIGHT = SIZES[0]
TITLES = {table.title for table in TABLES.values()}  # Cut before the status bar is laid out.
WIDEST_DIALOG = 784  # On the offscreen platform's screen, which is narrower than the window.


def shared_mnemonics(window):
    """Describe the Alt keys that two items of a menu have, or two things on view."""

    def texts(menu):
        return [each.text() for each in menu.actions() if each.isVisible()]

    on_view = [text for bar in window.findChildren(QMenuBar) for text in texts(bar)]
    for each in filter(QWidget.isVisible, window.findChildren(QWidget)):
        if isinstance(each, QPushButton | QCheckBox) or (isinstance(each, QLabel) and each.buddy()):
            on_view.append(each.text())
        elif isinstance(each, QTabBar):
            on_view += map(each.tabText, range(each.count()))
    for group in (on_view, *map(texts, window.findChildren(QMenu))):
        keys = [QKeySequence.mnemonic(text).toString() for text in group]
        for text, key in zip(group, keys, strict=True):
            if key and keys.count(key) > 1:
                yield f"{text} shares {key}"


def faults_of(window):
    if window.width() == WIDEST_DIALOG:
        window.resize(WIDTH - 40, window.height())
    yield from (*cut_off(window), *cut_in_controls(window), *shared_mnemonics(window))
    if window.minimumWidth() > WIDTH or window.minimumHeight() > HEIGHT:
        yield f"needs {window.minimumSize()}"


@pytest.mark.parametrize(
    ("walk", "size"),
    # The simulator's form moves beside its results in a window of the usual size.
    [*((walk, SIZES[0]) for walk in WALKS), (in_the_simulator, (1180, 760))],
)
@pytest.mark.parametrize("language", [code for code in language_codes() if code != ENGLISH])
def test_nothing_is_cut_off(language, walk, size, request):
    set_language(language)
    fixtures = map(request.getfixturevalue, inspect.signature(walk).parameters)
    faults = {}
    with recording_cuts() as cuts:
        for player, screen in walk(*fixtures):
            player.window.resize(*size)
            shown = QApplication.activeModalWidget() or player.window
            found = list(faults_of(shown))
            shown.repaint()
            faults = dict.fromkeys([*found, *cuts - TITLES], screen) | faults
    assert not faults, "\n".join(f"{screen}: {fault}" for fault, screen in faults.items())


@pytest.mark.parametrize("language", language_codes())
def test_every_sentence_of_the_course_fits_the_foxs_bubble_in_readable_type(sit, language):
    set_language(language)
    player = sit(saved=True)
    player.window.resize(WIDTH, HEIGHT)
    player.shell.suggestions()[0].start()  # A lesson, whose banner takes some of the height.
    assert not cut_off(player.window)
    box = player.scene.geometry.coach_box.toRect().size()
    steps = [step for lesson in LESSONS for step in (*lesson.hands, *lesson.check)]
    for sentence in filter(None, (s.say(text) for s in steps for text in (s.before, s.after))):
        layout = lay_out(box, Speech(sentence), "")
        assert layout.bubble.bottom() <= box.height(), sentence
        assert layout.sentence.font().pixelSize() >= 11, sentence
