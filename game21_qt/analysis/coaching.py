"""Advice for any decision that can arise in play."""

from game21_qt.analysis.advice import Advice, Standard, TooFewCardsError
from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.pricing import price
from game21_qt.analysis.strategy import Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position, Suits
from game21_qt.blackjack.variants.registry import variant_of


def advise(position: Position, strategy: Strategy | None = None) -> Advice:
    """Return the advice for a decision. A `strategy`'s index plays take a second, once."""
    by_chart = book_move(position)
    try:
        prices, is_exact = price(position), True
    except TooFewCardsError:
        fresh = without(variant_of(position.rules).shoe_counts, (*position.cards, *position.shown))
        suits = Suits(position.suits.held)
        prices, is_exact = price(position._replace(unseen=fresh, suits=suits)), False
    wanted = {
        Standard.CHART: by_chart,
        Standard.INDEX: book_move(position, strategy),
        Standard.PERFECT: prices.best if is_exact else by_chart,
    }
    return Advice(position, prices, is_exact, wanted, strategy)


def book_move(position: Position, strategy: Strategy | None = None) -> Move:
    """Return the strategy's move, or without one the best chart's."""
    rules = position.rules
    if strategy is None:
        return chart_for(rules).move(position)
    count = strategy.counting.betting_count(rules.decks, position.unseen)
    return table_strategy(rules, strategy).move(position, count)
