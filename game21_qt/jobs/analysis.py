"""What the window asks of a worker process. Naming a job here does not import NumPy."""

from game21_qt.analysis.advice import Advice
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.indices import Indices
from game21_qt.blackjack.counting import Counting, CountSystem
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.rules import Rules


def chart(rules: Rules) -> Chart:
    from game21_qt.analysis.strategy import chart_for

    return chart_for(rules)


def indices(rules: Rules, system: CountSystem) -> Indices:
    from game21_qt.analysis.index_plays import indices_for

    return indices_for(rules, system)


def advice(position: Position, counting: Counting | None) -> Advice:
    from game21_qt.analysis.coaching import advise

    return advise(position, counting)
