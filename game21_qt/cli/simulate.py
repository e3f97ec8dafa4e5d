"""`game21 simulate`: play many rounds, and report the edge and the risk."""

import argparse
import random
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack import rule_text
from game21_qt.blackjack.counting import SYSTEMS, shown_tags
from game21_qt.blackjack.players import MAX_SEATS
from game21_qt.blackjack.ramp import parse_spread, ramp_text
from game21_qt.blackjack.tables import TableRules
from game21_qt.cache_folder import user_cache_folder
from game21_qt.cards.number_parser import parse_whole
from game21_qt.cli import options, strategy_options
from game21_qt.cli.progress import ProgressLine
from game21_qt.i18n.message import Message, tr, trn
from game21_qt.i18n.numbers import format_number, signed
from game21_qt.jobs.simulation import MAX_WORKERS, Simulation, SimulationError
from game21_qt.simulation.figures import NO_VALUE, edge_figure, figures, range_legend, verdict
from game21_qt.simulation.plan import MAX_ROUNDS, MIN_ROUNDS, SimulationPlan, parse_bankroll
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.support import check_table, side_bets_note, starting_count_note
from game21_qt.storage.chart_file import ChartFile

_RAREST_COUNT_SHOWN = 0.005
_PLAYS = {
    IndexSet.ALL: Message("{system} with index plays"),
    IndexSet.NONE: Message("{system} with no index plays"),
    IndexSet.I18_FAB4: Message("{system} with the Illustrious 18 and Fab 4"),
    IndexSet.OWN: Message("{system} with your own index plays"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    options.add_table_options(parser)
    add("--rounds", required=True, metavar="N", help=tr("as in 1000000 or 1e9"))
    add("--seed", type=options.seed, metavar="N", help=tr("repeats a run; by default a random one"))
    add("--workers", metavar="N", help=tr("processes; by default one for each core"))
    strategy_options.add_strategy_options(parser)
    add("--others", metavar="N", help=tr("other players, who play the best chart"))
    add("--spots", metavar="N", help=tr("your own spots, with the same bet on each; by default 1"))
    add("--bankroll", metavar="UNITS", help=tr("in betting units, not chips; for the risk of ruin"))
    add("--trip-rounds", metavar="N", help=tr("for the risk of losing the bankroll in so many"))
    options.add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    table = options.chosen_table(args)
    check_table(table.rules)  # Before a chart is solved for it.
    chart = strategy_options.chart_file(args, table.rules)
    plan, workers = _plan(args, table, chart), _number(args, "workers", 1, MAX_WORKERS)
    simulation = Simulation(plan, user_cache_folder(), workers)
    strategy_options.report_filled_rows(chart)  # Only now, since bad input gets a single line.
    try:
        with closing(ProgressLine()) as progress:
            results = simulation.wait(partial(_show_progress, progress))
    except SimulationError as error:
        raise ChildProcessError(str(error)) from error  # Not the input's fault.
    if args.json:
        options.print_json(results.as_dict())
    else:
        _print_report(results)
    return 0


def _plan(args: argparse.Namespace, table: TableRules, chart: ChartFile | None) -> SimulationPlan:
    rounds = parse_whole(args.rounds, "--rounds", MIN_ROUNDS, MAX_ROUNDS)
    strategy = strategy_options.chosen_strategy(args, table.rules, chart)
    plan = SimulationPlan(
        table,
        rounds,
        strategy.counting if strategy_options.is_counting(args) else None,
        strategy.ramp,
        seed=random.getrandbits(32) if args.seed is None else args.seed,
        chart=strategy.chart,
        index_set=strategy.index_set,
        own_indices=strategy.for_play.own_indices,
        sit_out_below=strategy.sit_out_below,
        others=_number(args, "others", 0, MAX_SEATS - 1) or 0,
        spots=_number(args, "spots", 1, MAX_SEATS) or 1,
        spread=None if args.spread is None else parse_spread(args.spread, "--spread"),
        trip_rounds=_number(args, "trip_rounds", 1, MAX_ROUNDS),
        unit=strategy.unit and strategy.unit_at(table.rules),
    )
    if args.bankroll is None:
        return plan
    top_bet = plan.top_bet * plan.spots
    return plan._replace(bankroll=parse_bankroll(args.bankroll, "--bankroll", top_bet))


def _number(args: argparse.Namespace, name: str, low: int, high: int) -> int | None:
    text = getattr(args, name)
    return None if text is None else parse_whole(text, f"--{name.replace('_', '-')}", low, high)


def _show_progress(progress: ProgressLine, results: SimulationResults) -> None:
    share = results.rounds / results.plan.rounds
    if share < 1 and progress.is_due:
        error = results.standard_error
        line = trn(
            "{share:.0%}: {count} round, edge {edge} ± {error}",
            "{share:.0%}: {count} rounds, edge {edge} ± {error}",
            results.rounds,
            share=int(100 * share) / 100,
            edge=edge_figure(results).value,
            error=NO_VALUE if error is None else format_number(error, ".3%"),
        )
        progress.show(line)


def _print_report(results: SimulationResults) -> None:
    plan = results.plan
    print(
        tr(
            "{table}: {rules}",
            table=plan.table.shown_title,
            rules=rule_text.summary(plan.table.rules),
        )
    )
    print(tr("Play: {play}", play="; ".join(_describe_play(plan))))
    print(tr("Bets: {bets}", bets="; ".join(_describe_bets(results))))
    for note in (
        side_bets_note(plan.table.rules),
        starting_count_note(plan.table.rules, plan.counting),
    ):
        if note:
            print(note)
    print(
        trn(
            "{count} round in {seconds:.1f} s, seed {seed}",
            "{count} rounds in {seconds:.1f} s, seed {seed}",
            results.rounds,
            seconds=results.seconds,
            seed=str(plan.seed),  # Ungrouped, to be typed again.
        )
    )
    print()
    print(verdict(results))
    print(range_legend())
    print()
    shown = list(figures(results))
    names = max(len(figure.name) for figure in shown)
    values = max(len(figure.value) for figure in shown)
    for figure in shown:
        print(f"{figure.name:<{names}}  {figure.value:<{values}}  {figure.range}".rstrip())
        print(f"  {figure.explanation}")
    _print_counts(results)


def _print_counts(results: SimulationResults) -> None:
    rows = [
        (
            signed(row.key),
            format_number(row.frequency, ".2%"),
            "" if row.edge is None else format_number(row.edge, "+.2%"),
            "" if row.standard_error is None else format_number(row.standard_error, ".2%"),
            format_number(row.bet) if row.bet else tr("sit out"),
        )
        for row in results.by_count()
        if row.frequency >= _RAREST_COUNT_SHOWN
    ]
    if not rows or results.is_too_short_to_project:
        return
    count = tr("Running count") if results.plan.uses_running_count else tr("True count")
    headings = count, tr("Frequency"), tr("Player's edge"), tr("Standard error"), tr("Bet")
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    print()
    for cells in (headings, *rows):
        print("  ".join(map(str.rjust, cells, widths)))


def _describe_play(plan: SimulationPlan) -> Iterator[str]:
    if plan.counting is None:
        yield tr("your chart") if plan.chart else tr("the best chart")
    else:
        system = plan.counting.system
        is_named = system in SYSTEMS.values()
        name = system.title if is_named else tr("tags {tags}", tags=shown_tags(system))
        yield str(_PLAYS[plan.index_set].with_values(system=name))
        if plan.chart:
            yield tr("your chart")
    if plan.spots > 1:
        yield trn("{count} spot", "{count} spots", plan.spots)
    if plan.others:
        yield trn("{count} other player", "{count} other players", plan.others)


def _describe_bets(results: SimulationResults) -> Iterator[str]:
    plan = results.plan
    bets = tr("ramp {ramp}", ramp=ramp_text(results.ramp)) if results.ramp else tr("flat")
    if plan.counting and not plan.table.rules.betting:
        bets = tr("flat, since this table has no betting")
    if plan.spread:
        bets = tr("{bets} (the best for 1 to {spread} units)", bets=bets, spread=plan.spread)
    yield bets
    if plan.sit_out_below is not None:
        yield tr("sitting out below {count}", count=signed(plan.sit_out_below))
    if plan.bankroll:
        yield trn("bankroll {count} unit", "bankroll {count} units", plan.bankroll)
    if plan.bankroll and plan.unit:  # The window takes a bankroll in chips.
        yield tr(
            "a unit is {unit} chips, so that is {chips}", unit=plan.unit, chips=plan.bankroll_value
        )
    if plan.trip_rounds:
        yield trn("trips of {count} round", "trips of {count} rounds", plan.trip_rounds)
