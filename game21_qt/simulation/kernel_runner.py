"""Sets the kernel up for a plan, and has it play chunks of rounds."""

from collections.abc import Iterable
from hashlib import blake2b

import numpy as np

from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.ramp import MAX_COUNT
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import DECK_SIZE
from game21_qt.simulation.layout import (
    CARDS,
    GENERATOR_STEP,
    PAGE,
    RARE_PAGE,
    SUIT,
)
from game21_qt.simulation.machine_code import Kernel
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.quick_tables import set_quick_tables
from game21_qt.simulation.rule_tables import new_shoe, set_rules
from game21_qt.simulation.state import SPARE_ROWS, Array, State, blank_state
from game21_qt.simulation.support import has_rare_rules
from game21_qt.simulation.tally import CHUNK, COUNTS, SimulationTally

_STREAM = 2**40  # Random numbers set aside for each chunk: far more than it can use.
_HEAD_START = 20  # Cards to shuffle before `quick_round` starts, which shuffles more as it plays.
_SPARE_CARDS = 4  # For each hand, the dealer's too. Changing it changes what a seed gives.


class KernelRunner:
    """The kernel and its state, set up for one plan."""

    def __init__(self, plan: SimulationPlan, strategy: bytes, kernel: Kernel) -> None:
        self.plan, self.kernel = plan, kernel
        self.state = blank_state()
        rules = plan.table.rules
        self._new_shoe = np.array(new_shoe(rules))
        set_rules(self.state, rules)
        _set_seats(self.state, plan)
        _set_count(self.state, plan.counting, rules)
        _set_strategy(self.state, strategy, RARE_PAGE if has_rare_rules(rules) else PAGE)
        if self.state.has_quick_rounds:
            set_quick_tables(self.state)

    def play_chunks(self, chunks: Iterable[int]) -> SimulationTally:
        """Play these chunks of the plan's rounds, and return their sums."""
        tally = SimulationTally()
        for chunk in chunks:
            self.begin(chunk)
            self.kernel(self.state, min(CHUNK, self.plan.rounds - chunk * CHUNK))
            tally = tally.plus(self.tally())
        return tally

    def begin(self, chunk: int) -> None:
        """Start a chunk: a fresh shoe, and a random stream set by the seed and the chunk alone."""
        s = self.state
        origin = int.from_bytes(blake2b(str(self.plan.seed).encode(), digest_size=8).digest())
        s.generator = (origin + chunk * _STREAM * GENERATOR_STEP) % 2**64
        s.cards.fill(10)
        s.cards[: s.length] = self._new_shoe
        s.top = s.mixed = s.to_mix = s.shoe_gain = s.shoe_bets = 0
        s.running.fill(s.fresh)
        for sums in (s.rounds, s.gains, s.squares, s.shoes):
            sums.fill(0)

    def tally(self) -> SimulationTally:
        """Return the sums since `begin`. A shoe that is still in play counts as one."""
        s = self.state
        tally = SimulationTally(
            *(tuple(sums.tolist()) for sums in (s.rounds, s.gains, s.squares, s.shoes))
        )
        gain, bets = int(s.shoe_gain), int(s.shoe_bets)
        return tally.plus(SimulationTally(shoes=(int(bets > 0), gain**2, gain * bets, bets**2)))


def _set_seats(s: State, plan: SimulationPlan) -> None:
    s.bets[:] = [plan.bet(count) for count in COUNTS]
    s.spots[:] = np.where(s.bets, plan.spots, 0)
    # Cards must be dealt to someone, so one other player stands in at a table left empty.
    s.others[:] = np.where(s.bets, plan.others, max(1, plan.others))
    is_alone = all(s.bets) and (plan.spots, plan.others) == (1, 0)
    s.has_quick_rounds = is_alone and not has_rare_rules(plan.table.rules)
    s.mixed_at_once = _HEAD_START if s.has_quick_rounds else s.length
    s.picks_ahead = s.cut_card > 1  # For the cards of one round it would be slower.
    s.spare = _SPARE_CARDS * (plan.others + plan.spots + 1)


def _set_count(s: State, counting: Counting | None, rules: Rules) -> None:
    if counting is None:
        s.keys[0] = MAX_COUNT
        return
    tags, length = np.array(counting.system.tags), int(s.length)
    scale = 2 if (tags % 1).any() else 1
    rows = (scale * tags).astype(int)
    shoe = variant_of(rules).shoe_counts
    by_value = rows * shoe
    low, high = by_value[by_value < 0].sum() - SPARE_ROWS, by_value[by_value > 0].sum()
    s.steps.reshape(-1, SUIT)[:, 1:CARDS], s.fresh = rows * (length + 1) + 1, -low * (length + 1)
    start = counting.system.running_count(rules.decks, shoe)
    running = np.arange(low, high + 1)[:, None] / scale + start
    keys = s.keys[: len(running) * (length + 1)].reshape(len(running), -1)
    keys[:] = _counts(counting, running, length).clip(-MAX_COUNT, MAX_COUNT) + MAX_COUNT


def _counts(counting: Counting, running: Array, length: int) -> Array:
    """Return the betting count for a column of running counts, and every number of cards seen."""
    counts: Array = running // 1
    if counting.system.is_balanced:
        left = np.array([counting.cards_judged(cards) for cards in range(length, -1, -1)])
        if counting.rounding == "truncate":
            counts = np.sign(running) * (DECK_SIZE * abs(running) // left)
        else:
            half_up = left * (counting.rounding == "nearest")
            counts = (2 * DECK_SIZE * running + half_up) // (2 * left)
    return counts


def _set_strategy(s: State, strategy: bytes, page: int) -> None:
    levels, pages = np.split(np.frombuffer(strategy, np.uint8), [len(COUNTS)])
    s.has_indices = levels.min() < levels.max()
    s.first_pages[:] = levels.astype(int) * CARDS
    s.pages[: len(pages) // page, :page] = pages.reshape(-1, page)
    s.others_page = len(pages) // page - CARDS
