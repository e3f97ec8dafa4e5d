"""Pages: screens that take the felt's place, grouped into the rail's sections."""

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget
from shiboken6 import isValid

from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.shell.page_frame import PageFrame

PLAY = "play"  # The name of the page that holds the felt.


class Section(Enum):
    """A button on the rail, with its title and icon."""

    PLAY = Message("Play"), "play"
    LOBBY = Message("Lobby"), "lobby"
    LEARN = Message("Learn"), "learn"
    REVIEW = Message("Review"), "review"
    LAB = Message("Lab"), "lab"

    def __init__(self, title: Message, icon: str) -> None:
        self.title, self.icon = title, icon


class PageEntry(NamedTuple):
    """A page that a feature offers."""

    name: str
    title: Message
    section: Section
    create: Callable[[], QWidget]  # Called when the page is first opened.


class Pages(QObject):
    """Shows one page at a time. A page that is out of sight keeps its state and its work."""

    changed = Signal()

    def __init__(self, stack: QStackedWidget) -> None:
        super().__init__(stack)
        self.entries: dict[str, PageEntry] = {}
        self.current = PLAY
        self._stack = stack
        self._frame: PageFrame | None = None
        self._widgets: dict[str, QWidget] = {}
        self._last_focused: dict[str, QWidget] = {}  # By page.
        self._last_opened = {Section.PLAY: PLAY}

    @property
    def section(self) -> Section:
        return Section.PLAY if self.current == PLAY else self.entries[self.current].section

    @property
    def title(self) -> Message:
        return Section.PLAY.title if self.current == PLAY else self.entries[self.current].title

    def add(self, entry: PageEntry) -> None:
        self.entries[entry.name] = entry
        self._last_opened.setdefault(entry.section, entry.name)

    def widget(self, name: str) -> QWidget:
        """Return a page, making it on first use."""
        if name not in self._widgets:
            self._widgets[name] = self.entries[name].create()
            self._page_frame().add_page(self._widgets[name])
        return self._widgets[name]

    def open(self, name: str) -> None:
        if name == self.current:
            return
        page = None if name == PLAY else self.widget(name)
        self._save_and_clear_focus()
        self.current = name
        self._last_opened[self.section] = name
        if page:
            tabs = [each for each in self.entries.values() if each.section is self.section]
            frame, last = self._page_frame(), self._last_focused.get(name)
            frame.show_page(page, {each.name: each.title for each in tabs}, name)
            self._stack.setCurrentWidget(frame)
            frame.focus_page(page, last if last and isValid(last) else None)
        else:
            self._stack.setCurrentIndex(0)
        self.changed.emit()

    def open_section(self, section: Section) -> None:
        self.open(self._last_opened[section])

    def has_section(self, section: Section) -> bool:
        return section in self._last_opened

    def _save_and_clear_focus(self) -> None:
        """Clear the focus, or Qt would pass it on and a screen reader would name each widget."""
        focused, page = self._stack.window().focusWidget(), self._widgets.get(self.current)
        if focused and self._stack.isAncestorOf(focused):
            if page and page.isAncestorOf(focused):
                self._last_focused[self.current] = focused
            focused.clearFocus()

    def _page_frame(self) -> "PageFrame":
        if self._frame is None:
            from game21_qt.shell.page_frame import PageFrame  # Kept out of start-up.

            self._frame = PageFrame(self._stack)
            self._frame.page_chosen.connect(self.open)
            self._frame.back_clicked.connect(lambda: self.open(PLAY))
            self._stack.addWidget(self._frame)
        return self._frame
