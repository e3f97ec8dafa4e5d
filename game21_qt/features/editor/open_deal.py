"""A deal that has been opened. The command line makes one before Qt is imported."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game21_qt.cards.notation import NamedCard
from game21_qt.storage.game_file import GameFile


class OpenDeal(NamedTuple):
    """A deal, with where it came from and how to fill it out."""

    file: GameFile
    path: Path | None = None  # None for one that has no file of the player's own.
    seed: int | None = None
    on_top: Sequence[NamedCard] = ()  # The cards that the deal lacks.
