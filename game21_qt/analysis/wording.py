"""The solver's findings in plain words."""

from game21_qt.analysis.advice import Advice, Prices, Standard
from game21_qt.analysis.chart import card_name
from game21_qt.blackjack.events import Position
from game21_qt.blackjack.hand import Outcome, best_total
from game21_qt.blackjack.labels import MOVE_NAMES, MOVE_WORDS, OUTCOME_NAMES
from game21_qt.blackjack.moves import INSURANCE_MOVES, Move
from game21_qt.blackjack.side_bets.insurance import Insurance
from game21_qt.cards.money import CHIP
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number, signed

MOVE_GERUNDS = {  # A move as the subject of a clause.
    Move.HIT: Message("hitting"),
    Move.STAND: Message("standing"),
    Move.DOUBLE: Message("doubling"),
    Move.SPLIT: Message("splitting"),
    Move.SURRENDER: Message("surrendering"),
    Move.INSURE: Message("insuring"),
    Move.DECLINE: Message("declining"),
}
_MOVE_COSTS = {
    Move.HIT: Message("Hitting costs {amount} on average."),
    Move.STAND: Message("Standing costs {amount} on average."),
    Move.DOUBLE: Message("Doubling costs {amount} on average."),
    Move.SPLIT: Message("Splitting costs {amount} on average."),
    Move.SURRENDER: Message("Surrendering costs {amount} on average."),
    Move.INSURE: Message("Insuring costs {amount} on average."),
    Move.DECLINE: Message("Declining costs {amount} on average."),
}
_LEAST_SHOWN = 0.01  # In chips.


def edge_text(house_edge: float) -> str:
    """Return the edge, and whose it is."""
    if house_edge >= 0:
        return tr("House edge {edge:.2%}", edge=house_edge)
    return tr("Player edge {edge:.2%}", edge=-house_edge)


def worth(value: float, position: Position) -> str:
    """Return a value in first bets as signed chips. Without betting a hand plays for 1."""
    return format_number(value * position.bet / CHIP, "+.2f")


def unit_name(position: Position) -> str:
    """Return the name of the unit that `worth` is in."""
    return tr("chips") if position.rules.betting else tr("hands")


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


def reason(advice: Advice, move: Move) -> str:
    """Return one sentence on why `move` is the one to make."""
    prices, cards = advice.prices, advice.position.cards
    if move in INSURANCE_MOVES:
        return tr(
            "The dealer has blackjack {chance:.1%} of the time; insurance pays above {even:.1%}.",
            chance=prices.dealer[Outcome.BLACKJACK],
            even=1 / (1 + Insurance.pays),
        )
    total, _ = best_total(cards)
    chance = prices.dealer[Outcome.BUST] + sum(prices.dealer[low] for low in range(17, total))
    match move:
        case Move.SURRENDER:
            return tr(
                "Playing on loses {loss:.0%} of the bet on average, and giving up loses half.",
                loss=-max(value for other, value in prices.values.items() if other is not move),
            )
        case Move.SPLIT if cards[0] == 1:
            text = Message("Two hands that start with an ace do better than one hand of {total}.")
        case Move.SPLIT:
            text = Message("Two hands that start with {card} do better than one hand of {total}.")
        case Move.DOUBLE:
            text = Message("One more card leaves you ahead often enough to put up twice the bet.")
        case Move.HIT if prices.bust == 0:
            text = Message(
                "A card cannot bust you, and standing wins only {chance:.0%} of the time."
            )
        case Move.HIT:
            text = Message(
                "Standing wins only {chance:.0%} of the time, so a card is worth the risk."
            )
        case _ if total < 17:
            text = Message(
                "The dealer busts {chance:.0%} of the time, so let the dealer take the risk."
            )
        case _:
            chance += prices.dealer[total]
            text = Message(
                "Standing wins or ties {chance:.0%} of the time, and a card is likelier to hurt."
            )
    return str(text.with_values(chance=chance, card=cards[0], total=total))


def verdict(advice: Advice, played: Move, standard: Standard) -> tuple[str, str]:
    """Return a headline and an explanation for a move that was made."""
    wanted = advice.wanted[standard]
    if cost := advice.cost(played, standard):
        loss = _MOVE_COSTS[played].with_values(amount=_amount(cost, advice.position))
        return tr("{move} was better", move=MOVE_NAMES[wanted]), f"{loss} {reason(advice, wanted)}"
    return tr("{move} was right", move=MOVE_NAMES[played]), reason(advice, played)


def caveat(advice: Advice) -> str:
    """Return where the chart, the count and the cards left disagree, or prices are inexact."""
    return " ".join(filter(None, (_by_count(advice), _by_cards_left(advice))))


def _amount(cost: float, position: Position) -> Message:
    amount, betting = cost * position.bet / CHIP, position.rules.betting
    if round(amount, 2):
        text = Message("{amount:.2f} chips") if betting else Message("{amount:.2f} hands")
    else:
        amount = _LEAST_SHOWN
        text = (
            Message("under {amount:.2f} chips") if betting else Message("under {amount:.2f} hands")
        )
    return text.with_values(amount=amount)


def _by_count(advice: Advice) -> str:
    counting, position = advice.counting, advice.position
    if counting is None:
        return ""
    if not counting.system.is_balanced:
        return tr(
            "{system} has no index plays, so this goes by the chart.", system=counting.system.title
        )
    by_chart, by_index = advice.wanted[Standard.CHART], advice.wanted[Standard.INDEX]
    if by_chart is by_index:
        return ""
    return tr(
        "The chart says {chart_move}, but at a true count of {count} the index play is {move}.",
        chart_move=MOVE_WORDS[by_chart],
        count=signed(counting.betting_count(position.rules.decks, position.unseen)),
        move=MOVE_WORDS[by_index],
    )


def _by_cards_left(advice: Advice) -> str:
    if not advice.is_exact:
        return tr(
            "Too few cards are left for an exact answer, so these prices are for a fresh shoe."
        )
    by_chart, by_index = advice.wanted[Standard.CHART], advice.wanted[Standard.INDEX]
    if not advice.cost(by_index, Standard.PERFECT):
        return ""
    best = MOVE_GERUNDS[advice.wanted[Standard.PERFECT]]
    if by_index is not by_chart:
        return tr("With the cards really left, {move} is worth more.", move=best)
    return tr(
        "The chart says {chart_move}, but with the cards really left, {move} is worth more.",
        chart_move=MOVE_WORDS[by_chart],
        move=best,
    )
