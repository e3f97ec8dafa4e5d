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

    def lost(
        self,
        *,
        game: bool = False,
        tables: bool = False,
        drills: bool = False,
        progress: bool = False,
    ) -> None:
        """Say which parts besides the history did not come out of a damaged file."""
        sentences = {
            tr(
                "The hand in play and the score were lost. "
                "Each player has the chips that they had after their last stored round."
            ): game,
            tr("Tables that you had named may be missing."): tables,
            tr("Your drill results, if there were any, were lost."): drills,
            tr("Some of your progress in lessons, challenges or puzzles may be missing."): progress,
        }
        if losses := [sentence for sentence, is_lost in sentences.items() if is_lost]:
            notice = " ".join([tr("The game's file was damaged."), *losses])
            self._add(notice, notice)

    def salvaged(self, files: Sequence[Path], outcome: str) -> None:
        told = tr("Your history has been moved out of a damaged file. {outcome}", outcome=outcome)
        kept = (tr("The damaged file is kept as {path}", path=file) for file in files)
        self._add(files[-1].name, "\n\n".join([told, *kept]))

    def _add(self, kind: str, notice: str) -> None:
        if kind not in self._given:
            self._given.add(kind)
            self._waiting.append(notice)


def _reason(error: Exception) -> str:
    return (getattr(error, "strerror", None) or "").lower() or str(error)
