"""Opens and saves `.game` files: deals, as board scenes of Codename One's Game Builder."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from game21_qt.blackjack.deal import StagedDeal
from game21_qt.storage.files import (
    CANNOT_OPEN,
    CANNOT_SAVE,
    atomic_write,
    read_start,
    reported_as,
    require_regular_file,
)
from game21_qt.storage.game_file_json import MAX_FILE_BYTES, parse_json
from game21_qt.storage.game_file_reading import read_deal
from game21_qt.storage.game_file_writing import scene_with


class GameFile(NamedTuple):
    """A deal, and the scene that it was read from."""

    deal: StagedDeal
    original: dict[str, Any]  # All that was read, so that a save can keep it. {} for a new deal.


def read_game_file(path: Path) -> GameFile:
    """Open a file. A deal that is impossible to play still opens: `deal.faults` explains it."""
    with reported_as(CANNOT_OPEN, path):
        return parse_game_file(read_start(path, MAX_FILE_BYTES + 1))


def parse_game_file(content: bytes) -> GameFile:
    scene: Any = parse_json(content)
    return GameFile(read_deal(scene), scene)


def write_game_file(path: Path, file: GameFile) -> None:
    """Save a file whole or not at all, and only if it will open again."""
    with reported_as(CANNOT_SAVE, path):
        scene = scene_with(file.deal, file.original)
        content = _encoded(scene, indent=2)
        if len(content) > MAX_FILE_BYTES:
            content = _encoded(scene, separators=(",", ":"))
        parse_game_file(content)
        if path.exists():
            require_regular_file(path)
        with atomic_write(path) as stream:
            stream.write(content)


def _encoded(scene: dict[str, Any], **layout: Any) -> bytes:
    # A lone surrogate becomes an escape, which reading back then refuses with its place.
    return f"{json.dumps(scene, ensure_ascii=False, **layout)}\n".encode(errors="backslashreplace")
