"""Grades one player's decisions in a finished round."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.chart import cell_key_of
from game21_qt.analysis.coaching import advise, book_move
from game21_qt.analysis.grades import Decision, Mistake, RoundGrade, SideBetSums
from game21_qt.analysis.side_bet_pricing import price_off_full_shoe
from game21_qt.analysis.strategy import Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.composition import without
from game21_qt.blackjack.counting import CountSystem
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.labels import move_refused
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.base import Wager
from game21_qt.blackjack.side_bets.side_bet import SideBet
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import DECK_SIZE
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

_NEAR = 3  # In Hi-Lo true counts. Using an index from further off is a basic error.


def judge(
    position: Position, move: Move, standard: Standard, strategy: Strategy | None
) -> tuple[Move, float]:
    """Return the standard's move, and what `move` costs beside it, in first bets."""
    own = strategy if standard is Standard.INDEX else None
    if standard is not Standard.PERFECT and move is book_move(position, own):
        return move, 0  # Most moves end here, and never reach the solver.
    advice = advise(position, own)
    return advice.wanted[standard], advice.cost(move, standard)


def grade_round(
    record: RoundRecord,
    player: int,
    standard: Standard,
    strategy: Strategy | None = None,
    round_id: int = 0,
    time: int = 0,
) -> RoundGrade | None:
    """Return the grade of all the spots of `player`, who is an index among the table's players.

    A round that they sat out has none, and a void one has only the side bets that were paid in it.
    A forced move is not a decision.
    """
    chart, stakes = chart_for(record.rules), enumerate(record.stakes)
    bets = {spot: stake.bet for spot, stake in stakes if stake.player == player and stake.bet}
    decisions, mistakes, index_decisions = [], [], 0
    own = strategy if standard is Standard.INDEX else None
    for moves_before, (played, move) in enumerate(record.steps()):
        turn = played.turn
        position = played.position if turn and turn.spot in bets else None
        if not (move and turn and position and len(position.legal) > 1):
            continue
        if move not in position.legal and (reason := played.refusal(move)):
            raise GameError(move_refused(move, reason))
        cell = cell_key_of(position)
        if standard is Standard.CHART and move is chart.move_in(cell, position):
            decisions.append(Decision(cell, move, 0))  # Most moves end here.
            continue
        wanted, cost = judge(position, move, standard, strategy)
        decisions.append(Decision(cell, wanted, cost))
        by_count = _moves_by_count(own, position) if own else set()
        index_decisions += len(by_count) > 1
        count = None
        if own and move is not wanted and move in by_count:
            # Even a gain is priced, or luck would be credited with it.
            values = advise(_as_counted(position, own.counting.system)).prices.values
            cost = values[wanted] - values[move]
            count = own.counting.betting_count(record.rules.decks, position.unseen)
        if cost > 0 or count is not None:
            cards = tuple(played.spots[turn.spot].hands[turn.hand].cards)
            dealer, bet = tuple(played.dealer.cards[: len(position.shown)]), bets[turn.spot]
            where = round_id, time, moves_before, cell, cards, dealer
            is_early = position.is_early_surrender
            mistakes.append(Mistake(*where, move, wanted, bet, cost * bet, count, is_early))
    if not played.finished:
        raise GameError(Message("the round does not end"))
    spots = [played.spots[spot] for spot in bets]
    net, wagers = sum(spot.net for spot in spots), [each for s in spots for each in s.wagers]
    if not spots or spots[0].hands[0].outcome is Outcome.VOID:
        paid = _side_bet_sums(wager for wager in wagers if wager.paid_early)
        return RoundGrade(chart, (), net, (), (), side_bets=paid) if paid.staked else None
    moves = tuple(decisions), tuple(mistakes), index_decisions
    return RoundGrade(chart, tuple(bets.values()), net, *moves, side_bets=_side_bet_sums(wagers))


def _side_bet_sums(wagers: Iterable[Wager]) -> SideBetSums:
    sums = SideBetSums()
    for wager in wagers:
        if isinstance(wager, SideBet):
            cost = wager.stake * _fresh_edge(type(wager), wager.spot.rules)
            sums = sums.plus(SideBetSums(wager.stake, wager.net, cost))
    return sums


@lru_cache(maxsize=64)
def _fresh_edge(side_bet: type[SideBet], rules: Rules) -> float:
    """Return a side bet's house edge off a fresh shoe. A record lacks the suits of its own."""
    return price_off_full_shoe(side_bet, rules).house_edge


def _as_counted(position: Position, system: CountSystem) -> Position:
    """Return a decision as a counter knows it: with the mean unseen cards for their count."""
    pool = without(variant_of(position.rules).shoe_counts, (*position.cards, *position.shown))
    shares, tags = np.array(pool) / sum(pool), np.array(system.tags)
    cards, offsets = sum(position.unseen), tags - shares @ tags
    slope = (offsets @ position.unseen / cards) / (shares @ offsets**2)
    unseen = np.maximum(cards * shares * (1 + slope * offsets), 0)
    return position._replace(unseen=tuple(unseen.tolist()))


def _moves_by_count(strategy: Strategy, position: Position) -> set[Move]:
    """Return the chart's move, and those that the strategy makes at this count or near it."""
    rules, system = position.rules, strategy.counting.system
    played = table_strategy(rules, strategy)
    count = strategy.counting.betting_count(rules.decks, position.unseen)
    decks_left = 1 if system.is_balanced else sum(position.unseen) / DECK_SIZE
    reach = max(1, round(_NEAR * system.scale * decks_left))
    counts = count - reach, count, count + reach
    return {played.chart.move(position), *(played.move(position, each) for each in counts)}
