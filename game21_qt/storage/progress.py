"""One player's records of learning and of other games: dataclasses, kept as JSON by `topic`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, ClassVar, Protocol, TypeVar

import msgspec

from game21_qt.analysis.grades import Decision
from game21_qt.analysis.mastery import DecisionLog
from game21_qt.blackjack.game import Game21
from game21_qt.storage.days import Days
from game21_qt.storage.store import Store
from game21_qt.storage.typed_json import decoding, from_json, to_json

EVERYONE = 0  # In place of a player's id, for the records that all share.


class Record(Protocol):
    """A dataclass whose fields all have defaults. `__post_init__` may raise `ValueError`."""

    topic: ClassVar[str]


_Record = TypeVar("_Record", bound=Record)


@dataclass
class Practice:
    """The decisions made away from the player's own game."""

    topic: ClassVar[str] = "practice"
    log: DecisionLog = field(default_factory=DecisionLog)


def local_now() -> datetime:
    """Return the time here, with its offset from UTC."""
    return datetime.fromtimestamp(time.time()).astimezone()


class PlayerProgress:
    """Loads each of a player's records once, and saves it on request."""

    def __init__(self, store: Store | None, player: int) -> None:
        self.player = player
        self._store = store
        self._records: dict[str, Any] = {}

    def get(self, shape: type[_Record]) -> _Record:
        """Return the record of this type. After changing it, call `save`."""
        if shape.topic not in self._records:
            decode = partial(_from_text, shape)
            stored = self._store and self._store.load_progress(self.player, shape.topic, decode)
            self._records[shape.topic] = stored or shape()
        record: _Record = self._records[shape.topic]
        return record

    def save(self, *records: Record, game: Game21 | None = None) -> None:
        """Save records, in one transaction with any `game` whose chips they have moved."""
        if self._store:
            texts = {each.topic: to_json(msgspec.to_builtins(each)) for each in records}
            self._store.save_progress(self.player, texts, game)

    def note_day(self) -> None:
        """Count today toward the streak."""
        if (days := self.get(Days)).add(local_now()):
            self.save(days)

    def note_decisions(self, *decisions: Decision, saved_with: Sequence[Record] = ()) -> None:
        """Count answers toward mastery, in one transaction with the records that hold them."""
        practice = self.get(Practice)
        for decision in decisions:
            practice.log.add(decision, int(time.time()))
        self.save(practice, *saved_with)
        self.note_day()


def _from_text(shape: type[_Record], text: str) -> _Record:
    with decoding():
        return from_json(text, shape)
