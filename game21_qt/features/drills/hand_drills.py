"""The drills that deal a hand and ask for the move."""

import random
from collections.abc import Mapping
from functools import cache
from itertools import chain, product

from game21_qt.analysis.chart import INSURANCE, Chart, Place, pair_row, total_row
from game21_qt.analysis.indices import Indices
from game21_qt.analysis.wording import DOING, hand_text
from game21_qt.blackjack.events import Event, EventKind, Position
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move, move_named
from game21_qt.blackjack.players import buy_in_amount
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TableRules
from game21_qt.errors import GameError
from game21_qt.features.drills.drill import Drill
from game21_qt.features.drills.progress import DrillHand, Misses
from game21_qt.i18n.numbers import signed

INDEX_PLAYS = 20  # The most valuable, which are the ones drilled.
_OBVIOUS = 0.35  # In first bets: a move that is this much the best is seldom asked about.


class HandDrill(Drill):
    """Only the decision matters, so the move is marked and not played."""

    length = 40

    def __init__(
        self,
        table: TableRules,
        weights: Mapping[DrillHand, float],
        misses: Misses,
        rng: random.Random,
    ) -> None:
        super().__init__(table, rng)
        self.players[0].bankroll = buy_in_amount(table.rules)  # Enough for any move.
        self._weights, self._misses = weights, misses
        self._unasked: list[DrillHand] = []
        self.flash = next(iter(weights))  # The one on the felt.

    def play(self, move: str) -> list[Event]:
        move, round_ = move_named(move), self.round
        if reason := self.refusal(move):
            raise GameError(move_refused(move, reason))
        assert round_ and round_.position
        mark = self._mark_move(round_.position, move)
        round_.turn = None
        self._misses.note(self.flash, is_right=mark.is_right)
        return self._give(mark)

    def _ask(self, position: Position) -> Question:
        raise NotImplementedError

    def _mark_move(self, position: Position, move: Move) -> Mark:
        raise NotImplementedError

    def _choose(self) -> DrillHand:
        """Each hand comes once before any comes again, the weightier ones sooner."""
        self._unasked = self._not_missed(self._unasked) or self._not_missed(
            drawn_in_turn(self._weights, self.rng)
        )
        if not self._unasked:
            return min(self._weights, key=lambda flash: self._misses[flash].wait)
        return self._unasked.pop()

    def _not_missed(self, flashes: list[DrillHand]) -> list[DrillHand]:
        """A missed hand is left to come when it is due."""
        return [flash for flash in flashes if flash not in self._misses]

    def _deal(self) -> list[Event]:
        self.flash = self._misses.due(self._weights) or self._choose()
        if self.round:
            self._clear_table()
            self._emit(EventKind.SWEPT)
        self.shoe.shuffle()
        self._stack(self.flash)
        events = Game21.new_hand(self)
        if self.flash.place != INSURANCE and Move.DECLINE in self.legal_moves:
            events += Game21.play(self, Move.DECLINE)
        if self.flash.after_hit:
            events += Game21.play(self, Move.HIT)
        assert events[-1].snapshot.position
        self.question = self._ask(events[-1].snapshot.position)
        kept = (EventKind.SWEPT, EventKind.DEALT)  # The peek and the rest would only slow it.
        return [*(event for event in events if event.kind in kept), events[-1]]

    def _stack(self, flash: DrillHand) -> None:
        first, second, *hits = self.rng.choice(hands_for(flash, self.table.rules))
        points = [first, flash.up, second, *hits]
        if self.table.rules.hole_card != "none":  # A hole card that cannot make blackjack.
            points.insert(3, self.rng.choice([n for n in range(2, 10) if n not in points]))
        spare = self.shoe.remaining
        self.shoe.stack([spare.pop([card.points for card in spare].index(each)) for each in points])


