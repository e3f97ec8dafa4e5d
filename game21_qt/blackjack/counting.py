"""Card counting: the systems, the running count and the true count."""

from typing import NamedTuple

from game21_qt.blackjack.composition import Counts, full_counts
from game21_qt.blackjack.tables import title_key
from game21_qt.cards.card import DECK_SIZE
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, trn


class CountSystem(NamedTuple):
    """A card-counting system: a tag for each card value."""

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
        """Return the running count of a fresh shoe: 0, or for KO 4 − 4 × decks."""
        return self.deck_sum * (1 - decks)

    def running_count(self, decks: int, unseen: Counts) -> int:
        """Return the running count. It follows from the unseen cards, so none can be missed."""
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
    "floor": Message("rounded down"),
    "nearest": Message("rounded to the nearest"),
    "truncate": Message("rounded toward zero"),
}
# The cards left are judged to the nearest multiple of this.
ESTIMATES = {"exact": 1, "half": DECK_SIZE // 2, "whole": DECK_SIZE}


def find_system(name: str) -> CountSystem:
    """Return the system with this key or title, or raise `GameError`."""
    for key, system in SYSTEMS.items():
        if title_key(name) in (title_key(key), title_key(system.title)):
            return system
    raise GameError(
        Message(
            "there is no count {name}: choose from {systems}",
            name=quoted(name),
            systems=", ".join(SYSTEMS),
        )
    )


class Counting(NamedTuple):
    """A system, and how its user works out the true count."""

    system: CountSystem = SYSTEMS["hi-lo"]
    rounding: str = "floor"
    estimate: str = "exact"

    def cards_judged(self, cards_unseen: int) -> int:
        """Return the unseen cards to the nearest step of the estimate, and at least one step."""
        step = ESTIMATES[self.estimate]
        return max(1, (2 * cards_unseen + step) // (2 * step)) * step

    def decks_left(self, cards_unseen: int) -> float:
        """Return the estimate of the decks that are left."""
        return self.cards_judged(cards_unseen) / DECK_SIZE

    def true_count(self, running: int, cards_unseen: int) -> int:
        """Return the running count for each deck left, rounded in this user's way.

        >>> Counting().true_count(3, 53), Counting().true_count(-3, 104)
        (2, -2)
        """
        cards = self.cards_judged(cards_unseen)
        if self.rounding == "nearest":
            return (2 * DECK_SIZE * running + cards) // (2 * cards)
        if self.rounding == "truncate" and running < 0:
            return -(DECK_SIZE * -running // cards)
        return DECK_SIZE * running // cards

    def betting_count(self, decks: int, unseen: Counts) -> int:
        """Return the count to bet and play by: the true count, or for KO the running count."""
        running = self.system.running_count(decks, unseen)
        return self.true_count(running, sum(unseen)) if self.system.is_balanced else running


def decks_text(decks: float) -> str:
    """Return a number of decks in words.

    >>> decks_text(1), decks_text(2.5)
    ('1 deck', '2.5 decks')
    """
    return trn("{count:g} deck", "{count:g} decks", round(decks, 2))
