"""The values that rules can take."""

from enum import StrEnum

MAX_BET = 1_000_000
MAX_DECKS = 8
MAX_SPLIT_HANDS = 4


class HoleCard(StrEnum):
    """When the dealer takes a second card, and whether it is checked for a natural."""

    PEEK = "peek"
    NO_PEEK = "no-peek"
    NONE = "none"


class Naturals(StrEnum):
    """Whose two-card 21 beats other 21s."""

    NONE = "none"
    PLAYER = "player"
    BOTH = "both"


class BlackjackPays(StrEnum):
    """The odds at which a natural is paid."""

    TWO_TO_ONE = "2:1"
    THREE_TO_TWO = "3:2"
    SEVEN_TO_FIVE = "7:5"
    SIX_TO_FIVE = "6:5"
    EVEN = "1:1"


class DoubleOn(StrEnum):
    """The hands that may be doubled."""

    NONE = "none"
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_OR_ELEVEN = "10-11"


class EarlySurrender(StrEnum):
    """The up cards against which a surrender is safe from the dealer's natural."""

    AUTO = "auto"
    NONE = "none"
    TEN = "ten"
    ACE = "ace"
    ALL = "all"


class VariantName(StrEnum):
    """The kind of blackjack. `variants/registry.py` has the class of each."""

    CLASSIC = "classic"
    SPANISH_21 = "spanish-21"
    FREE_BET = "free-bet"
    DOUBLE_EXPOSURE = "double-exposure"


ODDS = {pays: tuple(map(int, pays.split(":"))) for pays in BlackjackPays}
DOUBLE_TOTALS = {DoubleOn.NINE_TO_ELEVEN: range(9, 12), DoubleOn.TEN_OR_ELEVEN: range(10, 12)}
