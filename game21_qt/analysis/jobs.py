"""What the window asks of a worker process. Naming a job here does not import NumPy."""

from game21_qt.analysis.advice import Advice
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.indices import Indices
from game21_qt.core.counting import Counting, System
from game21_qt.core.events import Position
from game21_qt.core.rules import Rules


def chart(rules: Rules) -> Chart:
    from game21_qt.analysis.strategy import chart_for

    return chart_for(rules)


def indices(rules: Rules, system: System) -> Indices:
    from game21_qt.analysis.index_plays import indices_for

    return indices_for(rules, system)


def advice(position: Position, counting: Counting | None) -> Advice:
    from game21_qt.analysis.coaching import advise

    return advise(position, counting)
