"""What the player is told when the game cannot be saved, or its file was damaged."""

from collections.abc import Sequence
from pathlib import Path

from game21_qt.i18n.message import tr
from game21_qt.storage.lock import InUseError


class Notices:
    """The warnings that have not been shown yet. Each kind is given once."""

    def __init__(self) -> None:
        self._given: set[str] = set()
        self._waiting: list[str] = []
        self._losses: list[str] = []  # These are told with the outcome of the salvage.

    def take(self) -> list[str]:
        notices, self._waiting = self._waiting, []
        return notices

    def unsaved(self, folder: Path, error: Exception) -> None:
        notice = tr(
            "The game cannot be saved in {folder} ({reason}). "
            "You can play on, and it will be saved as soon as that is possible.",
            folder=folder,
            reason=_reason(error),
        )
        self._add("unsaved", notice)

    def stopped(self, path: Path, error: Exception) -> None:
        if isinstance(error, InUseError):
            notice = tr(
                "Game 21 is already open in another window. "
                "You can play here, but nothing will be saved."
            )
        else:
            notice = tr(
                "{path} has been left untouched: {reason}. "
                "You can play here, but nothing will be saved.",
                path=path,
                reason=_reason(error),
            )
        self._add("stopped", notice)

    def game_lost(self) -> None:
        self._losses.append(
            tr("The game in progress was lost, so play goes on from the chips in the history.")
        )

    def table_lost(self) -> None:
        self._losses.append(tr("A table of your own was lost."))

    def drills_lost(self) -> None:
        self._losses.append(tr("The results of the drills were lost."))

    def salvaged(self, files: Sequence[Path], outcome: str) -> None:
        sentences = [tr("The file of saved games was damaged."), outcome, *self._losses]
        kept = (tr("The damaged file is kept as {path}", path=file) for file in files)
        self._add(files[-1].name, "\n\n".join([" ".join(sentences), *kept]))
        self._losses.clear()

    def _add(self, kind: str, notice: str) -> None:
        if kind not in self._given:
            self._given.add(kind)
            self._waiting.append(notice)


def _reason(error: Exception) -> str:
    return (getattr(error, "strerror", None) or "").lower() or str(error)
