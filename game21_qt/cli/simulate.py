"""`game21 simulate`: play many rounds, and report the edge and the risk."""

import argparse
import random
import sys
import time

from platformdirs import user_cache_path

from game21_qt.blackjack import rule_text
from game21_qt.blackjack.counting import ESTIMATES, ROUNDINGS, SYSTEMS, Counting, find_system
from game21_qt.cli import options
from game21_qt.errors import GameError
from game21_qt.i18n.numbers import signed
from game21_qt.jobs.simulation import Simulation, SimulationError
from game21_qt.simulation.plan import SimulationPlan, parse_ramp, parse_whole, ramp_text
from game21_qt.simulation.results import SimulationResults

_RAREST_COUNT_SHOWN = 0.005


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    options.add_table_options(parser)
    add("--rounds", required=True, metavar="N", help="as in 1000000 or 1e9")
    add("--seed", type=options.seed, metavar="N", help="repeats a run; by default a random one")
    add("--workers", metavar="N", help="processes; by default one for each core")
    add("--count", metavar="NAME", help=f"count cards: one of {', '.join(SYSTEMS)}")
    add("--ramp", default="", metavar="STEPS", help='bets by count:units, as in "1:1,2:4,3:8"')
    add("--rounding", choices=ROUNDINGS, help="of the true count; by default floor")
    add("--estimate", choices=tuple(ESTIMATES), help="of the decks left; by default exact")
    add("--bankroll", metavar="UNITS", help="for the risk of ruin")
    options.add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    table, ramp = options.chosen_table(args), parse_ramp(args.ramp)
    seed = random.getrandbits(32) if args.seed is None else args.seed
    rounds, bankroll, workers = (
        None if (text := getattr(args, name)) is None else parse_whole(text, f"--{name}")
        for name in ("rounds", "bankroll", "workers")
    )
    plan = SimulationPlan(table, rounds or 0, _counting(args), ramp, bankroll, seed)
    simulation = Simulation(plan, user_cache_path("game21", appauthor=False), workers)
    progress = _Progress()
    try:
        results = simulation.wait(progress.show)
    except SimulationError as error:
        raise ChildProcessError(str(error)) from error  # Not the input's fault.
    finally:
        progress.clear()
    if args.json:
        options.print_json(results.as_dict())
    else:
        _print_for_people(results)
    return 0


def _counting(args: argparse.Namespace) -> Counting | None:
    given = {name: value for name in ("rounding", "estimate") if (value := getattr(args, name))}
    if args.count is not None:
        return Counting(find_system(args.count), **given)
    if given:
        raise GameError(f"--{next(iter(given))} needs --count")
    return None


class _Progress:
    """One line rewritten in a terminal, and elsewhere a line now and then."""

    def __init__(self) -> None:
        self._in_terminal = bool(sys.stderr and sys.stderr.isatty())
        self._interval = 0.2 if self._in_terminal else 5.0
        self._due = 0.0
        self._width = 0

    def show(self, results: SimulationResults) -> None:
        share = results.rounds / results.plan.rounds
        if not sys.stderr or share == 1 or time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._interval
        edge, error, *_ = results.figures()
        line = f"{int(100 * share)}%: {results.rounds:,} rounds, edge {edge.value} ± {error.value}"
        self._width = max(self._width, len(line))
        text = f"\r{line:<{self._width}}" if self._in_terminal else f"{line}\n"
        print(text, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._in_terminal and self._width:
            print(f"\r{'':<{self._width + 2}}\r", end="", file=sys.stderr, flush=True)  # And "^C".


def _print_for_people(results: SimulationResults) -> None:
    plan = results.plan
    print(f"{plan.table.title}: {rule_text.summary(plan.table.rules)}")
    print(_describe_play(plan))
    rounds = f"{results.rounds:,} round{'s' * (results.rounds != 1)}"
    print(f"{rounds} in {results.seconds:.1f} s, seed {plan.seed}")
    print()
    for name, value, explanation in results.figures():
        print(f"{name:<20}{value}\n  {explanation}")
    rows = [row for row in results.by_count() if row.frequency >= _RAREST_COUNT_SHOWN]
    if rows:
        print(f"\n{plan.count_name.capitalize():>13}  Frequency  Player's edge  Standard error")
    for count, frequency, edge, error in rows:
        error_text = "" if error is None else f"{error:.2%}"
        line = f"{signed(count):>13}{frequency:>11.2%}{edge:>+15.2%}{error_text:>16}"
        print(line.replace("-", "−").rstrip())


def _describe_play(plan: SimulationPlan) -> str:
    play = "The chart"
    if plan.counting:
        system = plan.counting.system
        play = f"{system.title} with {'index plays' if system.is_balanced else 'the chart'}"
    bets = f"ramp {ramp_text(plan.ramp)}" if plan.ramp else "flat bets"
    bankroll = f"; bankroll {plan.bankroll:,} units" if plan.bankroll else ""
    return f"{play}; {bets}{bankroll}"
