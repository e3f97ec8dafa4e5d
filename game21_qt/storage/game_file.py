"""Opens and saves `.game` files: deals, as board scenes of Codename One's Game Builder."""

import json
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game21_qt.assets import resource_path
from game21_qt.blackjack.deal import StagedDeal
from game21_qt.errors import GameError
from game21_qt.storage.files import atomic_write
from game21_qt.storage.game_file_json import MAX_FILE_BYTES, Fields, parse_json
from game21_qt.storage.game_file_reading import deal_in
from game21_qt.storage.game_file_writing import scene_with


class GameFile(NamedTuple):
    deal: StagedDeal
    original: dict[str, Any]  # All that was read, so that a save can keep it. {} for a new deal.


def read_game_file(path: Path) -> GameFile:
    """A deal that is impossible to play still opens: `core.deal.faults` explains it."""
    with _failing_to("open", path):
        _refuse_unless_ordinary(path)
        with path.open("rb") as stream:
            return parse_game_file(stream.read(MAX_FILE_BYTES + 1))


def parse_game_file(content: bytes) -> GameFile:
    document = parse_json(content)
    return GameFile(deal_in(document), Fields(document).values)


def write_game_file(path: Path, file: GameFile) -> None:
    """Whole or not at all, and only what will open again."""
    with _failing_to("save", path):
        scene = scene_with(file.deal, file.original)
        content = _encoded(scene, indent=2)
        if len(content) > MAX_FILE_BYTES:
            content = _encoded(scene, separators=(",", ":"))
        parse_game_file(content)
        if path.exists():
            _refuse_unless_ordinary(path)
        with atomic_write(path) as stream:
            stream.write(content)


def examples() -> list[Path]:
    """The deals that come with the game, in teaching order."""
    return sorted(resource_path("examples").glob("*.game"))


def example_title(path: Path) -> str:
    """`1-sixteen-against-a-ten.game` is "Sixteen against a ten"."""
    return path.stem.lstrip("0123456789").replace("-", " ").strip().capitalize()


def _encoded(scene: dict[str, Any], **layout: Any) -> bytes:
    # A lone surrogate becomes an escape, which reading back then refuses with its place.
    return f"{json.dumps(scene, ensure_ascii=False, **layout)}\n".encode(errors="backslashreplace")


def _refuse_unless_ordinary(path: Path) -> None:
    """Before opening it, since a pipe would keep us waiting."""
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise GameError(f"it is {'a folder' if stat.S_ISDIR(mode) else 'a pipe or a device'}")


@contextmanager
def _failing_to(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(f"cannot {action} {path}: {error.strerror or error}") from error
    except ValueError as error:  # Ours, or a name that the system cannot take.
        raise GameError(f"cannot {action} {path}: {error}") from error
