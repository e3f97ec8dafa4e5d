"""The process that plays the sounds. It ends when it finds that they cannot be heard."""

import os
import signal
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, QUrl, Signal

from game21_qt.assets import resource_path

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

    from PySide6.QtMultimedia import QSoundEffect

PROBE_MILLISECONDS = 1500  # Over ten times the length of the probe's sound.
_VOLUME = 0.6


def serve_sounds(pipe: "Connection") -> None:
    """Play each name that arrives. An empty reply is sent once ready, and after each sound."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    QLoggingCategory.setFilterRules("*=false")  # Qt warns if there is no sound server.
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:  # The system lacks a sound library.
        return
    application = QCoreApplication(["game21"])
    application.setApplicationName("Game 21")  # For the system's mixer.
    if not QMediaDevices.defaultAudioOutput().isNull():
        player = _Player(pipe)
        threading.Thread(target=player.listen, daemon=True).start()
        application.exec()
    _exit()


class _Player(QObject):
    """Plays the sounds, and beside them a muted one, the probe.

    Qt reports no error when the sound server has gone. A sound then just never ends.
    """

    _asked = Signal(str)

    def __init__(self, pipe: "Connection") -> None:
        super().__init__()
        self._pipe = pipe
        names = [path.stem for path in resource_path("sounds").glob("*.wav")]
        self._effects = {name: self._effect(name, _VOLUME) for name in names}
        self._probe = self._effect("chip", 0)
        self._probe.playingChanged.connect(self._note_probe)
        self._deadline = QTimer(self, interval=PROBE_MILLISECONDS, singleShot=True)
        self._deadline.timeout.connect(_exit)
        self._asked.connect(self._play)
        self._reply()

    def listen(self) -> None:
        """Pass names to the main thread until the parent has gone."""
        with suppress(EOFError, OSError):
            while True:
                self._asked.emit(self._pipe.recv_bytes().decode())
        _exit()

    def _effect(self, name: str, volume: float) -> "QSoundEffect":
        from PySide6.QtMultimedia import QSoundEffect

        effect = QSoundEffect(self)
        effect.setSource(QUrl.fromLocalFile(resource_path(f"sounds/{name}.wav")))
        effect.setVolume(volume)
        return effect

    def _play(self, name: str) -> None:
        self._effects[name].play()
        if not self._deadline.isActive():
            self._deadline.start()
            self._probe.play()
        self._reply()

    def _note_probe(self) -> None:
        if not self._probe.isPlaying():
            self._deadline.stop()

    def _reply(self) -> None:
        with suppress(OSError):
            self._pipe.send_bytes(b"")


def _exit() -> None:
    os._exit(0)  # Qt's own tidying up would wait for the sound server.