class StrategyDrill(HandDrill):
    """`costs` are what the player's mistakes have cost. Every other hand is one of those."""

    def __init__(
        self,
        table: TableRules,
        chart: Chart,
        costs: Mapping[Place, float],
        misses: Misses,
        rng: random.Random,
    ) -> None:
        self._chart = chart
        weights = _chart_weights(chart)
        super().__init__(table, weights, misses, rng)
        costly = {flash: costs[flash.place] for flash in weights if costs.get(flash.place, 0) > 0}
        self._costly = drawn_in_turn(costly, rng)

    def _choose(self) -> DrillHand:
        self._costly = self._not_missed(self._costly)
        return self._costly.pop() if self._costly and self.answered % 2 == 0 else super()._choose()

    def _ask(self, position: Position) -> Question:
        return Question(hand_text(position))

    def _mark_move(self, position: Position, move: Move) -> Mark:
        wanted, why = self._chart.move(position), "Insurance loses unless you count the cards"
        if cell := self._chart.cells.get(self.flash.place):
            loss = max(0.001, cell.values[wanted] - cell.values.get(move, cell.values[wanted]))
            why = f"{hand_text(position)}: {DOING[move]} costs {loss:.1%} of the bet"
        return _mark(move, wanted, hand_text(position) if move is wanted else why)


class IndexDrill(HandDrill):
    length = 30

    def __init__(
        self, table: TableRules, indices: Indices, misses: Misses, rng: random.Random
    ) -> None:
        self._indices, self._true_count = indices, 0
        self._plays = {
            flash: play
            for play in indices.plays[:INDEX_PLAYS]
            if hands_for(
                flash := DrillHand(*play.place, play.after_hit, play.true_count), table.rules
            )
        }
        super().__init__(table, dict.fromkeys(self._plays, 1.0), misses, rng)

    def _ask(self, position: Position) -> Question:
        index = self._plays[self.flash].true_count
        self._true_count = index + self.rng.choice((-2, -1, -1, 0, 0, 1))
        return Question(f"True count {signed(self._true_count)}")

    def _mark_move(self, position: Position, move: Move) -> Mark:
        play = self._plays[self.flash]
        rule = f"{play.at_or_above} from {signed(play.true_count)} up, else {play.below}"
        wanted = self._indices.move(position, self._true_count)
        return _mark(move, wanted, f"The count is {signed(self._true_count)}: {rule}")


def drawn_in_turn(weights: Mapping[DrillHand, float], rng: random.Random) -> list[DrillHand]:
    """As if drawn one by one, each with a chance by its weight. The first drawn is the last."""
    return sorted(weights, key=lambda flash: -rng.expovariate(weights[flash]))


def hands_for(flash: DrillHand, rules: Rules) -> list[tuple[int, ...]]:
    """The points of each hand that will do for it."""
    by_row = _hands_by_row(2 + flash.after_hit, may_split=rules.split_hands > 1)
    if flash.place == INSURANCE:
        return list(chain(*by_row.values()))
    return by_row.get(flash.row, [])


@cache
def _hands_by_row(cards: int, *, may_split: bool) -> dict[str, list[tuple[int, ...]]]:
    by_row: dict[str, list[tuple[int, ...]]] = {}
    for hand in product(range(1, 11), repeat=cards):
        is_pair = may_split and hand == (hand[0], hand[0])
        if best_total(hand[:2])[0] < 21:
            row = pair_row(hand[0]) if is_pair else total_row(*best_total(hand))
            by_row.setdefault(row, []).append(hand)
    return by_row


def _chart_weights(chart: Chart) -> dict[DrillHand, float]:
    """A cell is asked about with three cards where that changes the move, or two cannot make it."""
    rules = chart.rules
    weights = {DrillHand(*INSURANCE): 1.0} if rules.insurance else {}
    for place, cell in chart.cells.items():
        best, second, *_ = sorted(cell.values.values(), reverse=True)
        flashes = [DrillHand(*place, after_hit) for after_hit in (False, True)]
        for flash in [each for each in flashes if hands_for(each, rules)][: len(cell.moves)]:
            weights[flash] = 0.1 if best - second > _OBVIOUS else 1.0
    return weights


def _mark(move: Move, wanted: Move, detail: str) -> Mark:
    if move is wanted:
        return Mark(True, f"Right, {move}", detail)
    return Mark(False, f"{wanted.title()}, not {move}", detail)
