"""The solver's jobs. Only the worker that runs one imports NumPy."""

from game21_qt.analysis.advice import Advice
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.chart_price import ChartPrice
from game21_qt.analysis.count_rating import Choice
from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.side_bet_price import NextRound, TablePrices
from game21_qt.analysis.strategy import OwnChart, Strategy
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.registry import find_side_bet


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


def table_side_bets(next_round: NextRound) -> TablePrices:
    """Return the price of each side bet that the table offers."""
    from game21_qt.analysis.side_bet_pricing import price_side_bet

    rules, left, spots = next_round
    keys = rules.offered_side_bets
    return {key: price_side_bet(find_side_bet(key), rules, left, spots) for key in keys}
