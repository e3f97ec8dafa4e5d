"""Asks a Linux desktop's accessibility bus what its screen reader listens for."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

_REGISTRY, _PATH = "org.a11y.atspi.Registry", "/org/a11y/atspi/registry"
_PATIENCE = 5000  # Milliseconds.


class ListenerCheck(QObject):
    """Finds out whether the screen reader ignores announcements, as Orca 43 does."""

    answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_known = self.needs_notifications = self._is_asking = False

    def ask(self) -> None:
        """Ask afresh. It cannot wait: the bus may be waiting for Orca, and Orca for the game."""
        if not QGuiApplication.platformName().startswith(("xcb", "wayland")):
            self.is_known = True
        elif not self._is_asking:
            from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusPendingCallWatcher

            def take(watcher: QDBusPendingCallWatcher) -> None:
                # PySide cannot unpack an array of structures, but it can print one.
                self._take(repr(watcher.reply()) if watcher.isValid() else None)
                watcher.deleteLater()

            self._is_asking = True
            call = QDBusMessage.createMethodCall(_REGISTRY, _PATH, _REGISTRY, "GetRegisteredEvents")
            bus = QDBusConnection("a11y")  # The one that Qt has opened.
            if bus.isConnected():
                QDBusPendingCallWatcher(bus.asyncCall(call, _PATIENCE), self).finished.connect(take)
            else:
                self._take(None)

    def _take(self, events: str | None) -> None:
        if events is not None:
            hears_notifications = "Object:StateChanged:Showing" in events
            self.needs_notifications = hears_notifications and "Object:Announcement" not in events
        self.is_known, self._is_asking = True, False
        self.answered.emit()
