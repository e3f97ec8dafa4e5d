"""Grades one seat's decisions in a finished round."""

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.chart import Chart, row_of
from game21_qt.analysis.coaching import advise
from game21_qt.analysis.review import INSURANCE, Mistake, RoundGrade
from game21_qt.analysis.strategy import chart_for
from game21_qt.core.errors import GameError
from game21_qt.core.events import Position
from game21_qt.core.hand import Outcome
from game21_qt.core.moves import Move
from game21_qt.core.round import RoundRecord


def judge(position: Position, move: Move, standard: Standard, chart: Chart) -> tuple[Move, float]:
    """The standard's move, and what `move` costs beside it, in first bets."""
    if standard is Standard.CHART and move is chart.move(position):
        return move, 0  # Most moves end here, and never reach the solver.
    advice = advise(position)
    return advice.wanted[standard], advice.cost(move, standard)


def grade_round(
    record: RoundRecord, seat: int, standard: Standard, round_id: int = 0, time: int = 0
) -> RoundGrade | None:
    """None for a void round. Where only one move was legal, there was no decision."""
    chart, bet = chart_for(record.rules), record.stakes[seat].bet
    decisions, mistakes = [], []
    for moves_before, (played, move) in enumerate(record.steps()):
        turn = played.turn
        position = played.position if turn and turn.seat == seat else None
        if not (move and turn and position and len(position.legal) > 1):
            continue
        if move not in position.legal:
            raise GameError(f"cannot {move}: {played.refusal(move)}")
        cell = INSURANCE if turn.insuring else (row_of(position), position.up)
        decisions.append(cell)
        wanted, cost = judge(position, move, standard, chart)
        if cost > 0:
            cards, up = tuple(played.seats[seat].hands[turn.hand].cards), played.dealer.cards[0]
            mistakes.append(
                Mistake(
                    round_id, time, moves_before, cell, cards, up, move, wanted, bet, cost * bet
                )
            )
    if not played.finished:
        raise GameError("the round does not end")
    if played.seats[seat].hands[0].outcome is Outcome.VOID:
        return None
    return RoundGrade(chart, bet, played.seats[seat].net, tuple(decisions), tuple(mistakes))
