"""What cards are called in file names, in SVG decks and in messages."""

import re
from collections.abc import Collection
from typing import NamedTuple

from game21_qt.cards.card import PACK, SUITS, card_title
from game21_qt.i18n.message import Message, tr, trn

BACK = "back"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

Flaws = dict[str, Message | str]
"""Why each of some cards, by code, has no artwork."""

MISSING = Message("missing")
BLANK = Message("blank")

_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SPELLINGS = dict(zip(_WORDS.split(), RANKS, strict=True)) | {
    "a": "A",
    "t": "10",
    "j": "J",
    "q": "Q",
    "k": "K",
}
_RANK = f"(?P<rank>{'|'.join(_SPELLINGS)}|[01]?[0-9])"
_SUIT = "(?P<suit>spades?|hearts?|diamonds?|clubs?|[shdc])"
_FACE_PATTERNS = (
    f"(?:cards?)?{_RANK}(?:of)?{_SUIT}",
    f"(?:cards?)?{_SUIT}{_RANK}",
    "(?P<rank>[01]?[0-9])(?P<suit>[a-y])",  # Another game's suit. Z is for trumps.
    "(?P<suit>[a-y])(?P<rank>[01]?[0-9])",
)
_BACK_PATTERN = r".*back(?!ground).*|flipside|[12]?b|b[12]fv"
_SCALE = re.compile(
    r"(?:[-_ .@](\d+(?:\.\d+)?)(?:x\d*|px)|[-_ .]scale-(\d+))(?:~[a-z]+)?$", re.IGNORECASE
)
_MAX_NAMED = 4
_CARDS = {card.code: card for card in PACK}


def card_code(face: str, suit: str) -> str:
    return face + suit[0].upper()


FACE_CODES = tuple(card_code(rank, suit) for suit in SUITS for rank in RANKS)
CODES = (*FACE_CODES, BACK)


class CardName(NamedTuple):
    """What a file's name says. What a numbered rank means depends on the rest of the deck."""

    rank: str | int
    suit: str  # A capital letter.


def parse_name(stem: str, suit: str = "") -> CardName | None:
    """Return the rank and suit in a file's stem. `suit` is that of its folder, if any.

    >>> [tuple(parse_name(stem)) for stem in ("Ace_of_Spades", "12h@2x", "heart_king")]
    [('A', 'S'), (12, 'H'), ('K', 'H')]
    """
    squeezed = _without_separators(stem)
    for name in (squeezed, squeezed + suit.lower()):
        for pattern in _FACE_PATTERNS:
            if found := re.fullmatch(pattern, name):
                rank = _SPELLINGS.get(found["rank"]) or int(found["rank"])
                return CardName(rank, found["suit"][0].upper())
    return None


def number_of(stem: str) -> int | None:
    """Return the number, if a file's stem has only that."""
    found = re.fullmatch(r"(?:cards?)?0?([0-5]?[0-9])", _without_separators(stem))
    return int(found[1]) if found else None


def is_back(stem: str) -> bool:
    return bool(re.fullmatch(_BACK_PATTERN, _without_separators(stem)))


def scale_of(stem: str) -> float:
    """Return the number in a suffix such as `@2x` or `_300px`, or 1."""
    found = _SCALE.search(stem)
    return float(found[1] or found[2]) if found else 1


def _without_separators(stem: str) -> str:
    """Drop the scale and the separators, but keep numbers apart: `spade_1 (2)` is no queen."""
    apart = re.sub(r"(?<=\d)[\W_]+(?=\d)", "and", _SCALE.sub("", stem).lower())
    return re.sub(r"[\W_]", "", apart)


def element_ids(code: str) -> tuple[str, ...]:
    """Return the ids that a one-file deck may give a card: KDE's, then GNOME's."""
    if code == BACK:
        return (BACK,)
    rank = {"A": "1", "J": "jack", "Q": "queen", "K": "king"}.get(code[:-1], code[:-1])
    suit = _CARDS[code].suit.removesuffix("s")
    return f"{rank}_{suit}", f"{suit}_{rank}"


def codes_starting_with(first: Collection[str]) -> list[str]:
    """Return every card's code, with these in front."""
    return sorted(CODES, key=lambda code: code not in first)


def card_name(code: str) -> str:
    """Return a card's name for the player."""
    return tr("the back") if code == BACK else str(card_title(_CARDS[code]))


def list_cards(codes: Collection[str]) -> str:
    """Name a few cards, and count the rest."""
    names = [card_name(code) for code in CODES if code in codes]
    if len(names) > _MAX_NAMED + 1:
        named, rest = ", ".join(names[:_MAX_NAMED]), len(names) - _MAX_NAMED
        return trn("{cards} and {count} more", "{cards} and {count} more", rest, cards=named)
    *others, last = names
    return tr("{cards} and {last}", cards=", ".join(others), last=last) if others else last
