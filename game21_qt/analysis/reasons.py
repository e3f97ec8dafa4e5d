"""One sentence on why a move is the right one."""

import math

from game21_qt.analysis.advice import Prices
from game21_qt.analysis.indices import TableStrategy
from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.side_bets.insurance import Insurance
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number

_ANY_BUST = 23

MOVE_GERUNDS = {  # A move as the subject of a clause.
    Move.HIT: Message("hitting"),
    Move.STAND: Message("standing"),
    Move.DOUBLE: Message("doubling"),
    Move.SPLIT: Message("splitting"),
    Move.SURRENDER: Message("surrendering"),
    Move.INSURE: Message("insuring"),
    Move.DECLINE: Message("declining"),
}


def why_best(position: Position, prices: Prices, move: Move, instead_of: Move | None = None) -> str:
    """Return why `move` is the best by `prices`, which it must be, and so beats `instead_of`."""
    others = [other for other in prices.values if other is not move]
    if not others:
        if move is Move.DECLINE:
            return tr("Your chips cannot cover insurance.")
        return tr("{move} is the only move.", move=MOVE_NAMES[move])
    equal = next(filter(prices.is_best, others), None)
    if equal and not instead_of:
        return tr(
            "With these cards, {move} and {other} are worth the same.",
            move=MOVE_GERUNDS[move],
            other=MOVE_GERUNDS[equal],
        )
    if position.is_insurance:
        return _why_insurance(prices, move)
    if position.doubled:
        return _why_rescue(prices, move)
    total, _ = best_total(position.cards)
    # A split ace can only stand or be split again, and a surrender on offer only be declined.
    if Move.HIT not in position.legal:
        instead_of = others[0]
    text = _why_not(instead_of, prices, move) or _why(position, prices, move)
    wins, holds = standing_chances(position, prices)
    loss = -max(value for each, value in prices.values.items() if each is not Move.SURRENDER)
    given_up = -prices.values.get(Move.SURRENDER, 0)
    digits = ".1%" if round(loss, 2) == round(given_up, 2) else ".0%"
    is_half = math.isclose(given_up, 0.5)  # A late one without a peek can lose the whole bet.
    card = position.cards[0]
    return str(
        text.with_values(
            wins=wins,
            holds=holds,
            limit=bust_limit(position),
            loss=format_number(loss, digits),
            given_up=Message("half") if is_half else format_number(given_up, digits),
            card=Message("an ace") if card == 1 else card,
            total=Message("two aces") if card == 1 else total,
        )
    )


def standing_chances(position: Position, prices: Prices) -> tuple[float, float]:
    """Return the chance that standing wins, and the chance that it wins or pushes."""
    variant, (total, _) = variant_of(position.rules), best_total(position.cards)
    chances = dict.fromkeys(Outcome, 0.0)
    for end, chance in prices.dealer.items():
        is_natural = end is Outcome.BLACKJACK
        dealer = end if isinstance(end, int) else 21 if is_natural else _ANY_BUST
        outcome = variant.showdown(total, len(position.cards), dealer, is_natural=is_natural)
        chances[outcome] += chance
    return chances[Outcome.WIN], chances[Outcome.WIN] + chances[Outcome.PUSH]


def bust_limit(position: Position) -> int:
    """Return the total that the dealer must go over to lose."""
    return 22 if position.rules.push_22 else 21


def costs_nothing(position: Position, move: Move) -> bool:
    """Return whether `move` is a double or a split that the house stakes."""
    is_raise = move in (Move.DOUBLE, Move.SPLIT)
    return is_raise and variant_of(position.rules).is_free(move, position.cards)


def why_index_play(
    position: Position, strategy: TableStrategy, count: int, instead_of: Move
) -> str:
    """Return why the index play at this count beats another move."""
    favourable = [each for each in strategy.counts if strategy.move(position, each) is instead_of]
    if not favourable:
        text = Message("Whether the count is high or low, {other} is not the play for this hand")
    elif min(favourable, key=lambda each: abs(each - count)) < count:
        text = Message("At this count, enough tens are left for {move} to beat {other}")
    else:
        text = Message("At this count, too few tens are left for {other} to beat {move}")
    move = strategy.move(position, count)
    return str(text.with_values(move=MOVE_GERUNDS[move], other=MOVE_GERUNDS[instead_of]))


