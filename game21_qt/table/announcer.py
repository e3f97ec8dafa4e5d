"""Has a screen reader speak, by whichever kind of event it listens for."""

import re
import time
from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QFocusEvent,
)
from PySide6.QtWidgets import QStatusBar, QWidget

from game21_qt.table.accessible import Role, set_interface
from game21_qt.table.at_spi import ListenerCheck

_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_NOTIFICATIONS = 32  # Orca fetches a notification's words later, so each must last a while.
_FLOOD_MILLISECONDS = 800  # Orca 43 drops notifications while many widgets are changing.
_READING_SECONDS = 2  # Within which a screen reader fetches a newly focused widget's description.


class Announcer(QObject):
    """Speaks for a view. What is said in one turn of the event loop goes out as one message."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self._parts: list[str] = []
        self._notifications: deque[QWidget] = deque()
        self._is_describing = self._is_flooding = False
        self._focused_at = self._said_at = -float("inf")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._send)
        self._listener = ListenerCheck(self)
        self._listener.answered.connect(self._send_soon)
        set_interface(view, Role.Client, self._is_described)
        view.installEventFilter(self)

    def say(self, text: str) -> None:
        """Have `text` spoken, after any change of focus in this turn, which would cut it short."""
        if text and QAccessible.isActive():
            if (text := spell_out_cards(text)) not in self._parts[-1:]:
                self._parts.append(text)
            self._said_at = time.monotonic()
            self._is_flooding |= not self._view.isVisible()  # A page speaks as it is filled.
            self._listener.ask()  # For the next time too, since Orca may be started at any time.
            self._send_soon()

    def describe(self, description: str) -> None:
        """Set the view's description, without the whole of it being read out again."""
        self._is_describing = True
        self._view.setAccessibleDescription(description)
        self._is_describing = False

    def expect_speech(self) -> None:
        """Note that cards are on their way, and will be announced as they land."""
        if QAccessible.isActive():
            self._said_at = time.monotonic()

    def expect_new_table(self) -> None:
        """Note that the felt is put to another use. At the start, that is well after the focus."""
        self._is_flooding, self._focused_at = True, time.monotonic()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(event, QFocusEvent):
            self._focused_at = -float("inf") if event.reason() in _TAB else time.monotonic()
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._parts.clear()  # A page has covered what they are about.
        elif event.type() == QEvent.Type.Show:
            self._is_flooding = True
        return False

    def _is_described(self) -> bool:
        """Return false if the focus came with announcements, which the description would repeat."""
        is_newly_focused = time.monotonic() - self._focused_at < _READING_SECONDS
        is_announced = is_newly_focused and self._said_at > self._focused_at - 0.1
        return not (self._is_describing or is_announced)

    def _send_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _send(self) -> None:
        if not (self._parts and self._listener.is_known):
            return
        is_flooding, self._is_flooding = self._is_flooding, False
        if is_flooding and self._listener.needs_notifications:
            self._timer.start(_FLOOD_MILLISECONDS)
            return
        text, self._parts = sentences(self._parts), []
        window = self._view.window()
        if self._listener.needs_notifications and (bar := window.findChild(QStatusBar)):
            self._notify(text, bar)
        else:  # From the window, since Orca drops quick events from a widget that has no focus.
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))

    def _notify(self, text: str, bar: QStatusBar) -> None:
        """Send a notification. Orca reads one in a status bar without calling it that."""
        if len(self._notifications) < _NOTIFICATIONS:
            notification = QWidget(bar)
            notification.hide()
            set_interface(notification, Role.Notification)
        else:
            notification = self._notifications.popleft()
        self._notifications.append(notification)
        notification.setAccessibleName(text)
        shown = QAccessibleEvent(notification, QAccessible.Event.ObjectShow)
        QAccessible.updateAccessibility(shown)


def sentences(parts: Iterable[str]) -> str:
    """Join texts, with a full stop after each line that has none, so that a voice pauses."""
    lines = filter(None, (line.strip() for part in parts for line in part.splitlines()))
    return " ".join(line if line.endswith(("?", ".", "!", "…")) else f"{line}." for line in lines)


def spell_out_cards(text: str) -> str:
    """Return `text` with each card such as K♠ named in full, since a voice may skip the symbol."""
    from game21_qt.cards.card import PACK, card_text, card_title  # Kept out of the first frame.

    cards = {card_text(card): card for card in PACK}
    return re.sub(
        f"({'|'.join(cards)})( (?=\\w+[♠♥♦♣]))?",
        lambda found: f"{card_title(cards[found[1]])}{', ' if found[2] else ''}",
        text,
    )
