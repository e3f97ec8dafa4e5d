"""What a feature offers the Progress page: badges to earn, and things to do next."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple


class Badge(NamedTuple):
    """A badge for skill, and how near the learner is to it. Its texts are ready to show."""

    key: str  # Its element in `resources/art/badges.svg`. It is stored.
    title: str
    task: str
    done: int
    needed: int

    @property
    def is_earned(self) -> bool:
        return self.done >= self.needed


class Urgency(IntEnum):
    """What a suggestion is for. The first that any feature offers is made."""

    UNFINISHED = auto()
    LESSON = auto()
    TODAY = auto()
    WEAKNESS = auto()
    PASTIME = auto()


class Suggestion(NamedTuple):
    """Something for the learner to do next. Its texts are ready to show."""

    urgency: Urgency
    title: str
    reason: str
    button: str
    start: Callable[[], object]
