"""The solver's findings in plain words."""

from game21_qt.analysis.advice import Prices
from game21_qt.analysis.chart import card_name
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.labels import OUTCOME_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import CHIP
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number


def edge_text(house_edge: float) -> str:
    """Return the edge, and whose it is."""
    if house_edge >= 0:
        return tr("House edge {edge:.2%}", edge=house_edge)
    return tr("Player edge {edge:.2%}", edge=-house_edge)


def worth(value: float, position: Position) -> str:
    """Return a value in first bets as signed chips, or without betting as that of 100 hands."""
    if position.rules.betting:
        return format_number(value * position.bet / CHIP, "+.2f" if value else ".2f")
    return format_number(100 * value, "+.1f" if value else ".1f")


def worth_caption(position: Position) -> str:
    """Return what the numbers from `worth` are."""
    if position.rules.betting:
        return tr("Chips won or lost, on average")
    return tr("Wins minus losses in 100 hands")


def dealer_chances(prices: Prices) -> dict[str, float]:
    """Return the chance of each way that the dealer can finish, by its shown name."""
    return {
        str(OUTCOME_NAMES[end]) if isinstance(end, Outcome) else format_number(end): chance
        for end, chance in prices.dealer.items()
    }


def hand_text(position: Position) -> str:
    """Return a decision's name, such as `Soft 18 against 9`."""
    if Move.DECLINE in position.legal:
        return tr("Insurance against an ace")
    total, soft = best_total(position.cards)
    if Move.SPLIT in position.legal:
        hand = tr("Two aces") if soft else tr("Two {card}s", card=position.cards[0])
    else:
        hand = tr("Soft {total}", total=total) if soft else format_number(total)
    if position.up == 1:
        return tr("{hand} against an ace", hand=hand)
    return tr("{hand} against {card}", hand=hand, card=card_name(position.up))
