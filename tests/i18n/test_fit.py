"""Nothing is cut off in the smallest window, in any language."""

import inspect
import os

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

from game21_qt.i18n.language import language_codes, set_language
from tests.fitting import SIZES, cut_off, cut_words
from tests.i18n import tour

FRAME = 16
TOURS = [
    each for name, each in inspect.getmembers(tour, inspect.isgeneratorfunction) if name[0] != "_"
]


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
        yield from (
            f"{t} shares {k}" for t, k in zip(group, keys, strict=True) if k and keys.count(k) > 1
        )


@pytest.mark.parametrize("walk", TOURS)
@pytest.mark.parametrize("language", language_codes())
def test_nothing_is_cut_off(language, walk, request):
    set_language(language)
    faults = {}
    for player, screen in walk(*map(request.getfixturevalue, inspect.signature(walk).parameters)):
        player.window.resize(*SIZES[0])
        shown = QApplication.activeModalWidget() or player.window
        if shown.width() == shown.screen().size().width() - FRAME:  # It is only 800 wide.
            shown.resize(SIZES[0][0] - 40, shown.height())
        found = [*cut_off(shown), *cut_words(shown), *shared_mnemonics(shown)]
        if shown.minimumWidth() > SIZES[0][0] or shown.minimumHeight() > SIZES[0][1]:
            found.append(f"needs {shown.minimumSize()}")
        for fault in found:
            faults.setdefault(fault, screen)
        if os.environ.get("SHOTS"):
            shown.grab().save(f"/tmp/s/{language}-{walk.__name__}-{screen.replace(' ', '_')}.png")
    assert faults == {}, "\n".join(f"CUT {v}: {k}" for k, v in faults.items())
