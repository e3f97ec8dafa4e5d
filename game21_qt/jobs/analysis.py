"""The solver's jobs. Only the worker that runs one imports NumPy."""

from game21_qt.analysis.advice import Advice
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.chart_price import ChartPrice
from game21_qt.analysis.count_rating import Choice
from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.side_bet_price import CardCounts, NextRound, SideBetPrice, TablePrices
from game21_qt.analysis.strategy import OwnChart, Strategy
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.blackjack.side_bets.side_bet import Pays


def chart(rules: Rules) -> Chart:
    """Return basic strategy for these rules."""
    from game21_qt.analysis.basic_strategy import chart_for

    return chart_for(rules)


def table_strategy(rules: Rules, strategy: Strategy) -> TableStrategy:
    """Return a strategy's chart and index plays at a table with these rules."""
    from game21_qt.analysis.table_strategy import table_strategy

    return table_strategy(rules, strategy)


def chart_price(rules: Rules, chart: OwnChart) -> ChartPrice:
    """Return the house edge of a player's own chart, and where it departs from the best."""
    from game21_qt.analysis.chart_pricing import price_chart

    return price_chart(rules, chart)


def playing_choices() -> tuple[Choice, ...]:
    """Return the choices by which a count's playing efficiency is rated."""
    from game21_qt.analysis.playing_choices import playing_choices

    return playing_choices()


def advice(position: Position, strategy: Strategy | None) -> Advice:
    """Return the value of each legal move."""
    from game21_qt.analysis.coaching import advise

    return advise(position, strategy)


def side_bet_price(
    key: str, rules: Rules, pays: Pays | None = None, left: CardCounts | None = None, spots: int = 0
) -> SideBetPrice | None:
    """Return a side bet's price, as `price_side_bet` does."""
    from game21_qt.analysis.side_bet_pricing import price_side_bet

    return price_side_bet(find_side_bet(key), rules, pays, left, spots)


def table_side_bets(next_round: NextRound) -> TablePrices:
    """Return the price of each side bet that the table offers."""
    rules, left, spots = next_round
    return {key: side_bet_price(key, rules, None, left, spots) for key in rules.offered_side_bets}
