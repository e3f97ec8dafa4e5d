"""One sentence on why a move is the right one."""

from game21_qt.analysis.advice import Prices
from game21_qt.analysis.indices import TableStrategy
from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import INSURANCE_MOVES, Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.side_bets.insurance import Insurance
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number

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
    if move in INSURANCE_MOVES:
        return _why_insurance(prices, move)
    total, _ = best_total(position.cards)
    if Move.HIT not in position.legal:  # A split ace, which can only stand or be split again.
        instead_of = others[0]
    text = _why_not(instead_of, prices, move) or _why(prices, move, total)
    wins = standing_wins(prices, total)
    loss = -max(value for each, value in prices.values.items() if each is not Move.SURRENDER)
    card = position.cards[0]
    return str(
        text.with_values(
            wins=wins,
            holds=wins + prices.dealer.get(total, 0),
            loss=format_number(loss, ".1%" if round(loss, 2) == 0.5 else ".0%"),
            card=Message("an ace") if card == 1 else card,
            total=Message("two aces") if card == 1 else total,
        )
    )


def standing_wins(prices: Prices, total: int) -> float:
    """Return the chance that standing on `total` wins."""
    return prices.dealer[Outcome.BUST] + sum(prices.dealer[low] for low in range(17, total))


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
                "Playing on loses {loss} of the bet on average, less than the half that "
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


def _why(prices: Prices, move: Move, total: int) -> Message:
    match move:
        case Move.SURRENDER:
            return Message(
                "Playing on loses {loss} of the bet on average, more than the half that "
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
    if total < 17:
        return Message(
            "The dealer goes over 21 about {wins:.0%} of the time, so let the dealer take the risk."
        )
    return Message(
        "Standing wins or ties {holds:.0%} of the time, and a card does more harm than good."
    )
