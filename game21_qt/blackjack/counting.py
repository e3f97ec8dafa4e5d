"""Card counting: the systems, the running count and the true count."""

from typing import NamedTuple

from game21_qt.blackjack.composition import Counts, full_counts
from game21_qt.blackjack.tables import title_key
from game21_qt.errors import GameError, quoted


class CountSystem(NamedTuple):
    title: str
    tags: tuple[int, ...]  # For A, 2 … 9 and tens.

    @property
    def deck_sum(self) -> int:
        return sum(tag * count for tag, count in zip(self.tags, full_counts(1), strict=True))

    @property
    def level(self) -> int:
        return max(map(abs, self.tags))

    @property
    def is_balanced(self) -> bool:
        return self.deck_sum == 0

    def start(self, decks: int) -> int:
        """The running count of a fresh shoe: 0, or for KO 4 − 4 × decks."""
        return self.deck_sum * (1 - decks)

    def running_count(self, decks: int, unseen: Counts) -> int:
        """It follows from the cards not yet seen, so no card can be missed or counted early."""
        kinds = zip(self.tags, full_counts(decks), unseen, strict=True)
        return self.start(decks) + sum(tag * (full - left) for tag, full, left in kinds)


SYSTEMS = {
    "hi-lo": CountSystem("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
    "ko": CountSystem("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    "hi-opt-1": CountSystem("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
    "hi-opt-2": CountSystem("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    "omega-2": CountSystem("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    "zen": CountSystem("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
}
ROUNDINGS = {
    "floor": "rounded down",
    "nearest": "rounded to the nearest",
    "truncate": "rounded toward zero",
}
ESTIMATES = {"exact": 1, "half": 26, "whole": 52}  # The cards left are judged to this many.


def find_system(name: str) -> CountSystem:
    for key, system in SYSTEMS.items():
        if title_key(name) in (title_key(key), title_key(system.title)):
            return system
    raise GameError(f"there is no count {quoted(name)}: choose from {', '.join(SYSTEMS)}")


class Counting(NamedTuple):
    """A system, and how its user works out the true count."""

    system: CountSystem = SYSTEMS["hi-lo"]
    rounding: str = "floor"
    estimate: str = "exact"

    def cards_judged(self, cards_unseen: int) -> int:
        """To the nearest step of the estimate, and never less than one."""
        step = ESTIMATES[self.estimate]
        return max(1, (2 * cards_unseen + step) // (2 * step)) * step

    def decks_left(self, cards_unseen: int) -> float:
        return self.cards_judged(cards_unseen) / 52

    def true_count(self, running: int, cards_unseen: int) -> int:
        """
        >>> Counting().true_count(3, 53), Counting().true_count(-3, 104)
        (2, -2)
        """
        cards = self.cards_judged(cards_unseen)
        if self.rounding == "nearest":
            return (2 * 52 * running + cards) // (2 * cards)
        if self.rounding == "truncate" and running < 0:
            return -(52 * -running // cards)
        return 52 * running // cards

    def key(self, decks: int, unseen: Counts) -> int:
        """The count that bets and plays go by: the true count, or for KO the running count."""
        running = self.system.running_count(decks, unseen)
        return self.true_count(running, sum(unseen)) if self.system.is_balanced else running


def decks_text(decks: float) -> str:
    """
    >>> decks_text(1), decks_text(2.5)
    ('1 deck', '2.5 decks')
    """
    return f"{round(decks, 2):g} deck{'' if decks == 1 else 's'}"
