"""With a catalogue that marks every message, no unmarked word is left in the window."""

import re
from gettext import NullTranslations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialogButtonBox,
    QGraphicsScene,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from game21_qt.blackjack.counting import SYSTEMS
from game21_qt.blackjack.tables import TABLES
from game21_qt.i18n import message
from game21_qt.i18n.language import language_codes, language_name

NAMES = [each.title for each in (*TABLES.values(), *SYSTEMS.values())]
NAMES += map(language_name, language_codes())  # Each is in its own language.
GETTERS = {
    QWidget: ("toolTip", "accessibleName", "accessibleDescription"),
    QLabel: ("text",),
    QAbstractButton: ("text",),
    QLineEdit: ("placeholderText",),
    QPlainTextEdit: ("placeholderText",),
    QAction: ("text", "toolTip"),
}


class Marking(NullTranslations):
    def gettext(self, text):
        return f"⟦{text}⟧"

    def pgettext(self, context, text):
        return self.gettext(text)

    def ngettext(self, text, plural, count):
        return f"⟦{text if count == 1 else plural}⟧"


def texts_of(each):
    for kind, getters in GETTERS.items():
        if isinstance(each, kind):
            yield from (getattr(each, getter)() for getter in getters)
    if isinstance(each, QComboBox):
        yield from map(each.itemText, range(each.count()))
    elif isinstance(each, QTabBar):
        yield from map(each.tabText, range(each.count()))
    elif isinstance(each, QAbstractItemView) and (model := each.model()):
        columns = range(each.horizontalHeader().count() if hasattr(each, "horizontalHeader") else 1)
        yield from (model.headerData(column, Qt.Orientation.Horizontal) for column in columns)
        rows = range(min(5, model.rowCount()))
        yield from (model.index(row, column).data() for row in rows for column in columns)


def untranslated(root):
    found = set()
    for each in (*root.findChildren(QWidget), *root.findChildren(QAction)):
        is_a_librarys = isinstance(each.parent(), QDialogButtonBox | QGraphicsScene | QTabBar)
        for text in () if is_a_librarys else texts_of(each):
            rest = text = str(text or "")
            while (shorter := re.sub("⟦[^⟦⟧]*⟧", "", rest)) != rest:
                rest = shorter
            if re.search("[a-z]{3}", re.sub("|".join(["<.*?>", *NAMES]), "", rest)):
                found.add(text)
    return found


@pytest.fixture
def player(sit, monkeypatch):
    monkeypatch.setattr(message, "_translations", Marking())
    player = sit("K 6 Q 9 5  8 A 8 7", "vegas-strip", saved=True)
    player.window.settings.change(count_shown="yes", coach=True)
    player.press("n", "f", "h")
    return player


def test_the_table_and_every_page_and_panel(player, qtbot):
    spoken = []
    player.view.announced.connect(spoken.append)
    for name in ("Review", "History"):
        with qtbot.waitSignal(player.page(name.lower()).loaded, timeout=30_000):
            player.action(name).trigger()
    for name in ("Drills", "Counting", "Simulator", "Chart", "NewHand", "Decline", "Split"):
        player.action(name).trigger()
        player.wait_for_solver()
        assert untranslated(player.window) == set(), name
    for name in ("Course", "Daily", "Puzzles", "Progress"):
        player.action(name).trigger()
        assert untranslated(player.window) == set(), name
    for suggestion in player.shell.suggestions():  # A lesson, a challenge and a puzzle run.
        suggestion.start()
        player.wait_for_solver()
        player.press("s")
        assert untranslated(player.window) == set(), suggestion.title
    player.action("EditDeal").trigger()
    for name in ("Examples", "Recent"):
        player.menu(name).aboutToShow.emit()
    assert untranslated(player.window) == set()
    assert spoken and all(text.startswith(("⟦", *NAMES)) for text in spoken)


def test_the_other_games(player):
    player.press("s")
    for name, keys in {"war": "ntf", "poker": "n1tfd", "klondike": "dt"}.items():
        player.shell.start_mode("game", name)
        player.wait()
        player.press(*keys)
        assert untranslated(player.window) == set(), name


@pytest.mark.parametrize("name", ["Seats", "Match", "CustomTable", "Preferences", "ResetScore"])
def test_every_dialog(player, name):
    player.action(name).trigger()
    assert untranslated(player.dialog()) == set()
    player.dialog().reject()
