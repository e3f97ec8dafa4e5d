"""The options that say how to play and bet, and the files and saved strategies that they name."""

import argparse
import sys
from pathlib import Path

from game21_qt.analysis.chart import row_name
from game21_qt.analysis.strategy import (
    IndexSet,
    Strategy,
    game_name,
    on_every_sheet,
    plays_own_chart,
    usual_strategy,
)
from game21_qt.blackjack.counting import ESTIMATES, ROUNDINGS, SYSTEMS, find_system, own_system
from game21_qt.blackjack.ramp import MAX_COUNT, parse_ramp, within_limits
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import title_key
from game21_qt.cards.number_parser import parse_whole
from game21_qt.cli.data_folder import data_folder
from game21_qt.cli.options import file_name
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, tr
from game21_qt.storage.chart_file import ChartFile, filled_names, read_chart
from game21_qt.storage.index_file import read_indices

_INDEX_SETS = {title_key(each): each for each in IndexSet if each is not IndexSet.OWN}
_NEEDING_A_COUNT = ("rounding", "estimate", "indices", "sit_out_below")


def add_chart_option(parser: argparse.ArgumentParser, help_text: str) -> None:
    parser.add_argument("--chart", type=file_name, metavar="FILE", help=help_text)


def chart_file(args: argparse.Namespace, rules: Rules) -> ChartFile | None:
    """Return the chart that `--chart` names, if any."""
    if args.chart is None:
        return None
    check_classic("--chart", rules)
    file = read_chart(args.chart, rules)
    return file._replace(chart=on_every_sheet(file.chart, rules))


def check_classic(option: str, rules: Rules) -> None:
    """Refuse an option that is about a player's own chart or indices, at a variant's table."""
    if not plays_own_chart(rules):
        text = Message(
            "{option} is for classic blackjack, and {game} has a strategy of its own: leave it out"
        )
        raise GameError(text.with_values(option=option, game=game_name(rules)))


def report_filled_rows(file: ChartFile | None) -> None:
    """Name on standard error the rows that a chart's file left out."""
    if file and file.filled and sys.stderr:
        rows = ", ".join(filled_names(file.filled, row_name))
        print(
            tr("Filled in the rows that the chart leaves out: {rows}", rows=rows), file=sys.stderr
        )


def add_strategy_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that `chosen_strategy` reads, and `--spread`."""
    add = parser.add_argument
    add("--strategy", metavar="NAME|FILE", help=tr("a saved or exported one; options change it"))
    add_chart_option(parser, tr("play this chart; by default the best"))
    count = parser.add_mutually_exclusive_group().add_argument
    count(
        "--count", metavar="NAME", help=tr("count cards: one of {names}", names=", ".join(SYSTEMS))
    )
    count("--tags", help=tr('your own count, 2 to ace, as in "1 1 1 1 1 0 0 0 -1 -1"'))
    add("--indices", metavar="SET|FILE", help=tr("all (the default), none, i18-fab4 or a file"))
    add("--rounding", choices=ROUNDINGS, help=tr("of the true count; by default floor"))
    add("--estimate", choices=tuple(ESTIMATES), help=tr("of the decks left; by default exact"))
    bets = parser.add_mutually_exclusive_group().add_argument
    bets("--ramp", metavar="STEPS", help=tr('bets by count:units, as in "1:1,2:4,3:8"'))
    bets("--spread", metavar="N", help=tr("find the best ramp from 1 to N units"))
    add("--sit-out-below", metavar="COUNT", help=tr("watch, and bet nothing, below this count"))


def is_counting(args: argparse.Namespace) -> bool:
    return any(each is not None for each in (args.strategy, args.count, args.tags))


def chosen_strategy(args: argparse.Namespace, rules: Rules, chart: ChartFile | None) -> Strategy:
    """Return the strategy that `--strategy` names, or else the plainest, as options change it."""
    for name in () if is_counting(args) else _NEEDING_A_COUNT:
        if getattr(args, name) is not None and (name, args.indices) != ("indices", IndexSet.NONE):
            option = f"--{name.replace('_', '-')}"
            raise GameError(Message("{option} needs --count", option=option))
    strategy = Strategy() if args.strategy is None else _at_table(_named_strategy(args), rules)
    given = {name: value for name in ("rounding", "estimate") if (value := getattr(args, name))}
    if args.count is not None:
        given["system"] = find_system(args.count)
    if args.tags is not None:
        given["system"] = own_system(args.tags)
    strategy = strategy._replace(counting=strategy.counting._replace(**given))
    if chart:
        strategy = strategy._replace(chart=chart.chart)
    if args.indices is not None:
        strategy = _with_indices(strategy, args.indices, rules)
    if args.ramp is not None or args.spread is not None:
        strategy = strategy._replace(ramp=parse_ramp(args.ramp or "", rules))
    if args.sit_out_below is not None:
        count = parse_whole(args.sit_out_below, "--sit-out-below", 1 - MAX_COUNT, MAX_COUNT)
        strategy = strategy._replace(sit_out_below=count)
    return strategy


def _named_strategy(args: argparse.Namespace) -> Strategy:
    from game21_qt.storage.strategy_file import read_strategy, stored_strategies  # Slow to import.

    if path := _existing_file(args.strategy):
        return read_strategy(path)
    saved = stored_strategies(data_folder(args)) or (usual_strategy(),)
    for strategy in saved:
        if title_key(strategy.title) == title_key(args.strategy):
            return strategy
    text = Message("there is no file or saved strategy {name}: choose from {names}")
    names = ", ".join(each.title for each in saved)
    raise GameError(text.with_values(name=quoted(args.strategy), names=names))


def _at_table(strategy: Strategy, rules: Rules) -> Strategy:
    """Return a saved strategy with the moves and the bets that this table allows."""
    strategy = strategy.at_table(rules)
    if not rules.betting:
        return strategy._replace(ramp=(), sit_out_below=None)
    in_units = rules.changed({"min_bet": strategy.unit_at(rules)})
    return strategy._replace(ramp=within_limits(strategy.ramp, in_units))


def _with_indices(strategy: Strategy, name: str, rules: Rules) -> Strategy:
    if index_set := _INDEX_SETS.get(title_key(name)):
        if index_set is IndexSet.I18_FAB4:
            check_classic(f"--indices {index_set}", rules)
        return strategy._replace(index_set=index_set)
    if path := _existing_file(name):
        check_classic("--indices FILE", rules)
        return strategy._replace(index_set=IndexSet.OWN, own_indices=read_indices(path))
    text = Message("--indices takes all, none, i18-fab4 or a file, and there is no file {name}")
    raise GameError(text.with_values(name=quoted(name, 200)))


def _existing_file(name: str) -> Path | None:
    try:
        path = file_name(name)
        return path if path.exists() and not path.is_dir() else None
    except (argparse.ArgumentTypeError, OSError):
        return None
