"""The solver's jobs. Only the worker that runs one imports NumPy."""

from game21_qt.analysis.advice import Advice
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.indices import Indices
from game21_qt.blackjack.counting import Counting, CountSystem
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.rules import Rules


def chart(rules: Rules) -> Chart:
    """Return basic strategy for these rules."""
    from game21_qt.analysis.strategy import chart_for

    return chart_for(rules)


def indices(rules: Rules, system: CountSystem) -> Indices:
    """Return the index plays for these rules and this count."""
    from game21_qt.analysis.index_plays import indices_for

    return indices_for(rules, system)


def advice(position: Position, counting: Counting | None) -> Advice:
    """Return the value of each legal move."""
    from game21_qt.analysis.coaching import advise

    return advise(position, counting)
