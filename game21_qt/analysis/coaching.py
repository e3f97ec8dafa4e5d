"""Advice for any decision that can arise in play."""

from game21_qt.analysis.advice import Advice, Standard, TooFewCardsError
from game21_qt.analysis.pricing import price
from game21_qt.analysis.strategy import chart_for
from game21_qt.core.events import Position
from game21_qt.core.shoe import full_counts, without


def advise(position: Position) -> Advice:
    by_chart = chart_for(position.rules).move(position)
    try:
        prices, is_exact = price(position), True
    except TooFewCardsError:
        fresh = without(full_counts(position.rules.decks), (*position.cards, position.up))
        prices, is_exact = price(position._replace(unseen=fresh)), False
    wanted = {Standard.CHART: by_chart, Standard.PERFECT: prices.best if is_exact else by_chart}
    return Advice(position, prices, is_exact, wanted)
