"""Has the kernel and the game play the same cards, and holds them to the same results."""

import random
from collections import Counter
from itertools import product
from unittest.mock import patch

from game21_qt import Game21
from game21_qt.analysis.chart import INSURANCE, ROWS, Cell, Chart, RowKind, sheet_rows
from game21_qt.analysis.columns import UP_CARDS
from game21_qt.analysis.indices import IndexPlay, TableStrategy
from game21_qt.analysis.sheets import sheets_at
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.blackjack.composition import count_cards
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import Player, SpotBets
from game21_qt.blackjack.ramp import MAX_COUNT
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.money import CHIP
from game21_qt.cards.shoe import Shoe
from game21_qt.simulation import strategy_table
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.rule_tables import card_code
from game21_qt.simulation.tally import TENTHS

BEST_CHART = Strategy(index_set=IndexSet.NONE)
PLAYS = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER)


class FollowingShoe(Shoe):
    """Deals cards of the codes that it is told to, and fails if it has none of one."""

    def get_top_card(self):
        if self.top == len(self.cards):
            return super().get_top_card()  # Which raises, and the round is void.
        code, places = next(self.values), range(self.top, len(self.cards))
        place = next(n for n in places if self.codes[self.cards[n]] == code)
        self.cards[place], self.cards[self.top] = self.cards[self.top], self.cards[place]
        return super().get_top_card()

    def _mix(self):
        """The order is the kernel's."""


class QuietGame(Game21):
    def _emit(self, *_, **__):
        """Nothing reads the events, and their snapshots would take most of the time."""


class Twins:
    def __init__(self, plan, kernel):
        self.plan, self.rules = plan, plan.table.rules
        self.own = strategy_table.table_strategy(self.rules, plan.strategy)
        self.chart = strategy_table.table_strategy(self.rules, BEST_CHART).chart
        table = strategy_table.strategy_for(self.rules, plan.strategy)
        self.machine = KernelRunner(plan, table, kernel)
        self.machine.begin(0)
        self.game = QuietGame(plan.table, random.Random(0))
        variant = variant_of(self.rules)
        self.game.shoe = FollowingShoe(self.rules.decks, deck=variant.deck)
        self.game.shoe.codes = {card: card_code(card, variant) for card in variant.deck}
        self.seen = Counter()  # The player's moves, and the rarer kinds of round.
        self.gain = self.staked = 0

    def stack(self, cards):
        """Put cards of these codes on top of a fresh shoe, and the rest in order."""
        s = self.machine.state
        length = int(s.length)
        rest = Counter(s.cards[:length].tolist()) - Counter(cards)
        s.cards[:length] = [*cards, *rest.elements()]
        s.running[1 : length + 1] = s.fresh + s.steps[s.cards[:length]].cumsum()
        s.sums[1 : length + 1] = s.sums[0] + s.weights[s.cards[:length]].cumsum()
        s.mixed = s.to_mix = length
        return self

    def play(self, rounds):
        for _ in range(rounds):
            self._play_round()
        return self

    def _play_round(self):
        s, game = self.machine.state, self.game
        start, rounds, gains = int(s.top), s.rounds.copy(), s.gains.copy()
        before = s.cards[: s.length].tolist()
        self.machine.kernel(s, 1)
        # Only a round that runs the shoe out moves the discards.
        ran_out = s.cards[:start].tolist() != before[:start]
        game.shoe.values = iter(s.cards[0 if ran_out else start :].tolist())

        count = self._count(count_cards(game.shoe.remaining if start else game.shoe.cards))
        units = self.plan.bet(count)
        own_spots = self._play_game(self.plan.spots if units else 0)
        story = game.round.record
        gain = sum(TENTHS * spot.net / spot.stake.bet for spot in own_spots)

        key = max(-MAX_COUNT, min(MAX_COUNT, count)) + MAX_COUNT
        assert s.rounds[key] - rounds[key] == 1, story
        assert s.gains[key] - gains[key] == gain, story
        assert s.top == (
            0 if game.shoe.top >= variant_of(self.rules).cut_card else game.shoe.top
        ), story
        self.seen["ran out"] += ran_out
        self.seen["sat out"] += not units
        self.seen["void"] += game.round.spots[0].hands[0].outcome is Outcome.VOID
        self.seen["resplit"] += any(len(spot.hands) > 2 for spot in own_spots)
        self.seen.update(name for spot in own_spots for name in _rare_events(spot))
        self.gain += units * gain / TENTHS
        self.staked += units * len(own_spots)

    def _play_game(self, spots):
        """Play a round with the other players first, and return the player's own spots."""
        game, others = self.game, self.plan.others if spots else max(1, self.plan.others)
        game.players = [
            Player(number, bankroll=10**6 * CHIP, spots=[SpotBets() for _ in range(count)])
            for number, count in enumerate([*[1] * others, spots])
            if count
        ]
        game.new_hand()
        while position := game.round.position:
            if game.round.turn.spot < others:
                game.play(self.chart.move(position))
            else:
                game.play(move := self.own.move(position, self._count(position.unseen)))
                self.seen[move] += 1
        return game.round.spots[others:]

    def _count(self, unseen):
        return (
            self.plan.counting.betting_count(self.rules.decks, unseen) if self.plan.counting else 0
        )


