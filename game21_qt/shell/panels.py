"""Panels: widgets that sit beside the felt, and never over it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from game21_qt.i18n.message import Message
from game21_qt.shell.state import TableState

if TYPE_CHECKING:
    from game21_qt.shell.panel_frame import PanelFrame

_MIN_FELT_WIDTH = 560  # Panels that would leave less, side by side, go one above the other.
_MIN_STACKED_HEIGHT = 280  # With less for each, opening one panel closes another.
_PAGE_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class PanelEntry(NamedTuple):
    """A panel that a feature offers, with the rule for when it is shown."""

    name: str
    title: Message
    create: Callable[[], QWidget]  # Called when the panel is first shown.
    is_shown: Callable[[TableState], bool]
    close: Callable[[], object] | None = None  # Without it, the player cannot close the panel.
    widths: tuple[int, int] = (300, 400)  # The least and the most, in pixels.
    share: float = 0.22  # Of the width that it shares with the felt.


class Panels(QObject):
    """Shows the panels that the state calls for, in `layout`, which lies beside the felt."""

    def __init__(self, layout: QBoxLayout, play_page: QWidget) -> None:
        super().__init__(play_page)
        self.shown: list[PanelEntry] = []  # In the order of opening.
        self._layout, self._play_page = layout, play_page
        self.entries: dict[str, PanelEntry] = {}
        self._frames: dict[str, PanelFrame] = {}

    def add(self, entry: PanelEntry) -> None:
        self.entries[entry.name] = entry

    def widget(self, name: str) -> QWidget:
        """Return a panel, making it on first use."""
        if name not in self._frames:
            from game21_qt.shell.panel_frame import PanelFrame  # Kept out of start-up.

            entry, order = self.entries[name], list(self.entries)
            place = sum(order.index(other) < order.index(name) for other in self._frames)
            frame = PanelFrame(entry.title, entry.create(), entry.close, self._play_page)
            self._frames[name] = frame
            frame.setObjectName(f"{name}Panel")
            frame.hide()
            self._layout.insertWidget(place, frame, 1)
            self._play_page.installEventFilter(self)
        return self._frames[name].content

    def hides_focus(self, state: TableState) -> bool:
        """Return whether `apply` would hide the widget that has the focus."""
        focused = self._play_page.window().focusWidget()
        going = (entry for entry in self.shown if not entry.is_shown(state))
        return bool(focused and any(self._frames[e.name].isAncestorOf(focused) for e in going))

    def apply(self, state: TableState) -> None:
        wanted = [entry for entry in self.entries.values() if entry.is_shown(state)]
        if set(wanted) == set(self.shown):
            return
        self.shown = [entry for entry in dict.fromkeys([*self.shown, *wanted]) if entry in wanted]
        for entry in wanted:
            self.widget(entry.name)
        self._arrange()
        for name, frame in self._frames.items():
            frame.setVisible(self.entries[name] in wanted)
        is_stacked = self._layout.direction() == QBoxLayout.Direction.TopToBottom
        is_crowded = is_stacked and self._play_page.height() < len(wanted) * _MIN_STACKED_HEIGHT
        if is_crowded and len(wanted) > 1 and (close := self.shown[0].close):
            close()

    def close_latest(self) -> None:
        """Close the panel that was opened last, of those that can be closed."""
        if closers := [entry.close for entry in self.shown if entry.close]:
            closers[-1]()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the page's size, and scroll the latest panel by keys that the felt passes up."""
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self.shown:
            self._frames[self.shown[-1].name].scroll_pages(_PAGE_KEYS.get(event.key(), 0))
        return False

    def _arrange(self) -> None:
        width = self._play_page.width()
        widths = {
            entry.name: max(entry.widths[0], min(entry.widths[1], round(entry.share * width)))
            for entry in self.shown
        }
        if width - sum(widths.values()) >= _MIN_FELT_WIDTH:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)
        else:
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
            widths = dict.fromkeys(widths, max(widths.values(), default=0))
        for name, panel_width in widths.items():
            self._frames[name].setFixedWidth(panel_width)