def _why_insurance(prices: Prices, move: Move) -> str:
    if move is Move.INSURE:
        text = Message(
            "The dealer has blackjack {chance:.1%} of the time, more than the 1 in {odds} that "
            "insurance needs."
        )
    else:
        text = Message(
            "The dealer has blackjack {chance:.1%} of the time, less than the 1 in {odds} that "
            "insurance needs."
        )
    return str(text.with_values(chance=prices.dealer[Outcome.BLACKJACK], odds=1 + Insurance.pays))


def _why_not(other: Move | None, prices: Prices, move: Move) -> Message | None:
    """Return what is wrong with `other`, unless the case for `move` already says it."""
    match other:
        case Move.SURRENDER if prices.values[move] < 0:
            return Message(
                "Playing on loses {loss} of the bet on average, less than the {given_up} that "
                "giving up loses."
            )
        case Move.SURRENDER:
            return Message("This hand does not lose on average, so there is no need to give it up.")
        case Move.SPLIT if move is not Move.SURRENDER:
            return Message("One hand of {total} does better than two that start with {card}.")
        case Move.DOUBLE if move in (Move.HIT, Move.STAND) and prices.values[other] < 0:
            return Message(
                "With just one more card you lose more often than you win, so do not double."
            )
        case Move.DOUBLE if move is Move.HIT:
            return Message("Being free to draw again is worth more here than twice the bet.")
    return None


def _why_rescue(prices: Prices, move: Move) -> str:
    loss = -prices.values[Move.STAND] / 2
    if loss <= 0:
        return tr("This hand does not lose on average, so there is no need to give it up.")
    if move is Move.STAND:
        text = Message("Standing loses only {loss} of both bets on average; giving up, half.")
    else:
        text = Message("Standing loses {loss} of both bets on average; giving up, only half.")
    digits = ".1%" if round(loss, 2) == 0.5 else ".0%"
    return str(text.with_values(loss=format_number(loss, digits)))


def _why(position: Position, prices: Prices, move: Move) -> Message:
    wins, holds = standing_chances(position, prices)
    match move:
        case Move.SPLIT if costs_nothing(position, move):
            return Message("The house stakes the second hand, so it can win but costs you nothing.")
        case Move.DOUBLE if costs_nothing(position, move):
            return Message("The house stakes the double, so you can win twice as much at no cost.")
        case Move.HIT if position.rules.is_charlie(len(position.cards) + 1):
            if Outcome.BLACKJACK in prices.dealer:
                return Message(
                    "Any card that keeps you within 21 makes a Charlie, which only blackjack "
                    "beats. Standing wins only {wins:.0%} of the time."
                )
            return Message(
                "Any card that keeps you within 21 makes a winning Charlie, and standing wins "
                "only {wins:.0%} of the time."
            )
        case Move.HIT if not holds:
            return Message("Standing is sure to lose, so a card is your only chance.")
        case Move.SURRENDER:
            return Message(
                "Playing on loses {loss} of the bet on average, more than the {given_up} that "
                "giving up loses."
            )
        case Move.SPLIT:
            return Message("Two hands that start with {card} do better than one hand of {total}.")
        case Move.DOUBLE:
            return Message("One more card leaves you ahead often enough to put up twice the bet.")
        case Move.HIT if prices.bust == 0:
            return Message(
                "A card cannot take you over 21, and standing wins only {wins:.0%} of the time."
            )
        case Move.HIT:
            return Message(
                "Standing wins only {wins:.0%} of the time, so a card is worth the risk."
            )
    if best_total(position.cards)[0] < 17:
        return Message(
            "The dealer goes over {limit} about {wins:.0%} of the time, so let the dealer take "
            "the risk."
        )
    if wins == holds:
        return Message("Standing wins {wins:.0%} of the time, and a card does more harm than good.")
    return Message(
        "Standing wins or ties {holds:.0%} of the time, and a card does more harm than good."
    )
