"""Sets the kernel up for a plan, and has it play chunks of rounds."""

from collections.abc import Callable, Iterable
from hashlib import blake2b

import numpy as np

from game21_qt.blackjack.composition import full_counts
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.rules import Rules
from game21_qt.simulation.layout import CARDS, GENERATOR_STEP, HANDS, PAGE, total_of, with_card
from game21_qt.simulation.plan import MAX_COUNT, SimulationPlan
from game21_qt.simulation.state import ZERO, Array, State, blank_state
from game21_qt.simulation.tally import CHUNK, COUNTS, TENTHS, SimulationTally

Kernel = Callable[[State, int], None]

_STREAM = 2**40  # Random numbers set aside for each chunk: far more than it can use.


class KernelRunner:
    def __init__(self, plan: SimulationPlan, strategy: bytes, kernel: Kernel) -> None:
        self.plan, self.kernel = plan, kernel
        self.state = blank_state()
        _set_rules(self.state, plan.table.rules)
        _set_count(self.state, plan)
        _set_strategy(self.state, strategy)

    def play_chunks(self, chunks: Iterable[int]) -> SimulationTally:
        tally = SimulationTally()
        for chunk in chunks:
            self.begin(chunk)
            self.kernel(self.state, min(CHUNK, self.plan.rounds - chunk * CHUNK))
            tally = tally.plus(self.tally())
        return tally

    def begin(self, chunk: int) -> None:
        """A fresh shoe, and a random stream that depends only on the seed and the chunk."""
        s = self.state
        origin = int.from_bytes(blake2b(str(self.plan.seed).encode(), digest_size=8).digest())
        s.generator = np.uint64((origin + chunk * _STREAM * GENERATOR_STEP) % 2**64)
        s.cards.fill(10)
        s.cards[: s.length] = np.repeat(range(1, CARDS), full_counts(self.plan.table.rules.decks))
        s.top = s.mixed = s.shoe_gain = s.shoe_bets = 0
        s.running.fill(ZERO)
        for sums in (s.rounds, s.gains, s.squares, s.shoes):
            sums.fill(0)

    def tally(self) -> SimulationTally:
        """Since `begin`. A shoe that is still in play counts as one."""
        s = self.state
        tally = SimulationTally(
            *(tuple(sums.tolist()) for sums in (s.rounds, s.gains, s.squares, s.shoes))
        )
        gain, bets = int(s.shoe_gain), int(s.shoe_bets)
        return tally.plus(SimulationTally(shoes=(int(bets > 0), gain**2, gain * bets, bets**2)))


def _set_rules(s: State, rules: Rules) -> None:
    s.length, s.cut_card, s.split_hands = 52 * rules.decks, rules.cut_card, rules.split_hands
    s.has_hole_card, s.peeks = rules.hole_card != "none", rules.hole_card == "peek"
    s.player_naturals, s.dealer_naturals = rules.naturals != "none", rules.naturals == "both"
    pays, per = rules.natural_odds
    s.natural_gain = TENTHS * pays // per
    totals = [total_of(hand) for hand in range(HANDS)]
    s.totals[:] = [total for total, _ in totals]
    s.dealer_draws[:] = [rules.dealer_draws(total, soft) for total, soft in totals]
    after = [[with_card(hand, card) for card in range(CARDS)] for hand in range(HANDS)]
    s.dealer_after[:, :CARDS] = np.where(s.dealer_draws[:, None], after, np.arange(HANDS)[:, None])


def _set_count(s: State, plan: SimulationPlan) -> None:
    s.bets[:] = [plan.bet(count) for count in COUNTS]
    s.keys.fill(MAX_COUNT)
    if plan.counting:
        s.tags[1:] = plan.counting.system.tags
        counts = _counts(plan.counting, plan.table.rules.decks)
        s.keys[:, : s.length + 1] = counts.clip(-MAX_COUNT, MAX_COUNT) + MAX_COUNT


def _counts(counting: Counting, decks: int) -> Array:
    """`Counting.key` for every sum of tags and every number of cards seen."""
    running: Array = np.arange(-ZERO, ZERO + 1)[:, None] + counting.system.start(decks)
    if not counting.system.is_balanced:
        return running
    left = np.array([counting.cards_judged(cards) for cards in range(52 * decks, -1, -1)])
    if counting.rounding == "truncate":
        counts: Array = np.sign(running) * (52 * abs(running) // left)
    else:
        counts = (104 * running + left * (counting.rounding == "nearest")) // (2 * left)
    return counts


def _set_strategy(s: State, strategy: bytes) -> None:
    pages = np.frombuffer(strategy, np.uint8).reshape(-1, PAGE)
    reach = len(pages) // CARDS // 2
    s.has_indices = reach > 0
    s.pages[: len(pages)] = pages
    s.first_pages[:] = (np.clip(COUNTS, -reach, reach) + reach) * CARDS
