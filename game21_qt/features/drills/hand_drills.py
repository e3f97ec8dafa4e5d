"""The drills that deal a hand and ask for the move."""

import random
from abc import abstractmethod
from collections.abc import Iterable, Mapping

from game21_qt.analysis.chart import INSURANCE, Cell, CellKey, Chart, first_sheet_row
from game21_qt.analysis.grades import Decision
from game21_qt.analysis.indices import IndexPlay, TableStrategy
from game21_qt.analysis.mastery import DecisionLog, Mastery, mastery_of, right_in_a_row
from game21_qt.analysis.reasons import MOVE_GERUNDS, why_best, why_index_play
from game21_qt.analysis.wording import hand_text, move_mark
from game21_qt.blackjack.events import Event
from game21_qt.blackjack.labels import MOVE_WORDS
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import buy_in_amount
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.questions import Mark, Question
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.set_hands import halt_on, without_pauses
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.money import CHIP
from game21_qt.errors import GameError
from game21_qt.features.drills.drill import Drill
from game21_qt.features.drills.hand_dealing import can_ask, deal_hand, is_before_peek
from game21_qt.features.drills.progress import DrillHand, Misses
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import signed

_HALVING_RANKS = 8  # An index play that is this many places less valuable has half the weight.
_OBVIOUS = 0.35  # In first bets: a move that is this much the best is seldom asked about.
_MASTERED = 0.01  # A mastered hand has this much of its usual weight.
_REPEATED = 0.2  # And so has one on a later sheet whose move is that of the first.
_MIN_COST = 0.001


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
        mark = self._mark_move(halt_on(self.game, move), move)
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
        events = deal_hand(self.game, self.hand, self.rng)
        assert events[-1].snapshot.position
        self.question = self._ask(events[-1].snapshot.position)
        return without_pauses(events)


class StrategyDrill(HandDrill):
    """Asks for the chart's move. Every other hand is one that the player has got wrong.

    `costs` are from the history, and `logs` say which hands are mastered or were missed.
    """

    def __init__(
        self,
        table: TableRules,
        chart: Chart,
        costs: Mapping[CellKey, float],
        misses: Misses,
        rng: random.Random,
        logs: Iterable[DecisionLog] = (),
    ) -> None:
        self._chart = chart
        levels = {place: mastery_of(run) for place, run in right_in_a_row(chart, logs).items()}
        weights = {
            hand: weight * (_MASTERED if levels.get(hand.place) is Mastery.MASTERED else 1)
            for hand, weight in _chart_weights(chart).items()
        }
        missed = {place: CHIP for place, level in levels.items() if level is Mastery.MISSED}
        costs = {**missed, **costs}
        super().__init__(table, weights, misses, rng)
        costly = {hand: costs[hand.place] for hand in weights if costs.get(hand.place, 0) > 0}
        self._costly = weighted_shuffle(costly, rng)

    def _choose(self) -> DrillHand:
        self._costly = self._not_missed(self._costly)
        return self._costly.pop() if self._costly and self.answered % 2 == 0 else super()._choose()

    def _ask(self, position: Position) -> Question:
        hand = hand_text(position)
        is_offer = position.is_early_surrender
        return Question(tr("{hand}: surrender now?", hand=hand) if is_offer else hand)

    def _grade(self, position: Position, move: Move) -> Decision | None:
        """Return the answer as it counts toward mastery. Insurance has no cell, and does not."""
        if self.hand.place == INSURANCE:
            return None
        wanted, values = self._chart.move(position), self._chart.prices(position).values
        cost = 0 if move is wanted else max(_MIN_COST, values[wanted] - values[move])
        return Decision(self.hand.place, wanted, cost)

    def _mark_move(self, position: Position, move: Move) -> Mark:
        wanted, self.decision = self._chart.move(position), self._grade(position, move)
        if move is wanted:
            return move_mark(move, wanted, hand_text(position))
        if self.decision is None:
            why = tr("Under a third of a fresh shoe is tens, so insurance loses unless you count")
            return move_mark(move, wanted, why)
        return move_mark(move, wanted, *self._reasons(position, move, wanted))

    def _reasons(self, position: Position, move: Move, wanted: Move) -> list[str]:
        """Return why the chart's move is right, or that it is only the player's own choice."""
        prices, hand = self._chart.prices(position), hand_text(position)
        loss = prices.values[wanted] - prices.values[move]
        if loss >= 0:
            cost = Message("{hand}: {move} is worse by {amount:.1%} of the bet, on average.")
        else:
            cost = Message("{hand}: {move} is better by {amount:.1%} of the bet, on average.")
        amount = max(_MIN_COST, abs(loss))
        if prices.is_best(wanted):
            why = why_best(position, prices, wanted, move)
        else:
            why = tr(
                "Your own chart says {wanted}, though the best move is {best}.",
                wanted=MOVE_WORDS[wanted],
                best=MOVE_WORDS[prices.best],
            )
        return [why, str(cost.with_values(hand=hand, move=MOVE_GERUNDS[move], amount=amount))]


