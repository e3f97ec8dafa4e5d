"""The parts of a `.game` file that the game reads, as Structs for `loose_json.read_struct`."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game21_qt.blackjack.deal import MAX_NOTE_LENGTH
from game21_qt.blackjack.rule_values import MAX_BET
from game21_qt.cards.money import CHIP, parse_chips
from game21_qt.cards.notation import face_named, suit_named
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage.loose_json import (
    A_LIST,
    AN_OBJECT,
    Expected,
    as_integer,
    as_number,
    as_text,
)

OUR_KEY = "game21"
VERSION = 1
MAX_TITLE_LENGTH = 60

_MAX_GRID = 100_000
_MAX_VERSION = 10**15
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def _whole_number(limit: int) -> Expected:
    return Expected(Message("a whole number from 1 to {limit}", limit=limit), as_integer)


def _face(value: object) -> str | None:
    return face_named(as_text(value))


def _suit(value: object) -> str | None:
    return (text := as_text(value)) and suit_named(text)


def as_truth(value: object) -> bool | None:
    """Return a flag that is true unless it says otherwise, or None if it makes no sense."""
    return _TRUTH.get(as_text(value).lower() or "true")


def _chips(value: object) -> int | None:
    try:
        return parse_chips(as_text(value) or "0")
    except GameError:
        return None


_TEXT = Expected(Message("text"))
_GridSize = Annotated[int, Meta(ge=1, le=_MAX_GRID), _whole_number(_MAX_GRID)]
_Coordinate = Annotated[float, Expected(Message("a number"), as_number)]
_Bet = Annotated[
    int,
    Meta(multiple_of=CHIP, le=MAX_BET * CHIP),
    Expected(Message("whole chips, at most {limit}", limit=MAX_BET), _chips),
]


class Board(Struct, rename="camel"):
    """The top level of a scene, with Game Builder's defaults. `y` grows downwards."""

    cols: _GridSize = 20
    rows: _GridSize = 12
    tile_size: _GridSize = 32
    elements: Annotated[list[Any], Expected(A_LIST)] = []

    @property
    def width(self) -> int:
        return self.cols * self.tile_size

    @property
    def height(self) -> int:
        return self.rows * self.tile_size


class Position(Struct, kw_only=True):
    """A card's centre. `y` has no default, or a card could fall to the dealer unnoticed."""

    x: _Coordinate = 0
    y: _Coordinate


class CardProps(Struct, rename="camel"):
    """A card element's `props`. An empty suit is left to the game."""

    rank: Annotated[str, Expected(Message("A, 2 to 10, J, Q or K"), _face)]
    suit: Annotated[str, Expected(Message("Spades, Hearts, Diamonds or Clubs"), _suit)] = ""
    face_up: Annotated[bool, Expected(Message("true or false"), as_truth)] = True


class FormatVersion(Struct):
    """The one part of the `game21` key that every version of the format shares."""

    version: Annotated[int, Meta(ge=1, le=_MAX_VERSION), _whole_number(_MAX_VERSION)] = VERSION


class DealOptions(Struct):
    """The `game21` key, apart from its version and its next cards."""

    table: Annotated[str, Meta(max_length=MAX_TITLE_LENGTH), _TEXT] = ""
    rules: Annotated[dict[str, Any], Expected(AN_OBJECT)] = {}
    bet: _Bet = 0
    note: Annotated[str, Meta(max_length=MAX_NOTE_LENGTH), _TEXT] = ""
