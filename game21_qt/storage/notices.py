"""What the player is told when the game cannot be saved, or its file was damaged."""

from collections.abc import Sequence
from pathlib import Path

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage.lock import InUseError


class Notices:
    """The warnings that have not been shown yet. Each kind is given once.

    They are put into words when taken, as the first come before the language is known.
    """

    def __init__(self) -> None:
        self._given: set[str] = set()
        self._waiting: list[tuple[str, Sequence[Message]]] = []  # Each with its separator.

    def take(self) -> list[str]:
        notices, self._waiting = self._waiting, []
        return [separator.join(map(str, parts)) for separator, parts in notices]

    def unsaved(self, folder: Path, error: Exception) -> None:
        notice = Message(
            "The game cannot be saved in {folder} ({reason}). "
            "You can play on, and it will be saved as soon as that is possible.",
            folder=folder,
            reason=_reason(error),
        )
        self._add("unsaved", notice)

    def stopped(self, path: Path, error: Exception) -> None:
        if isinstance(error, InUseError):
            notice = Message(
                "Game 21 is already open in another window. "
                "You can play here, but nothing will be saved."
            )
        else:
            notice = Message(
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
            Message(
                "The hand in play and the score were lost. "
                "Each player has the chips that they had after their last stored round."
            ): game,
            Message("Tables that you had named may be missing."): tables,
            Message("Your drill results, if there were any, were lost."): drills,
            Message(
                "Some of your progress in lessons, challenges or puzzles may be missing."
            ): progress,
        }
        if losses := [sentence for sentence, is_lost in sentences.items() if is_lost]:
            kind = "".join(sentence.text for sentence in losses)
            self._add(kind, Message("The game's file was damaged."), *losses)

    def salvaged(self, files: Sequence[Path], outcome: str) -> None:
        told = Message(
            "Your history has been moved out of a damaged file. {outcome}", outcome=outcome
        )
        kept = (Message("The damaged file is kept as {path}", path=file) for file in files)
        self._add(files[-1].name, told, *kept, separator="\n\n")

    def _add(self, kind: str, *parts: Message, separator: str = " ") -> None:
        if kind not in self._given:
            self._given.add(kind)
            self._waiting.append((separator, parts))


def _reason(error: Exception) -> Message | str:
    if isinstance(error, GameError):
        return error.message
    return (getattr(error, "strerror", None) or "").lower() or str(error)
