"""The list of wagers."""

from game21_qt.blackjack.side_bets.base import Wager
from game21_qt.blackjack.side_bets.insurance import Insurance
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message

WAGERS: list[type[Wager]] = [
    Insurance,
]


def find_side_bet(key: str) -> type[Wager]:
    """Return the wager with this key that is placed before the deal, or raise `GameError`."""
    for wager in WAGERS:
        if wager.key == key and wager.is_placed_before_deal:
            return wager
    raise GameError(Message("there is no side bet {name}", name=quoted(key)))
