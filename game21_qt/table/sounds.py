"""The sounds of cards, chips and results. Where there is no audio, there is only silence."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from game21_qt.assets import resource_path

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    """Plays the files in `resources/sounds` by name."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.enabled = False
        self._effects: dict[str, QSoundEffect] | None = None

    def load(self) -> None:
        """Open the audio device. That is not instant, so call it while nothing moves."""
        if self._effects is not None or not self.enabled:
            return
        from PySide6.QtCore import QLoggingCategory, QUrl, qInstallMessageHandler

        self._effects = {}
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:  # The system lacks a sound library.
            return
        # Looking for a sound server that is not there prints a warning outside any category.
        handler = qInstallMessageHandler(lambda *message: None)
        is_silent = QMediaDevices.defaultAudioOutput().isNull()
        qInstallMessageHandler(handler)
        if is_silent:
            return
        for path in resource_path("sounds").glob("*.wav"):
            effect = self._effects[path.stem] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(path))
            effect.setVolume(0.6)

    def play(self, name: str) -> None:
        """Play the sound of that name, if sounds are enabled and loaded."""
        if self.enabled and self._effects:
            self._effects[name].play()
