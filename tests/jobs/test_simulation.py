import multiprocessing
import time

import pytest

from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.tables import TABLES
from game21_qt.jobs.simulation import Simulation, SimulationError
from game21_qt.simulation.cache import cached_strategy
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.plan import MAX_ROUNDS, SimulationPlan
from game21_qt.simulation.tally import CHUNK

PLAN = SimulationPlan(
    TABLES["vegas-strip"], 6 * CHUNK + 7, Counting(SYSTEMS["ko"]), ((-4, 4),), seed=5
)
ENDLESS = PLAN._replace(rounds=MAX_ROUNDS)

pytestmark = pytest.mark.usefixtures("kernel")


@pytest.fixture
def new_children():
    before = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - before


def first_results(simulation):
    while not simulation.poll():
        time.sleep(0.01)
    return simulation.results


def test_a_seed_gives_one_answer_on_any_number_of_workers(kernel, cache_folder, new_children):
    def played_here(plan):
        strategy = cached_strategy(plan.table.rules, None, cache_folder)
        return KernelRunner(plan, strategy, kernel).play_chunks(range(7))

    tally = played_here(PLAN)
    assert sum(tally.rounds) == PLAN.rounds
    assert tally != played_here(PLAN._replace(seed=6))
    for workers in (1, 3):
        told = []
        assert Simulation(PLAN, cache_folder, workers).wait(told.append).tally == tally
        assert [each.rounds for each in told] == sorted({each.rounds for each in told})
        assert told[-1].tally == tally and not new_children()


def test_cancel_keeps_the_figures_and_ends_every_process(cache_folder, new_children):
    with Simulation(ENDLESS, cache_folder, 2) as simulation:
        results = first_results(simulation)
        assert new_children()
        simulation.cancel()
        assert not new_children()
        assert simulation.is_done and simulation.poll() is None
        assert simulation.wait() is results and 0 < results.rounds < MAX_ROUNDS


def test_cancel_before_any_figures(cache_folder, new_children):
    simulation = Simulation(ENDLESS, cache_folder, 2)
    simulation.poll()
    simulation.cancel()
    assert not new_children()
    with pytest.raises(SimulationError, match="cancelled"):
        simulation.wait()


def test_a_killed_process_stops_the_run_with_a_reason(cache_folder, new_children):
    simulation = Simulation(ENDLESS, cache_folder, 2)
    simulation.poll()
    new_children().pop().kill()
    with pytest.raises(SimulationError, match="one of its processes was ended"):
        simulation.wait()
    assert not new_children()
