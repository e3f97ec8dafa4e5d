"""The list of side bets."""

from game21_qt.blackjack.side_bets.buster import Buster
from game21_qt.blackjack.side_bets.lucky_ladies import LuckyLadies
from game21_qt.blackjack.side_bets.match_the_dealer import MatchTheDealer
from game21_qt.blackjack.side_bets.perfect_pairs import PerfectPairs
from game21_qt.blackjack.side_bets.side_bet import SideBet
from game21_qt.blackjack.side_bets.twenty_one_plus_three import TwentyOnePlusThree
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message

SIDE_BETS: list[type[SideBet]] = [
    TwentyOnePlusThree,
    PerfectPairs,
    LuckyLadies,
    MatchTheDealer,
    Buster,
]


def find_side_bet(name: str) -> type[SideBet]:
    """Return the side bet with this key or English name, or raise `GameError`.

    >>> find_side_bet(" Match the Dealer").key
    'match-the-dealer'
    """
    key = "-".join(name.lower().replace("_", " ").split())
    for side_bet in SIDE_BETS:
        if side_bet.key == key:
            return side_bet
    keys = ", ".join(side_bet.key for side_bet in SIDE_BETS)
    text = Message("there is no side bet {name}: choose from {keys}", name=quoted(name), keys=keys)
    raise GameError(text)
