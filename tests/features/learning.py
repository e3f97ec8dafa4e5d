"""What the tests of lessons, challenges and puzzles share."""

import random
import shutil
from contextlib import closing

from game21_qt.storage.codec import game_to_text
from game21_qt.storage.history import read_history
from game21_qt.storage.progress import PlayerProgress
from game21_qt.storage.store import Store


def after_a_kill(player):
    """A copy of the data folder as it is now, with nothing closed or flushed."""
    folder = player.engine.store.path.parent
    copy = folder / f"killed-{len(list(folder.glob('killed-*')))}"
    copy.mkdir()
    for file in folder.glob("game21.sqlite3*"):
        if not file.name.endswith("-shm"):
            shutil.copy(file, copy)
    return copy


def stored_record(player, shape, who=1):
    with closing(Store(after_a_kill(player))) as store:
        return PlayerProgress(store, who).get(shape)


def own_game(player):
    """The bankroll, the shoe and the hand, in memory and on disk, and the hands in the history."""
    with closing(Store(after_a_kill(player))) as store, read_history(store.path) as history:
        saved = store.load_game(random.Random())
        return game_to_text(player.engine.own_game), game_to_text(saved), history.hand_count()