class IndexDrill(HandDrill):
    """Asks for the move at a count near one of the strategy's indices, the most valuable first."""

    length = 30

    def __init__(
        self, table: TableRules, played: TableStrategy, misses: Misses, rng: random.Random
    ) -> None:
        self._played, self.count = played, 0
        ranks = {play.choice: rank for rank, play in reversed(list(enumerate(played.derived)))}
        self._plays = {
            hand: play
            for play in sorted(played.plays, key=lambda play: ranks.get(play.choice, len(ranks)))
            if can_ask(hand := _hand_of(play, table.rules), table.rules)
        }
        if not self._plays:
            text = Message(
                "none of your index plays can come up at {table}", table=table.shown_title
            )
            raise GameError(text)
        weights = {hand: 2 ** (-rank / _HALVING_RANKS) for rank, hand in enumerate(self._plays)}
        super().__init__(table, weights, misses, rng)

    def _ask(self, position: Position) -> Question:
        index, moves = self._plays[self.hand].count, self._moves_at_index(position)
        near = (index + step for step in (-2, -1, -1, 0, 0, 1))
        self.count = self.rng.choice(  # Past a second index, the move is a third one.
            [n for n in near if self._played.move(position, n) is moves[n >= index]]
        )
        if self._played.system.is_balanced:
            return Question(tr("True count {count}", count=signed(self.count)))
        return Question(tr("Running count {count}", count=signed(self.count)))

    def _moves_at_index(self, position: Position) -> tuple[Move, Move]:
        """Return the move just below the index, and the move at it."""
        index = self._plays[self.hand].count
        return self._played.move(position, index - 1), self._played.move(position, index)

    def _mark_move(self, position: Position, move: Move) -> Mark:
        index, (low, high) = self._plays[self.hand].count, self._moves_at_index(position)
        if low is high:  # The chart, or another index, overrules this one.
            text = Message("The count is {count}: {high_move} on either side of {index}")
        else:
            text = Message("The count is {count}: {high_move} from {index} up, else {low_move}")
        rule = text.with_values(
            count=signed(self.count),
            high_move=MOVE_WORDS[high],
            index=signed(index),
            low_move=MOVE_WORDS[low],
        )
        wanted = self._played.move(position, self.count)
        if move is wanted:
            return move_mark(move, wanted, str(rule))
        return move_mark(move, wanted, self._reason(position, move), str(rule))

    def _reason(self, position: Position, move: Move) -> str:
        """Return why `move` is wrong. Only an index that the solver agrees with is said to gain."""
        play, (low, high) = self._plays[self.hand], self._moves_at_index(position)
        if position.is_early_surrender:  # Declining stands for the play's other move.
            low, high = play.below, play.at_or_above
        same = (play.place, high, low)
        ours = [n.count for n in self._played.derived if (n.place, n.at_or_above, n.below) == same]
        if play.count in ours:
            return why_index_play(position, self._played, self.count, move)
        if not ours:
            return tr("That is your strategy's play, and not one that is worked out for this table")
        return tr(
            "Your index is {own}; for this table it works out at {derived}",
            own=signed(play.count),
            derived=signed(ours[0]),
        )


def weighted_shuffle(weights: Mapping[DrillHand, float], rng: random.Random) -> list[DrillHand]:
    """Return the hands in a weighted random order, to be popped from the end."""
    return sorted(weights, key=lambda hand: -rng.expovariate(weights[hand]))


def _hand_of(play: IndexPlay, rules: Rules) -> DrillHand:
    hand = DrillHand(*play.place, play.after_hit, play.count)
    is_surrender = Move.SURRENDER in (play.at_or_above, play.below)
    return hand._replace(before_peek=is_surrender and is_before_peek(hand, rules))


def _chart_weights(chart: Chart) -> dict[DrillHand, float]:
    """Return each hand's weight. It has three cards if that changes the move, or two cannot do."""
    rules = chart.rules
    weights = {DrillHand(*INSURANCE): 1.0} if rules.insurance else {}
    for (row, column), cell in chart.cells.items():
        first = chart.cells.get((first_sheet_row(row), column), cell)
        share = _REPEATED if first is not cell and first.moves[0] is cell.moves[0] else 1
        best, second, *_ = sorted(cell.values.values(), reverse=True)
        hands = [DrillHand(row, column, after_hit) for after_hit in (False, True)]
        for hand in [each for each in hands if can_ask(each, rules)][: len(cell.moves)]:
            if is_before_peek(hand, rules):
                weights[hand._replace(before_peek=True)] = _weight(_surrender_margin(cell))
                if cell.moves[0] is Move.SURRENDER:
                    continue  # The hand is never played.
            weights[hand] = share * _weight(best - second)
    return weights


def _weight(margin: float) -> float:
    return 0.1 if margin > _OBVIOUS else 1.0


def _surrender_margin(cell: Cell) -> float:
    others = (value for move, value in cell.values.items() if move is not Move.SURRENDER)
    return abs(cell.values[Move.SURRENDER] - max(others))
