"""Makes the keys work on layouts without Latin letters, such as Russian, Greek and Hebrew.

Qt falls back on a Latin layout only if the user has one installed as well.
"""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

# Each row of a US keyboard, by the scan code of its first key.
_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 44: "ZXCVBNM,./"}
_BY_SCAN_CODE = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
_XKB_OFFSET = 8  # X11 and Wayland add this to a scan code.
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV§BQWERYT123465=97-80]OU[IP\rLJ'K;\\,/NM."))

_FIRST_NON_LATIN = 0x370  # Greek follows the Latin letters and their accents in Unicode.
# Greek and Hebrew have punctuation on these keys, where no common Latin layout has the same.
_PUNCTUATION_FOR_LETTERS = {("Q", ord(";")), ("Q", ord("/")), ("W", ord("'"))}
_CTRL_SHIFT = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class _LatinKeyEvent(QKeyEvent):
    """A key press that has been through the filter."""


class LatinKeyFilter(QObject):
    """Gives a key that types no Latin letter the code that it has on a US keyboard.

    The key's text stays, so names can still be typed in any script.
    """

    def __init__(self, application: QGuiApplication) -> None:
        super().__init__(application)
        # A filter on the application would call Python for every event of every object.
        application.focusWindowChanged.connect(self._watch)
        self._watch(application.focusWindow())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or isinstance(event, _LatinKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride and _is_ctrl_shift_letter(event):
            event.accept()
            return True
        # A key press comes here only if it has matched no shortcut as it is.
        if event.type() != QEvent.Type.KeyPress or (key := _latin_key(event)) is None:
            return False
        modifiers, text = event.modifiers(), event.text()
        latin = _LatinKeyEvent(event.type(), key, modifiers, text, event.isAutoRepeat())
        QGuiApplication.sendEvent(watched, latin)  # Qt tries its shortcuts first.
        return True

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


def _is_ctrl_shift_letter(event: QKeyEvent) -> bool:
    """Hebrew types a Latin capital with Shift, so Qt would take Ctrl+Shift+Z for Ctrl+Z."""
    return event.modifiers() == _CTRL_SHIFT and Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z


def _latin_key(event: QKeyEvent) -> int | None:
    """Return the key's code on a US keyboard, or None if its own code will do."""
    key, on_us = event.key(), _us_key(event)
    if _is_ctrl_shift_letter(event):
        return key
    if on_us is None or key >= Qt.Key.Key_Escape or key == ord(on_us):
        return None
    # French and Czech keyboards type their digits only with Shift.
    is_digit = on_us.isdecimal() and not event.modifiers()
    if is_digit or key >= _FIRST_NON_LATIN or (on_us, key) in _PUNCTUATION_FOR_LETTERS:
        return ord(on_us)
    return None


def _us_key(event: QKeyEvent) -> str | None:
    """Return what the key in this place is marked with on a US keyboard."""
    if sys.platform == "darwin":
        return _BY_MAC_CODE.get(event.nativeVirtualKey())
    return _BY_SCAN_CODE.get(event.nativeScanCode() - _XKB_OFFSET * (sys.platform != "win32"))
