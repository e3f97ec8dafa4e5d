"""Works out what a player's strategy does at one table."""

from functools import lru_cache

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import INSURANCE, Chart
from game21_qt.analysis.illustrious import PUBLISHED, are_published_for
from game21_qt.analysis.index_plays import indices_for
from game21_qt.analysis.indices import HIT_OR_STAND, IndexPlay, TableStrategy
from game21_qt.analysis.sheets import has_sheets_by_length
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.blackjack.rules import Rules


def table_strategy(rules: Rules, strategy: Strategy) -> TableStrategy:
    """Return the strategy's chart and index plays, without any that these rules do not allow."""
    return _table_strategy(rules, strategy.for_play)


@lru_cache(maxsize=32)
def _table_strategy(rules: Rules, strategy: Strategy) -> TableStrategy:
    strategy = strategy.at_table(rules)
    chart, system = chart_for(rules).with_moves(strategy.chart), strategy.counting.system
    if strategy.index_set is IndexSet.NONE:
        return TableStrategy(chart, system, ())
    plays = derived = indices_for(rules, system)
    if strategy.index_set is IndexSet.OWN:
        plays = strategy.own_indices
    elif strategy.index_set is IndexSet.I18_FAB4 and are_published_for(rules, system):
        plays = PUBLISHED
    elif strategy.index_set is IndexSet.I18_FAB4:
        plays = tuple(ours for each in PUBLISHED for ours in derived if ours.choice == each.choice)
    played = TableStrategy(chart, system, tuple(each for each in plays if _arises(each, chart)))
    plays = tuple(each._replace(after_hit=_is_after_hit(each, played)) for each in played.plays)
    if has_sheets_by_length(rules):  # Index plays are for the first sheet.
        plays = tuple(each for each in plays if not each.after_hit)
    return TableStrategy(chart, system, plays, derived)


def _arises(play: IndexPlay, chart: Chart) -> bool:
    if play.place == INSURANCE:
        return chart.rules.insurance
    cell = chart.cells.get(play.place)
    return cell is not None and play.at_or_above in cell.values and play.below in cell.values


def _is_after_hit(play: IndexPlay, played: TableStrategy) -> bool:
    firsts = [played.moves(play.place, count)[0] for count in (play.count, play.count - 1)]
    return play.choice[1] == HIT_OR_STAND and set(firsts) != HIT_OR_STAND
