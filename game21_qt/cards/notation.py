"""Cards as people type them: `AS 10h, K♦ t`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game21_qt.cards.card import FACE_NAMES, FACES, PACK, SUITS, Card
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural

MAX_CARDS = 8 * len(PACK)

_FACES = (
    {face.lower(): face for face in FACES}
    | {name.lower(): face for face, name in FACE_NAMES.items()}
    | {"t": "10"}
)
_SUITS = {
    spelling: suit
    for suit, signs in zip(SUITS, ("♠♤", "♥♡", "♦♢", "♣♧"), strict=True)
    for spelling in (suit, suit[:-1], suit[0], *signs)
}
_BY_CODE = {card.code: card for card in PACK}


class NamedCard(NamedTuple):
    """A card as it was asked for. Its suit may be left open."""

    face: str
    suit: str | None


def plain_letters(text: str) -> str:
    """Return `text` with plain forms in place of full-width letters, ligatures and the like.

    It goes letter by letter, since normalizing a long run of accents takes quadratic time.
    """
    if text.isascii():
        return text
    return text.translate({ord(each): unicodedata.normalize("NFKC", each) for each in set(text)})


def words(text: str) -> list[str]:
    """Return the lower-case words in `text`, split at spaces and commas."""
    # Phones add a variation selector to the suit signs.
    plain = re.sub("[\ufe0e\ufe0f\ufeff]", "", plain_letters(text))
    return plain.lower().replace(",", " ").split()


def face_named(name: str) -> str | None:
    """Return the face that `name` spells, if any."""
    return _FACES.get("".join(words(name)))


def suit_named(name: str) -> str | None:
    """Return the suit that `name` spells, if any."""
    return _SUITS.get("".join(words(name)))


def card_of(face: str, suit: str) -> Card:
    """Return the card of this face and suit."""
    return _BY_CODE[face + suit[0].upper()]


def parse_cards(text: str) -> list[NamedCard]:
    """Return the cards named in `text`, or raise `GameError`.

    >>> parse_cards("t♥, 5")
    [NamedCard(face='10', suit='hearts'), NamedCard(face='5', suit=None)]
    """
    names = words(text)
    if len(names) > MAX_CARDS:
        raise GameError(
            Plural(
                "{count} card is more than the {most} in the largest shoe",
                "{count} cards is more than the {most} in the largest shoe",
                len(names),
                most=MAX_CARDS,
            )
        )
    return [_parse_card(name) for name in names]


def _parse_card(name: str) -> NamedCard:
    if name in _FACES:
        return NamedCard(_FACES[name], None)
    if name[:-1] in _FACES and name[-1] in _SUITS:
        return NamedCard(_FACES[name[:-1]], _SUITS[name[-1]])
    raise GameError(
        Message(
            "{text} is not a card: "
            "write A, 2 to 10, J, Q or K, then S, H, D or C if the suit matters",
            text=quoted(name.upper()),
        )
    )


def pick_cards(wanted: Sequence[NamedCard], available: Iterable[Card]) -> list[Card]:
    """Return real cards for `wanted`. An open suit takes one that no other card has asked for."""
    left = Counter(available)
    picked: dict[int, Card] = {}
    for place in sorted(range(len(wanted)), key=lambda place: wanted[place].suit is None):
        face, suit = wanted[place]
        turn = place % len(SUITS)
        suits = [suit] if suit else SUITS[turn:] + SUITS[:turn]
        card = max((card_of(face, each) for each in suits), key=lambda card: left[card])
        if not left[card]:
            name = card.code if suit else face
            raise GameError(Message("the shoe has no {card} left to deal", card=name))
        left[card] -= 1
        picked[place] = card
    return [picked[place] for place in range(len(wanted))]


def to_codes(cards: Iterable[Card]) -> str:
    """Return cards as they are stored, such as `AS 10H`."""
    return " ".join(card.code for card in cards)


def from_codes(codes: str) -> list[Card]:
    """Return the cards that `to_codes` wrote. Raise `KeyError` on anything else."""
    return [_BY_CODE[code] for code in codes.split()]
