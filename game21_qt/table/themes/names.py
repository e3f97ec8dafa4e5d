"""What cards are called in file names, in SVG decks and in messages."""

import re
from collections.abc import Collection

from game21_qt.cards.card import PACK, SUITS, card_title
from game21_qt.i18n.message import tr, trn

BACK = "back"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SPELLINGS = {
    spelling: rank
    for number, (rank, word) in enumerate(zip(RANKS, _WORDS.split(), strict=True), start=1)
    for spelling in (rank.lower(), word, str(number), f"{number:02}")
} | {"t": "10", "0": "10", "14": "A"}
_RANK = f"(?P<rank>{'|'.join(_SPELLINGS)})"
_SUIT = "(?P<suit>spades?|hearts?|diamonds?|clubs?|[shdc])"
_FACE_PATTERNS = (f"(?:cards?)?{_RANK}(?:of)?{_SUIT}", f"(?:cards?)?{_SUIT}{_RANK}")
_BACK_PATTERN = r".*back(?!ground).*|[12]?b|b[12]fv"
_MAX_NAMED = 4
_CARDS = {card.code: card for card in PACK}


def card_code(face: str, suit: str) -> str:
    return face + suit[0].upper()


FACE_CODES = tuple(card_code(rank, suit) for suit in SUITS for rank in RANKS)
CODES = (*FACE_CODES, BACK)


def code_of(name: str) -> str | None:
    """Return the card that a file's stem or an SVG element's id stands for.

    >>> [code_of(name) for name in ("Ace_of_Spades", "10h", "01s", "heart_king", "joker")]
    ['AS', '10H', 'AS', 'KH', None]
    """
    squeezed = re.sub(r"[\W_]", "", name.lower())
    for pattern in _FACE_PATTERNS:
        if found := re.fullmatch(pattern, squeezed):
            return card_code(_SPELLINGS[found["rank"]], found["suit"])
    return BACK if re.fullmatch(_BACK_PATTERN, squeezed) else None


def element_ids(code: str) -> tuple[str, ...]:
    """Return the ids that a one-file deck may give a card: KDE's, then GNOME's."""
    if code == BACK:
        return (BACK,)
    rank = {"A": "1", "J": "jack", "Q": "queen", "K": "king"}.get(code[:-1], code[:-1])
    suit = _CARDS[code].suit.removesuffix("s")
    return f"{rank}_{suit}", f"{suit}_{rank}"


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
