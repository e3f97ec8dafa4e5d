"""The drills that deal a hand and ask for the move."""

import random
from abc import abstractmethod
from collections.abc import Mapping
from functools import cache
from itertools import chain, product

from game21_qt.analysis.chart import INSURANCE, CellKey, Chart, pair_row, total_row
from game21_qt.analysis.indices import Indices
from game21_qt.analysis.reasons import MOVE_GERUNDS, why_best, why_index_play
from game21_qt.analysis.wording import hand_text
from game21_qt.blackjack.events import Event, EventKind, Position
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.labels import MOVE_NAMES, MOVE_WORDS, move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import buy_in_amount
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.blackjack.rules import HoleCard, Rules
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import Card
from game21_qt.cards.source import CardStack
from game21_qt.errors import GameError
from game21_qt.features.drills.drill import Drill, DrillJob, DrillKind, DrillSetup
from game21_qt.features.drills.progress import DrillHand, Misses
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import signed
from game21_qt.jobs import analysis as analysis_jobs
from game21_qt.storage.review import recent_costs

INDEX_PLAYS = 20  # The most valuable, which are the ones drilled.
_OBVIOUS = 0.35  # In first bets: a move that is this much the best is seldom asked about.


class HandDrill(Drill):
    """A drill that deals a hand and asks for the move, which is marked and not played."""

    length = 40

    def __init__(
        self,
        table: TableRules,
        weights: Mapping[DrillHand, float],
        misses: Misses,
        rng: random.Random,
    ) -> None:
        super().__init__(table, rng)
        self.game.players[0].bankroll = buy_in_amount(table.rules)  # Enough for any move.
        self._weights, self._misses = weights, misses
        self._unasked: list[DrillHand] = []
        self.hand = next(iter(weights))  # The one on the felt.

    def play(self, move: Move) -> list[Event]:
        if reason := self.game.refusal(move):
            raise GameError(move_refused(move, reason))
        round_ = self.game.round
        assert round_ and round_.position
        mark = self._mark_move(round_.position, move)
        round_.halt()
        self._misses.note(self.hand, is_right=mark.is_right)
        return self._record(mark)

    @abstractmethod
    def _ask(self, position: Position) -> Question:
        """Return the question about the hand that was just dealt."""

    @abstractmethod
    def _mark_move(self, position: Position, move: Move) -> Mark:
        """Return the mark for this answer."""

    def _choose(self) -> DrillHand:
        """Return the next hand. Each comes once before any repeats, the weightier sooner."""
        self._unasked = self._not_missed(self._unasked) or self._not_missed(
            weighted_shuffle(self._weights, self.rng)
        )
        if not self._unasked:
            return min(self._weights, key=lambda hand: self._misses[hand].wait)
        return self._unasked.pop()

    def _not_missed(self, hands: list[DrillHand]) -> list[DrillHand]:
        """Leave out the missed hands, which come when they are due."""
        return [hand for hand in hands if hand not in self._misses]

    def _deal(self) -> list[Event]:
        self.hand = self._misses.due(self._weights) or self._choose()
        game = self.game
        events = game.abandon_round()
        game.shoe.shuffle()
        game.source = CardStack(self._cards_for(self.hand))
        events += game.new_hand()
        if self.hand.place != INSURANCE and Move.DECLINE in game.legal_moves:
            events += game.play(Move.DECLINE)
        if self.hand.after_hit:
            events += game.hit()
        assert events[-1].snapshot.position
        self.question = self._ask(events[-1].snapshot.position)
        kept = (EventKind.SWEPT, EventKind.DEALT)  # The peek and the rest would only slow it.
        return [*(event for event in events if event.kind in kept), events[-1]]

    def _cards_for(self, hand: DrillHand) -> list[Card]:
        first, second, *hits = self.rng.choice(hands_for(hand, self.game.table.rules))
        points = [first, hand.up, second, *hits]
        if (
            self.game.table.rules.hole_card is not HoleCard.NONE
        ):  # A hole card that cannot make blackjack.
            points.insert(3, self.rng.choice([n for n in range(2, 10) if n not in points]))
        spare = self.game.shoe.remaining
        return [spare.pop([card.points for card in spare].index(each)) for each in points]


class StrategyDrill(HandDrill):
    """Asks for the chart's move. Every other hand is one that `costs` says has cost the player."""

    def __init__(
        self,
        table: TableRules,
        chart: Chart,
        costs: Mapping[CellKey, float],
        misses: Misses,
        rng: random.Random,
    ) -> None:
        self._chart = chart
        weights = _chart_weights(chart)
        super().__init__(table, weights, misses, rng)
        costly = {hand: costs[hand.place] for hand in weights if costs.get(hand.place, 0) > 0}
        self._costly = weighted_shuffle(costly, rng)

    def _choose(self) -> DrillHand:
        self._costly = self._not_missed(self._costly)
        return self._costly.pop() if self._costly and self.answered % 2 == 0 else super()._choose()

    def _ask(self, position: Position) -> Question:
        return Question(hand_text(position))

    def _mark_move(self, position: Position, move: Move) -> Mark:
        wanted = self._chart.move(position)
        if move is wanted:
            return _mark(move, wanted, hand_text(position))
        if self.hand.place == INSURANCE:
            why = tr("Under a third of a fresh shoe is tens, so insurance loses unless you count")
            return _mark(move, wanted, why)
        prices = self._chart.prices(position)
        cost = tr(
            "{hand}: {move} costs {loss:.1%} of the bet on average.",
            hand=hand_text(position),
            move=MOVE_GERUNDS[move],
            loss=max(0.001, prices.values[wanted] - prices.values[move]),
        )
        return _mark(move, wanted, why_best(position, prices, wanted, move), cost)


