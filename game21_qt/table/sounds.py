"""Card and chip sounds. Where there is no audio, there is silence and nothing else."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from game21_qt.assets import resource_path
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.moves import Move

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


def sound_for(event: Event) -> str | None:
    """The name of the file in `resources/sounds` that goes with `event`."""
    rules = event.snapshot.rules
    match event.kind:
        case EventKind.DEALT:
            return "deal"
        case EventKind.HOLE_TURNED:
            return "flip"
        case EventKind.SWEPT:
            return "sweep"
        case EventKind.SHUFFLED if rules.penetration:
            return "shuffle"
        case EventKind.MOVED if event.move in (Move.DOUBLE, Move.SPLIT, Move.INSURE):
            return "chip"
        case EventKind.CHANGED if event.spot is not None:
            return "chip"
        case EventKind.SETTLED if rules.betting:
            return "payout" if any(spot.net > 0 for spot in event.snapshot.spots) else "chip"
    return None


class Sounds(QObject):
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

    def play(self, events: list[Event]) -> None:
        """Events that are shown all at once make one sound, the last."""
        names = [name for event in events if (name := sound_for(event))]
        if self.enabled and self._effects and names:
            self._effects[names[-1]].play()
