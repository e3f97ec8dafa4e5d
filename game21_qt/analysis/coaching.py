"""Advice for any decision that can arise in play."""

from game21_qt.analysis.advice import Advice, Standard, TooFewCardsError
from game21_qt.analysis.index_plays import indices_for
from game21_qt.analysis.pricing import price
from game21_qt.analysis.strategy import chart_for
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.variants.registry import variant_of


def advise(position: Position, counting: Counting | None = None) -> Advice:
    """Return the advice for a decision. A `counting` adds index plays, which take a second."""
    by_chart = book_move(position)
    try:
        prices, is_exact = price(position), True
    except TooFewCardsError:
        fresh = without(variant_of(position.rules).shoe_counts, (*position.cards, position.up))
        prices, is_exact = price(position._replace(unseen=fresh)), False
    wanted = {
        Standard.CHART: by_chart,
        Standard.INDEX: book_move(position, counting),
        Standard.PERFECT: prices.best if is_exact else by_chart,
    }
    return Advice(position, prices, is_exact, wanted, counting)


def book_move(position: Position, counting: Counting | None = None) -> Move:
    """Return the index play for a balanced count, and otherwise the chart's move."""
    rules = position.rules
    if counting and counting.system.is_balanced:
        true_count = counting.betting_count(rules.decks, position.unseen)
        return indices_for(rules, counting.system).move(position, true_count)
    return chart_for(rules).move(position)