class IndexDrill(HandDrill):
    """Asks for the move at a true count near the index."""

    length = 30

    def __init__(
        self, table: TableRules, indices: Indices, misses: Misses, rng: random.Random
    ) -> None:
        self._indices, self._true_count = indices, 0
        self._plays = {
            hand: play
            for play in indices.plays[:INDEX_PLAYS]
            if hands_for(
                hand := DrillHand(*play.place, play.after_hit, play.true_count), table.rules
            )
        }
        super().__init__(table, dict.fromkeys(self._plays, 1.0), misses, rng)

    def _ask(self, position: Position) -> Question:
        play = self._plays[self.hand]
        near = (play.true_count + step for step in (-2, -1, -1, 0, 0, 1))
        moves = (play.below, play.at_or_above)  # Past a second index, the move is a third one.
        self._true_count = self.rng.choice(
            [
                count
                for count in near
                if self._indices.move(position, count) is moves[count >= play.true_count]
            ]
        )
        return Question(tr("True count {count}", count=signed(self._true_count)))

    def _mark_move(self, position: Position, move: Move) -> Mark:
        play = self._plays[self.hand]
        rule = tr(
            "The count is {count}: {high_move} from {index} up, else {low_move}",
            count=signed(self._true_count),
            high_move=MOVE_WORDS[play.at_or_above],
            index=signed(play.true_count),
            low_move=MOVE_WORDS[play.below],
        )
        wanted = self._indices.move(position, self._true_count)
        if move is wanted:
            return _mark(move, wanted, rule)
        why = why_index_play(position, self._indices, self._true_count, move)
        return _mark(move, wanted, why, rule)


def weighted_shuffle(weights: Mapping[DrillHand, float], rng: random.Random) -> list[DrillHand]:
    """Return the hands in a weighted random order, to be popped from the end."""
    return sorted(weights, key=lambda hand: -rng.expovariate(weights[hand]))


def hands_for(hand: DrillHand, rules: Rules) -> list[tuple[int, ...]]:
    """Return the points of every set of cards that makes this hand."""
    by_row = _hands_by_row(2 + hand.after_hit, may_split=rules.split_hands > 1)
    if hand.place == INSURANCE:
        return list(chain(*by_row.values()))
    return by_row.get(hand.row, [])


@cache
def _hands_by_row(cards: int, *, may_split: bool) -> dict[str, list[tuple[int, ...]]]:
    by_row: dict[str, list[tuple[int, ...]]] = {}
    for points in product(range(1, 11), repeat=cards):
        is_pair = may_split and points == (points[0], points[0])
        if best_total(points[:2])[0] < 21:
            row = pair_row(points[0]) if is_pair else total_row(*best_total(points))
            by_row.setdefault(row, []).append(points)
    return by_row


def _chart_weights(chart: Chart) -> dict[DrillHand, float]:
    """Return each hand's weight. It has three cards if that changes the move, or two cannot do."""
    rules = chart.rules
    weights = {DrillHand(*INSURANCE): 1.0} if rules.insurance else {}
    for place, cell in chart.cells.items():
        best, second, *_ = sorted(cell.values.values(), reverse=True)
        hands = [DrillHand(*place, after_hit) for after_hit in (False, True)]
        for hand in [each for each in hands if hands_for(each, rules)][: len(cell.moves)]:
            weights[hand] = 0.1 if best - second > _OBVIOUS else 1.0
    return weights


def _mark(move: Move, wanted: Move, *lines: str) -> Mark:
    detail = "\n".join(lines)
    if move is wanted:
        return Mark(True, tr("Right, {move}", move=MOVE_WORDS[move]), detail)
    text = tr("{wanted}, not {move}", wanted=MOVE_NAMES[wanted], move=MOVE_WORDS[move])
    return Mark(False, text, detail)


def _strategy_jobs(setup: DrillSetup) -> list[DrillJob]:
    jobs = [DrillJob(analysis_jobs.chart, (setup.table.rules,))]
    if setup.database:
        jobs.append(DrillJob(recent_costs, (setup.database, setup.player)))
    return jobs


STRATEGY = DrillKind(
    Message("Basic strategy"),
    Message(
        "Give the chart's move for each hand. Those that have cost you most come first, and one"
        " that you miss comes back until you know it."
    ),
    build=lambda setup, chart, costs=None: StrategyDrill(
        setup.table, chart, costs or {}, setup.misses, setup.rng
    ),
    jobs=_strategy_jobs,
    has_misses=True,
)
INDEX = DrillKind(
    Message("Index plays"),
    Message(
        "Give the move for a hand at a true count. These are the plays that are worth the most."
    ),
    build=lambda setup, indices: IndexDrill(setup.table, indices, setup.misses, setup.rng),
    jobs=lambda setup: [
        DrillJob(analysis_jobs.indices, (setup.table.rules, setup.counting.system))
    ],
    is_counted=True,
    needs_true_count=True,
    has_misses=True,
)