def _rare_events(spot):
    """Yield a name for each thing that only a rare rule or Spanish 21 brings about."""
    rules, dealer = spot.rules, spot.dealer
    for hand in spot.hands:
        if hand.note:
            yield str(hand.note)
        happened = {
            "rescue": hand.surrendered and hand.doubled,
            "double after a hit": hand.doubled and len(hand.cards) > 3,
            "doubled Charlie": hand.doubled and hand.net > 0 and len(hand.cards) == rules.charlie,
            "push on 22": hand.outcome is Outcome.PUSH and dealer.total == 22,
        }
        yield from (name for name, did in happened.items() if did)


def twins_playing(plan, kernel, own, others):
    """Twins with these strategies at the table, so that no chart has to be solved."""

    def at_table(_, strategy):
        return others if strategy == BEST_CHART else own

    with patch.object(strategy_table, "table_strategy", at_table):
        return Twins(plan, kernel)


def places_at(rules):
    blocks = product(sheets_at(rules), RowKind)
    return product([row for block in blocks for row in sheet_rows(rules, *block)], UP_CARDS)


def made_up(plan, moves, plays=()):
    cells = {place: Cell(moves(), {}) for place in places_at(plan.table.rules)}
    return TableStrategy(Chart(plan.table.rules, cells, 0, 0, {}), plan.counting.system, plays)


def erratic_twins(kernel, plan, hits=0.0):
    """Play that changes at random with the count, so that any slip in the count shows.

    In a share `hits` of the chart's cells, a hit comes before all but a split.
    """
    rng, counting, rules = random.Random(plan.seed), plan.counting, plan.table.rules
    fresh = counting.betting_count(rules.decks, variant_of(rules).shoe_counts)
    middle = max(4 - MAX_COUNT, min(fresh, MAX_COUNT - 3))

    def moves():
        plays = (Move.HIT,) * (rng.random() < hits) + tuple(rng.sample(PLAYS, len(PLAYS)))
        return (Move.SPLIT,) * (rng.random() < 0.8) + tuple(dict.fromkeys(plays))

    plays = [
        IndexPlay(place, middle + rng.randint(-2, 3), *rng.sample(PLAYS, 2))
        for place in product(ROWS, UP_CARDS)
    ]
    if rules.insurance:
        plays.append(IndexPlay(INSURANCE, middle, Move.INSURE, Move.DECLINE))
    return twins_playing(plan, kernel, made_up(plan, moves, plays), made_up(plan, moves))
