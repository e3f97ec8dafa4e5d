"""A playing card."""

from dataclasses import dataclass

from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message

SUITS = ("spades", "hearts", "diamonds", "clubs")
RED_SUITS = ("hearts", "diamonds")
FACES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")  # Low to high.
FACE_NAMES = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
VALUES = {str(n): n for n in range(2, 11)} | {"J": 10, "Q": 10, "K": 10, "A": 11}


@dataclass(frozen=True, slots=True)
class Card:
    """One card, which never changes. Cards compare by face alone, ace high.

    >>> king = Card(10, "hearts", "K")
    >>> str(king)
    'King of Hearts'
    >>> king > Card(10, "spades", "Q")
    True
    """

    value: int
    suit: str
    face: str

    def __post_init__(self) -> None:
        suit, face = str(self.suit).lower(), str(self.face).upper()
        if suit not in SUITS:
            raise GameError(
                Message(
                    "{text} is not a suit: use {suits}",
                    text=quoted(self.suit),
                    suits=", ".join(SUITS),
                )
            )
        if face not in FACES:
            raise GameError(
                Message("{text} is not a face: use 2 to 10, J, Q, K or A", text=quoted(self.face))
            )
        if self.value != VALUES[face] and not (face == "A" and self.value == 1):
            raise GameError(
                Message(
                    "the face {face} is worth {value}, not {text}",
                    face=face,
                    value=VALUES[face],
                    text=quoted(self.value),
                )
            )
        # A frozen dataclass can tidy its own fields only this way.
        object.__setattr__(self, "value", VALUES[face])
        object.__setattr__(self, "suit", suit)
        object.__setattr__(self, "face", face)

    @property
    def code(self) -> str:
        """The short name, such as `AS` or `10H`."""
        return self.face + self.suit[0].upper()

    @property
    def points(self) -> int:
        """The value with an ace as 1."""
        return 1 if self.face == "A" else self.value

    def compare_to(self, other: "Card") -> int:
        """Return a negative number, 0 or a positive one as this face is lower, equal or higher."""
        return FACES.index(self.face) - FACES.index(other.face)

    def __lt__(self, other: "Card") -> bool:
        return self.compare_to(other) < 0 if isinstance(other, Card) else NotImplemented

    def __le__(self, other: "Card") -> bool:
        return self.compare_to(other) <= 0 if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return f"{FACE_NAMES.get(self.face, self.face)} of {self.suit.title()}"


PACK = tuple(Card(VALUES[face], suit, face) for suit in SUITS for face in FACES)
DECK_SIZE = len(PACK)

FACE_TITLES = {
    "J": Message("Jack"),
    "Q": Message("Queen"),
    "K": Message("King"),
    "A": Message("Ace"),
}
_SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_CARD_TITLES = {
    "spades": Message("{face} of Spades"),
    "hearts": Message("{face} of Hearts"),
    "diamonds": Message("{face} of Diamonds"),
    "clubs": Message("{face} of Clubs"),
}


def card_title(card: Card) -> Message:
    """Return a card's name for a player. Unlike `str(card)`, it is translated."""
    return _CARD_TITLES[card.suit].with_values(face=FACE_TITLES.get(card.face, card.face))


def card_text(card: Card) -> str:
    """Return a card's short name for a player, such as K♠."""
    return card.face + _SUIT_SYMBOLS[card.suit]


def is_red(card: Card) -> bool:
    return card.suit in RED_SUITS
