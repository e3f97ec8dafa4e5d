"""Sets a round of a challenge against the fox's play of the same cards. It runs in a worker."""

from collections.abc import Sequence
from typing import NamedTuple

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.grades import Decision
from game21_qt.analysis.verdict import Verdict
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.set_hands import deal_set_cards, flat_bet_game, position_for
from game21_qt.features.daily.record import RoundResult, WrongMove
from game21_qt.features.daily.rounds import BET, TABLE, cards_of


class Grade(NamedTuple):
    result: RoundResult
    decisions: tuple[Decision, ...]
    worst: Verdict | None  # On the costliest mistake.


def grade(code: str, number: int, moves: Sequence[Move]) -> Grade:
    """Return the grade of a round that `moves` finish."""
    from game21_qt.analysis.coaching import advise  # Only the worker imports NumPy.
    from game21_qt.analysis.review_grading import grade_round

    player, fox = flat_bet_game(TABLE, BET), flat_bet_game(TABLE, BET)
    for game in (player, fox):
        deal_set_cards(game, cards_of(code, number))
    positions = []
    for move in moves:
        positions.append(position_for(player, move))
        player.play(move)
    assert player.round and fox.round
    graded = grade_round(player.round.record, 0, Standard.CHART)
    assert graded
    while position := fox.round.position:
        fox.play(graded.chart.move(position))
    mistakes = tuple(
        WrongMove(each.cell, each.played, each.wanted, max(1, round(each.cost)))
        for each in graded.mistakes
    )
    verdict = None
    if worst := max(graded.mistakes, key=lambda each: each.cost, default=None):
        verdict = Verdict(advise(positions[worst.moves_before]), Standard.CHART, worst.played)
    return Grade(
        RoundResult(graded.net, fox.round.spots[0].net, mistakes), graded.decisions, verdict
    )
