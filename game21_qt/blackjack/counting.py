"""Card counting: the systems, the running count and the true count."""

import math
import re
from typing import NamedTuple

from game21_qt.blackjack.composition import Counts, full_counts
from game21_qt.blackjack.tables import title_key
from game21_qt.cards.card import DECK_SIZE
from game21_qt.cards.number_parser import NumberError, plain_signs, read_whole
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural, tr, trn
from game21_qt.i18n.numbers import number_style

MAX_TAG = 5
OWN_TITLE = "Own tags"  # It is printed in JSON.


def shown_system_title(title: str) -> str:
    """Return a system's title as a player reads it. The named ones are never translated."""
    return tr("Own tags") if title == OWN_TITLE else title


class CountSystem(NamedTuple):
    """A card-counting system: a tag for each card value."""

    title: str
    tags: tuple[float, ...]  # For A, 2 … 9 and tens. Whole numbers or halves.
    pivot: int | None = None  # The running count after the last card, if not `deck_sum`.

    @property
    def shown_title(self) -> str:
        return shown_system_title(self.title)

    @property
    def deck_sum(self) -> int:
        return round(sum(tag * count for tag, count in zip(self.tags, full_counts(1), strict=True)))

    @property
    def level(self) -> float:
        return max(map(abs, self.tags))

    @property
    def scale(self) -> float:
        """How many times as far as Hi-Lo's this count strays, for the same shoe."""
        return _deviation(self) / _deviation(SYSTEMS["hi-lo"])

    @property
    def is_balanced(self) -> bool:
        return self.deck_sum == 0

    @property
    def count_name(self) -> Message:
        """What bets and index plays go by."""
        return Message("true count") if self.is_balanced else Message("running count")

    def start(self, decks: int) -> int:
        """Return the running count of a fresh shoe: 0, or for KO 4 − 4 × decks."""
        return (self.deck_sum if self.pivot is None else self.pivot) - self.deck_sum * decks

    def running_count(self, decks: int, unseen: Counts) -> float:
        """Return the running count. It follows from the unseen cards, so none can be missed."""
        kinds = zip(self.tags, full_counts(decks), unseen, strict=True)
        return self.start(decks) + sum(tag * (full - left) for tag, full, left in kinds)


def _deviation(system: CountSystem) -> float:
    mean, kinds = system.deck_sum / DECK_SIZE, zip(system.tags, full_counts(1), strict=True)
    return math.sqrt(sum(count * (tag - mean) ** 2 for tag, count in kinds) / DECK_SIZE)


SYSTEMS = {
    "hi-lo": CountSystem("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
    "ko": CountSystem("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    "hi-opt-1": CountSystem("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
    "hi-opt-2": CountSystem("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    "omega-2": CountSystem("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    "zen": CountSystem("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    "halves": CountSystem("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    # Snyder's other way to keep it: a half for every seven, in place of 1 for a red one.
    "red-seven": CountSystem("Red Seven", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), pivot=0),
    "mentor": CountSystem("Mentor", (-1, 1, 2, 2, 2, 2, 1, 0, -1, -2)),
    "uston-apc": CountSystem("Uston APC", (0, 1, 2, 2, 3, 2, 2, 1, -1, -3)),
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


def own_system(text: str) -> CountSystem:
    """Return the system whose tags for 2 to 9, tens and the ace are typed, or raise `GameError`.

    >>> own_system("½, 1, 1, 1.5, 1, +0,5, 0, −.5, -1, -1").tags == SYSTEMS["halves"].tags
    True
    """
    text = re.sub(r"(\d?)½", r"\1.5", plain_signs(text).strip().strip("[]()"))
    words = [word for each in re.split(r"[\s;]+", text) if (word := each.strip(","))]
    if len(words) != 10:  # Then commas part the tags, and none is a decimal mark.
        words = re.findall(r"[^\s;,]+", text)
    if len(words) != 10:
        raise GameError(
            Plural(
                "a count needs ten tags, for 2 to 9, tens and the ace, and there is {count}",
                "a count needs ten tags, for 2 to 9, tens and the ace, and there are {count}",
                len(words),
            )
        )
    *others, ace = map(_read_tag, words)
    if set(others) == {ace}:
        raise GameError(Message("tags that are all the same tell nothing about the cards"))
    return CountSystem(OWN_TITLE, (ace, *others))


def tags_text(system: CountSystem) -> str:
    """Return a system's tags as `own_system` reads them."""
    return " ".join(str(tag).removesuffix(".0") for tag in (*system.tags[1:], system.tags[0]))


def shown_tags(system: CountSystem) -> str:
    """Return the same with the language's decimal mark, which `own_system` reads too."""
    return tags_text(system).replace(".", number_style().decimal)


def _read_tag(word: str) -> float:
    try:
        if abs(halves := read_whole(word, scale=2)) <= 2 * MAX_TAG:
            return halves / 2 if halves % 2 else halves // 2
    except NumberError:
        pass
    raise GameError(
        Message(
            "a tag is a whole number or a half from {low} to {high}, not {text}",
            low=-MAX_TAG,
            high=MAX_TAG,
            text=quoted(word),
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

    def true_count(self, running: float, cards_unseen: int) -> int:
        """Return the running count for each deck left, rounded in this user's way.

        >>> Counting().true_count(3, 53), Counting().true_count(-3, 104)
        (2, -2)
        """
        cards = self.cards_judged(cards_unseen)
        if self.rounding == "nearest":
            return int((2 * DECK_SIZE * running + cards) // (2 * cards))
        if self.rounding == "truncate" and running < 0:
            return -int(DECK_SIZE * -running // cards)
        return int(DECK_SIZE * running // cards)

    def betting_count(self, decks: int, unseen: Counts) -> int:
        """Return the count to bet and play by.

        That is the true count, or for an unbalanced system the running count, rounded down.
        """
        return self.count_for(self.system.running_count(decks, unseen), sum(unseen))

    def count_for(self, running: float, cards_unseen: int) -> int:
        """Return the count to bet and play by, for this running count."""
        if self.system.is_balanced:
            return self.true_count(running, cards_unseen)
        return math.floor(running)


def decks_text(decks: float) -> str:
    """Return a number of decks in words.

    >>> decks_text(1), decks_text(2.5)
    ('1 deck', '2.5 decks')
    """
    return trn("{count:g} deck", "{count:g} decks", round(decks, 2))
