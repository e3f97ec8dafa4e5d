"""The jobs behind the figures in the rules dialog. Only their worker imports NumPy."""

from functools import cache

from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.side_bets.side_bet import Pays
from game21_qt.jobs.analysis import chart
from game21_qt.jobs.priority import lower_priority

_give_way = cache(lower_priority)  # Once in each process.


def table_edge(rules: Rules) -> float:
    """Return the house edge of the main bet, with the best play off a fresh shoe."""
    _give_way()
    return chart(rules).house_edge


def side_bet_edge(rules: Rules, key: str, pays: Pays) -> float:
    """Return the house edge of a side bet at these pays, off a fresh shoe."""
    from game21_qt.analysis.side_bet_pricing import price_off_full_shoe

    return price_off_full_shoe(find_side_bet(key), rules, pays).house_edge
