"""The one short sentence in which the fox gives a verdict, in everyday words."""

from game21_qt.analysis.reasons import MOVE_GERUNDS, bust_limit, costs_nothing, standing_chances
from game21_qt.analysis.verdict import Basis, Verdict
from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import Message, tr

_OTHER_GROUNDS = {
    Basis.CHART: Message("it is the usual play, though not the best this time"),
    Basis.STRATEGY: Message("your count calls for it, though the cards left do not"),
}


def short_sentence(verdict: Verdict) -> str:
    """Return the verdict's headline, with what a mistake cost or else why the move is right."""
    return tr("{headline}: {reason}.", headline=verdict.headline, reason=_reason(verdict))


def _reason(verdict: Verdict) -> Message:
    advice = verdict.advice
    if not advice.is_exact:
        return Message("this is my best guess, with so few cards left to deal")
    if loss := verdict.loss:
        return loss
    wanted = advice.wanted[verdict.standard]
    if verdict.move is not wanted and not advice.prices.is_best(wanted):
        text = Message("it does as well this time, but {wanted} is usual")
        return text.with_values(wanted=MOVE_GERUNDS[wanted])
    if ground := _OTHER_GROUNDS.get(verdict.basis):
        return ground
    others = [move for move in advice.prices.values if move is not verdict.move]
    if not others:
        return Message("it is the only move you have")
    if equal := next(filter(advice.prices.is_best, others), None):
        return Message("with these cards, {other} does just as well", other=MOVE_GERUNDS[equal])
    return _why_best(verdict)


def _why_best(verdict: Verdict) -> Message:
    position, prices = verdict.advice.position, verdict.advice.prices
    if verdict.move is Move.INSURE:
        return Message(
            "the dealer has blackjack {chance:.0%} of the time, so it pays",
            chance=prices.dealer[Outcome.BLACKJACK],
        )
    if position.is_insurance:
        return Message("the dealer has blackjack too seldom for insurance to pay")
    wins, holds = standing_chances(position, prices)
    total, _ = best_total(position.cards)
    match verdict.move:
        case Move.SURRENDER if position.doubled:
            text = Message("giving up the first bet is cheaper than risking both")
        case Move.STAND if position.doubled:
            text = Message("this hand wins often enough to leave both bets on it")
        case Move.DECLINE:
            text = Message("playing on is cheaper than giving up half the bet")
        case Move.SPLIT if costs_nothing(position, Move.SPLIT):
            text = Message("the second hand can win, and costs you nothing")
        case Move.DOUBLE if costs_nothing(position, Move.DOUBLE):
            text = Message("the double is free, and a win pays twice as much")
        case Move.HIT if position.rules.is_charlie(len(position.cards) + 1):
            text = Message("any card that keeps you within 21 makes a winning Charlie")
            if Outcome.BLACKJACK in prices.dealer:
                text = Message("any card within 21 makes a Charlie, which only blackjack beats")
        case Move.HIT if not holds:
            text = Message("standing is sure to lose")
        case Move.SURRENDER:
            text = Message("giving up half the bet is cheaper than playing on")
        case Move.SPLIT:
            text = Message("these cards do better as two hands than as one")
        case Move.DOUBLE:
            text = Message("one more card wins often enough to bet twice as much")
        case Move.HIT if prices.bust == 0:
            text = Message("one more card cannot take you over 21")
        case Move.HIT:
            text = Message("standing wins only {wins:.0%} of the time, so risk a card")
        case _ if Move.SPLIT in position.legal and Move.HIT not in position.legal:
            text = Message("these cards do better as one hand than as two")
        case _ if total < 17:
            text = Message("the dealer goes over {limit} about {wins:.0%} of the time")
        case _ if prices.bust:
            text = Message("another card takes you over 21 about {bust:.0%} of the time")
        case _:
            text = Message("another card does more harm than good")
    return text.with_values(wins=wins, limit=bust_limit(position), bust=prices.bust)
